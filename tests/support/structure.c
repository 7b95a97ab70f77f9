#include "support/structure.h"

static const settle_box BOX = {{-RIM, -1, -RIM}, {SPAN - RIM - 1, TALL - 2, SPAN - RIM - 1}};

static void let_wind_in(structure *built) {
    static settle_position queue[TALL * SPAN * SPAN];
    int count = 0;
    memset(built->outdoors, 0, sizeof built->outdoors);
    built->outdoors[0][0][0] = true;
    queue[count++] = BOX.min;
    for (int next = 0; next < count; next++)
        for (direction face = NORTH; face <= DOWN; face++) {
            settle_position to = step(queue[next], face);
            if (!area_holds(box_area(&BOX), to.x, to.z) || to.y < BOX.min.y || to.y > BOX.max.y) continue;
            block_shape shape = shape_of(block_in(built, to));
            if (is_outdoors(built, to) || shape == SHAPE_CUBE || shape == SHAPE_PANE || shape == SHAPE_DOOR)
                continue;
            built->outdoors[to.y + 1][to.z + RIM][to.x + RIM] = true;
            queue[count++] = to;
        }
}

void structure_read(structure *built, settle_canvas *canvas) {
    assert_ok(settle_canvas_get_bounds(canvas, &built->bounds, &error));
    assert_ok(settle_canvas_read(canvas, &BOX, (settle_state *)built->blocks, &error));
    settle_canvas_free(canvas);
    let_wind_in(built);
}

static bool is_clear(settle_state state) {
    return shape_of(state) == SHAPE_AIR || id_of(state) == BLOCK_LADDER || id_of(state) == BLOCK_RED_CARPET;
}

bool can_stand_at(const structure *built, settle_position feet) {
    return !is_outdoors(built, feet) && is_clear(block_in(built, feet)) &&
           is_clear(block_in(built, step(feet, UP)));
}

static void visit(const structure *built, settle_position feet, bool seen[SPAN][SPAN]) {
    if (seen[feet.z + RIM][feet.x + RIM] || !can_stand_at(built, feet)) return;
    seen[feet.z + RIM][feet.x + RIM] = true;
    for (direction side = NORTH; side <= WEST; side++) visit(built, step(feet, side), seen);
}

int count_spaces(const structure *built, int y) {
    bool seen[SPAN][SPAN] = {{false}};
    int spaces = 0;
    for (int z = 0; z < SETTLE_WORSHIP_SIDE; z++)
        for (int x = 0; x < SETTLE_WORSHIP_SIDE; x++) {
            spaces += !seen[z + RIM][x + RIM] && can_stand_at(built, at(x, y, z));
            visit(built, at(x, y, z), seen);
        }
    return spaces;
}

bool is_in_a_room(const settle_building *outline, int x, int z, int floor) {
    for (uint32_t i = 0; i < outline->part_count; i++)
        if (outline->parts[i].storeys > floor && area_holds(area_grow(outline->parts[i].walls, -1), x, z))
            return true;
    return false;
}
