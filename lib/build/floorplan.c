#include "build/floorplan.h"

static bool divides_rooms(const floorplan *plan, settle_position wall) {
    for (int dz = -1; dz <= 1; dz++)
        for (int dx = -1; dx <= 1; dx++)
            if (cell_at(plan, at(wall.x + dx, 0, wall.z + dz)) == CELL_OUTSIDE) return false;
    return (is_room(plan, step(wall, NORTH)) && is_room(plan, step(wall, SOUTH))) ||
           (is_room(plan, step(wall, EAST)) && is_room(plan, step(wall, WEST)));
}

/* Parts that stand side by side share a wall that lies in neither's room. */
static void remove_walls(floorplan *plan) {
    for (bool removed = true; removed;) {
        removed = false;
        for (int z = 0; z < plan->side; z++)
            for (int x = 0; x < plan->side; x++) {
                if (cell_at(plan, at(x, 0, z)) != CELL_WALL || !divides_rooms(plan, at(x, 0, z))) continue;
                set_cell(plan, at(x, 0, z), CELL_FREE);
                removed = true;
            }
    }
}

static void fill(floorplan *plan, settle_area area, plan_cell cell) {
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++) set_cell(plan, at(x, 0, z), cell);
}

void stl_floorplan_draw(floorplan *plan, int side, const settle_part *parts, int count, int floor) {
    *plan = (floorplan){.side = side};
    for (int i = 0; i < count; i++)
        if (parts[i].storeys > floor) fill(plan, parts[i].walls, CELL_WALL);
    for (int i = 0; i < count; i++)
        if (parts[i].storeys > floor) fill(plan, area_grow(parts[i].walls, -1), CELL_FREE);
    remove_walls(plan);
}

static void flood(floorplan *plan, settle_position start) {
    settle_position queue[PLAN_SIDE * PLAN_SIDE];
    int count = 0;
    queue[count++] = start;
    set_cell(plan, start, CELL_TAKEN);
    for (int i = 0; i < count; i++)
        for (direction side = NORTH; side <= WEST; side++) {
            settle_position next = step(queue[i], side);
            if (!is_walkable(plan, next)) continue;
            set_cell(plan, next, CELL_TAKEN);
            queue[count++] = next;
        }
}

bool stl_floorplan_is_connected(const floorplan *plan) {
    floorplan unvisited = *plan;
    int spaces = 0;
    for (int z = 0; z < plan->side; z++)
        for (int x = 0; x < plan->side; x++) {
            if (!is_walkable(&unvisited, at(x, 0, z))) continue;
            flood(&unvisited, at(x, 0, z));
            spaces++;
        }
    return spaces <= 1;
}
