/* A flight of stairs along the walls, straight or with one turn. Villagers cannot climb a ladder. */
#include "build/house/house.h"

enum { STEPS = SETTLE_STOREY_HEIGHT }; /* The last lies in the floor above. */

typedef struct {
    settle_position cells[STEPS];
    direction rises[STEPS];
} flight;

static bool is_by_a_wall(const floorplan *plan, settle_position cell) {
    for (direction side = NORTH; side <= WEST; side++)
        if (is_wall_cell(plan, step(cell, side))) return true;
    return false;
}

/* It turns on the step numbered `corner`. */
static bool trace(const floorplan *below, const floorplan *above, settle_position cell, direction rise,
                  int corner, int quarters, flight *way) {
    if (cell_at(below, cell) != CELL_FREE || !is_walkable(below, step(cell, opposite(rise)))) return false;
    for (int i = 0; i < STEPS; i++, cell = step(step(cell, rise), UP)) {
        if (cell_at(below, cell) != CELL_FREE || !is_by_a_wall(below, cell) ||
            (i && cell_at(above, cell) != CELL_FREE))
            return false;
        way->cells[i] = cell;
        way->rises[i] = rise;
        if (i == corner) rise = turn(rise, quarters);
    }
    return true;
}

static bool claim(floorplan *below, floorplan *above, const flight *way) {
    floorplan lower = *below, upper = *above;
    set_cell(&lower, step(way->cells[0], opposite(way->rises[0])), CELL_KEPT);
    for (int i = 0; i < STEPS - 1; i++) set_cell(&lower, way->cells[i], CELL_TAKEN);
    for (int i = 1; i < STEPS; i++) set_cell(&upper, way->cells[i], i < STEPS - 1 ? CELL_TAKEN : CELL_KEPT);
    if (!stl_floorplan_is_connected(&lower) || !stl_floorplan_is_connected(&upper)) return false;
    *below = lower;
    *above = upper;
    return true;
}

static void draw_flight(blueprint *design, const flight *way, settle_state stairs) {
    for (int i = 0; i < STEPS; i++) {
        settle_position cell = way->cells[i];
        draw_block(design, cell, facing(stairs, way->rises[i]));
        if (i == 0 || i == STEPS - 1) continue;
        draw_block(design, step(cell, DOWN),
                   stl_state_with(facing(stairs, opposite(way->rises[i])), PROPERTY_HALF, VALUE_TOP));
        draw_block(design, advance(cell, UP, STEPS - 1 - i), BLOCK_AIR);
    }
}

bool stl_house_add_stairs(blueprint *design, const kit *style, int floor, random_stream *random) {
    floorplan *below = &design->floors[floor], *above = below + 1;
    settle_area plot = area_square(0, 0, design->side);
    size_t starts = area_size(plot) * SIDES, first = (size_t)random_below(random, (int)starts);
    for (int form = 0; form < 2 * (STEPS - 1) + 1; form++)
        for (size_t i = first; i < first + starts; i++) {
            flight way;
            settle_position cell = advance(area_column(plot, i % starts / SIDES), UP, floor_level(floor) + 1);
            if (!trace(below, above, cell, (direction)(i % SIDES), (form + 1) / 2 - 1, form % 2 ? 1 : -1,
                       &way) ||
                !claim(below, above, &way))
                continue;
            draw_flight(design, &way, kit_block(style, "staircase"));
            return true;
        }
    return false;
}
