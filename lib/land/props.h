/* Finds places between the buildings. */
#ifndef STL_PROPS_H
#define STL_PROPS_H

#include "land/worksite.h"

typedef struct {
    settle_position near;
    int reach;     /* Columns from there. */
    int tolerance; /* Blocks that the ground may be off level. */
    bool fells_trees;
    bool suits_paving;  /* It may stand on the square. */
    bool fronts_paving; /* It must face a lane or the square. Otherwise it faces the village's middle. */
    bool may_touch;     /* Other props and fields. */
    bool shuns_walls;
    bool stands_proud; /* It is never dug into a bank. */
    bool spares_slope; /* The ground is levelled only where something stands on it. */
} wish;

/* The best place for something of that width and depth, at the level of the ground there. */
bool stl_place_find(worksite *site, const module *shape, const wish *wanted, placement *found);

/* Picks a module of that name and claims a place for it. Returns NULL if there is none; the result is good
 * until the next call. */
const prop *stl_prop_add(worksite *site, const char *name, const wish *wanted, random_stream *random);

#endif
