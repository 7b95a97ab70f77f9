/* Keeps the blocks around an edit from falling, flowing or hanging in the air. */
#include "canvas/canvas.h"

static bool is_solid(settle_state state) {
    return shape_of(state) == SHAPE_CUBE || state == SETTLE_STATE_UNKNOWN;
}

/* A leaf stores how far it is from its log. Where following those distances down no longer ends at a log, its
 * tree has been felled. */
static bool leaf_is_held(settle_canvas *canvas, settle_position position, settle_state leaf) {
    int distance = (int)stl_state_get(leaf, PROPERTY_DISTANCE);
    for (direction face = NORTH; face <= DOWN; face++) {
        settle_state other = stl_canvas_get(canvas, step(position, face));
        block_nature nature = stl_canvas_nature(canvas, step(position, face));
        if (nature == NATURE_LOG || other == SETTLE_STATE_UNKNOWN) return true;
        if (nature == NATURE_LEAVES && (int)stl_state_get(other, PROPERTY_DISTANCE) < distance &&
            leaf_is_held(canvas, step(position, face), other))
            return true;
    }
    return false;
}

/* Vines and lichen let go of each face that no longer has anything behind it. */
static void loosen(settle_canvas *canvas, settle_position position, settle_state growth) {
    settle_state above = stl_canvas_get(canvas, step(position, UP));
    bool held = false;
    for (direction face = NORTH; face <= DOWN; face++) {
        if (!state_is(growth, FACE_PROPERTY[face])) continue;
        bool hangs = face <= WEST && id_of(growth) == BLOCK_VINE && id_of(above) == BLOCK_VINE &&
                     state_is(above, FACE_PROPERTY[face]);
        if (hangs || is_solid(stl_canvas_get(canvas, step(position, face))))
            held = true;
        else
            growth = stl_state_with(growth, FACE_PROPERTY[face], VALUE_FALSE);
    }
    if (held)
        stl_canvas_set(canvas, position, growth);
    else
        stl_canvas_remove(canvas, position);
}

/* Whether natural growth can stay now that the block on one face is `neighbour`. Plants are choosy about
 * their soil, so any change to what holds one uproots it. */
static bool growth_survives(settle_state growth, direction face, settle_state neighbour) {
    value_id half = stl_state_get(growth, PROPERTY_HALF);
    if ((half == VALUE_LOWER && face == UP) || (half == VALUE_UPPER && face == DOWN))
        return id_of(neighbour) == id_of(growth);
    if (id_of(growth) == BLOCK_SNOW && face == DOWN) return keeps_snow(neighbour);
    if (id_of(growth) == BLOCK_CACTUS && face <= WEST) return is_passable(neighbour);
    return !stl_state_leans_on(growth, face);
}

static settle_state firm_twin(settle_state loose) {
    return loose == BLOCK_SAND       ? BLOCK_SANDSTONE
           : loose == BLOCK_RED_SAND ? BLOCK_RED_SANDSTONE
                                     : BLOCK_STONE;
}

/* Answers a change on one face of a position. */
static void react(settle_canvas *canvas, settle_position position, direction face, settle_state neighbour) {
    settle_state state = stl_canvas_get(canvas, position);
    const block_kind *kind = kind_of(state);
    if (kind->nature == NATURE_GROUND) {
        if (face == DOWN && (kind->flags & FLAG_FALLS) && is_passable(neighbour))
            stl_canvas_set(canvas, position, firm_twin(state));
        else if (face == UP && kind->field_count)
            stl_canvas_set(canvas, position,
                           stl_state_with(state, PROPERTY_SNOWY, truth(id_of(neighbour) == BLOCK_SNOW)));
    } else if (stl_canvas_nature(canvas, position) == NATURE_MADE) {
        return;
    } else if (kind->nature == NATURE_LEAVES) {
        if (!leaf_is_held(canvas, position, state)) stl_canvas_remove(canvas, position);
    } else if (kind->support == SUPPORT_FACES) {
        loosen(canvas, position, state);
    } else if (kind->support != SUPPORT_NONE && !growth_survives(state, face, neighbour)) {
        stl_canvas_remove(canvas, position);
    }
}

static bool washes_away(settle_state state) {
    block_shape shape = shape_of(state);
    return shape == SHAPE_AIR ||
           ((shape == SHAPE_OTHER || shape == SHAPE_CARPET) && kind_of(state)->support != SUPPORT_NONE &&
            stl_state_get(state, PROPERTY_WATERLOGGED) == VALUE_ABSENT);
}

/* The dam takes the fluid's place, so that a room or a lane stays clear, unless that is protected. */
static void dam(settle_canvas *canvas, settle_position fluid, settle_position dry) {
    if (!stl_canvas_set(canvas, fluid, DAM)) stl_canvas_set(canvas, dry, DAM);
}

static bool could_spread(settle_canvas *canvas, settle_position fluid) {
    for (direction side = NORTH; side <= WEST; side++)
        if (washes_away(stl_canvas_get(canvas, step(fluid, side)))) return true;
    return false;
}

/* Sugar cane needs water beside its soil. */
static void check_cane(settle_canvas *canvas, settle_position soil) {
    if (id_of(stl_canvas_get(canvas, step(soil, UP))) != BLOCK_SUGAR_CANE) return;
    for (direction side = NORTH; side <= WEST; side++)
        if (holds_fluid(stl_canvas_get(canvas, step(soil, side)))) return;
    stl_canvas_remove(canvas, step(soil, UP));
}

void stl_support_around(settle_canvas *canvas, settle_position changed) {
    settle_state state = stl_canvas_get(canvas, changed);
    if (has_flag(state, FLAG_FALLS))
        react(canvas, changed, DOWN, stl_canvas_get(canvas, step(changed, DOWN)));
    for (direction face = NORTH; face <= DOWN; face++) {
        settle_position beside = step(changed, face);
        settle_state other = stl_canvas_get(canvas, beside);
        if (face != DOWN && washes_away(state) && holds_fluid(other))
            dam(canvas, beside, changed);
        else if (face != UP && shape_of(state) == SHAPE_FLUID && washes_away(other))
            dam(canvas, changed, beside);
        /* A waterfall that is stopped would spread, so it is dammed all the way up. */
        else if (face == UP && shape_of(other) == SHAPE_FLUID && !holds_fluid(state) &&
                 could_spread(canvas, beside))
            stl_canvas_set(canvas, beside, DAM);
        /* A dam counts as a change, and so comes back here for the other faces. */
        if (stl_canvas_get(canvas, changed) != state) return;
        if (face <= WEST && nature_of(other) == NATURE_GROUND) check_cane(canvas, beside);
        if (shape_of(other) != SHAPE_AIR) react(canvas, beside, opposite(face), state);
    }
}
