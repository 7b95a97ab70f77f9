#include "prospect.h"

#include <math.h>
#include <stdlib.h>

#include "extremes.h"
#include "failure.h"
#include "land.h"
#include "planning.h"
#include "progress.h"
#include "tile_search.h"
#include "tiles.h"

/* A tenth of the work ranks places well enough. Those that are chosen are searched again. */
static const double HASTE = 0.1;

typedef struct {
    session *run;
    tile_search search;
    bool is_packing;
    setback failure;
} prospector;

static bool is_done(const prospector *work) {
    return work->is_packing && work->search.list->count >= work->search.list->wanted;
}

static settle_status search_tile(prospector *work, settle_area area, settle_error *error) {
    session *run = work->run;
    settle_terrain *land;
    settle_status status = land_load_part(run, area, &land, error);
    if (status != SETTLE_OK) return setback_note(&work->failure, status, error);
    work->failure.status = SETTLE_ERROR_NO_ROOM;
    if (run->chosen.atlas && !work->is_packing)
        status = settle_atlas_add_land(run->chosen.atlas, land, error);
    if (status == SETTLE_OK && planning_count_room(&run->set, land) >= run->set.houses)
        status = (work->is_packing ? tile_search_pack : tile_search_best)(&work->search, land, error);
    settle_terrain_free(land);
    session_end_stage(run, STAGE_SEARCH);
    return status;
}

static settle_status search_tiles(prospector *work, const tiling *tiles, settle_error *error) {
    progress_begin(work->is_packing ? "Packing them closer" : "Searching the land", tiles->count);
    for (size_t i = 0; i < tiles->count && !is_done(work); i++) {
        TRY(search_tile(work, tiles->items[i].area, error));
        progress_step();
    }
    return SETTLE_OK;
}

static settle_status explain_no_room(const session *run, int fitting, settle_error *error) {
    const arguments *given = &run->given;
    if (!fitting)
        return FAIL(
            error, SETTLE_ERROR_NO_ROOM,
            "no room was found for even one village of %u house%s; ask for one village to hear how many "
            "houses would fit",
            run->set.houses, run->set.houses == 1 ? "" : "s");
    return FAIL(
        error, SETTLE_ERROR_NO_ROOM,
        "no room was found for %d villages; %d would fit: ask with --villages %d --seed %s, or for fewer "
        "--houses",
        given->villages, fitting, fitting, arguments_spell_seed(given).text);
}

static settle_status fill_list(prospector *work, const tiling *tiles, settle_error *error) {
    shortlist *list = work->search.list;
    TRY(search_tiles(work, tiles, error));
    if (list->count >= list->wanted) return SETTLE_OK;
    if (work->failure.status != SETTLE_ERROR_NO_ROOM) {
        *error = work->failure.error;
        return work->failure.status;
    }
    int fitting = list->count;
    shortlist_clear(list);
    work->is_packing = true;
    if (fitting) TRY(search_tiles(work, tiles, error));
    return is_done(work) ? SETTLE_OK : explain_no_room(work->run, MAX(fitting, list->count), error);
}

settle_status prospect_land(session *run, shortlist *list, settle_error *error) {
    prospector work = {run, .search = {run->set, run->given.seed, planning_span(&run->set), list}};
    settle_search_options *search = &work.search.hasty.search;
    if (search->method == SETTLE_SEARCH_MEMETIC)
        search->effort = fmax(search->effort * HASTE, SETTLE_MIN_EFFORT);
    tiling tiles;
    settle_status status = tiles_lay(run, work.search.span, &tiles, error);
    run->chosen.area = tiles.bounds;
    if (status == SETTLE_OK) status = fill_list(&work, &tiles, error);
    free(tiles.items);
    return status;
}
