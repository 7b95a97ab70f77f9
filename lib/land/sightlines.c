/* The view of the worship place's top from each house. The design keeps buildings and hills out of it, and
 * the build opens it through as few trees as it can. */
#include "land/clear.h"

enum { HIDDEN = 1 << 20 };

/* What one block on a ray counts for: 0, 1 for part of a tree, or HIDDEN. */
typedef int (*obstacle_fn)(worksite *site, settle_position where);

/* Through every block between the middles of two, and not the finial's own column. */
static int trace(worksite *site, settle_position eye, settle_position top, obstacle_fn obstacle) {
    const direction ways[] = {top.x > eye.x ? EAST : WEST, top.y > eye.y ? UP : DOWN,
                              top.z > eye.z ? SOUTH : NORTH};
    const int64_t lengths[] = {abs(top.x - eye.x), abs(top.y - eye.y), abs(top.z - eye.z)};
    int64_t done[3] = {0};
    int sum = 0;
    while (sum < HIDDEN && (eye.x != top.x || eye.z != top.z)) {
        sum += obstacle(site, eye);
        int axis = 0;
        for (int i = 1; i < 3; i++)
            if ((2 * done[i] + 1) * lengths[axis] < (2 * done[axis] + 1) * lengths[i]) axis = i;
        done[axis]++;
        eye = step(eye, ways[axis]);
    }
    return min_int(sum, HIDDEN);
}

/* Tries the doorstep, and then just outside each window. */
static int find_view(worksite *site, const building_site *house, obstacle_fn obstacle, settle_position *eye) {
    const blueprint *design = &house->design;
    *eye = in_world(house, step(step(design->outline.door, design->front), UP));
    int least = trace(site, *eye, site->landmark, obstacle);
    settle_box box = drawn_box(design);
    for (size_t i = 0; i < box_size(&box) && least; i++) {
        settle_position pane = box_position(&box, i);
        if (shape_of(designed_block(design, pane)) != SHAPE_PANE || !is_enclosed(design, pane)) continue;
        for (direction side = NORTH; side <= WEST; side++) {
            if (designed_block(design, step(pane, side)) != EMPTY) continue;
            int sum = trace(site, in_world(house, step(pane, side)), site->landmark, obstacle);
            if (sum < least) *eye = in_world(house, step(pane, side));
            least = min_int(least, sum);
        }
    }
    return least;
}

static int designed_obstacle(worksite *site, settle_position where) {
    const building_site *other = owner_of(site, where);
    if (other && is_in_bounds(&other->design, in_blueprint(other, where))) {
        settle_state state = designed_block(&other->design, in_blueprint(other, where));
        return state == EMPTY || state == BLOCK_AIR ? 0 : HIDDEN;
    }
    return stl_canvas_nature(site->canvas, where) == NATURE_GROUND ? HIDDEN : 0;
}

bool stl_has_outlook(worksite *site, const building_site *house) {
    settle_position eye;
    return !seeks_view(site, house) || find_view(site, house, designed_obstacle, &eye) < HIDDEN;
}

static int reserved_obstacle(worksite *site, settle_position where) {
    map_cell *cell = stl_land_cell(&site->map, where);
    int room = clamp_int(where.y - top_of(cell), 1, UINT8_MAX);
    cell->room_under_view = (uint8_t)(cell->room_under_view ? min_int(cell->room_under_view, room) : room);
    return 0;
}

void stl_plan_view(worksite *site, const building_site *house) {
    settle_position eye;
    if (seeks_view(site, house) && find_view(site, house, designed_obstacle, &eye) < HIDDEN)
        trace(site, eye, site->landmark, reserved_obstacle);
}

static int built_obstacle(worksite *site, settle_position where) {
    block_nature nature = stl_canvas_nature(site->canvas, where);
    if (nature == NATURE_GROWTH) return has_flag(stl_canvas_get(site->canvas, where), FLAG_CROP);
    return nature == NATURE_AIR ? 0 : is_vegetation(nature) ? 1 : HIDDEN;
}

static int felled_obstacle(worksite *site, settle_position where) {
    stl_fell_tree_at(site, where);
    return 0;
}

void stl_build_sightlines(worksite *site) {
    for (int i = 1; i < site->count && canvas_knows_land(site->canvas); i++) {
        if (!seeks_view(site, &site->buildings[i])) continue;
        stl_canvas_finish(site->canvas, NULL);
        settle_position eye;
        int trees = find_view(site, &site->buildings[i], built_obstacle, &eye);
        if (trees && trees < HIDDEN) trace(site, eye, site->landmark, felled_obstacle);
    }
}
