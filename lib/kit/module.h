/* A drawn piece of building, and where its blocks go when it is put somewhere. */
#ifndef STL_MODULE_H
#define STL_MODULE_H

#include "block/state.h"

/* In a module or a blueprint: no block at all, not even air. */
enum { EMPTY = SETTLE_STATE_UNKNOWN };

/* As drawn it faces south: x runs to the viewer's right, and z from its back toward the viewer. */
typedef struct {
    int width, height, depth;
    ptrdiff_t first, y_stride, z_stride; /* In `blocks`. */
    const settle_state *blocks;
} module;

typedef struct {
    settle_position origin; /* Of its block 0, 0, 0. */
    direction front;
} placement;

typedef struct {
    settle_position own, position; /* In the module, and where it is put. */
    settle_state state;
} module_block;

static inline int module_size(const module *piece) {
    return piece->width * piece->height * piece->depth;
}

static inline settle_state module_state(const module *piece, int x, int y, int z) {
    return piece->blocks[piece->first + y * piece->y_stride + z * piece->z_stride + x];
}

static inline direction right_of(direction front) {
    return turn(front, -1);
}

static inline settle_position placed(placement where, int x, int y, int z) {
    return advance(advance(advance(where.origin, right_of(where.front), x), where.front, z), UP, y);
}

/* From the bottom up. */
static inline module_block module_block_at(const module *piece, placement where, int index) {
    settle_position own =
        at(index % piece->width, index / (piece->width * piece->depth), index / piece->width % piece->depth);
    settle_state state = module_state(piece, own.x, own.y, own.z);
    return (module_block){own, placed(where, own.x, own.y, own.z),
                          state == EMPTY ? state : stl_state_turn(state, (int)turn(where.front, 2))};
}

/* With the middle of its back at a position. */
static inline placement placed_against(const module *piece, settle_position back, direction front) {
    return (placement){advance(back, right_of(front), -(piece->width / 2)), front};
}

/* With its middle over that of an area. */
static inline placement placed_over(const module *piece, settle_area area, int y, direction front) {
    int width = front % 2 ? piece->depth : piece->width, depth = front % 2 ? piece->width : piece->depth;
    int x = area.x0 + floor_divide(area_width(area) - width, 2),
        z = area.z0 + floor_divide(area_depth(area) - depth, 2);
    return (placement){at(front == NORTH || front == WEST ? x + width - 1 : x, y,
                          front == NORTH || front == EAST ? z + depth - 1 : z),
                       front};
}

static inline settle_area module_area(const module *piece, placement where) {
    settle_position far = placed(where, piece->width - 1, 0, piece->depth - 1);
    return area_unite(area_square(where.origin.x, where.origin.z, 1), area_square(far.x, far.z, 1));
}

#endif
