#include "build/blueprint.h"

#include <stddef.h>
#include <string.h>

void stl_blueprint_start(blueprint *design, int side, const commission *asked) {
    memset(design, 0, offsetof(blueprint, blocks) + (size_t)(design->top + 1) * sizeof *design->blocks);
    design->side = side;
    design->bounds = asked->bounds;
    design->front = asked->front;
}

int stl_blueprint_plan_floors(blueprint *design) {
    const settle_building *outline = &design->outline;
    int floors = 0;
    for (uint32_t i = 0; i < outline->part_count; i++) floors = max_int(floors, outline->parts[i].storeys);
    for (int floor = 0; floor <= MAX_STOREYS; floor++)
        stl_floorplan_draw(&design->floors[floor], design->side, outline->parts, (int)outline->part_count,
                           floor);
    return floors;
}

int stl_blueprint_top_at(const blueprint *design, int x, int z) {
    int y = design->top;
    while (y >= 0 && designed_block(design, at(x, y, z)) == EMPTY) y--;
    return y;
}

static bool may_replace(const blueprint *design, module_block block, stamp_rule rule) {
    settle_state old = designed_block(design, block.position);
    if (!is_in_bounds(design, block.position)) return false;
    switch (rule) {
    case INTO_ROOM:
        return old == BLOCK_AIR || (block.position.y == 0 && is_room(design->floors, block.position));
    case ONTO_WALL: return old == EMPTY || block.own.z == 0;
    case ONTO_ROOF:
        return !is_enclosed(design, block.position) &&
               (block.position.y == 0 || !is_enclosed(design, step(block.position, DOWN)) ||
                !is_cube_at(design, block.position));
    default: return old == EMPTY;
    }
}

/* It must lean on a whole block, or on just what the module drew for it. */
static bool is_held(const blueprint *design, const module *piece, placement where, module_block block) {
    settle_state own = module_state(piece, block.own.x, block.own.y, block.own.z);
    for (direction face = NORTH; face <= DOWN; face++) {
        if (!stl_state_leans_on(own, face)) continue;
        settle_position next = step(block.own, face);
        settle_state holder = designed_block(design, placed(where, next.x, next.y, next.z));
        bool is_drawn =
            next.x >= 0 && next.x < piece->width && next.y >= 0 && next.y < piece->height && next.z >= 0 &&
            next.z < piece->depth && holder != EMPTY &&
            holder == stl_state_turn(module_state(piece, next.x, next.y, next.z), (int)turn(where.front, 2));
        if (!is_drawn && shape_of(holder) != SHAPE_CUBE) return false;
    }
    return true;
}

void stl_blueprint_stamp(blueprint *design, const module *piece, placement where, stamp_rule rule) {
    for (int leaning = 0; leaning < 2; leaning++)
        for (int i = 0; i < module_size(piece); i++) {
            module_block block = module_block_at(piece, where, i);
            if (block.state != EMPTY && (kind_of(block.state)->support != SUPPORT_NONE) == leaning &&
                may_replace(design, block, rule) && (!leaning || is_held(design, piece, where, block)))
                draw_block(design, block.position, block.state);
        }
}
