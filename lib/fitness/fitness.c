#include "fitness/fitness.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/options.h"

enum { LARGEST_PLOT = 64, USUAL_SITES = 12 };
static const double HEAVIEST = 1e12;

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
    settle_fitness made = {.terrain = terrain, .options = DEFAULTS};
    TRY(stl_options_read(&made.options, sizeof made.options, options, error));
    TRY(check_options(&made.options, error));
    for (int term = 0; term < SETTLE_TERM_COUNT; term++) made.weights[term] = stl_terms[term].weight;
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
        if (!strcmp(name, settle_fitness_get_name(fitness, term)))
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is already a term called '%s'", name);
    char *copy = stl_text_copy(name);
    if (copy && PUSH(fitness->custom, (custom_term){copy, weight, evaluate, user})) return SETTLE_OK;
    free(copy);
    return FAIL_MEMORY(error);
}

uint32_t settle_fitness_count_terms(const settle_fitness *fitness) {
    return SETTLE_TERM_COUNT + (uint32_t)fitness->custom.count;
}

const char *settle_fitness_get_name(const settle_fitness *fitness, uint32_t term) {
    if (term >= settle_fitness_count_terms(fitness)) return NULL;
    return term < SETTLE_TERM_COUNT ? stl_terms[term].name
                                    : fitness->custom.items[term - SETTLE_TERM_COUNT].name;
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

static void lay_out(layout *sites, const settle_fitness *fitness, const settle_plot *plots, int count) {
    sites->options = &fitness->options;
    sites->plots = plots;
    sites->count = count;
    for (int i = 0; i < count; i++) {
        double offset = (plots[i].side - plots[0].side) * 0.5;
        sites->x[i] = plots[i].x - plots[0].x + offset;
        sites->z[i] = plots[i].z - plots[0].z + offset;
    }
}

static settle_status ask_caller(const custom_term *term, const layout *sites, double *value,
                                settle_error *error) {
    *value = NAN;
    if (!term->evaluate(term->user, sites->plots, (uint32_t)sites->count, value))
        return FAIL(error, SETTLE_ERROR_CANCELLED, "the term '%s' stopped the work", term->name);
    if (!isfinite(*value * term->weight))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the term '%s' gave no finite value", term->name);
    return SETTLE_OK;
}

settle_status stl_fitness_score(const settle_fitness *fitness, const settle_plot *plots, int count,
                                double cutoff, layout_score *score, double *terms, settle_error *error) {
    layout sites;
    lay_out(&sites, fitness, plots, count);
    /* A caller's term may be negative, and so bring the cost back under the cutoff. */
    if (fitness->custom.count) cutoff = INFINITY;
    *score = (layout_score){INFINITY, false};
    layout_score sum = {0, true};
    for (int term = 0; term < SETTLE_TERM_COUNT; term++) {
        if (sum.cost > cutoff) return SETTLE_OK;
        double value = stl_terms[term].evaluate(&sites), weight = fitness->weights[term];
        /* This one is a mean, and has to keep pace with the sums as a village grows. */
        if (term == SETTLE_TERM_CLUSTERING) weight *= (double)count / USUAL_SITES;
        sum.cost += weight * value;
        sum.valid &= !stl_terms[term].decides_validity | (value == 0);
        if (terms) terms[term] = value;
    }
    for (size_t i = 0; i < fitness->custom.count; i++) {
        double value;
        TRY(ask_caller(&fitness->custom.items[i], &sites, &value, error));
        sum.cost += fitness->custom.items[i].weight * value;
        if (terms) terms[SETTLE_TERM_COUNT + i] = value;
    }
    *score = sum;
    return SETTLE_OK;
}

settle_status settle_fitness_evaluate(const settle_fitness *fitness, const settle_site *sites, uint32_t count,
                                      double *cost, double *terms, settle_error *error) {
    REQUIRE(cost, error);
    settle_plot plots[MAX_SITES];
    TRY(stl_fitness_survey(fitness, sites, count, plots, error));
    layout_score score;
    TRY(stl_fitness_score(fitness, plots, (int)count, INFINITY, &score, terms, error));
    *cost = score.cost;
    return SETTLE_OK;
}

settle_status settle_fitness_evaluate_term(const settle_fitness *fitness, uint32_t term,
                                           const settle_site *sites, uint32_t count, double *value,
                                           settle_error *error) {
    TRY(check_term(fitness, term, error));
    REQUIRE(value, error);
    settle_plot plots[MAX_SITES];
    TRY(stl_fitness_survey(fitness, sites, count, plots, error));
    layout laid;
    lay_out(&laid, fitness, plots, (int)count);
    if (term >= SETTLE_TERM_COUNT)
        return ask_caller(&fitness->custom.items[term - SETTLE_TERM_COUNT], &laid, value, error);
    *value = stl_terms[term].evaluate(&laid);
    return SETTLE_OK;
}
