#include "build/blueprint.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"

static const settle_building_options DEFAULTS = {.size = sizeof DEFAULTS, .facing = SETTLE_SOUTH};

void settle_building_options_init(settle_building_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

int stl_blueprint_plan_floors(blueprint *design) {
    const settle_building *outline = &design->outline;
    int floors = 0;
    for (uint32_t i = 0; i < outline->part_count; i++) floors = max_int(floors, outline->parts[i].storeys);
    for (int floor = 0; floor <= MAX_STOREYS; floor++)
        stl_floorplan_draw(&design->floors[floor], design->side, outline->parts, (int)outline->part_count,
                           floor);
    return floors;
}

settle_status stl_blueprint_check(const blueprint *design, settle_position corner, settle_canvas *canvas,
                                  settle_error *error) {
    for (int y = 0; y < SETTLE_BUILDING_HEIGHT; y++)
        for (int z = 0; z < design->side; z++)
            for (int x = 0; x < design->side; x++) {
                settle_position where = at(corner.x + x, corner.y + y, corner.z + z);
                if (designed_block(design, at(x, y, z)) == EMPTY || stl_canvas_is_open(canvas, where))
                    continue;
                TRY(stl_canvas_check(canvas, error));
                return FAIL(error, SETTLE_ERROR_NO_ROOM,
                            "there is no room to build at x %d, y %d, z %d: it is blocked, off the terrain, "
                            "man-made or unknown to the terrain's source",
                            where.x, where.y, where.z);
            }
    return SETTLE_OK;
}

void stl_blueprint_stamp(const blueprint *design, settle_position corner, const biome_palette *palette,
                         settle_canvas *canvas) {
    for (int y = 0; y < SETTLE_BUILDING_HEIGHT; y++)
        for (int z = -1; z <= design->side; z++)
            for (int x = -1; x <= design->side; x++) {
                settle_state state = designed_block(design, at(x, y, z));
                if (state == EMPTY) continue;
                stl_canvas_set(canvas, at(corner.x + x, corner.y + y, corner.z + z),
                               palette_convert(palette, state));
            }
}

static settle_status check_options(const settle_building_options *options, settle_error *error) {
    TRY(check_coordinate("the corner's x", options->corner.x, error));
    TRY(check_range("the corner's y", options->corner.y, SETTLE_MIN_Y,
                    SETTLE_MAX_Y - SETTLE_BUILDING_HEIGHT + 1, error));
    TRY(check_coordinate("the corner's z", options->corner.z, error));
    return check_range("facing", options->facing, SETTLE_NORTH, SETTLE_WEST, error);
}

static const biome_palette *choose_palette(const settle_building_options *options,
                                           const settle_terrain *terrain, int side) {
    if (!options->palettes) return NULL;
    int x = options->corner.x + side / 2, z = options->corner.z + side / 2;
    bool sampled = !options->biome && terrain && area_holds(terrain->area, x, z);
    return stl_palette_for_biome(options->palettes, sampled ? terrain_biome(terrain, x, z) : options->biome);
}

static settle_building moved(settle_building outline, settle_position by) {
    for (uint32_t i = 0; i < outline.part_count; i++)
        outline.parts[i].walls = area_move(outline.parts[i].walls, by.x, by.z);
    outline.door = at(outline.door.x + by.x, outline.door.y + by.y, outline.door.z + by.z);
    return outline;
}

settle_status stl_building_build(design_fn draw, const module_set *modules,
                                 const settle_building_options *options, settle_canvas *canvas,
                                 settle_building *building, settle_error *error) {
    REQUIRE(canvas, error);
    settle_building_options given = DEFAULTS;
    TRY(stl_options_read(&given, sizeof given, options, error));
    TRY(check_options(&given, error));
    blueprint *design = calloc(1, sizeof *design);
    if (!design) return FAIL_MEMORY(error);
    settle_status status = draw(modules, given.seed, (direction)given.facing, design, error);
    if (status == SETTLE_OK) status = stl_blueprint_check(design, given.corner, canvas, error);
    if (status == SETTLE_OK) {
        stl_blueprint_stamp(design, given.corner, choose_palette(&given, canvas->terrain, design->side),
                            canvas);
        if (building) *building = moved(design->outline, given.corner);
        status = stl_canvas_finish(canvas, error);
    }
    free(design);
    return status;
}
