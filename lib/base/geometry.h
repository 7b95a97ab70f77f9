/* Positions, directions, areas and boxes. */
#ifndef STL_GEOMETRY_H
#define STL_GEOMETRY_H

#include <settle/base.h>
#include <stdbool.h>
#include <stdlib.h>

/* The four sides are those of settle_direction. */
typedef enum { NORTH, EAST, SOUTH, WEST, UP, DOWN } direction;
enum { SIDES = 4, FACES = 6 };

static const int STEP_X[FACES] = {0, 1, 0, -1, 0, 0};
static const int STEP_Y[FACES] = {0, 0, 0, 0, 1, -1};
static const int STEP_Z[FACES] = {-1, 0, 1, 0, 0, 0};

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most) {
    return max_int(least, min_int(value, most));
}

static inline int floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline direction turn(direction side, int quarters_clockwise) {
    return (direction)(((int)side + quarters_clockwise) & 3);
}

static inline direction opposite(direction face) {
    return face == UP ? DOWN : face == DOWN ? UP : turn(face, 2);
}

static inline settle_position at(int x, int y, int z) {
    return (settle_position){x, y, z};
}

static inline settle_position advance(settle_position from, direction face, int steps) {
    return at(from.x + steps * STEP_X[face], from.y + steps * STEP_Y[face], from.z + steps * STEP_Z[face]);
}

static inline settle_position step(settle_position from, direction face) {
    return advance(from, face, 1);
}

static inline settle_position shifted(settle_position from, settle_position by) {
    return at(from.x + by.x, from.y + by.y, from.z + by.z);
}

/* The eight columns around one: first those on its sides, in their order, and then the corners. */
enum { AROUND = 8 };
static inline settle_position column_beside(settle_position from, int index) {
    settle_position next = step(from, (direction)(index & 3));
    return index < SIDES ? next : step(next, turn((direction)(index & 3), 1));
}

/* The 27 blocks of the cube around one, itself included. */
enum { NEIGHBOURS = 27 };
static inline settle_position block_beside(settle_position centre, int index) {
    return at(centre.x + index % 3 - 1, centre.y + 1 - index / 9, centre.z + index / 3 % 3 - 1);
}

/* Takes the first of a set of those, which has a bit for each. */
static inline settle_position take_beside(settle_position centre, uint32_t *set) {
    int index = __builtin_ctz(*set);
    *set &= *set - 1;
    return block_beside(centre, index);
}

/* The side that is nearest to a direction. */
static inline direction side_toward(int dx, int dz) {
    if (abs(dx) > abs(dz)) return dx > 0 ? EAST : WEST;
    return dz > 0 ? SOUTH : NORTH;
}

static inline bool positions_match(settle_position a, settle_position b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline int area_width(settle_area area) {
    return area.x1 - area.x0 + 1;
}

static inline int area_depth(settle_area area) {
    return area.z1 - area.z0 + 1;
}

static inline size_t area_size(settle_area area) {
    return (size_t)area_width(area) * (size_t)area_depth(area);
}

static inline size_t area_index(settle_area area, int x, int z) {
    return (size_t)(z - area.z0) * (size_t)area_width(area) + (size_t)(x - area.x0);
}

static inline bool area_holds(settle_area area, int x, int z) {
    return x >= area.x0 && x <= area.x1 && z >= area.z0 && z <= area.z1;
}

static inline bool area_covers(settle_area outer, settle_area inner) {
    return area_holds(outer, inner.x0, inner.z0) && area_holds(outer, inner.x1, inner.z1);
}

/* The column with that area_index(), at y 0. */
static inline settle_position area_column(settle_area area, size_t index) {
    size_t width = (size_t)area_width(area);
    return at(area.x0 + (int)(index % width), 0, area.z0 + (int)(index / width));
}

static inline settle_position area_middle(settle_area area) {
    return at(area.x0 + area_width(area) / 2, 0, area.z0 + area_depth(area) / 2);
}

static inline settle_area area_square(int x, int z, int side) {
    return (settle_area){x, z, x + side - 1, z + side - 1};
}

static inline settle_area area_grow(settle_area area, int margin) {
    return (settle_area){area.x0 - margin, area.z0 - margin, area.x1 + margin, area.z1 + margin};
}

static inline settle_area area_move(settle_area area, int dx, int dz) {
    return (settle_area){area.x0 + dx, area.z0 + dz, area.x1 + dx, area.z1 + dz};
}

/* Empty, with its corners crossed, if the two do not meet. */
static inline settle_area area_intersect(settle_area a, settle_area b) {
    return (settle_area){max_int(a.x0, b.x0), max_int(a.z0, b.z0), min_int(a.x1, b.x1), min_int(a.z1, b.z1)};
}

static inline settle_area area_unite(settle_area a, settle_area b) {
    return (settle_area){min_int(a.x0, b.x0), min_int(a.z0, b.z0), max_int(a.x1, b.x1), max_int(a.z1, b.z1)};
}

/* The chunks (shift 4) or the regions of chunks (shift 5) that an area touches. */
static inline settle_area area_shift(settle_area area, int shift) {
    return (settle_area){area.x0 >> shift, area.z0 >> shift, area.x1 >> shift, area.z1 >> shift};
}

static inline settle_area box_area(const settle_box *box) {
    return (settle_area){box->min.x, box->min.z, box->max.x, box->max.z};
}

static inline int box_height(const settle_box *box) {
    return box->max.y - box->min.y + 1;
}

static inline size_t box_size(const settle_box *box) {
    return area_size(box_area(box)) * (size_t)box_height(box);
}

static inline void box_include(settle_box *box, settle_position inside) {
    box->min =
        at(min_int(box->min.x, inside.x), min_int(box->min.y, inside.y), min_int(box->min.z, inside.z));
    box->max =
        at(max_int(box->max.x, inside.x), max_int(box->max.y, inside.y), max_int(box->max.z, inside.z));
}

static inline size_t box_index(const settle_box *box, int x, int y, int z) {
    return (size_t)(y - box->min.y) * area_size(box_area(box)) + area_index(box_area(box), x, z);
}

/* The position with that box_index(). */
static inline settle_position box_position(const settle_box *box, size_t index) {
    size_t width = (size_t)area_width(box_area(box)), layer = area_size(box_area(box));
    return at(box->min.x + (int)(index % width), box->min.y + (int)(index / layer),
              box->min.z + (int)(index % layer / width));
}

/* The index of a block in its section of 16 by 16 by 16, as the game counts. */
enum { SECTION_SIZE = 4096 };
static inline int section_index(int x, int y, int z) {
    return (y & 15) << 8 | (z & 15) << 4 | (x & 15);
}

/* The section that holds a block. Its box_index() is section_index(). */
static inline settle_box section_box(settle_position inside) {
    return (settle_box){at(inside.x & ~15, inside.y & ~15, inside.z & ~15),
                        at(inside.x | 15, inside.y | 15, inside.z | 15)};
}

/* Checks that the corners are in order and inside the world border, and the sides within SETTLE_MAX_SIDE. */
settle_status stl_area_check(const settle_area *area, settle_error *error);

/* Checks that the corners are in order and near enough to the world for arithmetic not to overflow. */
settle_status stl_box_check(const settle_box *box, double most_blocks, settle_error *error);

#endif
