#include "lone_building.h"

#include "failure.h"

settle_status lone_building_raise(session *run, settle_error *error) {
    settle_building_options options;
    settle_building_options_init(&options, sizeof options);
    options.seed = run->given.seed;
    options.palettes = run->set.palettes;
    options.biome = run->given.biome ? run->given.biome : "plains";
    options.style = run->set.style;
    TRY(settle_canvas_create(NULL, &run->chosen.canvas, error));
    settle_house_builder *house = NULL;
    settle_worship_builder *worship = NULL;
    settle_status status = run->given.building == BUILDING_HOUSE
                               ? settle_house_builder_create(&house, error)
                               : settle_worship_builder_create(&worship, error);
    if (house) status = settle_house_build(house, &options, run->chosen.canvas, &run->building, error);
    if (worship) status = settle_worship_build(worship, &options, run->chosen.canvas, &run->building, error);
    settle_house_builder_free(house);
    settle_worship_builder_free(worship);
    session_end_stage(run, STAGE_BUILD);
    return status;
}
