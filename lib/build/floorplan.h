/* One floor of a building, seen from above. x and z count from the plot's corner. */
#ifndef STL_FLOORPLAN_H
#define STL_FLOORPLAN_H

#include <settle/building.h>

#include "base/geometry.h"

/* The border leaves room for eaves, and for looking one block beyond them. */
enum { PLAN_BORDER = 2, PLAN_SIDE = SETTLE_WORSHIP_SIDE + 2 * PLAN_BORDER, MAX_STOREYS = 4 };

typedef enum {
    CELL_OUTSIDE,
    CELL_WALL,
    CELL_POST,
    CELL_FIXED, /* Wall that holds a door or a chimney. */
    CELL_TAKEN, /* By furniture or stairs. This and those after it are rooms. */
    CELL_FREE,  /* This and those after it can be walked on. */
    CELL_KEPT,  /* Somebody has to stand here. */
} plan_cell;

typedef struct {
    int side;
    uint8_t cells[PLAN_SIDE][PLAN_SIDE];
} floorplan;

/* A caller's module may reach off it. */
static inline bool is_on_plan(settle_position where) {
    return (unsigned)(where.x + PLAN_BORDER) < PLAN_SIDE && (unsigned)(where.z + PLAN_BORDER) < PLAN_SIDE;
}

static inline plan_cell cell_at(const floorplan *plan, settle_position where) {
    return is_on_plan(where) ? (plan_cell)plan->cells[where.z + PLAN_BORDER][where.x + PLAN_BORDER]
                             : CELL_OUTSIDE;
}

static inline void set_cell(floorplan *plan, settle_position where, plan_cell cell) {
    if (is_on_plan(where)) plan->cells[where.z + PLAN_BORDER][where.x + PLAN_BORDER] = (uint8_t)cell;
}

static inline bool is_room(const floorplan *plan, settle_position where) {
    return cell_at(plan, where) >= CELL_TAKEN;
}

static inline bool is_wall_cell(const floorplan *plan, settle_position where) {
    return cell_at(plan, where) != CELL_OUTSIDE && !is_room(plan, where);
}

static inline bool is_walkable(const floorplan *plan, settle_position where) {
    return cell_at(plan, where) >= CELL_FREE;
}

/* Lays out the parts that reach a floor, counted from 0, and removes the walls between their rooms. */
void stl_floorplan_draw(floorplan *plan, int side, const settle_part *parts, int count, int floor);

/* Whether one can walk from any walkable cell to any other. */
bool stl_floorplan_is_connected(const floorplan *plan);

#endif
