/* Brings the ground to a building's level, and eases it back into the slope around. */
#include <stdlib.h>

#include "build/ground/ground.h"

enum { DEEPEST_FOOTING = 32, PILE_SPACING = 3 };

int stl_site_distance(const building_site *site, int x, int z) {
    int nearest = INT32_MAX;
    x -= site->corner.x;
    z -= site->corner.z;
    for (uint32_t i = 0; i < site->design.outline.part_count; i++) {
        settle_area walls = site->design.outline.parts[i].walls;
        int dx = abs(x - clamp_int(x, walls.x0, walls.x1)), dz = abs(z - clamp_int(z, walls.z0, walls.z1));
        nearest = min_int(nearest, max_int(dx, dz) + min_int(dx, dz) / 2);
    }
    return nearest;
}

static bool is_nearest(const building_site *sites, int count, int index, int x, int z, int distance) {
    for (int i = 0; i < count; i++)
        if (i != index && area_holds(site_surroundings(&sites[i]), x, z) &&
            stl_site_distance(&sites[i], x, z) < distance + (i < index))
            return false;
    return true;
}

static bool gives_way(settle_state state) {
    block_nature nature = nature_of(state);
    return nature == NATURE_AIR || nature == NATURE_WATER || is_vegetation(nature);
}

static void fill_down(settle_canvas *canvas, settle_position top, settle_state state) {
    for (int i = 0; i < DEEPEST_FOOTING && gives_way(stl_canvas_get(canvas, top)); i++, top.y--)
        stl_canvas_set(canvas, top, state);
}

static void clear(settle_canvas *canvas, int x, int z, int lowest, int highest) {
    for (int y = lowest; y <= highest; y++) stl_canvas_set(canvas, at(x, y, z), BLOCK_AIR);
}

/* The column keeps its own surface and snow where those are known. */
static void move_surface(settle_canvas *canvas, const building_site *site, settle_position old, int level) {
    settle_state surface = stl_canvas_get(canvas, old), cover = stl_canvas_get(canvas, step(old, UP));
    if (!canvas_knows_land(canvas) || nature_of(surface) != NATURE_GROUND || surface == BLOCK_POWDER_SNOW)
        surface = palette_convert(site->palette, BLOCK_GRASS_BLOCK);
    settle_state fill = has_flag(surface, FLAG_SOIL) ? palette_convert(site->palette, BLOCK_DIRT) : surface;

    clear(canvas, old.x, old.z, level + 1, old.y);
    for (int y = old.y; y < level; y++) stl_canvas_set(canvas, at(old.x, y, old.z), fill);
    stl_canvas_set(canvas, at(old.x, level, old.z), stl_state_with(surface, PROPERTY_SNOWY, VALUE_FALSE));
    if (id_of(cover) == BLOCK_SNOW) stl_canvas_set(canvas, at(old.x, level + 1, old.z), BLOCK_SNOW);
}

static void lay_deck(settle_canvas *canvas, const building_site *site, int x, int z, bool on_edge) {
    stl_canvas_set(canvas, at(x, site->corner.y, z), palette_convert(site->palette, BLOCK_SPRUCE_PLANKS));
    if (on_edge && (x + z) % PILE_SPACING == 0)
        fill_down(canvas, at(x, site->corner.y - 1, z),
                  palette_convert(site->palette, BLOCK_STRIPPED_SPRUCE_LOG));
}

/* Up to the top of the building's own column, and on through any earth that would hang over it. */
static void clear_above(settle_canvas *canvas, const building_site *site, int x, int z) {
    int top = SETTLE_BUILDING_HEIGHT - 1, level = site->corner.y;
    int own_x = x - site->corner.x, own_z = z - site->corner.z;
    while (top > SETTLE_STOREY_HEIGHT && designed_block(&site->design, at(own_x, top, own_z)) == EMPTY) top--;
    bool snowed = id_of(stl_canvas_get(canvas, at(x, level + 1, z))) == BLOCK_SNOW;
    if (snowed) stl_canvas_set(canvas, at(x, level + 1, z), BLOCK_SNOW);
    clear(canvas, x, z, level + 1 + snowed, max_int(level + top + 1, terrain_height(canvas->terrain, x, z)));
}

static void grade_column(settle_canvas *canvas, const building_site *site, int x, int z, int distance) {
    int ground = terrain_height(canvas->terrain, x, z), level = site->corner.y,
        slack = max_int(distance - 1, 0);
    int target = clamp_int(ground, level - slack, level + slack);
    /* A slope is not cut through the roof of a cave, or through an overhang. */
    if (distance > 1 && target < ground && gives_way(stl_canvas_get(canvas, at(x, target, z)))) return;
    if (terrain_is_wet(canvas->terrain, x, z)) {
        if (distance <= 1) lay_deck(canvas, site, x, z, distance == 1);
    } else if (target != ground ||
               (distance <= 1 && stl_canvas_get(canvas, at(x, ground, z)) == BLOCK_POWDER_SNOW)) {
        move_surface(canvas, site, at(x, ground, z), target);
    }
    if (distance > 1) return;
    clear_above(canvas, site, x, z);
    if (cell_at(&site->design.floors[0], at(x - site->corner.x, 0, z - site->corner.z)) == CELL_WALL)
        fill_down(canvas, at(x, level - 1, z), palette_convert(site->palette, BLOCK_COBBLESTONE));
}

void stl_ground_grade(settle_canvas *canvas, const building_site *sites, int count, int index) {
    settle_area area = site_surroundings(&sites[index]);
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++) {
            int distance = stl_site_distance(&sites[index], x, z);
            if (distance <= SLOPE_REACH && terrain_is_free(canvas->terrain, x, z) &&
                is_nearest(sites, count, index, x, z, distance))
                grade_column(canvas, &sites[index], x, z, distance);
        }
}
