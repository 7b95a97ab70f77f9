/* Covers all the land that is to be searched with overlapping tiles, and the emptiness between with none. */
#ifndef TILES_H
#define TILES_H

#include "settlement.h"

typedef struct {
    int column, row;
    settle_area area;
    bool is_needed; /* It has land that no later tile covers. */
} tile;

/* The caller frees the items, even after a failure. */
typedef struct {
    tile *items; /* Row by row. */
    size_t count;
    settle_area bounds;
} tiling;

/* Any square of `overlap` columns lies whole in one of the tiles. */
settle_status tiles_lay(const session *run, int overlap, tiling *tiles, settle_error *error);

#endif
