#include "build/shell.h"

#include "base/error.h"

/* Where parts overlap, the first keeps the wall, but every corner keeps its post. */
static void place(blueprint *design, settle_position where, settle_state state, bool is_corner) {
    settle_state *block = block_at(design, where);
    if (state != EMPTY && (*block == EMPTY || is_corner)) *block = state;
}

/* The floor above a part's last gets only the module's lowest layer, as a beam under the roof. */
static settle_status stamp_storey(blueprint *design, const shell_style *style, const settle_part *part,
                                  int floor, settle_error *error) {
    settle_area walls = part->walls, room = area_grow(walls, -1);
    int width = area_width(walls), depth = area_depth(walls);
    const module *piece =
        stl_module_pick(style->modules, floor ? USE_UPPER : USE_GROUND, width, depth, style->variants[floor]);
    if (!piece) return FAIL(error, SETTLE_ERROR_DAMAGED, "no module fits a storey of %d by %d", width, depth);
    int quarters = (int)turn(style->front, 2);
    if ((quarters % 2 ? piece->depth : piece->width) != width) quarters++;

    bool is_cap = floor == part->storeys;
    const floorplan *plan = &design->floors[floor - is_cap];
    for (int z = walls.z0; z <= walls.z1; z++)
        for (int x = walls.x0; x <= walls.x1; x++) {
            bool in_room = area_holds(room, x, z);
            if (in_room != is_room(plan, at(x, 0, z))) continue;
            if (is_cap && (in_room || cell_at(&design->floors[floor], at(x, 0, z)) != CELL_OUTSIDE)) continue;
            bool is_corner = (x == walls.x0 || x == walls.x1) && (z == walls.z0 || z == walls.z1);
            for (int y = 0; y < (is_cap ? 1 : SETTLE_STOREY_HEIGHT); y++)
                place(design, at(x, floor_level(floor) + y, z),
                      stl_module_block(style->modules, piece, quarters, x - walls.x0, y, z - walls.z0),
                      is_corner);
        }
    return SETTLE_OK;
}

static void lay_floor(blueprint *design, const shell_style *style, int floor) {
    for (int z = 0; z < design->side; z++)
        for (int x = 0; x < design->side; x++) {
            settle_position level = at(x, floor_level(floor), z);
            bool room = is_room(&design->floors[floor], level);
            bool room_below = floor && is_room(&design->floors[floor - 1], level);
            bool open = room && room_below && !style->has_upper_floors;
            if (room || room_below) place(design, level, open ? BLOCK_AIR : BLOCK_OAK_PLANKS, false);
            for (int y = 1; room && y < SETTLE_STOREY_HEIGHT; y++)
                place(design, at(x, level.y + y, z), BLOCK_AIR, false);
        }
}

settle_status stl_shell_raise(blueprint *design, const shell_style *style, settle_error *error) {
    for (int floor = 0; floor <= MAX_STOREYS; floor++) {
        for (uint32_t i = 0; i < design->outline.part_count; i++) {
            const settle_part *part = &design->outline.parts[i];
            if (floor <= part->storeys) TRY(stamp_storey(design, style, part, floor, error));
        }
        lay_floor(design, style, floor);
    }
    return SETTLE_OK;
}

void stl_shell_blind(blueprint *design, settle_position wall, int floor) {
    for (wall.y = floor_level(floor) + 1; wall.y < floor_level(floor + 1); wall.y++)
        if (shape_of(*block_at(design, wall)) == SHAPE_PANE)
            *block_at(design, wall) = *block_at(design, step(wall, DOWN));
}

static bool has_view(blueprint *design, settle_position pane, int floor) {
    for (direction side = NORTH; side <= WEST; side++) {
        bool framed = cell_at(&design->floors[floor], step(pane, turn(side, 1))) == CELL_WALL &&
                      cell_at(&design->floors[floor], step(pane, turn(side, -1))) == CELL_WALL;
        if (framed && is_room(&design->floors[floor], step(pane, opposite(side))) &&
            *block_at(design, step(pane, side)) == EMPTY)
            return true;
    }
    return false;
}

void stl_shell_check_windows(blueprint *design) {
    for (int y = 0; y < floor_level(MAX_STOREYS); y++)
        for (int z = 0; z < design->side; z++)
            for (int x = 0; x < design->side; x++) {
                int floor = y / SETTLE_STOREY_HEIGHT;
                if (shape_of(*block_at(design, at(x, y, z))) == SHAPE_PANE &&
                    !has_view(design, at(x, y, z), floor))
                    stl_shell_blind(design, at(x, y, z), floor);
            }
}

/* Panes do not join a door, so its neighbours become its frame. */
void stl_shell_hang_door(blueprint *design, settle_position wall, direction outward) {
    stl_shell_blind(design, wall, 0);
    stl_shell_blind(design, step(wall, turn(outward, 1)), 0);
    stl_shell_blind(design, step(wall, turn(outward, -1)), 0);
    settle_state door = facing(BLOCK_OAK_DOOR, outward);
    *block_at(design, at(wall.x, 1, wall.z)) = door;
    *block_at(design, at(wall.x, 2, wall.z)) = stl_state_with(door, PROPERTY_HALF, VALUE_UPPER);
}
