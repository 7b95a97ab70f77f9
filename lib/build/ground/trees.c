/* Takes the wood of whole trees. Their leaves, vines and snow follow when the canvas is finished. */
#include <stdlib.h>

#include "build/ground/ground.h"

enum {
    BRANCH_REACH = 8, /* Columns from where a tree is first cut; caps and roots can join up a whole forest. */
    LARGEST_LIMB = 2048, /* More wood than this in one piece is taken to stand on something. */
    CLEARING = 2,        /* Columns kept free of wood around the walls. */
    NEIGHBOURS = 27,     /* Branches grow diagonally too. */
};

static settle_position neighbour(settle_position centre, int index) {
    return at(centre.x + index % 3 - 1, centre.y + index / 9 - 1, centre.z + index / 3 % 3 - 1);
}

static bool take_wood(settle_canvas *canvas, settle_position position) {
    return is_wood(nature_of(stl_canvas_get(canvas, position))) && stl_canvas_remove(canvas, position);
}

static void fell(settle_canvas *canvas, settle_position start, position_list *queue) {
    if (!take_wood(canvas, start)) return;
    settle_area reach = area_grow(area_square(start.x, start.z, 1), BRANCH_REACH);
    queue->count = 0;
    stl_canvas_push(canvas, queue, start);
    for (size_t next = 0; next < queue->count; next++)
        for (int i = 0; i < NEIGHBOURS; i++) {
            settle_position other = neighbour(queue->items[next], i);
            if (area_holds(reach, other.x, other.z) && take_wood(canvas, other))
                stl_canvas_push(canvas, queue, other);
        }
}

void stl_ground_fell_trees(settle_canvas *canvas, const building_site *site) {
    if (!canvas_knows_land(canvas)) return;
    position_list queue = {0};
    settle_area area = site_surroundings(site);
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++) {
            int distance = stl_site_distance(site, x, z), level = site->corner.y;
            if (distance > SLOPE_REACH || !terrain_is_free(canvas->terrain, x, z)) continue;
            int ground = terrain_height(canvas->terrain, x, z);
            if (distance > CLEARING && abs(ground - level) < distance) continue;
            int top = max_int(ground + 1, level + (distance > CLEARING ? 0 : SETTLE_BUILDING_HEIGHT));
            for (int y = ground; y <= top; y++) fell(canvas, at(x, y, z), &queue);
        }
    free(queue.items);
}

typedef struct {
    settle_canvas *canvas;
    index_map limbs; /* For each block of wood seen, the number of its limb. */
    int32_t limb_count;
    position_list limb;
} limb_search;

/* Returns whether the block holds up the limb in hand. Wood seen in an earlier limb is still there, so it
 * stands. */
static bool holds_limb(limb_search *search, settle_position position) {
    block_nature nature = nature_of(stl_canvas_get(search->canvas, position));
    if (!is_wood(nature)) return nature == NATURE_GROUND || nature == NATURE_MADE;
    uint64_t key = position_key(position);
    int32_t limb = stl_map_get(&search->limbs, key);
    if (limb >= 0) return limb != search->limb_count;
    if (stl_map_add(&search->limbs, key, search->limb_count))
        stl_canvas_push(search->canvas, &search->limb, position);
    else
        search->canvas->failure = SETTLE_ERROR_MEMORY;
    return search->limb.count > LARGEST_LIMB;
}

static void drop_if_hanging(limb_search *search, settle_position start) {
    search->limb_count++;
    search->limb.count = 0;
    if (holds_limb(search, start)) return;
    for (size_t next = 0; next < search->limb.count; next++)
        for (int i = 0; i < NEIGHBOURS; i++)
            if (holds_limb(search, neighbour(search->limb.items[next], i))) return;
    for (size_t i = 0; i < search->limb.count; i++) stl_canvas_remove(search->canvas, search->limb.items[i]);
}

void stl_ground_drop_limbs(settle_canvas *canvas) {
    if (!canvas_knows_land(canvas)) return;
    limb_search search = {.canvas = canvas};
    for (size_t edit = 0, count = canvas->unsettled.count; edit < count; edit++) {
        settle_position changed = canvas->unsettled.items[edit];
        if (shape_of(stl_canvas_get(canvas, changed)) == SHAPE_CUBE) continue;
        for (int i = 0; i < NEIGHBOURS; i++)
            if (is_wood(nature_of(stl_canvas_get(canvas, neighbour(changed, i)))))
                drop_if_hanging(&search, neighbour(changed, i));
    }
    stl_map_free(&search.limbs);
    free(search.limb.items);
}
