/* The way into a house, and up through it. */
#include "build/house/house.h"

/* Row by row from the front, and each row from its middle outward. */
static settle_position nth_from_front(direction front, int index) {
    int row = index / SETTLE_HOUSE_SIDE, turn_taken = index % SETTLE_HOUSE_SIDE;
    int along = SETTLE_HOUSE_SIDE / 2 + (turn_taken % 2 ? -(turn_taken + 1) / 2 : turn_taken / 2);
    if (front == SOUTH || front == EAST) row = SETTLE_HOUSE_SIDE - 1 - row;
    return front == NORTH || front == SOUTH ? at(along, 1, row) : at(row, 1, along);
}

static bool find_door(blueprint *design, direction front) {
    floorplan *plan = &design->floors[0];
    for (int i = 0; i < SETTLE_HOUSE_SIDE * SETTLE_HOUSE_SIDE; i++) {
        settle_position wall = nth_from_front(front, i), inside = step(wall, opposite(front));
        if (cell_at(plan, wall) != CELL_WALL || cell_at(plan, step(wall, front)) != CELL_OUTSIDE ||
            !is_room(plan, inside))
            continue;
        design->outline.door = wall;
        set_cell(plan, inside, CELL_KEPT);
        return true;
    }
    return false;
}

static bool try_ladder(floorplan *below, floorplan *above, ladder_spot spot) {
    settle_position landing = step(spot.cell, opposite(spot.wall));
    if (cell_at(below, step(spot.cell, spot.wall)) != CELL_WALL || !is_walkable(below, landing) ||
        cell_at(above, spot.cell) != CELL_FREE || !is_room(above, landing))
        return false;
    set_cell(above, spot.cell, CELL_TAKEN);
    if (!stl_floorplan_is_connected(above)) {
        set_cell(above, spot.cell, CELL_FREE);
        return false;
    }
    if (cell_at(below, spot.cell) == CELL_FREE) set_cell(below, spot.cell, CELL_KEPT);
    set_cell(below, landing, CELL_KEPT);
    set_cell(above, landing, CELL_KEPT);
    return true;
}

/* In reading order, which finds a corner if there is one. */
static bool find_ladder(floorplan *below, floorplan *above, ladder_spot *spot) {
    for (int z = 0; z < SETTLE_HOUSE_SIDE; z++)
        for (int x = 0; x < SETTLE_HOUSE_SIDE; x++)
            for (direction wall = NORTH; wall <= WEST && cell_at(below, at(x, 0, z)) == CELL_FREE; wall++) {
                *spot = (ladder_spot){at(x, 0, z), wall};
                if (try_ladder(below, above, *spot)) return true;
            }
    return false;
}

bool stl_house_find_access(blueprint *design, int floors, direction front,
                           ladder_spot ladders[HOUSE_STOREYS]) {
    if (!find_door(design, front)) return false;
    for (int floor = 0; floor + 1 < floors; floor++) {
        floorplan *below = &design->floors[floor], *above = below + 1;
        if (floor && try_ladder(below, above, ladders[floor - 1]))
            ladders[floor] = ladders[floor - 1];
        else if (!find_ladder(below, above, &ladders[floor]))
            return false;
    }
    return true;
}
