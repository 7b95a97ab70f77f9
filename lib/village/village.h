/* A planned village. */
#ifndef STL_VILLAGE_H
#define STL_VILLAGE_H

#include <settle/village.h>

#include "fitness/fitness.h"
#include "life/life.h"

typedef LIST(settle_search_progress) search_history;

typedef struct {
    settle_position column;
    map_cell cell;
} used_column;

struct settle_village {
    uint64_t seed;
    double cost;
    int plot_count;
    settle_plot plots[MAX_SITES];
    uint32_t term_count;
    double *terms;
    char **term_names;
    settle_place places[SETTLE_MAX_PLACES];
    uint32_t place_count;
    search_history history;
    int stranded, crowded;
    char style[STYLE_NAME_SIZE]; /* Empty until it has been built, and the rest are set. */
    char name[NAME_SIZE];
    settle_building *buildings;
    LIST(used_column) land; /* All that it claimed, for a road to join or avoid. */
};

/* Copies and checks a caller's options, which may be NULL. */
settle_status stl_village_options_read(settle_village_options *given, const settle_village_options *options,
                                       settle_error *error);

/* The land that it may use. */
settle_area stl_village_surroundings(const settle_village *village, const settle_terrain *terrain);

/* Counts the plots that blocked land cuts off from most of the others. Unless `flags` is NULL, it blocks
 * their land there. This and the next return false when memory runs out. */
bool stl_village_find_stranded(settle_village *village, const settle_terrain *terrain, uint8_t *flags);

/* For each plot, a bit for each side from which free land leads to the worship place. */
bool stl_village_find_open_sides(const settle_village *village, const settle_terrain *terrain,
                                 uint8_t *sides);

#endif
