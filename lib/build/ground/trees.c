/* Takes the wood of whole trees. Their leaves, vines and snow follow when the canvas is finished. */
#include <stdlib.h>

#include "build/ground/ground.h"

enum {
    BRANCH_REACH = 8, /* Columns from where a tree is first cut; caps and roots can join up a whole forest. */
    LARGEST_LIMB = 512, /* More wood than this in one piece is taken to stand on something. */
    CLEARING = 2,       /* Columns kept free of wood around the walls. */
};

static settle_position neighbour(settle_position centre, int index) {
    return at(centre.x + index % 3 - 1, centre.y + index / 9 - 1, centre.z + index / 3 % 3 - 1);
}

enum { NEIGHBOURS = 27 };

static bool is_wood_at(settle_canvas *canvas, settle_position position) {
    return is_wood(nature_of(stl_canvas_get(canvas, position)));
}

/* Logs that branch off diagonally belong to the tree too. `felled` gains what was taken. */
static void fell(settle_canvas *canvas, settle_position start, position_list *felled) {
    if (!is_wood_at(canvas, start) || !stl_canvas_remove(canvas, start)) return;
    settle_area reach = area_grow(area_square(start.x, start.z, 1), BRANCH_REACH);
    size_t next = felled->count;
    stl_canvas_push(canvas, felled, start);
    for (; next < felled->count; next++)
        for (int i = 0; i < NEIGHBOURS; i++) {
            settle_position other = neighbour(felled->items[next], i);
            if (area_holds(reach, other.x, other.z) && is_wood_at(canvas, other) &&
                stl_canvas_remove(canvas, other))
                stl_canvas_push(canvas, felled, other);
        }
}

static bool is_footing(settle_state state) {
    return nature_of(state) == NATURE_GROUND || nature_of(state) == NATURE_MADE;
}

static bool stands(settle_canvas *canvas, settle_position start) {
    settle_position limb[LARGEST_LIMB];
    int count = 0;
    limb[count++] = start;
    for (int next = 0; next < count; next++)
        for (int i = 0; i < NEIGHBOURS; i++) {
            settle_position other = neighbour(limb[next], i);
            settle_state state = stl_canvas_get(canvas, other);
            if (is_footing(state) || count == LARGEST_LIMB) return true;
            bool fresh = is_wood(nature_of(state));
            for (int j = count - 1; fresh && j >= 0; j--)
                fresh = limb[j].x != other.x || limb[j].y != other.y || limb[j].z != other.z;
            if (fresh) limb[count++] = other;
        }
    return false;
}

void stl_ground_fell_trees(settle_canvas *canvas, const building_site *site) {
    if (!canvas_knows_land(canvas)) return;
    position_list felled = {0};
    settle_area area = area_intersect(site_surroundings(site), canvas->terrain->area);
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++) {
            int distance = stl_site_distance(site, x, z), ground = terrain_height(canvas->terrain, x, z);
            if (distance > SLOPE_REACH || !terrain_is_free(canvas->terrain, x, z)) continue;
            bool ground_moves = abs(ground - site->corner.y) >= distance;
            if (distance > CLEARING && !ground_moves) continue;
            int top = distance > CLEARING ? max_int(ground + 1, site->corner.y)
                                          : site->corner.y + SETTLE_BUILDING_HEIGHT;
            for (int y = ground; y <= max_int(top, ground + 1); y++) fell(canvas, at(x, y, z), &felled);
        }

    /* Whatever lay beyond the reach of a cut, and hung from it. */
    for (size_t next = 0; next < felled.count; next++)
        for (int i = 0; i < NEIGHBOURS; i++) {
            settle_position other = neighbour(felled.items[next], i);
            if (is_wood_at(canvas, other) && !stands(canvas, other)) fell(canvas, other, &felled);
        }
    free(felled.items);
}
