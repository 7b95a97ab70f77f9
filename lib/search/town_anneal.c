/* Simulated annealing among a town's lots. Nothing in a move takes longer in a larger town, but a caller's
 * term. */
#include <string.h>

#include "base/error.h"
#include "fitness/tally.h"
#include "search/town.h"

enum { NUDGE = 3, NUDGES_FOR_A_LEAP = 2 };

typedef struct {
    settle_search *search;
    const town_lots *lots;
    tally_frame frame;
    tally sum;
    int in_wedge[WEDGES];
    layout_score score;
    settle_plot plots[MAX_SITES];
    crowd sites;
} town_forge;

/* An outside plot if what was drawn is no lot. */
static settle_plot draw_lot(const town_forge *fire, int site, random_stream *random) {
    const town_lots *lots = fire->lots;
    if (!random_below(random, NUDGES_FOR_A_LEAP + 1))
        return plot_of_lot(fire->search, lots, (size_t)random_below(random, (int)lots->ranked.count));
    int x = fire->plots[site].x + random_between(random, -NUDGE, NUDGE);
    int z = fire->plots[site].z + random_between(random, -NUDGE, NUDGE);
    bool is_lot = area_holds(lots->corners, x, z) && lots->is_lot[area_index(lots->corners, x, z)];
    return is_lot ? search_plot(fire->search, site, x, z) : (settle_plot){.outside = 1};
}

static void put(town_forge *fire, int site, settle_plot house) {
    fire->plots[site] = house;
    stl_crowd_move(&fire->sites, site, &house);
}

static settle_status try_move(town_forge *fire, int site, settle_plot moved, double cutoff,
                              settle_error *error) {
    const settle_fitness *fitness = fire->search->fitness;
    settle_plot old = fire->plots[site];
    tally_entry from = entry_for(fire->plots, old), to = entry_for(fire->plots, moved);
    tally sum = tally_add(tally_remove(fire->sum, &fire->frame, from, fire->in_wedge[wedge_of(from)] == 1),
                          &fire->frame, to);
    double cost = tally_cost(sum, &fire->frame, fire->sites.count),
           weight = fitness->weights[SETTLE_TERM_LOF], custom;
    /* LOF seldom falls by more than it is around the house. A caller's term may fall by anything. */
    double hope = cost + weight * (fire->sites.excess - stl_crowd_excess_near(&fire->sites, site));
    if ((hope > cutoff && !fitness->custom.count) || stl_crowd_count_overlaps(&fire->sites, &moved, site))
        return SETTLE_OK;

    double widest = fire->sites.widest;
    put(fire, site, moved);
    TRY(stl_fitness_score_custom(fitness, fire->plots, fire->sites.count, &custom, NULL, error));
    cost += weight * fire->sites.excess + custom;
    if (cost > cutoff) {
        put(fire, site, old);
        fire->sites.widest = widest;
        return SETTLE_OK;
    }
    fire->in_wedge[wedge_of(from)]--;
    fire->in_wedge[wedge_of(to)]++;
    fire->sum = sum;
    fire->score = (layout_score){cost, custom, true};
    return SETTLE_OK;
}

static settle_status anneal(town_forge *fire, random_stream *random, int64_t moves, double temperature,
                            settle_error *error) {
    int count = fire->search->sites, site = 0;
    fire->frame = frame_around(fire->search->fitness, *fire->plots, count);
    fire->sum = tally_of_town(&fire->frame, fire->plots, count);
    for (int i = 1; i < count; i++) fire->in_wedge[wedge_of(entry_for(fire->plots, fire->plots[i]))]++;
    stl_crowd_start(&fire->sites, &fire->search->fitness->options, fire->plots, count);
    stl_crowd_measure(&fire->sites);
    /* Heat goes by what a site would cost in a village here: at a town's own price, the streets would melt.
     */
    double site_cost = (fire->frame.weights[SETTLE_TERM_EARTHWORK] * fire->sum.of[SUM_EARTHWORK] +
                        tally_cost(fire->sum, &fire->frame, count) * USUAL_SITES / count) /
                       count;
    for (int64_t left = moves; left > 0; left--) {
        site = site + 1 < count ? site + 1 : 1;
        settle_plot moved = draw_lot(fire, site, random);
        if (moved.outside) continue;
        double share = (double)left / (double)moves, heat = site_cost * temperature * share * share;
        TRY(try_move(fire, site, moved, fire->score.cost + heat * random_exponential(random), error));
    }
    return SETTLE_OK;
}

settle_status stl_anneal_town(settle_search *search, const town_lots *lots, random_stream *random,
                              genome *member, int64_t moves, double temperature, settle_error *error) {
    town_forge *fire = calloc(1, sizeof *fire);
    if (!fire) return FAIL_MEMORY(error);
    fire->search = search;
    fire->lots = lots;
    fire->score = member->score;
    memcpy(fire->plots, member->plots, (size_t)search->sites * sizeof *fire->plots);
    settle_status status = anneal(fire, random, moves, temperature, error);
    if (status == SETTLE_OK && fire->score.cost < member->score.cost)
        stl_genome_copy(search, member, &(genome){fire->plots, fire->score});
    free(fire);
    return status;
}
