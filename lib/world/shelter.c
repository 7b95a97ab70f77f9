/* Moves creatures and players out of the way of new blocks. They stay in their chunk, so that each chunk can
 * be written alone. */
#include <math.h>

#include "block/state.h"
#include "world/revision.h"

/* A body that is buried should come out on top, not in a cave. */
enum { COST_OF_SINKING = 16, LARGEST_BODY = 8 };

typedef enum { STANDING, SWIMMING, HOVERING } posture;

typedef struct {
    const revision *work;
    const chunk *land;
    body shape;
    settle_position start;
    settle_area columns; /* The chunk's. */
    bool is_buried;
    posture stance;
    int best_cost;
    settle_position best;
} shelter_search;

static settle_state block_after(const shelter_search *search, settle_position position) {
    const block_edit *edit = edit_at(search->work, position);
    return edit ? edit->state : stl_chunk_block_at(search->land, position);
}

static bool is_safe_to_be_in(settle_state state, bool swims) {
    if (swims) return nature_of(state) == NATURE_WATER && is_passable(state);
    return is_passable(state) && !holds_fluid(state) && !has_flag(state, FLAG_HURTS);
}

static bool is_safe_to_stand_on(settle_state state) {
    return shape_of(state) == SHAPE_CUBE && !has_flag(state, FLAG_HURTS);
}

static bool fits_at(const shelter_search *search, settle_position feet) {
    body moved = search->shape;
    moved.feet = middle_of(feet);
    settle_box box = stl_body_box(&moved);
    if (!area_holds(search->columns, box.min.x, box.min.z) ||
        !area_holds(search->columns, box.max.x, box.max.z) ||
        (search->stance == STANDING && !is_safe_to_stand_on(block_after(search, step(feet, DOWN)))))
        return false;
    for (size_t i = 0; i < box_size(&box); i++)
        if (!is_safe_to_be_in(block_after(search, box_position(&box, i)), search->stance == SWIMMING))
            return false;
    return true;
}

static void try_layer(shelter_search *search, int rise) {
    int layer_cost = rise * rise * (rise < 0 && search->is_buried ? COST_OF_SINKING : 1);
    for (int z = search->columns.z0; z <= search->columns.z1; z++)
        for (int x = search->columns.x0; x <= search->columns.x1; x++) {
            int dx = x - search->start.x, dz = z - search->start.z, cost = layer_cost + dx * dx + dz * dz;
            settle_position feet = at(x, search->start.y + rise, z);
            if (cost >= search->best_cost || !fits_at(search, feet)) continue;
            search->best_cost = cost;
            search->best = feet;
        }
}

static bool find_nearest(shelter_search *search, posture stance) {
    search->stance = stance;
    int height = (search->land->highest + 1 - search->land->lowest) * 16;
    for (int rise = 0; rise <= height && rise * rise < search->best_cost; rise++) {
        try_layer(search, rise);
        if (rise) try_layer(search, -rise);
    }
    return search->best_cost < INT32_MAX;
}

static bool is_buried(const revision *work, const body *shape) {
    settle_box box = stl_body_box(shape);
    for (size_t i = 0; i < box_size(&box); i++) {
        const block_edit *edit = edit_at(work, box_position(&box, i));
        if (edit && (!is_passable(edit->state) || has_flag(edit->state, FLAG_HURTS))) return true;
    }
    return false;
}

/* Standing on a slab, it is in the block that holds it up. Across an edge, it may stand on a neighbour alone.
 */
static bool loses_footing(const shelter_search *search) {
    settle_box under = stl_body_box(&search->shape);
    under.max.y = under.min.y--;
    bool touched = false;
    for (size_t i = 0; i < box_size(&under); i++)
        touched |= edit_at(search->work, box_position(&under, i)) != NULL;
    return touched && is_passable(block_after(search, search->start)) &&
           is_passable(block_after(search, step(search->start, DOWN)));
}

settle_status stl_find_shelter(const revision *work, const chunk *land, const body *shape, point *by,
                               settle_error *error) {
    *by = (point){0};
    settle_position start = stl_body_block(shape);
    if (start.y < SETTLE_MIN_Y || start.y > SETTLE_MAX_Y) return SETTLE_OK;
    shelter_search search = {
        work, land, *shape, start, area_square(start.x & ~15, start.z & ~15, 16), .best_cost = INT32_MAX};
    search.shape.width = fmin(shape->width, LARGEST_BODY);
    search.shape.height = fmin(shape->height, LARGEST_BODY);
    search.is_buried = is_buried(work, &search.shape);
    if (!search.is_buried && !loses_footing(&search)) return SETTLE_OK;
    bool swims = shape->role == ROLE_SWIMMER;
    if (swims && !search.is_buried && holds_fluid(block_after(&search, start))) return SETTLE_OK;
    if (!find_nearest(&search, swims ? SWIMMING : STANDING)) {
        if (!search.is_buried) return SETTLE_OK;
        /* Anywhere is better than in a wall. */
        if (!(swims && find_nearest(&search, STANDING)) && !find_nearest(&search, HOVERING))
            return FAIL(
                error, SETTLE_ERROR_NO_ROOM,
                "there would be no room for the creature or player at x %d, y %d, z %d; lead it away first",
                start.x, start.y, start.z);
    }
    point to = middle_of(search.best);
    *by = (point){to.x - shape->feet.x, to.y - shape->feet.y, to.z - shape->feet.z};
    return SETTLE_OK;
}
