/* The engine that both methods run on. */
#ifndef STL_SEARCH_H
#define STL_SEARCH_H

#include <settle/search.h>

#include "base/random.h"
#include "fitness/fitness.h"

typedef struct {
    settle_plot *plots;
    layout_score score;
} genome;

typedef struct {
    uint32_t population, generations; /* Defaults. */
    /* Each fills and scores `children`, which then take the place of `parents`. */
    settle_status (*found)(settle_search *search, settle_error *error);
    settle_status (*breed)(settle_search *search, settle_error *error);
} search_method;

extern const search_method stl_classic_method, stl_memetic_method;

struct settle_search {
    const settle_fitness *fitness;
    settle_search_options options;
    int sites, population;
    uint32_t generation;
    random_stream random;
    genome *parents, *children;
    genome best_valid; /* Its score is not valid until there is one. */
    double best_cost;
    settle_plot *surveyed; /* A cache, for stl_search_plot(). */
    genome *genomes;       /* The memory behind parents and children. */
    settle_plot *plots;    /* The memory behind every genome. */
};

/* Surveys a site, or remembers it. */
settle_plot stl_search_plot(settle_search *search, int site, int x, int z);

/* Scores a genome as stl_fitness_score() does, and keeps it if it is the best yet. */
settle_status stl_search_score(settle_search *search, genome *candidate, double cutoff, settle_error *error);

/* The winner of a tournament among the parents. */
const genome *stl_search_select(settle_search *search);

/* Moves the `count` cheapest parents to the front, in order. */
void stl_search_rank(settle_search *search, int count);

void stl_genome_copy(const settle_search *search, genome *to, const genome *from);

/* Whether a plot could be the given site, next to the first `count` plots of a layout. */
static inline bool plot_fits(const settle_search *search, const settle_plot *plot, int site,
                             const settle_plot *others, int count) {
    for (int i = 0; i < count; i++)
        if (i != site && plots_overlap(plot, &others[i], search->fitness->options.gap)) return false;
    return plot_is_usable(plot);
}

/* Lays out every child around its own promising worship site, unscored. */
settle_status stl_scout_layouts(settle_search *search, settle_error *error);

/* Packs the sites into the first room there is, whatever that costs. */
void stl_pack_layout(settle_search *search, settle_plot *plots);

#endif
