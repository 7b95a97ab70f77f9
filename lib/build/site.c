#include "build/site.h"

#include "base/error.h"

const biome_palette *stl_site_palette(const settle_palettes *palettes, const settle_terrain *terrain,
                                      settle_position corner, int side) {
    int x = corner.x + side / 2, z = corner.z + side / 2;
    if (!terrain || !area_holds(terrain->area, x, z)) return stl_palette_for_biome(palettes, NULL, NULL);
    return stl_palette_for_biome(palettes, terrain_biome(terrain, x, z), terrain->bedless_dimension);
}

static bool is_all_free(const settle_terrain *terrain, settle_area area) {
    for (size_t i = 0; terrain && i < area_size(area); i++)
        if (!terrain_is_free(terrain, area_column(area, i).x, area_column(area, i).z)) return false;
    return true;
}

/* Up to a cavern's roof or the top of the world. A survey has left SETTLE_HEADROOM over the ground. */
static int measure_headroom(settle_canvas *canvas, settle_position corner, int side) {
    settle_area plot = area_square(corner.x, corner.z, side);
    for (int height = SETTLE_HEADROOM - SETTLE_STOREY_HEIGHT; height < SETTLE_BUILDING_HEIGHT; height++)
        for (size_t i = 0; i < area_size(plot); i++) {
            settle_position where = advance(area_column(plot, i), UP, corner.y + height);
            block_nature nature = nature_of(stl_canvas_get(canvas, where));
            if (nature != NATURE_AIR && !is_vegetation(nature)) return height;
        }
    return SETTLE_BUILDING_HEIGHT;
}

commission stl_site_commission(settle_canvas *canvas, settle_position corner, int side,
                               const biome_palette *palette) {
    commission asked = {.most_storeys = MAX_STOREYS,
                        .bounds = area_square(0, 0, side),
                        .headroom = measure_headroom(canvas, corner, side)};
    for (direction edge = NORTH; edge <= WEST; edge++) {
        settle_area wider = area_unite(asked.bounds, area_move(asked.bounds, STEP_X[edge], STEP_Z[edge]));
        if (is_all_free(canvas->terrain, area_move(wider, corner.x, corner.z))) asked.bounds = wider;
    }
    asked.is_snowy = is_snowy(palette);
    asked.beds_explode =
        (palette && palette->beds_explode) || (canvas->terrain && canvas->terrain->bedless_dimension);
    return asked;
}

settle_status stl_site_check(const building_site *site, settle_canvas *canvas, settle_error *error) {
    settle_box box = drawn_box(&site->design);
    for (size_t i = 0; i < box_size(&box); i++) {
        settle_position own = box_position(&box, i), where = in_world(site, own);
        if (designed_block(&site->design, own) == EMPTY ||
            stl_canvas_allows(canvas, where, SETTLE_STATE_UNKNOWN))
            continue;
        TRY(stl_canvas_check(canvas, error));
        return FAIL(error, SETTLE_ERROR_NO_ROOM,
                    "there is no room to build at x %d, y %d, z %d: it is blocked, off the terrain, "
                    "man-made or unknown to the terrain's source",
                    where.x, where.y, where.z);
    }
    return SETTLE_OK;
}

void stl_site_build(const building_site *site, bool with_signs, settle_canvas *canvas) {
    settle_box box = drawn_box(&site->design);
    for (size_t i = 0; i < box_size(&box); i++) {
        settle_position own = box_position(&box, i), where = in_world(site, own);
        settle_state state = designed_block(&site->design, own);
        if (state != EMPTY && (with_signs || !is_sign(state)))
            stl_canvas_build(canvas, where, stl_paint(&site->paint, state, where));
    }
}

settle_building stl_site_describe(const building_site *site) {
    const blueprint *design = &site->design;
    settle_building outline = design->outline;
    for (uint32_t i = 0; i < outline.part_count; i++)
        outline.parts[i].walls = area_move(outline.parts[i].walls, site->corner.x, site->corner.z);
    outline.door = in_world(site, outline.door);
    outline.facing = design->front;
    for (size_t i = 0; i < area_size(design->bounds); i++) {
        settle_position column = advance(area_column(design->bounds, i), UP, design->top);
        if (designed_block(design, column) != EMPTY) outline.top = in_world(site, column);
    }
    return outline;
}
