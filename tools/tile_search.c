#include "tile_search.h"

#include <stdlib.h>

#include "failure.h"
#include "geometry.h"
#include "jobs.h"
#include "land.h"
#include "planning.h"

enum {
    SPANS_TO_A_WINDOW = 4, /* A search takes time in step with its area, and is repeated for each village. */
    PACKING_STEPS = 6,     /* To a span. */
    FURTHER_GAP = 8,
};

/* Windows of one size, spaced evenly along one side of a tile. */
typedef struct {
    int count, side, slack;
} window_row;

static window_row space_windows(int length, int widest, int overlap) {
    if (length <= widest) return (window_row){1, length, 0};
    int count = (length - overlap - 1) / (widest - overlap) + 1,
        side = (length - overlap - 1) / count + 1 + overlap;
    return (window_row){count, side, length - side};
}

static settle_area window_at(settle_area tile, window_row across, window_row down, int index) {
    int x = tile.x0 + across.slack * (index % across.count) / MAX(across.count - 1, 1),
        z = tile.z0 + down.slack * (index / across.count) / MAX(down.count - 1, 1);
    return (settle_area){x, z, x + across.side - 1, z + down.side - 1};
}

typedef struct {
    const settle_terrain *tile;
    settle_area area;
    settle_terrain *terrain; /* From its first search. It loses the land of each village that it meets. */
    int misses;              /* Since the list last took a village from it. */
    const settings *set;
    uint64_t seed;
    settle_village *found;
    settle_status status;
    settle_error error;
} window;

static settle_status search_window(window *view) {
    if (!view->terrain) TRY(land_cut(view->tile, view->area, NULL, &view->terrain, &view->error));
    if (planning_count_room(view->set, view->terrain) < view->set->houses) return SETTLE_ERROR_NO_ROOM;
    return planning_search(view->set, view->terrain, view->seed, &view->found, &view->error);
}

static void run_search(void *view) {
    ((window *)view)->status = search_window(view);
}

/* Offers what it found. Each village is dearer than the last, so it is spent once the next would be of no
 * use. */
static bool is_worth_another(shortlist *list, window *view) {
    if (!view->found) return false;
    candidate found = {view->found, area_of_village(view->found), planning_judge(view->found)};
    uint32_t count;
    const settle_place *places = settle_village_get_places(found.village, &count);
    double runner_up = count > 1 ? places[1].cost : 0;
    view->found = NULL;
    bool is_cheap = found.cost < shortlist_get_limit(list);
    if (is_cheap && shortlist_offer(list, found)) {
        land_keep_off(view->terrain, found.area, VILLAGE_GAP);
        view->misses = 0;
        return runner_up < shortlist_get_limit(list);
    }
    settle_village_free(found.village);
    if (!is_cheap) return false;
    /* Plots may keep their distance and yet wrap round a rival's corner, so the gap widens until they do not.
     */
    int gap = VILLAGE_GAP + FURTHER_GAP * view->misses++;
    for (const candidate *held = list->items; held < list->items + list->count; held++)
        if (areas_are_near(held->area, found.area, VILLAGE_GAP))
            land_keep_off(view->terrain, held->area, gap);
    return runner_up < shortlist_get_limit(list);
}

/* Searches each once, and closes those that are spent. */
static settle_status search_round(tile_search *work, window *views, int *count, settle_error *error) {
    settings each = work->hasty;
    int threads = (int)each.search.threads, open = 0;
    each.search.threads = (uint32_t)((threads + *count - 1) / *count);
    for (int i = 0; i < *count; i++) {
        views[i].set = &each;
        views[i].seed = work->seed += 0x9e3779b97f4a7c15U;
    }
    jobs_run(run_search, views, (size_t)*count, sizeof *views, threads);
    settle_status status = SETTLE_OK;
    for (window *view = views; view < views + *count; view++) {
        if (view->status != SETTLE_OK && view->status != SETTLE_ERROR_NO_ROOM)
            status = FAIL(error, view->status, "%s", view->error.message);
        if (is_worth_another(work->list, view))
            views[open++] = *view;
        else
            settle_terrain_free(view->terrain);
    }
    *count = open;
    return status;
}

static settle_status exhaust(tile_search *work, window *views, int count, settle_error *error) {
    settle_status status = SETTLE_OK;
    while (count && status == SETTLE_OK) status = search_round(work, views, &count, error);
    while (count) settle_terrain_free(views[--count].terrain);
    return status;
}

settle_status tile_search_best(tile_search *work, const settle_terrain *land, settle_error *error) {
    settle_area tile = area_of_terrain(land);
    window_row across = space_windows(area_width(tile), SPANS_TO_A_WINDOW * work->span, work->span),
               down = space_windows(area_depth(tile), SPANS_TO_A_WINDOW * work->span, work->span);
    int count = across.count * down.count;
    window *views = calloc((size_t)count, sizeof *views);
    if (!views) return FAIL_MEMORY(error);
    for (int i = 0; i < count; i++) views[i] = (window){land, .area = window_at(tile, across, down, i)};
    settle_status status = exhaust(work, views, count, error);
    free(views);
    return status;
}

settle_status tile_search_pack(tile_search *work, const settle_terrain *land, settle_error *error) {
    settle_area tile = area_of_terrain(land);
    int overlap = work->span - work->span / PACKING_STEPS;
    window_row across = space_windows(area_width(tile), work->span, overlap),
               down = space_windows(area_depth(tile), work->span, overlap);
    shortlist *list = work->list;
    for (int i = 0; i < across.count * down.count && list->count < list->wanted; i++) {
        window view = {.terrain = NULL};
        TRY(land_cut(land, window_at(tile, across, down, i), NULL, &view.terrain, error));
        for (int j = 0; j < list->count; j++) land_keep_off(view.terrain, list->items[j].area, VILLAGE_GAP);
        TRY(exhaust(work, &view, 1, error));
    }
    return SETTLE_OK;
}
