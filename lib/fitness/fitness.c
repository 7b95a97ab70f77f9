#include "fitness/fitness.h"

#include <string.h>

#include "base/error.h"
#include "base/options.h"

static const double HEAVIEST = 1e12;

static const struct {
    const char *name;
    double weight;
} TERMS[SETTLE_TERM_COUNT] = {
    [SETTLE_TERM_EARTHWORK] = {"earthwork", 1},     [SETTLE_TERM_OVERLAP] = {"overlap", 10000},
    [SETTLE_TERM_BOUNDS] = {"bounds", 10000},       [SETTLE_TERM_WATER] = {"water", 10000},
    [SETTLE_TERM_HIERARCHY] = {"hierarchy", 200},   [SETTLE_TERM_PROXIMITY] = {"proximity", 20},
    [SETTLE_TERM_CLUSTERING] = {"clustering", 0.1}, [SETTLE_TERM_OCTANT] = {"octant", 50},
    [SETTLE_TERM_CENTROID] = {"centroid", 5},       [SETTLE_TERM_LOF] = {"lof", 100},
};

static const settle_fitness_options DEFAULTS = {
    .size = sizeof DEFAULTS,
    .house_side = 10,
    .worship_side = 17,
    .gap = 3,
    .wet_earthwork = 1,
    .wet_corners = 2,
    .lof_neighbours = 3,
    .quiet_radius = 24,
    .climb = 3,
    .lof_threshold = 1.1,
    .lof_least_reach = 1,
};

void settle_fitness_options_init(settle_fitness_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status check_options(const settle_fitness_options *options, settle_error *error) {
    TRY(check_range("house_side", options->house_side, 1, LARGEST_PLOT, error));
    TRY(check_range("worship_side", options->worship_side, 1, LARGEST_PLOT, error));
    TRY(check_range("gap", options->gap, 0, LARGEST_PLOT, error));
    TRY(check_range("wet_earthwork", options->wet_earthwork, 0, 1000, error));
    TRY(check_range("wet_corners", options->wet_corners, 0, 4, error));
    TRY(check_range("lof_neighbours", options->lof_neighbours, 1, MAX_LOF_NEIGHBOURS, error));
    TRY(check_range("quiet_radius", options->quiet_radius, 0, 1000, error));
    TRY(check_range("climb", options->climb, 0, HEAVIEST, error));
    TRY(check_range("lof_threshold", options->lof_threshold, 0, HEAVIEST, error));
    return check_range("lof_least_reach", options->lof_least_reach, 1 / HEAVIEST, HEAVIEST, error);
}

settle_status settle_fitness_create(const settle_terrain *terrain, const settle_fitness_options *options,
                                    settle_fitness **fitness, settle_error *error) {
    REQUIRE(fitness, error);
    *fitness = NULL;
    REQUIRE(terrain, error);
    settle_fitness made = {.terrain = terrain, .options = DEFAULTS, .instructions = stl_cpu_find_widest()};
    TRY(stl_options_read(&made.options, sizeof made.options, options, error));
    TRY(check_options(&made.options, error));
    for (int term = 0; term < SETTLE_TERM_COUNT; term++) made.weights[term] = TERMS[term].weight;
    *fitness = malloc(sizeof made);
    if (!*fitness) return FAIL_MEMORY(error);
    **fitness = made;
    return SETTLE_OK;
}

void settle_fitness_free(settle_fitness *fitness) {
    if (!fitness) return;
    for (size_t i = 0; i < fitness->custom.count; i++) free(fitness->custom.items[i].name);
    free(fitness->custom.items);
    free(fitness);
}

settle_status settle_fitness_add_term(settle_fitness *fitness, const char *name, double weight,
                                      settle_term_fn evaluate, void *user, settle_error *error) {
    REQUIRE(fitness, error);
    REQUIRE(name, error);
    REQUIRE(evaluate, error);
    TRY(check_range("the weight", weight, 0, HEAVIEST, error));
    for (uint32_t term = 0; term < settle_fitness_count_terms(fitness); term++)
        if (!strcmp(name, settle_fitness_get_term_name(fitness, term)))
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is already a term called '%s'", name);
    char *copy = stl_text_copy(name);
    if (copy && PUSH(fitness->custom, (custom_term){copy, weight, evaluate, user})) return SETTLE_OK;
    free(copy);
    return FAIL_MEMORY(error);
}

uint32_t settle_fitness_count_terms(const settle_fitness *fitness) {
    return SETTLE_TERM_COUNT + (uint32_t)fitness->custom.count;
}

const char *settle_fitness_get_term_name(const settle_fitness *fitness, uint32_t term) {
    if (term >= settle_fitness_count_terms(fitness)) return NULL;
    return term < SETTLE_TERM_COUNT ? TERMS[term].name : fitness->custom.items[term - SETTLE_TERM_COUNT].name;
}

double settle_fitness_get_weight(const settle_fitness *fitness, uint32_t term) {
    if (term >= settle_fitness_count_terms(fitness)) return 0;
    return term < SETTLE_TERM_COUNT ? fitness->weights[term]
                                    : fitness->custom.items[term - SETTLE_TERM_COUNT].weight;
}

static settle_status check_term(const settle_fitness *fitness, uint32_t term, settle_error *error) {
    REQUIRE(fitness, error);
    return check_range("the term", term, 0, settle_fitness_count_terms(fitness) - 1, error);
}

settle_status settle_fitness_set_weight(settle_fitness *fitness, uint32_t term, double weight,
                                        settle_error *error) {
    TRY(check_term(fitness, term, error));
    TRY(check_range("the weight", weight, 0, HEAVIEST, error));
    if (term < SETTLE_TERM_COUNT)
        fitness->weights[term] = weight;
    else
        fitness->custom.items[term - SETTLE_TERM_COUNT].weight = weight;
    return SETTLE_OK;
}

settle_status stl_fitness_survey(const settle_fitness *fitness, const settle_site *sites, uint32_t count,
                                 settle_plot plots[MAX_SITES], settle_error *error) {
    REQUIRE(fitness, error);
    REQUIRE(sites, error);
    TRY(check_range("the number of sites", count, 2, MAX_SITES, error));
    for (int i = 0; i < (int)count; i++) {
        TRY(check_coordinate("a site's x", sites[i].x, error));
        TRY(check_coordinate("a site's z", sites[i].z, error));
        plots[i] = stl_plot_survey(fitness, sites[i].x, sites[i].z, side_of_site(fitness, i));
    }
    return SETTLE_OK;
}

settle_status settle_fitness_evaluate(const settle_fitness *fitness, const settle_site *sites, uint32_t count,
                                      double *cost, double *terms, settle_error *error) {
    REQUIRE(cost, error);
    settle_plot plots[MAX_SITES];
    TRY(stl_fitness_survey(fitness, sites, count, plots, error));
    scored_layout layout = {.plots = plots};
    TRY(stl_fitness_score(fitness, &layout, 1, (int)count, EXACT, terms, error));
    *cost = layout.score.cost;
    return SETTLE_OK;
}

settle_status settle_fitness_evaluate_term(const settle_fitness *fitness, uint32_t term,
                                           const settle_site *sites, uint32_t count, double *value,
                                           settle_error *error) {
    TRY(check_term(fitness, term, error));
    REQUIRE(value, error);
    settle_plot plots[MAX_SITES];
    TRY(stl_fitness_survey(fitness, sites, count, plots, error));
    return stl_fitness_score_term(fitness, plots, (int)count, term, value, error);
}
