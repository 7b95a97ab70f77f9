/* The evaluator, for the search. */
#ifndef STL_FITNESS_H
#define STL_FITNESS_H

#include <settle/fitness.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "base/memory.h"
#include "terrain/terrain.h"

enum {
    MAX_SITES = SETTLE_MAX_HOUSES + 1,
    VILLAGE_SITES = 32, /* Up to here, vectors compare every pair. Beyond it lies a town. */
    MAX_LOF_NEIGHBOURS = 8,
    WEDGES = 8,
    LARGEST_PLOT = 64,
    USUAL_SITES = 12
};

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
    instruction_set instructions;
};

_Static_assert(VILLAGE_SITES % LANES == 0, "a village's arrays are whole vectors");

static inline bool is_town(int sites) {
    return sites > VILLAGE_SITES;
}

/* A village's layout, with an array for each figure. */
typedef struct {
    _Alignas(64) int x[VILLAGE_SITES], z[VILLAGE_SITES]; /* Of the centres, in half blocks. */
    int level[VILLAGE_SITES], earthwork[VILLAGE_SITES], outside[VILLAGE_SITES], drowned[VILLAGE_SITES];
    int count;
} site_arrays;

INLINE void move_centre(site_arrays *sites, int site, const settle_plot *plot) {
    sites->x[site] = 2 * plot->x + plot->side;
    sites->z[site] = 2 * plot->z + plot->side;
}

INLINE void fill_arrays(site_arrays *sites, const settle_plot *plots, int count) {
    sites->count = count;
    int last = (count - 1) / LANES * LANES;
    EACH_LANE (lane) {
        sites->x[last + lane] = sites->z[last + lane] = sites->level[last + lane] = 0;
        sites->earthwork[last + lane] = sites->outside[last + lane] = sites->drowned[last + lane] = 0;
    }
    for (int site = 0; site < count; site++) {
        move_centre(sites, site, &plots[site]);
        sites->level[site] = plots[site].level;
        sites->earthwork[site] = plots[site].earthwork;
        sites->outside[site] = plots[site].outside;
        sites->drowned[site] = plots[site].drowned;
    }
}

/* Plots overlap if this is less than their sides and two gaps. */
INLINE int span_between(int x, int z, int other_x, int other_z) {
    return max_int(abs(x - other_x), abs(z - other_z));
}

/* A search compares layouts with LOF in single precision, which takes a third of the time. What it reports is
 * exact. */
typedef enum { EXACT, QUICK } precision;

/* Layouts of one size are quicker scored a few at a time. */
enum { LARGEST_BATCH = 4 };

void stl_outlier_excess(const settle_fitness *fitness, const site_arrays *layouts, int batch,
                        precision wanted, double *excess);

typedef struct {
    double cost;
    double custom; /* The part of it that is from the caller's terms. */
    bool valid;
} layout_score;

typedef struct {
    settle_plot *plots;
    layout_score score;
} scored_layout;

/* Scores a batch of layouts of `count` sites each. `terms` is NULL, or receives those of the last. */
settle_status stl_fitness_score(const settle_fitness *fitness, scored_layout *layouts, int batch, int count,
                                precision wanted, double *terms, settle_error *error);

/* The same, but takes the caller's terms from each score as it stands. */
void stl_fitness_score_built_in(const settle_fitness *fitness, scored_layout *layouts, int batch, int count,
                                precision wanted, double *terms);

settle_status stl_fitness_score_term(const settle_fitness *fitness, settle_plot *plots, int count,
                                     uint32_t term, double *value, settle_error *error);

/* Gives the weighted sum of the caller's terms. */
settle_status stl_fitness_score_custom(const settle_fitness *fitness, const settle_plot *plots, int count,
                                       double *cost, double *terms, settle_error *error);

/* Checks a caller's layout and surveys it. */
settle_status stl_fitness_survey(const settle_fitness *fitness, const settle_site *sites, uint32_t count,
                                 settle_plot plots[MAX_SITES], settle_error *error);

settle_plot stl_plot_survey(const settle_fitness *fitness, int x, int z, int side);

/* Sites side by side, from west to east. The other figures of one that is outside mean nothing. */
enum { ROW_SITES = 4 * LANES };
typedef struct {
    int level[ROW_SITES], earthwork[ROW_SITES], outside[ROW_SITES], drowned[ROW_SITES];
} plot_row;

/* Their plots must lie on the terrain. A full row is by far the quickest. */
void stl_plot_survey_row(const settle_fitness *fitness, int x, int z, int side, int count, plot_row *row);

static inline int side_of_site(const settle_fitness *fitness, int site) {
    return site ? fitness->options.house_side : fitness->options.worship_side;
}

static inline bool plots_overlap(const settle_plot *a, const settle_plot *b, int gap) {
    return span_between(2 * a->x + a->side, 2 * a->z + a->side, 2 * b->x + b->side, 2 * b->z + b->side) <
           a->side + b->side + 2 * gap;
}

static inline settle_area plot_area(const settle_plot *plot) {
    return area_square(plot->x, plot->z, plot->side);
}

/* The smallest area that holds them all. */
static inline settle_area plots_area(const settle_plot *plots, int count) {
    settle_area area = plot_area(plots);
    for (int i = 1; i < count; i++) area = area_unite(area, plot_area(&plots[i]));
    return area;
}

static inline bool plot_is_usable(const settle_plot *plot) {
    return !plot->outside && !plot->drowned;
}

#endif
