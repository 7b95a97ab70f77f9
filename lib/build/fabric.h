/* The floors, walls and roofs of a blueprint whose floors have been planned. */
#ifndef STL_FABRIC_H
#define STL_FABRIC_H

#include "build/blueprint.h"

/* The order of the modules in a drawing of walls, of a parapet, and of a skirt. */
enum { WALL_POST, WALL_BLANK, WALL_BAYS };
enum { SKIRT_CORNER, SKIRT_SIDE };

/* The entries of a kit that one building is made of. The pairs are for the ground floor and those above. */
typedef struct {
    drawing walls[2], skirts[2], parapet, gable;
    const module *finial, *dormer;
    const roof_shape *shape;
    block_list roof, trim;
    settle_state floor, infill;
} fabric;

/* `kind` is "house" or "hall", and starts the name of each entry. */
fabric stl_fabric_draw(const kit *style, const char *kind, random_stream *random);

/* Floors, blank walls and posts. Without upper floors, each part is open to its ceiling. */
void stl_walls_raise(blueprint *design, const fabric *made_of, bool has_upper_floors);

/* Adds skirts, and windows wherever a wall is not fixed and has open air before it. Call it last. */
void stl_walls_dress(blueprint *design, const fabric *made_of);

/* Whether a cell is plain wall, with a room behind it and the outdoors on that side alone. */
bool stl_wall_faces(const floorplan *plan, settle_position cell, direction outward);

/* Whether a module that stands in a wall has plain wall for its back, and open air for the rest of it. */
bool stl_wall_takes(const blueprint *design, const module *piece, placement where);

/* Stamps it, and keeps windows out of its part of the wall. */
void stl_wall_fix(blueprint *design, const module *piece, placement where);

/* Roofs one rectangle, which may reach on through a part of the same height. Roofs meet in valleys. */
void stl_roof_raise(blueprint *design, const fabric *made_of, settle_part wing, bool ridge_runs_east);

/* Adds its gables, finials and dormers, once all the roofs are on. */
void stl_roof_dress(blueprint *design, const fabric *made_of, settle_part wing, bool ridge_runs_east);

void stl_roof_snow(blueprint *design, const fabric *made_of);

/* Closes whatever rooms the roofs have left open. */
void stl_roof_ceil(blueprint *design, const fabric *made_of);

#endif
