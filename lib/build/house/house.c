#include "build/house/house.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/lines.h"

static const roof_style ROOF = {BLOCK_DARK_OAK_STAIRS, BLOCK_DARK_OAK_SLAB, BLOCK_DARK_OAK_PLANKS,
                                BLOCK_SPRUCE_STAIRS, 1};

static void raise_ladder(blueprint *design, ladder_spot spot, int floor) {
    stl_shell_blind(design, step(spot.cell, spot.wall), floor);
    for (int y = floor_level(floor) + 1; y <= floor_level(floor + 1); y++)
        *block_at(design, at(spot.cell.x, y, spot.cell.z)) = facing(BLOCK_LADDER, opposite(spot.wall));
}

settle_status stl_house_design(const module_set *modules, uint64_t seed, direction front, blueprint *design,
                               settle_error *error) {
    random_stream random = random_open(seed, STREAM_PLAN, 0);
    ladder_spot ladders[HOUSE_STOREYS];
    int floors;
    do {
        floors = stl_house_place_parts(design, &random);
    } while (!stl_house_find_access(design, floors, front, ladders));

    random = random_open(seed, STREAM_MODULES, 0);
    shell_style style = {.modules = modules, .front = front, .has_upper_floors = true};
    for (int floor = 0; floor <= MAX_STOREYS; floor++)
        style.variants[floor] = floor > 1 ? style.variants[1] : (unsigned)random_next(&random);
    TRY(stl_shell_raise(design, &style, error));
    stl_roof_raise(design, ~0U, &ROOF);
    stl_shell_check_windows(design);

    random = random_open(seed, STREAM_FURNITURE, 0);
    for (int floor = 0; floor < floors; floor++) {
        if (floor + 1 < floors) raise_ladder(design, ladders[floor], floor);
        stl_house_furnish(design, modules, floor, &random);
    }
    stl_shell_hang_door(design, design->outline.door, front);
    return SETTLE_OK;
}

settle_status settle_house_builder_create(settle_house_builder **builder, settle_error *error) {
    REQUIRE(builder, error);
    *builder = calloc(1, sizeof **builder);
    if (!*builder) return FAIL_MEMORY(error);
    settle_status status = stl_modules_read(&(*builder)->modules, "house.txt", stl_data_house, error);
    if (status == SETTLE_OK) return status;
    settle_house_builder_free(*builder);
    *builder = NULL;
    return status;
}

void settle_house_builder_free(settle_house_builder *builder) {
    if (builder) stl_modules_free(&builder->modules);
    free(builder);
}

settle_status settle_house_build(const settle_house_builder *builder, const settle_building_options *options,
                                 settle_canvas *canvas, settle_building *building, settle_error *error) {
    REQUIRE(builder, error);
    return stl_building_build(stl_house_design, &builder->modules, options, canvas, building, error);
}
