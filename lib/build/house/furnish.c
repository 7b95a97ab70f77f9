/* Lines a floor's walls with furniture, and lights it. */
#include "build/house/house.h"

enum { LONGEST_PIECE = 3, SHORTEST_PIECE = 2 };

/* Takes a run of cells against a wall, if the floor before it stays free and nothing gets cut off. */
static bool claim(floorplan *plan, settle_position first, direction wall, int length) {
    direction along = turn(wall, 1);
    settle_position cell = first;
    for (int i = 0; i < length; i++, cell = step(cell, along))
        if (cell_at(plan, cell) != CELL_FREE || cell_at(plan, step(cell, wall)) != CELL_WALL ||
            !is_walkable(plan, step(cell, opposite(wall))))
            return false;

    floorplan claimed = *plan;
    cell = first;
    for (int i = 0; i < length; i++, cell = step(cell, along)) {
        set_cell(&claimed, cell, CELL_TAKEN);
        set_cell(&claimed, step(cell, opposite(wall)), CELL_KEPT);
    }
    if (!stl_floorplan_is_connected(&claimed)) return false;
    *plan = claimed;
    return true;
}

static void place_piece(blueprint *design, const module_set *modules, const module *piece,
                        settle_position cell, direction wall) {
    for (int x = 0; x < piece->width; x++, cell = step(cell, turn(wall, 1)))
        for (int y = 0; y < piece->height; y++) {
            settle_state state = stl_module_block(modules, piece, 0, x, y, 0);
            if (state != EMPTY)
                *block_at(design, at(cell.x, cell.y + y, cell.z)) = stl_state_turn(state, (int)wall);
        }
}

static void line_wall(blueprint *design, const module_set *modules, int floor, direction wall, int length,
                      random_stream *random) {
    for (int z = 0; z < design->side; z++)
        for (int x = 0; x < design->side; x++) {
            settle_position cell = at(x, floor_level(floor) + 1, z);
            if (!claim(&design->floors[floor], cell, wall, length)) continue;
            const module *piece =
                stl_module_pick(modules, USE_FURNITURE, length, 1, (unsigned)random_next(random));
            if (piece && piece->depth == 1) place_piece(design, modules, piece, cell, wall);
        }
}

static void hang_lanterns(blueprint *design, int floor) {
    for (uint32_t i = 0; i < design->outline.part_count; i++) {
        const settle_part *part = &design->outline.parts[i];
        if (part->storeys <= floor) continue;
        settle_position middle = at((part->walls.x0 + part->walls.x1) / 2, floor_level(floor + 1) - 1,
                                    (part->walls.z0 + part->walls.z1) / 2);
        *block_at(design, middle) = stl_state_with(BLOCK_LANTERN, PROPERTY_HANGING, VALUE_TRUE);
    }
}

void stl_house_furnish(blueprint *design, const module_set *modules, int floor, random_stream *random) {
    direction first_wall = (direction)random_below(random, SIDES);
    for (int length = LONGEST_PIECE; length >= SHORTEST_PIECE; length--)
        for (int i = 0; i < SIDES; i++)
            line_wall(design, modules, floor, turn(first_wall, i), length, random);
    hang_lanterns(design, floor);
}
