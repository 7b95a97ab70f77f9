/* The memetic search for a town. Each worship site has its streets, and houses move among the lots on them.
 */
#ifndef STL_TOWN_H
#define STL_TOWN_H

#include "fitness/crowd.h"
#include "search/search.h"

/* Where houses may stand. Each is tried only if the one before has too little room. */
typedef enum { LOTS_ON_STREETS, LOTS_OFF_STREETS, LOTS_ANYWHERE, LOT_RULES } lot_rule;

typedef struct {
    float cost; /* As if the houses were centred on the worship place. */
    uint32_t index;
} lot;

/* It starts zeroed. */
typedef struct town_lots {
    settle_plot worship;
    settle_area corners;
    uint8_t *is_lot; /* For each of those. */
    LIST(lot) ranked;
} town_lots;

/* Replaces the lots around the worship site: off the streets, up to `reach` columns from it. Returns false
 * when memory runs out. */
bool stl_lots_find(settle_search *search, town_lots *lots, lot_rule rule, int reach);
void stl_lots_free(town_lots *lots);

/* Gives the houses that are not yet in the crowd the best lots that are free. False if some are left over. */
bool stl_lots_fill(settle_search *search, const town_lots *lots, crowd *placed, settle_plot *plots);

static inline settle_plot plot_of_lot(settle_search *search, const town_lots *lots, size_t rank) {
    settle_position corner = area_column(lots->corners, lots->ranked.items[rank].index);
    return search_plot(search, 1, corner.x, corner.z);
}

/* Gives each of the first few children a worship site with room for a town around it, and stores how many. */
settle_status stl_scout_town_sites(settle_search *search, int *count, settle_error *error);

/* As stl_anneal(), but gives the last layout, unless that is dearer than the first. */
settle_status stl_anneal_town(settle_search *search, const town_lots *lots, random_stream *random,
                              genome *member, int64_t moves, double temperature, settle_error *error);

#endif
