/* The classic search. A genome's bitstring is its sites' offsets from the terrain's corner: x, then z, each
 * in just enough bits to span the longer side. */
#include <math.h>

#include "base/error.h"
#include "search/search.h"

enum { LONGEST_RUN = 64 };

/* Draws the number of bits between flips, which is far quicker than a draw for each bit and just as likely.
 */
typedef struct {
    double unflipped[LONGEST_RUN]; /* The chance that the next i + 1 bits all stay. */
    int64_t until_flip;
    int64_t remaining; /* Bits left to breed in this generation. */
} mutator;

static int bits_for(settle_area area) {
    int bits = 1;
    while (1 << bits < max_int(area_width(area), area_depth(area))) bits++;
    return bits;
}

static int64_t draw_run(const mutator *flips, random_stream *random) {
    int64_t run = 0;
    double draw = random_unit(random);
    for (; draw < flips->unflipped[LONGEST_RUN - 1] && run < flips->remaining; run += LONGEST_RUN)
        draw = random_unit(random);
    int within = 0;
    for (int half = LONGEST_RUN / 2; half; half /= 2)
        within += draw < flips->unflipped[within + half - 1] ? half : 0;
    return run + within;
}

static void start_mutator(mutator *flips, settle_search *search, int section_bits) {
    double stays = 1 - search->options.mutation;
    for (int i = 0; i < LONGEST_RUN; i++) flips->unflipped[i] = i ? flips->unflipped[i - 1] * stays : stays;
    flips->remaining = (int64_t)search->population * search->sites * section_bits;
    flips->until_flip = draw_run(flips, &search->random);
}

/* The bits to flip in the next section. */
static uint32_t draw_flips(mutator *flips, random_stream *random, int section_bits) {
    uint32_t mask = 0;
    for (; flips->until_flip < section_bits; flips->until_flip += 1 + draw_run(flips, random))
        mask |= 1U << flips->until_flip;
    flips->until_flip -= section_bits;
    flips->remaining -= section_bits;
    return mask;
}

static settle_plot decode(settle_search *search, int site, uint32_t section, int bits) {
    settle_area area = search->fitness->terrain->area;
    return stl_search_plot(search, site, area.x0 + (int)(section & ((1U << bits) - 1)),
                           area.z0 + (int)(section >> bits));
}

static uint32_t encode(const settle_search *search, const settle_plot *plot, int bits) {
    settle_area area = search->fitness->terrain->area;
    return (uint32_t)(plot->x - area.x0) | (uint32_t)(plot->z - area.z0) << bits;
}

static settle_status found(settle_search *search, settle_error *error) {
    int bits = bits_for(search->fitness->terrain->area);
    for (int i = 0; i < search->population; i++) {
        genome *child = &search->children[i];
        for (int site = 0; site < search->sites; site++)
            child->plots[site] =
                decode(search, site, (uint32_t)random_below(&search->random, 1 << 2 * bits), bits);
        TRY(stl_search_score(search, child, INFINITY, error));
    }
    return SETTLE_OK;
}

static settle_status breed(settle_search *search, settle_error *error) {
    int bits = bits_for(search->fitness->terrain->area), elite = (int)search->options.elite;
    stl_search_rank(search, elite);
    for (int i = 0; i < elite; i++) stl_genome_copy(search, &search->children[i], &search->parents[i]);

    mutator flips;
    start_mutator(&flips, search, 2 * bits);
    for (int i = elite; i < search->population; i++) {
        const genome *pair[2];
        pair[0] = stl_search_select(search);
        pair[1] = stl_search_select(search);
        genome *child = &search->children[i];
        for (int site = 0; site < search->sites; site++) {
            const settle_plot *plot =
                &pair[random_unit(&search->random) < search->options.crossover]->plots[site];
            uint32_t mask = draw_flips(&flips, &search->random, 2 * bits);
            child->plots[site] = mask ? decode(search, site, encode(search, plot, bits) ^ mask, bits) : *plot;
        }
        TRY(stl_search_score(search, child, INFINITY, error));
    }
    return SETTLE_OK;
}

const search_method stl_classic_method = {
    .population = 50, .generations = 1000, .found = found, .breed = breed};
