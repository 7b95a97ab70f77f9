/* A layout that has been checked and scored. */
#include "village/village.h"

#include "base/error.h"

static bool count_crowded(settle_village *town, const settle_terrain *terrain) {
    street_plan plan = {0};
    bool has_memory =
        stl_streets_plan(&plan, terrain, town->plots, town->plots[1].side, town->plot_count - 1);
    for (int i = 1; has_memory && i < town->plot_count; i++)
        town->crowded += !stl_faces_street(&plan, plot_area(&town->plots[i]));
    stl_streets_free(&plan);
    return has_memory;
}

static settle_status describe(settle_village *village, const settle_fitness *fitness,
                              const settle_site *sites, uint32_t count, settle_error *error) {
    TRY(stl_fitness_survey(fitness, sites, count, village->plots, error));
    village->plot_count = (int)count;
    uint32_t terms = settle_fitness_count_terms(fitness);
    village->terms = calloc(terms, sizeof *village->terms);
    village->term_names = calloc(terms, sizeof *village->term_names);
    if (!village->terms || !village->term_names) return FAIL_MEMORY(error);
    village->term_count = terms;
    for (uint32_t i = 0; i < terms; i++) {
        village->term_names[i] = stl_text_copy(settle_fitness_get_term_name(fitness, i));
        if (!village->term_names[i]) return FAIL_MEMORY(error);
    }

    scored_layout layout = {.plots = village->plots};
    TRY(stl_fitness_score(fitness, &layout, 1, (int)count, EXACT, village->terms, error));
    village->cost = layout.score.cost;
    if (layout.score.valid)
        return !is_town((int)count) || count_crowded(village, fitness->terrain) ? SETTLE_OK
                                                                                : FAIL_MEMORY(error);
    return FAIL(error, SETTLE_ERROR_NO_ROOM,
                "the layout is not valid: its overlap is %.0f, bounds %.0f and water %.0f",
                village->terms[SETTLE_TERM_OVERLAP], village->terms[SETTLE_TERM_BOUNDS],
                village->terms[SETTLE_TERM_WATER]);
}

settle_status settle_village_create(const settle_fitness *fitness, const settle_site *sites, uint32_t count,
                                    uint64_t seed, settle_village **village, settle_error *error) {
    REQUIRE(village, error);
    *village = calloc(1, sizeof **village);
    if (!*village) return FAIL_MEMORY(error);
    (*village)->seed = seed;
    settle_status status = describe(*village, fitness, sites, count, error);
    if (status == SETTLE_OK) return status;
    settle_village_free(*village);
    *village = NULL;
    return status;
}

void settle_village_free(settle_village *village) {
    if (!village) return;
    for (uint32_t i = 0; i < village->term_count; i++) free(village->term_names[i]);
    free(village->term_names);
    free(village->terms);
    free(village->history.items);
    free(village->buildings);
    free(village->land.items);
    free(village);
}

uint64_t settle_village_get_seed(const settle_village *village) {
    return village->seed;
}

double settle_village_get_cost(const settle_village *village) {
    return village->cost;
}

uint32_t settle_village_count_terms(const settle_village *village) {
    return village->term_count;
}

const char *settle_village_get_term(const settle_village *village, uint32_t term, double *value) {
    if (term >= village->term_count) return NULL;
    if (value) *value = village->terms[term];
    return village->term_names[term];
}

const settle_plot *settle_village_get_plots(const settle_village *village, uint32_t *count) {
    if (count) *count = (uint32_t)village->plot_count;
    return village->plots;
}

const settle_place *settle_village_get_places(const settle_village *village, uint32_t *count) {
    if (count) *count = village->place_count;
    return village->places;
}

const settle_search_progress *settle_village_get_history(const settle_village *village, uint32_t *count) {
    if (count) *count = (uint32_t)village->history.count;
    return village->history.items;
}

void settle_village_get_area(const settle_village *village, settle_area *area) {
    *area = plots_area(village->plots, village->plot_count);
}

settle_area stl_village_surroundings(const settle_village *village, const settle_terrain *terrain) {
    settle_area area;
    settle_village_get_area(village, &area);
    return area_intersect(area_grow(area, VILLAGE_MARGIN), terrain->area);
}

const char *settle_village_get_name(const settle_village *village) {
    return *village->style ? village->name : NULL;
}

const char *settle_village_get_style(const settle_village *village) {
    return *village->style ? village->style : NULL;
}

const settle_building *settle_village_get_building(const settle_village *village, uint32_t plot) {
    return *village->style && plot < (uint32_t)village->plot_count ? &village->buildings[plot] : NULL;
}

void settle_village_get_arrival(const settle_village *village, settle_position *arrival) {
    const settle_plot *plot = village->plots;
    const settle_building *worship = settle_village_get_building(village, 0);
    *arrival = worship ? step(worship->door, opposite((direction)worship->facing))
                       : at(plot->x + plot->side / 2, plot->level + 1, plot->z + plot->side / 2);
}

uint32_t settle_village_count_stranded(const settle_village *village) {
    return (uint32_t)village->stranded;
}

uint32_t settle_village_count_crowded(const settle_village *village) {
    return (uint32_t)village->crowded;
}
