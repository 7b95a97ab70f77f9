/* From a layout to blocks on a canvas: design the buildings, plan the land, build it all, and move in. */
#include <stdio.h>

#include "base/error.h"
#include "land/clear.h"
#include "life/life.h"
#include "village/design.h"

enum { STAGE_DESIGNED = 1, STAGE_PLANNED, STAGE_RAISED, STAGE_TIDIED, STAGES = STAGE_TIDIED };

static settle_status report(const settle_village_options *options, uint32_t stage, settle_error *error) {
    if (!options->progress || options->progress(options->progress_user, stage, STAGES)) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_CANCELLED, "the building was cancelled");
}

/* The terrain knows nothing of what was built on the canvas before. */
static settle_status avoid_earlier_work(worksite *site, settle_error *error) {
    for (size_t i = 0; i < site->first_edit; i++) {
        settle_position where = site->canvas->edits.items[i].position;
        if (!area_holds(site->owned, where.x, where.z) || !stl_canvas_is_built(site->canvas, where)) continue;
        if (owner_of(site, where))
            return FAIL(
                error, SETTLE_ERROR_NO_ROOM,
                "something is already built at x %d, z %d; block that land on the terrain before planning",
                where.x, where.z);
        stl_land_cell(&site->map, where)->use = USE_BLOCKED;
    }
    return SETTLE_OK;
}

static settle_status plan_ways(worksite *site, bool *is_cut_off, bool *joins_all, settle_error *error) {
    stl_land_close(&site->map);
    site->jetties.count = site->small_squares.count = 0;
    if (!stl_land_open(&site->map, site->canvas, site->owned)) return FAIL_MEMORY(error);
    TRY(avoid_earlier_work(site, error));
    for (int i = 0; i < site->count; i++) stl_plan_building(site, &site->buildings[i]);
    *joins_all = true;
    for (int i = 0; i < site->count; i++) stl_plan_doorstep(site, &site->buildings[i]);
    if (!wants(site, SETTLE_LAYER_PATHS)) {
        stl_plan_steps(site);
        return stl_canvas_check(site->canvas, error);
    }
    stl_plan_square(site);
    for (int i = 1; i < site->count; i++) stl_plan_waterfront(site, &site->buildings[i]);
    *joins_all = stl_plan_lanes(site, is_cut_off);
    return stl_canvas_check(site->canvas, error);
}

/* A house that cannot be reached is turned, and goes without a lane once it has faced every way that it can.
 */
static settle_status turn_toward_a_lane(worksite *site, village_design *plan, int index,
                                        settle_error *error) {
    plan->open_sides[index] &= (uint8_t) ~(1 << site->buildings[index].design.front);
    site->is_stranded[index] = !plan->open_sides[index];
    return stl_design_building(site, plan, index, error);
}

/* The worship place then faces as they expect, if it can. */
static bool find_streets(worksite *site, const settle_village *village, village_design *plan) {
    if (!is_town(site->count)) return true;
    if (!stl_streets_plan(&site->streets, site->canvas->terrain, village->plots, village->plots[1].side,
                          site->count - 1))
        return false;
    if (site->streets.streets.count && plan->open_sides[0] >> site->streets.front & 1)
        plan->open_sides[0] = (uint8_t)(1 << site->streets.front);
    return true;
}

static settle_status plan_village(worksite *site, const settle_village *village,
                                  const settle_village_options *options, settle_error *error) {
    village_design plan = {0};
    TRY(stl_design_start(site, village, options, &plan, error));
    if (!stl_worksite_mark_plots(site, stl_village_surroundings(village, site->canvas->terrain)) ||
        !stl_village_find_open_sides(village, site->canvas->terrain, plan.open_sides) ||
        !find_streets(site, village, &plan))
        return FAIL_MEMORY(error);
    for (int i = 1; i < site->count; i++)
        site->is_stranded[i] = !plan.open_sides[i] && wants(site, SETTLE_LAYER_PATHS);
    TRY(stl_design_all(site, &plan, error));
    TRY(report(options, STAGE_DESIGNED, error));
    for (bool joins_all = false; !joins_all;) {
        bool is_cut_off[MAX_SITES] = {false};
        TRY(plan_ways(site, is_cut_off, &joins_all, error));
        for (int i = 1; i < site->count; i++)
            if (is_cut_off[i]) TRY(turn_toward_a_lane(site, &plan, i, error));
    }
    stl_plan_rails(site);
    for (int i = 1; i < site->count; i++) stl_plan_view(site, &site->buildings[i]);
    stl_plan_market(site);
    stl_plan_small_squares(site);
    if (wants(site, SETTLE_LAYER_VILLAGERS)) stl_plan_outlying_bells(site);
    if (wants(site, SETTLE_LAYER_FARMS)) stl_plan_farms(site);
    stl_plan_rails(site);
    if (wants(site, SETTLE_LAYER_PATHS)) stl_plan_lamps(site);
    if (wants(site, SETTLE_LAYER_GARDENS)) stl_plan_gardens(site);
    stl_plan_banks(site);
    return stl_canvas_check(site->canvas, error);
}

static settle_status build_village(worksite *site, const settle_village_options *options,
                                   settle_error *error) {
    TRY(report(options, STAGE_PLANNED, error));
    stl_build_earthworks(site);
    stl_build_paving(site);
    for (int i = 0; i < site->count; i++) {
        stl_build_footings(site, &site->buildings[i]);
        stl_site_build(&site->buildings[i], wants(site, SETTLE_LAYER_STORY), site->canvas);
    }
    stl_build_props(site);
    stl_build_fields(site);
    TRY(report(options, STAGE_RAISED, error));
    stl_build_sightlines(site);
    stl_clear_remnants(site);
    TRY(stl_canvas_check(site->canvas, error));
    return report(options, STAGE_TIDIED, error);
}

static settle_status move_in(worksite *site, const char *name, settle_error *error) {
    TRY(stl_life_add_creatures(site, error));
    if (wants(site, SETTLE_LAYER_GOODS)) TRY(stl_life_add_goods(site, error));
    if (!wants(site, SETTLE_LAYER_STORY)) return SETTLE_OK;
    TRY(stl_life_add_signs(site, name, error));
    TRY(stl_life_add_chronicle(site, name, error));
    return stl_canvas_finish(site->canvas, error);
}

static bool keep_land(land_map *map, settle_village *village) {
    village->land.count = 0;
    if (!RESERVE(village->land, map->claimed.count)) return false;
    for (const settle_position *column = map->claimed.items; village->land.count < map->claimed.count;
         column++)
        village->land.items[village->land.count++] = (used_column){*column, *stl_land_cell(map, *column)};
    return true;
}

static settle_status construct(worksite *site, settle_village *village, const settle_village_options *options,
                               settle_error *error) {
    char name[NAME_SIZE] = "";
    if (options->name) TRY(stl_name_read(options->name, name, error));
    site->buildings = calloc((size_t)site->count, sizeof *site->buildings);
    if (!village->buildings) village->buildings = calloc((size_t)site->count, sizeof *village->buildings);
    if (!site->buildings || !village->buildings) return FAIL_MEMORY(error);
    TRY(plan_village(site, village, options, error));
    TRY(build_village(site, options, error));
    if (!*name) stl_name_invent(site, options, name);
    TRY(move_in(site, name, error));
    if (!keep_land(&site->map, village)) return FAIL_MEMORY(error);
    village->stranded = 0;
    for (int i = 0; i < site->count; i++) {
        village->buildings[i] = stl_site_describe(&site->buildings[i]);
        village->stranded += site->is_stranded[i];
    }
    memcpy(village->name, name, sizeof name);
    snprintf(village->style, sizeof village->style, "%s", site->style.name);
    return SETTLE_OK;
}

settle_status settle_village_build(settle_village *village, const settle_village_options *options,
                                   settle_canvas *canvas, settle_error *error) {
    REQUIRE(village, error);
    REQUIRE(canvas, error);
    settle_village_options given;
    TRY(stl_village_options_read(&given, options, error));
    settle_palettes *built_in = NULL;
    if (!given.palettes) TRY(settle_palettes_create(&built_in, error));
    if (built_in) given.palettes = built_in;
    worksite site = {canvas, .seed = village->seed, .omitted = given.omitted, .count = village->plot_count,
                     .first_edit = canvas->edits.count};
    settle_status status = construct(&site, village, &given, error);
    settle_palettes_free(built_in);
    stl_worksite_free(&site);
    return status;
}
