/* A building in the base vocabulary, before it meets a palette or the land. Positions count from the plot's
 * corner, and y 0 is the ground floor's blocks. */
#ifndef STL_BLUEPRINT_H
#define STL_BLUEPRINT_H

#include "build/floorplan.h"
#include "build/modules.h"
#include "canvas/canvas.h"
#include "palette/palettes.h"

enum { EMPTY = SETTLE_STATE_UNKNOWN };

typedef struct {
    int side;
    settle_building outline;
    floorplan floors[MAX_STOREYS + 1];                                 /* The last is always empty. */
    settle_state blocks[SETTLE_BUILDING_HEIGHT][PLAN_SIDE][PLAN_SIDE]; /* EMPTY outdoors. */
} blueprint;

static inline settle_state *block_at(blueprint *design, settle_position where) {
    return &design->blocks[where.y][where.z + PLAN_BORDER][where.x + PLAN_BORDER];
}

static inline settle_state designed_block(const blueprint *design, settle_position where) {
    return design->blocks[where.y][where.z + PLAN_BORDER][where.x + PLAN_BORDER];
}

/* The y of a floor's own blocks. */
static inline int floor_level(int floor) {
    return floor * SETTLE_STOREY_HEIGHT;
}

/* Draws every floor's plan from the outline's parts, and returns the number of floors. */
int stl_blueprint_plan_floors(blueprint *design);

/* Fails if the canvas would refuse any block but the eaves beyond the plot. */
settle_status stl_blueprint_check(const blueprint *design, settle_position corner, settle_canvas *canvas,
                                  settle_error *error);

/* Puts a blueprint on a canvas, which is left unfinished. */
void stl_blueprint_stamp(const blueprint *design, settle_position corner, const biome_palette *palette,
                         settle_canvas *canvas);

/* Fills a zeroed blueprint from a seed. */
typedef settle_status (*design_fn)(const module_set *modules, uint64_t seed, direction front,
                                   blueprint *design, settle_error *error);

/* What the public builders do around their design function. */
settle_status stl_building_build(design_fn draw, const module_set *modules,
                                 const settle_building_options *options, settle_canvas *canvas,
                                 settle_building *building, settle_error *error);

#endif
