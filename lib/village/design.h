/* From plots to blueprints. */
#ifndef STL_DESIGN_H
#define STL_DESIGN_H

#include "land/worksite.h"
#include "village/village.h"

/* It starts zeroed. */
typedef struct {
    const char *trades[MAX_SITES];
    uint8_t open_sides[MAX_SITES];  /* A bit for each side that a lane may yet reach. */
    uint8_t storeys_cut[MAX_SITES]; /* From the most that it may have, for the sake of a view. */
} village_design;

/* Chooses the style, and each building's level, materials and trade. The options must have palettes. */
settle_status stl_design_start(worksite *site, const settle_village *village,
                               const settle_village_options *options, village_design *plan,
                               settle_error *error);

/* Part of that. The fishermen have the plots with most wet columns. */
void stl_design_trades(const worksite *site, const int *wetness, const char **trades);

/* Draws one, or draws it again. The worship place must come first. */
settle_status stl_design_building(worksite *site, village_design *plan, int index, settle_error *error);

/* Draws them all, so that nine houses in ten can see the top of the worship place if the land allows. */
settle_status stl_design_all(worksite *site, village_design *plan, settle_error *error);

#endif
