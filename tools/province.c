#include "province.h"

#include <stdlib.h>

#include "failure.h"
#include "geometry.h"
#include "land.h"
#include "network.h"
#include "planning.h"
#include "progress.h"
#include "prospect.h"

enum {
    LEEWAY = 12,       /* How far a village may shift when it is searched again. */
    SURROUNDINGS = 48, /* What its builders look at, beyond that. */
};

/* A smaller survey may find that plots of the hasty search lie on somebody's land. */
static settle_status check_plots(const settle_terrain *terrain, const settle_village *village,
                                 settle_error *error) {
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    for (const settle_plot *plot = plots; plot < plots + count; plot++)
        for (int i = 0; i < plot->side * plot->side; i++) {
            settle_column column;
            TRY(settle_terrain_get_column(terrain, plot->x + i % plot->side, plot->z + i / plot->side,
                                          &column, error));
            if (column.blocked) return FAIL(error, SETTLE_ERROR_NO_ROOM, "a plot lies on protected land");
        }
    return SETTLE_OK;
}

static bool stands_apart(const shortlist *list, const candidate *which, settle_area area) {
    for (const candidate *other = list->items; other < list->items + list->count; other++)
        if (other != which && areas_are_near(other->area, area, VILLAGE_GAP)) return false;
    return true;
}

/* Searches its place again with the whole effort, and keeps the better layout. */
static settle_status refine(session *run, const shortlist *list, candidate *chosen,
                            const settle_terrain *land, settle_error *error) {
    settle_terrain *place;
    TRY(land_cut(land, area_grow(chosen->area, LEEWAY), NULL, &place, error));
    for (const candidate *other = list->items; other < list->items + list->count; other++)
        if (other != chosen) land_keep_off(place, other->area, VILLAGE_GAP);
    settle_village *again;
    settle_status status =
        planning_search(&run->set, place, settle_village_get_seed(chosen->village), &again, error);
    settle_terrain_free(place);
    session_end_stage(run, STAGE_SEARCH);
    if (again && planning_judge(again) < chosen->cost && stands_apart(list, chosen, area_of_village(again))) {
        settle_village_free(chosen->village);
        *chosen = (candidate){again, area_of_village(again), planning_judge(again)};
    } else {
        settle_village_free(again);
    }
    return status == SETTLE_ERROR_NO_ROOM ? SETTLE_OK : status;
}

static settle_status build(const session *run, settle_village *village, settle_canvas *canvas,
                           settle_error *error) {
    const settlement *made = &run->chosen;
    const char *taken[MAX_VILLAGES + 1] = {NULL};
    for (int i = 0; i < MAX(made->count, run->given.name_count); i++)
        taken[i] = i < made->count ? settle_village_get_name(made->villages[i]) : run->given.names[i];
    settle_village_options options = planning_options(&run->set);
    options.name = run->given.names[made->count];
    options.taken_names = taken;
    return settle_village_build(village, &options, canvas, error);
}

static settle_status found_village(session *run, shortlist *list, candidate *chosen, settle_error *error) {
    worksheet sheet;
    settle_status status = worksheet_open(run, area_grow(chosen->area, LEEWAY + SURROUNDINGS), &sheet, error);
    const settle_terrain *land = sheet.terrain ? sheet.terrain : run->chosen.terrain;
    if (status == SETTLE_OK) status = refine(run, list, chosen, land, error);
    if (status == SETTLE_OK) status = check_plots(land, chosen->village, error);
    if (status == SETTLE_OK) status = build(run, chosen->village, sheet.canvas, error);
    TRY(worksheet_close(run, &sheet, status, error));
    run->chosen.villages[run->chosen.count++] = chosen->village;
    chosen->village = NULL;
    progress_step();
    return SETTLE_OK;
}

/* A place that cannot be built on after all makes way for a spare one. */
static settle_status found_villages(session *run, shortlist *list, settle_error *error) {
    shortlist_choose(list);
    progress_begin("Building villages", (size_t)list->wanted);
    for (int i = 0; i < list->count && run->chosen.count < list->wanted; i++) {
        settle_status status = found_village(run, list, &list->items[i], error);
        if (status != SETTLE_ERROR_NO_ROOM) TRY(status);
    }
    if (run->chosen.count == list->wanted) return SETTLE_OK;
    settle_error cause = *error;
    return FAIL(error, SETTLE_ERROR_NO_ROOM, "no room was found for more than %d of the %d villages: %.800s",
                run->chosen.count, list->wanted, cause.message);
}

/* An export is of one canvas, and for the game version of the last survey. */
static settle_status gather_from_world(session *run, settle_error *error) {
    settlement *made = &run->chosen;
    if (!made->terrain) TRY(land_load(run, made->newest_land, made, &made->terrain, error));
    TRY(settle_canvas_create(made->terrain, &made->canvas, error));
    return settle_world_move_to_canvas(run->world, made->canvas, error);
}

static settle_status prepare_export(session *run, settle_error *error) {
    enum { LARGEST_EXPORT = 1 << 28 };
    if (run->world) TRY(gather_from_world(run, error));
    settle_box box;
    TRY(settle_canvas_get_bounds(run->chosen.canvas, &box, error));
    settle_area area = area_of_box(&box);
    if ((double)area_size(area) * (box.max.y - box.min.y + 1) <= LARGEST_EXPORT) return SETTLE_OK;
    return FAIL(
        error, SETTLE_ERROR_UNSUPPORTED,
        "the villages spread over %d by %d blocks, which is too far for one file; give an --area of about "
        "1,500 a side, or build into the world",
        area_width(area), area_depth(area));
}

settle_status province_settle(session *run, settle_error *error) {
    settlement *made = &run->chosen;
    progress_begin("Reading the land", 0);
    /* A game is asked but once, so that a save can tell what players have changed since. */
    if (!run->world || run->given.is_game) TRY(land_load(run, run->given.area, made, &made->terrain, error));
    if (!run->world) TRY(settle_canvas_create(made->terrain, &made->canvas, error));
    if (run->given.preview && run->given.command != COMMAND_DEMO)
        TRY(settle_atlas_create(&made->atlas, error));

    shortlist *list = calloc(1, sizeof *list);
    if (!list) return FAIL_MEMORY(error);
    list->wanted = run->given.villages;
    settle_status status = prospect_land(run, list, error);
    if (status == SETTLE_OK) status = found_villages(run, list, error);
    shortlist_clear(list);
    free(list);
    TRY(status);
    if (!(run->set.omitted & SETTLE_LAYER_PATHS)) TRY(network_build(run, error));
    return run->given.command == COMMAND_EXPORT ? prepare_export(run, error) : SETTLE_OK;
}
