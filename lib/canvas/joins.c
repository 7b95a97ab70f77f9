/* The game stores how fences, panes, walls and stairs meet their neighbours, and does not work it out on
 * load. */
#include "canvas/canvas.h"

static bool has_full_side(settle_state state, direction side) {
    if (shape_of(state) == SHAPE_CUBE) return !has_flag(state, FLAG_SHUNS_JOINS);
    if (shape_of(state) == SHAPE_SLAB) return stl_state_get(state, PROPERTY_TYPE) == VALUE_DOUBLE;
    return shape_of(state) == SHAPE_STAIRS && stl_state_facing(state) == side &&
           stl_state_get(state, PROPERTY_SHAPE) == VALUE_STRAIGHT;
}

static bool joins(settle_state state, direction side, settle_state other) {
    bool fence = shape_of(state) == SHAPE_FENCE;
    switch (shape_of(other)) {
    case SHAPE_FENCE:
        return fence &&
               (id_of(state) == BLOCK_NETHER_BRICK_FENCE) == (id_of(other) == BLOCK_NETHER_BRICK_FENCE);
    case SHAPE_GATE: return shape_of(state) != SHAPE_PANE && (stl_state_facing(other) & 1) != (side & 1);
    case SHAPE_PANE:
    case SHAPE_WALL: return !fence;
    default: return has_full_side(other, opposite(side));
    }
}

static settle_state join_sides(settle_canvas *canvas, settle_position position, settle_state state) {
    bool wall = shape_of(state) == SHAPE_WALL, joined[SIDES];
    block_shape above = wall ? shape_of(stl_canvas_get(canvas, step(position, UP))) : SHAPE_AIR;
    for (direction side = NORTH; side <= WEST; side++) {
        joined[side] = joins(state, side, stl_canvas_get(canvas, step(position, side)));
        value_id height = !joined[side] ? VALUE_NONE : above == SHAPE_CUBE ? VALUE_TALL : VALUE_LOW;
        state = stl_state_with(state, FACE_PROPERTY[side], wall ? height : truth(joined[side]));
    }
    if (!wall) return state;
    bool runs_through =
        joined[NORTH] == joined[SOUTH] && joined[EAST] == joined[WEST] && (joined[NORTH] || joined[EAST]);
    return stl_state_with(state, PROPERTY_UP,
                          truth(!runs_through || (above != SHAPE_AIR && above != SHAPE_CUBE)));
}

static bool is_stairs_like(settle_state state, settle_state other) {
    return shape_of(other) == SHAPE_STAIRS &&
           stl_state_get(other, PROPERTY_HALF) == stl_state_get(state, PROPERTY_HALF);
}

/* Stairs turn a corner toward crosswise stairs behind or before them, unless they carry on a straight run. */
static value_id stair_shape(settle_canvas *canvas, settle_position position, settle_state state) {
    direction rise = stl_state_facing(state);
    for (int inner = 0; inner < 2; inner++) {
        settle_state other = stl_canvas_get(canvas, step(position, inner ? opposite(rise) : rise));
        direction across = stl_state_facing(other);
        if (!is_stairs_like(state, other) || (across & 1) == (rise & 1)) continue;
        settle_state run = stl_canvas_get(canvas, step(position, inner ? across : opposite(across)));
        if (is_stairs_like(state, run) && stl_state_facing(run) == rise) continue;
        bool left = across == turn(rise, -1);
        if (inner) return left ? VALUE_INNER_LEFT : VALUE_INNER_RIGHT;
        return left ? VALUE_OUTER_LEFT : VALUE_OUTER_RIGHT;
    }
    return VALUE_STRAIGHT;
}

static void join(settle_canvas *canvas, settle_position position) {
    settle_state state = stl_canvas_get(canvas, position);
    block_shape shape = shape_of(state);
    if (shape == SHAPE_STAIRS)
        stl_canvas_set(canvas, position,
                       stl_state_with(state, PROPERTY_SHAPE, stair_shape(canvas, position, state)));
    else if (shape == SHAPE_FENCE || shape == SHAPE_PANE || shape == SHAPE_WALL)
        stl_canvas_set(canvas, position, join_sides(canvas, position, state));
}

void stl_join_around(settle_canvas *canvas, settle_position changed) {
    join(canvas, changed);
    for (direction side = NORTH; side <= WEST; side++) join(canvas, step(changed, side));
}
