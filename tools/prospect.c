#include "prospect.h"

#include <math.h>
#include <stdlib.h>

#include "failure.h"
#include "geometry.h"
#include "land.h"
#include "planning.h"
#include "progress.h"
#include "tiles.h"

/* A tenth of the work ranks places well enough. Those that are chosen are searched again. */
static const double HASTE = 0.1;

enum {
    SPANS_TO_A_WINDOW = 4, /* A search takes time in step with its area, and is repeated for each village. */
    PACKING_STEPS = 6,     /* To a span. */
    FURTHER_GAP = 8,
};

typedef struct {
    session *run;
    settings hasty;
    int span;
    shortlist *list;
    bool is_packing; /* It takes the first room that it finds, from the north-west, to fit more in. */
    uint64_t searches;
    setback failure;
} prospector;

/* With no room, `found->village` is NULL. */
static settle_status search(prospector *work, const settle_terrain *window, candidate *found,
                            settle_error *error) {
    uint64_t seed = work->run->given.seed + ++work->searches * 0x9e3779b97f4a7c15U;
    settle_status status = planning_search(&work->hasty, window, seed, &found->village, error);
    if (status != SETTLE_OK) return setback_note(&work->failure, status, error);
    found->area = area_of_village(found->village);
    found->cost = planning_judge(found->village);
    return SETTLE_OK;
}

static void keep_off(settle_terrain *terrain, settle_area village, int gap) {
    settle_area around = area_grow(village, gap);
    settle_terrain_block_area(terrain, &around);
}

/* Each village found is dearer than the last, so it ends at the first that is of no use. */
static settle_status exhaust_window(prospector *work, settle_terrain *window, settle_error *error) {
    shortlist *list = work->list;
    /* Plots may keep their distance and yet wrap round a rival's corner, so the gap widens until they do not. */
    for (int gap = VILLAGE_GAP; planning_count_room(&work->hasty, window) >= work->hasty.houses;) {
        candidate found;
        TRY(search(work, window, &found, error));
        if (!found.village || found.cost >= shortlist_get_limit(list)) {
            settle_village_free(found.village);
            break;
        }
        if (shortlist_offer(list, found)) {
            keep_off(window, found.area, gap = VILLAGE_GAP);
            continue;
        }
        for (const candidate *held = list->items; held < list->items + list->count; held++)
            if (areas_are_near(held->area, found.area, VILLAGE_GAP)) keep_off(window, held->area, gap);
        gap += FURTHER_GAP;
        settle_village_free(found.village);
    }
    return SETTLE_OK;
}

static bool is_done(const prospector *work) {
    return work->is_packing && work->list->count >= work->list->wanted;
}

static settle_status search_window(prospector *work, const settle_terrain *land, settle_area area,
                                   settle_error *error) {
    settle_terrain *window;
    TRY(land_cut(land, area, NULL, &window, error));
    for (int i = 0; work->is_packing && i < work->list->count; i++)
        keep_off(window, work->list->items[i].area, VILLAGE_GAP);
    settle_status status = exhaust_window(work, window, error);
    settle_terrain_free(window);
    return status == SETTLE_OK ? progress_check(error) : status;
}

/* Windows of one size, spaced evenly along one side of a tile. */
typedef struct {
    int first, count, side, slack;
} window_row;

static window_row space_windows(const prospector *work, int first, int length) {
    int side = MIN(work->is_packing ? work->span : SPANS_TO_A_WINDOW * work->span, length);
    int stride = work->is_packing ? work->span / PACKING_STEPS : side - work->span;
    int count = side == length ? 1 : (int)ceil((double)(length - side) / stride) + 1;
    if (!work->is_packing) side = (length + (count - 1) * work->span + count - 1) / count;
    return (window_row){first, count, side, length - side};
}

static int window_start(window_row row, int index) {
    return row.first + row.slack * index / MAX(row.count - 1, 1);
}

static settle_status search_windows(prospector *work, const settle_terrain *land, settle_error *error) {
    settle_area area = area_of_terrain(land);
    window_row across = space_windows(work, area.x0, area_width(area)),
               down = space_windows(work, area.z0, area_depth(area));
    for (int i = 0; i < across.count * down.count && !is_done(work); i++) {
        int x = window_start(across, i % across.count), z = window_start(down, i / across.count);
        TRY(search_window(work, land, (settle_area){x, z, x + across.side - 1, z + down.side - 1}, error));
    }
    return SETTLE_OK;
}

static settle_status search_tile(prospector *work, settle_area area, settle_error *error) {
    session *run = work->run;
    settle_terrain *land;
    settle_status status = land_load_part(run, area, &land, error);
    if (status != SETTLE_OK) return setback_note(&work->failure, status, error);
    work->failure.status = SETTLE_ERROR_NO_ROOM;
    if (run->chosen.atlas && !work->is_packing) status = settle_atlas_add_land(run->chosen.atlas, land, error);
    if (status == SETTLE_OK && planning_count_room(&work->hasty, land) >= work->hasty.houses)
        status = search_windows(work, land, error);
    settle_terrain_free(land);
    session_end_stage(run, STAGE_SEARCH);
    return status;
}

static settle_status search_tiles(prospector *work, const tiling *tiles, settle_error *error) {
    progress_begin(work->is_packing ? "Packing them closer" : "Searching the land", tiles->count);
    for (size_t i = 0; i < tiles->count && !is_done(work); i++) {
        TRY(search_tile(work, tiles->items[i].area, error));
        TRY(progress_step(error));
    }
    return SETTLE_OK;
}

static settle_status explain_no_room(const prospector *work, int fitting, settle_error *error) {
    const arguments *given = &work->run->given;
    if (!fitting)
        return FAIL(error, SETTLE_ERROR_NO_ROOM,
                    "no room was found for even one village of %u house%s; ask for one village to hear how many "
                    "houses would fit",
                    work->hasty.houses, work->hasty.houses == 1 ? "" : "s");
    return FAIL(error, SETTLE_ERROR_NO_ROOM,
                "no room was found for %d villages; %d would fit: ask with --villages %d --seed %s, or for fewer "
                "--houses",
                given->villages, fitting, fitting, arguments_spell_seed(given).text);
}

static settle_status fill_list(prospector *work, const tiling *tiles, settle_error *error) {
    shortlist *list = work->list;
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
    return is_done(work) ? SETTLE_OK : explain_no_room(work, MAX(fitting, list->count), error);
}

settle_status prospect_land(session *run, shortlist *list, settle_error *error) {
    prospector work = {run, run->set, planning_span(&run->set), .list = list};
    settle_search_options *search = &work.hasty.search;
    if (search->method == SETTLE_SEARCH_MEMETIC) search->effort = fmax(search->effort * HASTE, SETTLE_MIN_EFFORT);
    tiling tiles;
    settle_status status = tiles_lay(run, work.span, &tiles, error);
    run->chosen.area = tiles.bounds;
    if (status == SETTLE_OK) status = fill_list(&work, &tiles, error);
    free(tiles.items);
    return status;
}
