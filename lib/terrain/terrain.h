/* The terrain grid, for the stages that read it column by column. */
#ifndef STL_TERRAIN_H
#define STL_TERRAIN_H

#include <settle/terrain.h>

#include "base/geometry.h"

enum { COLUMN_WET = 1, COLUMN_BLOCKED = 2 };

struct settle_terrain {
    settle_area area;
    int16_t *height; /* These three are indexed by area_index(). */
    uint8_t *flags;
    uint16_t *biome;
    char **biome_names;
    uint32_t biome_count;
    const char *bedless_dimension; /* "the_nether", "the_end" or NULL. */
    settle_source_fn source;
    void *source_user;
};

static inline bool terrain_is_free(const settle_terrain *terrain, int x, int z) {
    return area_holds(terrain->area, x, z) &&
           !(terrain->flags[area_index(terrain->area, x, z)] & COLUMN_BLOCKED);
}

/* These take a column on the terrain. */
static inline int terrain_height(const settle_terrain *terrain, int x, int z) {
    return terrain->height[area_index(terrain->area, x, z)];
}

static inline bool terrain_is_wet(const settle_terrain *terrain, int x, int z) {
    return terrain->flags[area_index(terrain->area, x, z)] & COLUMN_WET;
}

static inline const char *terrain_biome(const settle_terrain *terrain, int x, int z) {
    return terrain->biome_names[terrain->biome[area_index(terrain->area, x, z)]];
}

#endif
