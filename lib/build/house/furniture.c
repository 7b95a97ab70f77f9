/* Puts one piece of furniture down, if it leaves every part of the floor in reach. */
#include "build/house/house.h"

/* A piece may not stand before a window with more than its lowest block. */
static bool block_fits(const blueprint *design, module_block block, direction wall) {
    if (block.state == EMPTY) return true;
    if (designed_block(design, block.position) != BLOCK_AIR) return false;
    bool needs_wall = block.own.y == 0 || shape_of(block.state) == SHAPE_CUBE ||
                      kind_of(block.state)->support == SUPPORT_BACK;
    return block.own.z > 0 || !needs_wall || is_cube_at(design, step(block.position, wall));
}

static bool claim(floorplan *plan, const module *piece, placement where, bool stands_free) {
    for (int x = 0; x < piece->width; x++) {
        if (stands_free ? !is_walkable(plan, placed(where, x, 0, -1))
                        : !is_wall_cell(plan, placed(where, x, 0, -1)))
            return false;
        for (int z = 0; z < piece->depth; z++)
            if (cell_at(plan, placed(where, x, 0, z)) != CELL_FREE) return false;
    }
    floorplan claimed = *plan;
    for (int x = 0; x < piece->width; x++) {
        int reach = 0;
        while (reach < piece->depth && module_state(piece, x, 0, reach) != EMPTY)
            set_cell(&claimed, placed(where, x, 0, reach++), CELL_TAKEN);
        settle_position before = placed(where, x, 0, reach);
        if (!is_walkable(plan, before)) return false;
        if (cell_at(plan, before) == CELL_FREE) set_cell(&claimed, before, CELL_KEPT);
    }
    if (!stl_floorplan_is_connected(&claimed)) return false;
    *plan = claimed;
    return true;
}

bool stl_furniture_place(blueprint *design, const module *piece, settle_position cell, direction wall) {
    floorplan *plan = &design->floors[cell.y / SETTLE_STOREY_HEIGHT];
    placement where = {cell, opposite(wall)};
    if (cell_at(plan, cell) != CELL_FREE || !is_wall_cell(plan, step(cell, wall)) || !piece->width)
        return false;
    for (int i = 0; i < module_size(piece); i++)
        if (!block_fits(design, module_block_at(piece, where, i), wall)) return false;
    if (!claim(plan, piece, where, false)) return false;
    stl_blueprint_stamp(design, piece, where, INTO_ROOM);
    return true;
}

bool stl_furniture_stand(blueprint *design, const module *piece, placement where) {
    floorplan *plan = &design->floors[where.origin.y / SETTLE_STOREY_HEIGHT];
    if (cell_at(plan, where.origin) != CELL_FREE || !is_room(plan, placed(where, -1, 0, 0)) ||
        !is_room(plan, placed(where, piece->width, 0, 0)) || !is_room(plan, placed(where, 1, 0, -2)) ||
        !claim(plan, piece, where, true))
        return false;
    stl_blueprint_stamp(design, piece, where, INTO_ROOM);
    return true;
}
