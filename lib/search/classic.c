/* The classic search. A genome's bitstring is its sites' offsets from the terrain's corner: x, then z, each
 * in just enough bits to span the longer side. */
#include <math.h>

#include "base/error.h"
#include "search/search.h"

enum { CHANCE_BITS = 16 };

static int bits_for(settle_area area) {
    int bits = 1;
    while (1 << bits < max_int(area_width(area), area_depth(area))) bits++;
    return bits;
}

static settle_status score_children(settle_search *search, int first, settle_error *error) {
    for (int i = first; i < search->population; i += LARGEST_BATCH)
        TRY(stl_fitness_score(search->fitness, &search->children[i],
                              min_int(LARGEST_BATCH, search->population - i), search->sites, QUICK, NULL,
                              error));
    return SETTLE_OK;
}

static settle_status found(settle_search *search, settle_error *error) {
    settle_area area = search->fitness->terrain->area;
    int span = 1 << bits_for(area);
    for (int i = 0; i < search->population; i++)
        for (int site = 0; site < search->sites; site++) {
            int x = area.x0 + random_below(&search->random, span),
                z = area.z0 + random_below(&search->random, span);
            search->children[i].plots[site] = search_plot(search, site, x, z);
        }
    TRY(score_children(search, 0, error));
    search->living = search->population;
    return SETTLE_OK;
}

INLINE void cross(const settle_search *search, random_stream *random, settle_plot *child) {
    const settle_plot *pair[2];
    pair[0] = search_select(search, random, search->population)->plots;
    pair[1] = search_select(search, random, search->population)->plots;
    uint32_t chance = (uint32_t)(search->options.crossover * (1 << CHANCE_BITS));
    uint64_t draws = 0;
    for (int site = 0; site < search->sites; site++, draws >>= CHANCE_BITS) {
        if (site % (64 / CHANCE_BITS) == 0) draws = random_next(random);
        child[site] = pair[(uint16_t)draws < chance][site];
    }
}

INLINE void flip_bit(settle_search *search, settle_plot *plots, int site, int bit, int bits) {
    settle_area area = search->fitness->terrain->area;
    int x = (plots[site].x - area.x0) ^ (1 << bit & ((1 << bits) - 1)),
        z = (plots[site].z - area.z0) ^ 1 << bit >> bits;
    plots[site] = search_plot(search, site, area.x0 + x, area.z0 + z);
}

/* Draws the number of bits between flips, which is far quicker than a draw for each bit, and just as likely.
 * Several are drawn ahead, so that the processor can overlap them. */
INLINE void mutate(settle_search *search, random_stream *random, genome *children, int count) {
    if (search->options.mutation == 0) return;
    int bits = bits_for(search->fitness->terrain->area), length = 2 * bits * search->sites,
        total = count * length;
    double mean_run = 1 / fabs(portable_log(1 - search->options.mutation));
    for (int last = -1; last < total;) {
        double chances[LANES];
        for (int i = 0; i < LANES; i++) chances[i] = random_unit(random);
        int position[LANES];
        for (int i = 0; i < LANES; i++) {
            double run = -portable_log(chances[i]) * mean_run;
            position[i] = (int)(run < total ? run : total);
        }
        for (int i = 0; i < LANES; i++) position[i] = last += 1 + position[i];
        for (int i = 0; i < LANES && position[i] < total; i++) {
            int within = position[i] % length;
            flip_bit(search, children[position[i] / length].plots, within / (2 * bits), within % (2 * bits),
                     bits);
        }
    }
}

INLINE void make_children(settle_search *search, int elite) {
    random_stream random = search->random;
    for (int i = elite; i < search->population; i++) cross(search, &random, search->children[i].plots);
    mutate(search, &random, search->children + elite, search->population - elite);
    search->random = random;
}

KERNEL(make_children, (settle_search * search, int elite), (search, elite));

static settle_status breed(settle_search *search, settle_error *error) {
    int elite = (int)search->options.elite;
    stl_search_rank(search, elite);
    for (int i = 0; i < elite; i++) stl_genome_copy(search, &search->children[i], &search->parents[i]);
    make_children_on[search->fitness->instructions](search, elite);
    return score_children(search, elite, error);
}

static void spend_effort(settle_search_options *options) {
    options->generations = (uint32_t)fmin(ceil(options->generations * options->effort), UINT32_MAX);
}

const search_method stl_classic_method = {
    .population = 50, .generations = 1000, .spend_effort = spend_effort, .found = found, .breed = breed};
