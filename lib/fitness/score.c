/* The full evaluation of a layout. */
#include "base/error.h"
#include "fitness/crowd.h"
#include "fitness/tally.h"

INLINE int count_overlaps(const site_arrays *sites, const settle_fitness_options *options) {
    int count = sites->count, meetings = 0;
    for (int first = 0; first < count; first += LANES) {
        int reach[LANES], met[LANES];
        EACH_LANE (lane) {
            int side = first + lane ? options->house_side : options->worship_side;
            reach[lane] = first + lane < count ? side + options->house_side + 2 * options->gap : 0;
            met[lane] = 0;
        }
        for (int house = 1; house < count; house++) {
            int x = sites->x[house], z = sites->z[house];
            EACH_LANE (lane)
                met[lane] += span_between(sites->x[first + lane], sites->z[first + lane], x, z) < reach[lane];
        }
        for (int lane = 0; lane < LANES; lane++) meetings += met[lane];
        if (!first) meetings += met[0];
    }
    /* Each house has met itself, and every pair is now counted twice. */
    return (meetings - (count - 1)) / 2;
}

INLINE void conclude(tally sum, const tally_frame *frame, int count, double excess, layout_score *score,
                     double *terms) {
    score->cost = tally_cost(sum, frame, count) + frame->weights[SETTLE_TERM_LOF] * excess + score->custom;
    score->valid = tally_is_valid(sum);
    for (int term = 0; terms && term < SETTLE_TERM_COUNT; term++)
        terms[term] = term == SETTLE_TERM_LOF ? excess : tally_term(sum, frame, count, term);
}

INLINE void score_built_in(const settle_fitness *fitness, scored_layout *layouts, int batch, int count,
                           precision wanted, double *terms) {
    site_arrays sites[LARGEST_BATCH];
    double excess[LARGEST_BATCH];
    for (int i = 0; i < batch; i++) fill_arrays(&sites[i], layouts[i].plots, count);
    stl_outlier_excess(fitness, sites, batch, wanted, excess);
    tally_frame frame = frame_around(fitness, *layouts->plots, count);
    for (int i = 0; i < batch; i++) {
        frame.worship = *layouts[i].plots;
        tally sum = tally_of_layout(&frame, &sites[i]);
        sum.overlaps = count_overlaps(&sites[i], &fitness->options);
        conclude(sum, &frame, count, excess[i], &layouts[i].score, terms);
    }
}

KERNEL(score_built_in,
       (const settle_fitness *fitness, scored_layout *layouts, int batch, int count, precision wanted,
        double *terms),
       (fitness, layouts, batch, count, wanted, terms));

/* Not inlined, so that a village does not pay for its stack. */
__attribute__((noinline)) static void score_town(const settle_fitness *fitness, scored_layout *layout,
                                                 int count, double *terms) {
    tally_frame frame = frame_around(fitness, *layout->plots, count);
    tally sum = tally_of_town(&frame, layout->plots, count);
    crowd sites;
    stl_crowd_start(&sites, &fitness->options, layout->plots, 1);
    for (const settle_plot *house = layout->plots + 1; house < layout->plots + count; house++) {
        sum.overlaps += stl_crowd_count_overlaps(&sites, house, 0);
        stl_crowd_add(&sites, house);
    }
    stl_crowd_measure(&sites);
    conclude(sum, &frame, count, sites.excess, &layout->score, terms);
}

void stl_fitness_score_built_in(const settle_fitness *fitness, scored_layout *layouts, int batch, int count,
                                precision wanted, double *terms) {
    if (!is_town(count))
        score_built_in_on[fitness->instructions](fitness, layouts, batch, count, wanted, terms);
    for (int i = 0; i < batch && is_town(count); i++) score_town(fitness, &layouts[i], count, terms);
}

static settle_status ask_caller(const custom_term *term, const settle_plot *plots, int count, double *value,
                                settle_error *error) {
    *value = NAN;
    if (!term->evaluate(term->user, plots, (uint32_t)count, value))
        return FAIL(error, SETTLE_ERROR_CANCELLED, "the term '%s' stopped the work", term->name);
    if (!isfinite(*value * term->weight))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the term '%s' gave no finite value", term->name);
    return SETTLE_OK;
}

settle_status stl_fitness_score_custom(const settle_fitness *fitness, const settle_plot *plots, int count,
                                       double *cost, double *terms, settle_error *error) {
    *cost = 0;
    for (size_t i = 0; i < fitness->custom.count; i++) {
        double value;
        TRY(ask_caller(&fitness->custom.items[i], plots, count, &value, error));
        *cost += fitness->custom.items[i].weight * value;
        if (terms) terms[SETTLE_TERM_COUNT + i] = value;
    }
    return SETTLE_OK;
}

settle_status stl_fitness_score(const settle_fitness *fitness, scored_layout *layouts, int batch, int count,
                                precision wanted, double *terms, settle_error *error) {
    for (int i = 0; i < batch; i++)
        TRY(stl_fitness_score_custom(fitness, layouts[i].plots, count, &layouts[i].score.custom, terms,
                                     error));
    stl_fitness_score_built_in(fitness, layouts, batch, count, wanted, terms);
    return SETTLE_OK;
}

settle_status stl_fitness_score_term(const settle_fitness *fitness, settle_plot *plots, int count,
                                     uint32_t term, double *value, settle_error *error) {
    if (term >= SETTLE_TERM_COUNT)
        return ask_caller(&fitness->custom.items[term - SETTLE_TERM_COUNT], plots, count, value, error);
    double terms[SETTLE_TERM_COUNT];
    stl_fitness_score_built_in(fitness, &(scored_layout){.plots = plots}, 1, count, EXACT, terms);
    *value = terms[term];
    return SETTLE_OK;
}
