/* Made-up land with real blocks, for the builders to get wrong. */
#ifndef LANDSCAPE_H
#define LANDSCAPE_H

#include "support/scene.h"

enum { LAND_SIDE = 104, LAND_BOTTOM = 32, LAND_TOP = 143 };

typedef enum {
    LAND_CLIFFS,
    LAND_RIVERS,
    LAND_RAVINES,
    LAND_CAVES,
    LAND_FOREST,
    LAND_LAKES,
    LAND_KINDS
} land_kind;

typedef struct {
    land shape;
    settle_state *blocks;
    uint16_t *trees; /* For each block, the number of the tree that it belongs to, or 0. */
    int tree_count;
    settle_terrain *terrain;
} landscape;

extern const settle_box LAND_BOX;

/* All air, until each column has been given its ground and the y of any water's surface. */
landscape *landscape_start(void);
void landscape_column(landscape *world, int x, int z, int ground, int water);
void landscape_finish(landscape *world, const char *biome);

/* All three, differently for each seed. */
landscape *landscape_generate(land_kind kind, uint64_t seed, const char *biome);

void landscape_free(landscape *world);

static inline size_t land_index(settle_position where) {
    return box_index(&LAND_BOX, where.x, where.y, where.z);
}

#endif
