/* Simulated annealing. The sites take turns, and most moves are turned down by the tally alone, before LOF.
 */
#include "search/anneal.h"

#include "base/error.h"
#include "search/workbench.h"

/* Of each hundred moves of a house. The rest are leaps to anywhere in the village. */
enum { NUDGES = 32, STEPS = 22, JOINS = 24 };

/* The heat that cooling ends at, over that which it starts at. */
static const double LAST_HEAT = 0.03;

typedef struct {
    workbench bench;
    layout_score score;
    double heat, cutoff; /* For the move in hand: its temperature, and the cost above which it fails. */
    settle_status status;
    settle_error *error;
} forge;

/* Four rows of four, over a site. */
INLINE patch patch_over(const settle_plot *house, int stride, uint64_t *bits) {
    int back = 2 * stride + stride / 2, slack = 2 * stride;
    int dx = draw_small(bits, slack) - back, dz = draw_small(bits, slack) - back;
    return (patch){house->x + dx, house->z + dz, stride, 2};
}

/* A line along one side of another house, as near to it as may be. */
INLINE patch patch_beside(const workbench *bench, uint64_t *bits) {
    const settle_plot *other = &bench->plots[1 + draw_small(bits, bench->sites.count - 1)];
    int pitch = other->side + bench->search->fitness->options.gap, side = draw_small(bits, SIDES);
    int across = side & 1 ? pitch : -pitch,
        along = draw_small(bits, max_int(2 * pitch + 2 - LANES, 1)) - pitch;
    return side & 2 ? (patch){other->x + across, other->z + along, 1, 0}
                    : (patch){other->x + along, other->z + across, 1, 4};
}

INLINE patch draw_patch(const workbench *bench, int site, uint64_t bits) {
    int kind = draw_small(&bits, 100);
    if (kind < NUDGES + STEPS) return patch_over(&bench->plots[site], kind < NUDGES ? 1 : 4, &bits);
    return kind < NUDGES + STEPS + JOINS ? patch_beside(bench, &bits) : patch_in_village(bench, 0, &bits);
}

/* A caller's term may be negative, and so bring a cost back under the cutoff. */
INLINE bool is_hopeless(const forge *fire, double cost_so_far) {
    return cost_so_far > fire->cutoff &&
           (!fire->bench.search->fitness->custom.count || cost_so_far == INFINITY);
}

/* Adds the terms that the tally lacks, and takes the cost if the move passes. */
INLINE bool accept(forge *fire, double cost, const settle_plot *plots, const site_arrays *sites) {
    const settle_fitness *fitness = fire->bench.search->fitness;
    double custom = 0, excess;
    stl_outlier_excess(fitness, sites, 1, QUICK, &excess);
    if (fitness->custom.count)
        fire->status = stl_fitness_score_custom(fitness, plots, sites->count, &custom, NULL, fire->error);
    cost = cost + fitness->weights[SETTLE_TERM_LOF] * excess + custom;
    if (fire->status != SETTLE_OK || cost > fire->cutoff) return false;
    fire->score = (layout_score){cost, custom, true};
    return true;
}

INLINE void move_house(forge *fire, int site) {
    workbench *bench = &fire->bench;
    uint64_t bits = random_next(&bench->random), luck = random_next(&bench->random);
    /* The offers know nothing of a caller's term, so half of them are then made blindly. */
    float noise = bench->search->fitness->custom.count && luck >> 63 ? 1e30F : (float)(2 * fire->heat);
    tally_entry entry = entry_for(bench->plots, bench->plots[site]);
    int *in_wedge = &bench->in_wedge[wedge_of(entry)];
    tally rest = tally_remove(bench->sum, &bench->frame, entry, *in_wedge == 1);
    offer best = bench_best_offer(bench, rest, site, draw_patch(bench, site, bits), luck, noise);
    if (is_hopeless(fire, best.cost)) return;

    settle_plot old = bench->plots[site], moved = search_plot(bench->search, site, best.x, best.z);
    bench->plots[site] = moved;
    move_centre(&bench->sites, site, &moved);
    if (accept(fire, best.cost, bench->plots, &bench->sites)) {
        --*in_wedge;
        bench_put(bench, rest, site, moved);
    } else {
        bench->plots[site] = old;
        move_centre(&bench->sites, site, &old);
    }
}

INLINE bool intrudes_on(const settle_plot *worship, settle_plot house, int dx, int dz, int64_t quiet_radius) {
    tally_entry entry = entry_for(worship, house);
    int64_t east = entry.east, south = entry.south;
    return (east * east + south * south < 4 * quiet_radius * quiet_radius) & (east * dx + south * dz > 0);
}

/* Good layouts are jammed tight, so the worship place pushes the houses in its way, and they push others. */
INLINE bool push(const workbench *bench, int dx, int dz, settle_plot *pushed) {
    const settle_fitness_options *figures = &bench->search->fitness->options;
    int queue[VILLAGE_SITES], queued = 1;
    queue[0] = 0;
    for (int site = 1; site < bench->sites.count; site++) queue[site] = site;
    for (int next = 0; next < queued; next++) {
        int site = queue[next];
        settle_plot moved =
            search_plot(bench->search, site, bench->plots[site].x + dx, bench->plots[site].z + dz);
        if (!plot_is_usable(&moved)) return false;
        pushed[site] = moved;
        for (int waiting = queued; waiting < bench->sites.count; waiting++) {
            int other = queue[waiting];
            if (!plots_overlap(&moved, &bench->plots[other], figures->gap) &&
                (site || !intrudes_on(&moved, bench->plots[other], dx, dz, figures->quiet_radius)))
                continue;
            queue[waiting] = queue[queued];
            queue[queued++] = other;
        }
    }
    for (int next = queued; next < bench->sites.count; next++)
        pushed[queue[next]] = bench->plots[queue[next]];
    return true;
}

INLINE void move_worship(forge *fire) {
    workbench *bench = &fire->bench;
    uint64_t bits = random_next(&bench->random);
    int reach = draw_small(&bits, 2) ? 3 : 1, count = bench->sites.count;
    int dx = draw_small(&bits, 2 * reach + 1) - reach, dz = draw_small(&bits, 2 * reach + 1) - reach;
    settle_plot pushed[VILLAGE_SITES];
    if (!(dx | dz) || !push(bench, dx, dz, pushed)) return;

    tally_frame frame = bench->frame;
    frame.worship = pushed[0];
    site_arrays sites;
    fill_arrays(&sites, pushed, count);
    double cost = tally_cost(tally_of_layout(&frame, &sites), &frame, count);
    if (!is_hopeless(fire, cost) && accept(fire, cost, pushed, &sites)) bench_load(bench, pushed, count);
}

INLINE void anneal(forge *fire, genome *member, int64_t moves, double temperature) {
    workbench *bench = &fire->bench;
    int count = bench->search->sites, site = 0;
    bench_load(bench, member->plots, count);
    /* Heat goes by what a site costs here, and so suits any land and any scale of weights. */
    double site_cost = tally_cost(bench->sum, &bench->frame, count) / count, step = 1 / (double)moves;
    for (int64_t left = moves; left > 0 && fire->status == SETTLE_OK; left--) {
        double share = (double)left * step;
        fire->heat = site_cost * temperature * (LAST_HEAT + share * share);
        fire->cutoff = fire->score.cost + fire->heat * random_exponential(&bench->random);
        site = site + 1 < count ? site + 1 : 0;
        if (site)
            move_house(fire, site);
        else
            move_worship(fire);
        if (fire->score.cost >= member->score.cost) continue;
        member->score = fire->score;
        memcpy(member->plots, bench->plots, (size_t)count * sizeof *member->plots);
    }
}

KERNEL(anneal, (forge * fire, genome *member, int64_t moves, double temperature),
       (fire, member, moves, temperature));

settle_status stl_anneal(settle_search *search, random_stream *random, genome *member, int64_t moves,
                         double temperature, settle_error *error) {
    forge fire;
    fire.bench.search = search;
    fire.bench.random = *random;
    fire.score = member->score;
    fire.status = SETTLE_OK;
    fire.error = error;
    anneal_on[search->fitness->instructions](&fire, member, moves, temperature);
    *random = fire.bench.random;
    return fire.status;
}
