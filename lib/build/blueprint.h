/* A building in the base vocabulary, before it meets a palette or the land. Positions count from the plot's
 * corner, and y 0 is the ground floor's blocks. */
#ifndef STL_BLUEPRINT_H
#define STL_BLUEPRINT_H

#include "build/floorplan.h"
#include "kit/paint.h"

typedef struct {
    int side;
    settle_area bounds; /* The columns that it may use. */
    int top;            /* The highest y drawn. */
    settle_building outline;
    direction front;
    settle_position workplace; /* Where its villager stands. */
    uint64_t massing;          /* The same for two houses of one shape. With the next two, it tells twins. */
    const module *walls;
    const roof_shape *roof;
    floorplan floors[MAX_STOREYS + 1];                                 /* The last is always empty. */
    settle_state blocks[SETTLE_BUILDING_HEIGHT][PLAN_SIDE][PLAN_SIDE]; /* EMPTY outdoors. */
} blueprint;

/* What is asked of a designer. */
typedef struct {
    const kit *style;
    uint64_t seed;
    direction front;
    settle_area bounds; /* The plot, and one column more on each side where the land is free. */
    int headroom;       /* At least a storey less than SETTLE_HEADROOM. */
    int most_storeys;
    const char *trade;
    bool beds_explode, is_snowy;
} commission;

/* Fills a blueprint, which is either zeroed or holds an earlier design. */
typedef settle_status (*design_fn)(const commission *asked, blueprint *design, settle_error *error);

static inline bool is_in_bounds(const blueprint *design, settle_position where) {
    return area_holds(design->bounds, where.x, where.z) && where.y >= 0 && where.y < SETTLE_BUILDING_HEIGHT;
}

static inline settle_state designed_block(const blueprint *design, settle_position where) {
    return is_in_bounds(design, where) ? design->blocks[where.y][where.z + PLAN_BORDER][where.x + PLAN_BORDER]
                                       : EMPTY;
}

static inline void draw_block(blueprint *design, settle_position where, settle_state state) {
    if (!is_in_bounds(design, where)) return;
    design->blocks[where.y][where.z + PLAN_BORDER][where.x + PLAN_BORDER] = state;
    design->top = max_int(design->top, where.y);
}

static inline bool is_cube_at(const blueprint *design, settle_position where) {
    return shape_of(designed_block(design, where)) == SHAPE_CUBE;
}

/* The y of a floor's own blocks. */
static inline int floor_level(int floor) {
    return floor * SETTLE_STOREY_HEIGHT;
}

/* Within a storey's walls, or in them. */
static inline bool is_enclosed(const blueprint *design, settle_position where) {
    int floor = min_int(where.y / SETTLE_STOREY_HEIGHT, MAX_STOREYS);
    return cell_at(&design->floors[floor], where) != CELL_OUTSIDE;
}

void stl_blueprint_start(blueprint *design, int side, const commission *asked);

/* Draws every floor's plan from the outline's parts, and returns the number of floors. */
int stl_blueprint_plan_floors(blueprint *design);

/* The y of the highest block in a column, air included; -1 if it has none. */
int stl_blueprint_top_at(const blueprint *design, int x, int z);

/* What a module's blocks may replace. */
typedef enum {
    INTO_OPEN_AIR,
    INTO_ROOM, /* Air indoors, and the floor under it. */
    ONTO_WALL, /* Its back slice replaces the wall, and the rest goes into the open air. */
    ONTO_ROOF, /* Anything but a storey and its ceiling. */
} stamp_rule;

/* Leaves out any block that would be left without what it hangs on or stands on. */
void stl_blueprint_stamp(blueprint *design, const module *piece, placement where, stamp_rule rule);

#endif
