/* The evaluator, for the search. */
#ifndef STL_FITNESS_H
#define STL_FITNESS_H

#include <settle/fitness.h>
#include <stdlib.h>

#include "base/memory.h"
#include "terrain/terrain.h"

enum { MAX_SITES = SETTLE_MAX_HOUSES + 1, MAX_LOF_NEIGHBOURS = 8, WEDGES = 8 };

typedef struct {
    char *name;
    double weight;
    settle_term_fn evaluate;
    void *user;
} custom_term;

struct settle_fitness {
    const settle_terrain *terrain;
    settle_fitness_options options;
    double weights[SETTLE_TERM_COUNT];
    LIST(custom_term) custom;
};

/* Surveyed plots, with their centres measured from the worship place's. */
typedef struct {
    const settle_fitness_options *options;
    const settle_plot *plots;
    int count;
    double x[MAX_SITES], z[MAX_SITES];
} layout;

typedef struct {
    const char *name;
    double weight;
    double (*evaluate)(const layout *sites);
    bool decides_validity;
} term_definition;

extern const term_definition stl_terms[SETTLE_TERM_COUNT];

double stl_outlier_excess(const layout *sites);

/* The wedge around the worship place that an offset from its centre lies in. */
int stl_wedge(double dx, double dz);

typedef struct {
    double cost;
    bool valid;
} layout_score;

/* Scores surveyed plots, and fills `terms` unless it is NULL. It may give up on a layout that costs more than
 * `cutoff`, and call it invalid and infinitely dear. */
settle_status stl_fitness_score(const settle_fitness *fitness, const settle_plot *plots, int count,
                                double cutoff, layout_score *score, double *terms, settle_error *error);

/* Checks a caller's layout and surveys it. */
settle_status stl_fitness_survey(const settle_fitness *fitness, const settle_site *sites, uint32_t count,
                                 settle_plot plots[MAX_SITES], settle_error *error);

settle_plot stl_plot_survey(const settle_fitness *fitness, int x, int z, int side);

static inline int side_of_site(const settle_fitness *fitness, int site) {
    return site ? fitness->options.house_side : fitness->options.worship_side;
}

static inline bool plots_overlap(const settle_plot *a, const settle_plot *b, int gap) {
    return (a->x < b->x + b->side + gap) & (b->x < a->x + a->side + gap) & (a->z < b->z + b->side + gap) &
           (b->z < a->z + a->side + gap);
}

static inline bool plot_is_usable(const settle_plot *plot) {
    return !plot->outside && !plot->drowned;
}

#endif
