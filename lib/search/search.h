/* The engine that every method runs on. */
#ifndef STL_SEARCH_H
#define STL_SEARCH_H

#include <settle/search.h>

#include "base/random.h"
#include "search/table.h"

typedef scored_layout genome;

typedef struct {
    genome layout;
    settle_area area;
} known_place;

typedef struct {
    uint32_t population, generations; /* Defaults. */
    void (*spend_effort)(settle_search_options *options);
    /* Each fills and scores `children`, which then take the place of `parents`. */
    settle_status (*found)(settle_search *search, settle_error *error);
    settle_status (*breed)(settle_search *search, settle_error *error);
    void (*close)(settle_search *search); /* May be NULL. */
} search_method;

/* The last is the memetic search for a town. */
extern const search_method stl_classic_method, stl_memetic_method, stl_town_method;

void stl_memetic_spend_effort(settle_search_options *options);

struct settle_search {
    const settle_fitness *fitness;
    const search_method *method;
    settle_search_options options;
    uint64_t seed;
    int sites, population;
    int living; /* The genomes that are in use, at the front of `parents`. */
    uint32_t generation;
    random_stream random;
    genome *parents, *children;
    known_place
        places[SETTLE_MAX_PLACES + 1]; /* The cheapest valid layouts, well apart and in order, and a spare. */
    int place_count;
    double best_cost;
    site_table worship_sites, house_sites;
    struct town_lots *towns; /* For a town: one for each founder. */
    genome *genomes;         /* The memory behind parents and children. */
    settle_plot *plots;      /* The memory behind every genome. */
};

static inline settle_plot search_plot(settle_search *search, int site, int x, int z) {
    return table_plot(site ? &search->house_sites : &search->worship_sites, x, z);
}

/* A caller's term is only ever called on the caller's thread. */
static inline unsigned search_threads(const settle_search *search) {
    return search->fitness->custom.count ? 1 : search->options.threads;
}

static inline settle_status search_score(const settle_search *search, genome *candidate,
                                         settle_error *error) {
    return stl_fitness_score(search->fitness, candidate, 1, search->sites, QUICK, NULL, error);
}

/* Each child has its own, so that threads may raise them in any order. */
static inline random_stream stream_of_child(const settle_search *search, size_t child) {
    return random_open(scramble(search->seed) + search->generation, STREAM_SEARCH, (uint32_t)child);
}

/* Moves the valid ones among the first few children to the front, and returns their number. */
int stl_search_gather_valid(settle_search *search, int size);

/* Keeps a scored genome if it is the best yet in its place, and then makes its score exact. */
void stl_search_record(settle_search *search, genome *candidate);

/* The winner of a tournament among the first `count` parents. */
static inline const genome *search_select(const settle_search *search, random_stream *random, int count) {
    uint64_t bits = random_next(random);
    int winner = random_part(&bits, 21, count);
    for (uint32_t round = 1; round < search->options.tournament; round++) {
        if (round % 3 == 0) bits = random_next(random);
        /* An index, because a branch would be mispredicted half the time. */
        int pair[] = {winner, random_part(&bits, 21, count)};
        winner = pair[search->parents[pair[1]].score.cost < search->parents[winner].score.cost];
    }
    return &search->parents[winner];
}

/* Moves the `count` cheapest parents to the front, in order. */
void stl_search_rank(settle_search *search, int count);

void stl_genome_copy(const settle_search *search, genome *to, const genome *from);

static inline void swap_genomes(genome *a, genome *b) {
    genome held = *a;
    *a = *b;
    *b = held;
}

/* Whether a plot could join the first `count` plots of a layout. */
static inline bool plot_fits(const settle_search *search, const settle_plot *plot, const settle_plot *others,
                             int count) {
    bool fits = plot_is_usable(plot);
    for (int i = 0; i < count && fits; i++)
        fits = !plots_overlap(plot, &others[i], search->fitness->options.gap);
    return fits;
}

/* Gives the first few children a worship site each, as promising as there are, and stores how many. */
settle_status stl_scout_worship_sites(settle_search *search, int *count, settle_error *error);

/* Packs the houses as near to the worship place as they fit, whatever that costs. The first few variants move
 * the worship place if they must. The layout stays invalid if nothing helps. */
void stl_pack_layout(settle_search *search, settle_plot *plots, unsigned variant);

#endif
