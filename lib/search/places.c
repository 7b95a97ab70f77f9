/* The cheapest valid layout of each place that the search has been to. */
#include "base/error.h"
#include "search/search.h"

/* Room for lanes and yards, but not for the search to stray to another place. */
enum { PLACE_MARGIN = 8 };

static bool holds_worship(settle_area area, const genome *layout) {
    settle_position middle = area_middle(plot_area(layout->plots));
    return area_holds(area, middle.x, middle.z);
}

static settle_area area_of(const settle_search *search, const genome *layout) {
    return area_grow(plots_area(layout->plots, search->sites), PLACE_MARGIN);
}

static void swap_places(known_place *a, known_place *b) {
    known_place held = *a;
    *a = *b;
    *b = held;
}

/* The rank that a layout would have, or -1 if it would not be kept. */
static int find_rank(const settle_search *search, const genome *candidate) {
    const known_place *places = search->places;
    int rank = 0;
    for (; rank < search->place_count && places[rank].layout.score.cost <= candidate->score.cost; rank++)
        if (holds_worship(places[rank].area, candidate)) return -1;
    for (int i = 0; i < rank; i++)
        if (holds_worship(area_of(search, candidate), &places[i].layout)) return -1;
    return rank < SETTLE_MAX_PLACES ? rank : -1;
}

void stl_search_record(settle_search *search, genome *candidate) {
    bool is_kept = candidate->score.valid && find_rank(search, candidate) >= 0;
    if (!is_kept && candidate->score.cost >= search->best_cost) return;
    stl_fitness_score_built_in(search->fitness, candidate, 1, search->sites, EXACT, NULL);
    if (candidate->score.cost < search->best_cost) search->best_cost = candidate->score.cost;
    int rank = is_kept ? find_rank(search, candidate) : -1;
    if (rank < 0) return;

    known_place *places = search->places;
    settle_area area = area_of(search, candidate);
    int kept = rank;
    for (int i = rank; i < search->place_count; i++)
        if (!holds_worship(places[i].area, candidate) && !holds_worship(area, &places[i].layout))
            swap_places(&places[kept++], &places[i]);
    stl_genome_copy(search, &places[kept].layout, candidate);
    places[kept].area = area;
    for (int i = kept; i > rank; i--) swap_places(&places[i], &places[i - 1]);
    search->place_count = min_int(kept + 1, SETTLE_MAX_PLACES);
}

uint32_t settle_search_count_places(const settle_search *search) {
    return (uint32_t)search->place_count;
}

static settle_status explain_no_room(const settle_search *search, settle_error *error) {
    const settle_terrain *terrain = search->fitness->terrain;
    size_t size = area_size(terrain->area), blocked = 0, wet = 0;
    for (size_t i = 0; i < size; i++) {
        blocked += (terrain->flags[i] & COLUMN_BLOCKED) != 0;
        wet += terrain->flags[i] == COLUMN_WET;
    }
    return FAIL(
        error, SETTLE_ERROR_NO_ROOM,
        "no room was found for %d house%s and a worship place in %d by %d blocks, of which %.0f%% are water "
        "and %.0f%% are blocked",
        search->sites - 1, search->sites == 2 ? "" : "s", area_width(terrain->area),
        area_depth(terrain->area), 100.0 * (double)wet / (double)size,
        100.0 * (double)blocked / (double)size);
}

settle_status settle_search_get_place(const settle_search *search, uint32_t rank, settle_site *sites,
                                      settle_place *place, settle_error *error) {
    REQUIRE(search, error);
    if (!search->generation)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the search has not made a generation yet");
    if (!search->place_count) return explain_no_room(search, error);
    TRY(check_range("the place's rank", rank, 0, search->place_count - 1, error));
    const genome *layout = &search->places[rank].layout;
    for (int i = 0; sites && i < search->sites; i++)
        sites[i] = (settle_site){layout->plots[i].x, layout->plots[i].z};
    if (place)
        *place = (settle_place){layout->score.cost,
                                {layout->plots->x, layout->plots->z},
                                area_intersect(search->places[rank].area, search->fitness->terrain->area)};
    return SETTLE_OK;
}

settle_status settle_search_get_best(const settle_search *search, settle_site *sites, double *cost,
                                     settle_error *error) {
    REQUIRE(sites, error);
    settle_place best = {0};
    TRY(settle_search_get_place(search, 0, sites, &best, error));
    if (cost) *cost = best.cost;
    return SETTLE_OK;
}
