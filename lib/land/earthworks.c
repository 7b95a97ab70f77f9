/* Brings the ground to the heights on the map, and holds it there. */
#include "land/clear.h"

enum {
    WALKWAY = 3,
    DEEPEST_CUTTING = 6,
    TALLEST_BARE_FACE = 2,
    BANK_WIDTH = 2,
    TALLEST_PLINTH = 8,
    CLEARING_HEIGHT = 6
};

static bool gives_way(block_nature nature) {
    return nature == NATURE_AIR || nature == NATURE_WATER || is_vegetation(nature);
}

void stl_fill_down(worksite *site, settle_position top, settle_state state, int most) {
    for (; most > 0 && gives_way(stl_canvas_nature(site->canvas, top)); most--, top.y--) {
        stl_clear_trees_at(site, top);
        settle_state painted = stl_paint(&site->paint, state, top);
        if (nature_of(painted) == NATURE_GROUND)
            stl_canvas_set(site->canvas, top, painted);
        else
            stl_canvas_build(site->canvas, top, painted);
    }
}

/* A step of two blocks beside a cut or a fill is eased into two of one. A higher one gets a wall. */
static void ease(land_map *map, const map_cell *moved, settle_position column) {
    const map_cell *cell = stl_land_cell(map, column);
    int gap = top_of(cell) - top_of(moved);
    if (cell->use != USE_WILD || cell->is_claimed || cell->is_wet || abs(gap) != 2 ||
        gap * rise_of(moved) >= 0 || stl_land_is_wooded(map, column) ||
        gives_way(stl_canvas_nature(map->canvas, at(column.x, cell->ground - (gap > 0), column.z))))
        return;
    stl_land_claim(map, column, USE_WILD, cell->height - gap);
}

void stl_plan_banks(worksite *site) {
    land_map *map = &site->map;
    for (size_t ring = 0, first = 0; ring < BANK_WIDTH; ring++)
        for (size_t end = map->claimed.count; first < end; first++) {
            const map_cell *moved = stl_land_cell(map, map->claimed.items[first]);
            for (direction side = NORTH; side <= WEST && moved->paving < PAVING_DECK && !moved->is_wet;
                 side++)
                ease(map, moved, step(map->claimed.items[first], side));
        }
}

/* The highest block to clear. A lane goes through a hill, and anything else takes the hill away. */
static int roof_of(const map_cell *cell) {
    int top = top_of(cell);
    if (cell->use == USE_PAVED && cell->ground - top > DEEPEST_CUTTING && cell->paving != PAVING_SQUARE)
        return top + WALKWAY + 1;
    return max_int(cell->ground, top + (cell->use == USE_WILD ? 1 : WALKWAY));
}

/* Small plants and snow can stay where nobody walks. */
static void clear(worksite *site, settle_position from, int highest, bool spares_plants) {
    for (; from.y <= highest; from.y++) {
        stl_clear_trees_at(site, from);
        if (!spares_plants || stl_canvas_nature(site->canvas, from) != NATURE_GROWTH)
            stl_canvas_set(site->canvas, from, BLOCK_AIR);
    }
}

/* The column keeps its own surface and snow where those are known. */
static void move_surface(worksite *site, settle_position old, int top) {
    settle_canvas *canvas = site->canvas;
    settle_state surface = stl_canvas_get(canvas, old), cover = stl_canvas_get(canvas, step(old, UP));
    if (!canvas_knows_land(canvas) || nature_of(surface) != NATURE_GROUND || surface == BLOCK_POWDER_SNOW)
        surface = palette_convert(site->paint.palette, BLOCK_GRASS_BLOCK);
    settle_state fill = has_flag(surface, FLAG_SOIL) && !has_flag(surface, FLAG_FALLS) ? BLOCK_DIRT : surface;
    for (settle_position raised = old; raised.y <= top; raised.y++) {
        stl_clear_trees_at(site, raised);
        stl_canvas_set(canvas, raised, fill);
    }
    clear(site, at(old.x, top + 1, old.z), max_int(old.y, top) + 1, false);
    stl_canvas_set(canvas, at(old.x, top, old.z), stl_state_with(surface, PROPERTY_SNOWY, VALUE_FALSE));
    if (id_of(cover) == BLOCK_SNOW) stl_canvas_set(canvas, at(old.x, top + 1, old.z), BLOCK_SNOW);
}

static void shape(worksite *site, settle_position column) {
    const map_cell *cell = stl_land_cell(&site->map, column);
    settle_position old = at(column.x, cell->ground, column.z), top = at(column.x, top_of(cell), column.z);
    if (cell->paving)
        stl_clear_trees_at(site, top);
    else if (!cell->is_wet && (top.y != old.y || stl_canvas_get(site->canvas, old) == BLOCK_POWDER_SNOW))
        move_surface(site, old, top.y);
    clear(site, step(top, UP), roof_of(cell), !cell->paving);
}

static void clear_for_building(worksite *site, const building_site *building) {
    const blueprint *design = &building->design;
    for (size_t i = 0; i < area_size(design->bounds); i++) {
        settle_position own = area_column(design->bounds, i), column = in_world(building, own);
        int top = stl_blueprint_top_at(design, own.x, own.z);
        if (top < 0) continue;
        stl_clear_trees_at(site, column);
        clear(site, step(column, UP), column.y + top + 1, true);
    }
}

/* Some styles would be lost among the growth of their land, and keep a clearing round each plot. */
static void make_clearing(worksite *site, const building_site *building, int width) {
    settle_area area = area_grow(plot_of(building), width);
    settle_box box = {at(area.x0, building->corner.y, area.z0),
                      at(area.x1, building->corner.y + CLEARING_HEIGHT, area.z1)};
    for (size_t i = 0; width && i < box_size(&box); i++) stl_fell_tree_at(site, box_position(&box, i));
}

static void retain(worksite *site, settle_position column, direction side) {
    const map_cell *cut = stl_land_cell(&site->map, column),
                   *bank = stl_land_cell(&site->map, step(column, side));
    settle_position face = step(at(column.x, floor_divide(cut->height, 2), column.z), side);
    int highest =
        min_int(min_int(cut->ground, roof_of(cut)),
                bank->use == USE_PAVED && bank->ground > roof_of(bank) ? bank->ground : top_of(bank));
    if (highest - face.y < TALLEST_BARE_FACE) return;
    for (settle_state masonry = kit_block(&site->style, "retaining"); face.y <= highest; face.y++)
        if (stl_canvas_nature(site->canvas, face) == NATURE_GROUND)
            stl_canvas_set(site->canvas, face, stl_paint(&site->paint, masonry, face));
}

void stl_build_earthworks(worksite *site) {
    const position_list *claimed = &site->map.claimed;
    for (size_t i = 0; i < claimed->count; i++) shape(site, claimed->items[i]);
    for (int i = 0; i < site->count; i++) {
        clear_for_building(site, &site->buildings[i]);
        make_clearing(site, &site->buildings[i], nth_number(stl_kit_words(&site->style, "clearing"), 0));
    }
    for (size_t i = 0; i < claimed->count * SIDES; i++)
        retain(site, claimed->items[i / SIDES], (direction)(i % SIDES));
}

/* Masonry all the way down, but for a house on stilts, over water or over a drop, which stands on its posts.
 */
void stl_build_footings(worksite *site, const building_site *building) {
    const blueprint *design = &building->design;
    for (size_t i = 0; i < area_size(design->bounds); i++) {
        settle_position own = area_column(design->bounds, i), under = step(in_world(building, own), DOWN);
        if (!is_cube_at(design, own)) continue;
        const map_cell *cell = stl_land_cell(&site->map, under);
        bool is_solid = building == site->buildings ||
                        (!building->stilts && !cell->is_wet && under.y - cell->ground <= TALLEST_PLINTH);
        plan_cell kind = cell_at(design->floors, own);
        bool is_post =
            kind == CELL_POST || (kind == CELL_OUTSIDE && designed_block(design, step(own, UP)) != BLOCK_AIR);
        if (is_solid || is_post)
            stl_fill_down(site, under,
                          kit_block(&site->style,
                                    is_solid || (!building->stilts && !cell->is_wet) ? "footing" : "pile"),
                          is_post || !is_room(design->floors, own) ? DEEPEST_FOOTING : TALLEST_PLINTH);
    }
}
