/* Every built-in term but LOF follows from a few sums over the sites, so a house can be taken out and put
 * back elsewhere in constant time. doc/cost.md defines the terms. Nothing here branches, so that it
 * vectorises. */
#ifndef STL_TALLY_H
#define STL_TALLY_H

#include <math.h>

#include "fitness/fitness.h"

/* Centres and levels are measured from the worship place's. SUM_LEVELLED counts the sites that have a level.
 */
enum {
    SUM_X,
    SUM_Z,
    SUM_SQUARES,
    SUM_LEVELLED,
    SUM_LEVEL,
    SUM_LEVEL_SQUARES,
    SUM_EARTHWORK,
    SUM_INTRUSION,
    SUM_ABOVE,
    SUMS
};

typedef struct {
    double of[SUMS];
    int outside, drowned, overlaps;
    int wedges, empty_wedges; /* A bit for each that holds a house, and the number that hold none. */
} tally;

/* A house as the tally sees it, with its centre in half blocks from the worship place's. */
typedef struct {
    int east, south, level, earthwork, outside;
} tally_entry;

/* What stays the same while houses move. */
typedef struct {
    settle_plot worship;
    double quiet_radius, climb_squared, per_pair, per_house;
    double weights[SETTLE_TERM_COUNT];
} tally_frame;

INLINE tally_frame frame_around(const settle_fitness *fitness, settle_plot worship, int count) {
    const settle_fitness_options *options = &fitness->options;
    tally_frame frame = {.worship = worship,
                         .quiet_radius = options->quiet_radius,
                         .climb_squared = options->climb * options->climb,
                         .per_pair = 2.0 / (count * (count - 1)),
                         .per_house = 1.0 / (count - 1)};
    for (int term = 0; term < SETTLE_TERM_COUNT; term++) frame.weights[term] = fitness->weights[term];
    /* This one is a mean, and has to keep pace with the sums as a village grows. */
    frame.weights[SETTLE_TERM_CLUSTERING] *= (double)count / USUAL_SITES;
    return frame;
}

/* By comparisons alone, which are exact where an angle would be rounded. */
INLINE int wedge_of(tally_entry house) {
    /* The centre itself counts as lying just east of it. */
    int dx = house.east | ((house.east | house.south) == 0), dz = house.south;
    int second_half = (2 * dz + (dx >> 31)) >> 31, along = (dx ^ second_half) - second_half, across = abs(dz);
    /* Each shift is -1 while the wedge's edge has not been passed. */
    return (second_half & 4) + 3 + ((across - along) >> 31) + (-along >> 31) + ((-along - across) >> 31);
}

INLINE tally_entry entry_for(const settle_plot *worship, settle_plot house) {
    int shift = house.side - worship->side;
    return (tally_entry){2 * (house.x - worship->x) + shift, 2 * (house.z - worship->z) + shift, house.level,
                         house.earthwork, house.outside};
}

/* What a house adds to one of the sums. */
INLINE double share_of(const tally_frame *frame, tally_entry house, int sum) {
    double x = 0.5 * house.east, z = 0.5 * house.south, square = x * x + z * z;
    double intrusion = frame->quiet_radius - sqrt(square);
    int rise = (house.level - frame->worship.level) & (house.outside - 1);
    switch (sum) {
    case SUM_X: return x;
    case SUM_Z: return z;
    case SUM_SQUARES: return square;
    case SUM_LEVELLED: return 1 - house.outside;
    case SUM_LEVEL: return rise;
    case SUM_LEVEL_SQUARES: return rise * rise;
    case SUM_EARTHWORK: return house.earthwork;
    case SUM_INTRUSION: return (intrusion + fabs(intrusion)) / 2;
    default: return clamp_int(rise, 0, 1 - frame->worship.outside);
    }
}

/* This and the next are for a house on usable land that overlaps no other. */
INLINE tally tally_add(tally sum, const tally_frame *frame, tally_entry house) {
    int wedge = wedge_of(house);
    sum.empty_wedges -= ~sum.wedges >> wedge & 1;
    sum.wedges |= 1 << wedge;
    UNROLLED for (int i = 0; i < SUMS; i++) sum.of[i] += share_of(frame, house, i);
    return sum;
}

INLINE tally tally_remove(tally sum, const tally_frame *frame, tally_entry house, bool empties_wedge) {
    sum.empty_wedges += empties_wedge;
    sum.wedges ^= empties_wedge << wedge_of(house);
    UNROLLED for (int i = 0; i < SUMS; i++) sum.of[i] -= share_of(frame, house, i);
    return sum;
}

/* Takes LANES sites at a time, and leaves overlaps at none. */
INLINE tally tally_of_layout(const tally_frame *frame, const site_arrays *sites) {
    /* The worship place is summed as if it were a house, but does not intrude on itself, or fill a wedge. */
    tally sum = {.of[SUM_INTRUSION] = -frame->quiet_radius};
    int origin_x = 2 * frame->worship.x + frame->worship.side,
        origin_z = 2 * frame->worship.z + frame->worship.side;
    for (int first = 0; first < sites->count; first += LANES) {
        double shares[SUMS][LANES];
        int wedges[LANES], left = sites->count - first;
        for (int lane = 0; lane < LANES; lane++) {
            int site = first + lane, is_site = (int)((unsigned)(lane - left) >> 31);
            tally_entry house = {sites->x[site] - origin_x, sites->z[site] - origin_z, sites->level[site],
                                 sites->earthwork[site], sites->outside[site]};
            UNROLLED for (int i = 0; i < SUMS; i++) shares[i][lane] = is_site * share_of(frame, house, i);
            wedges[lane] = min_int(is_site, site) << wedge_of(house);
        }
        UNROLLED for (int i = 0; i < SUMS; i++) sum.of[i] += sum_lanes(shares[i]);
        int faults = 0, filled = 0;
        _Pragma("omp simd reduction(|:filled) reduction(+:faults)") for (int lane = 0; lane < LANES; lane++) {
            filled |= wedges[lane];
            faults += sites->outside[first + lane] + (sites->drowned[first + lane] << 8);
        }
        sum.wedges |= filled;
        sum.outside += faults & 0xff;
        sum.drowned += faults >> 8;
    }
    sum.empty_wedges = WEDGES - __builtin_popcount((unsigned)sum.wedges);
    return sum;
}

/* The same a site at a time, for any number. */
static inline tally tally_of_town(const tally_frame *frame, const settle_plot *plots, int count) {
    tally sum = {.of = {[SUM_LEVELLED] = !plots->outside, [SUM_EARTHWORK] = plots->earthwork},
                 .empty_wedges = WEDGES};
    for (int site = 0; site < count; site++) {
        if (site) sum = tally_add(sum, frame, entry_for(plots, plots[site]));
        sum.outside += plots[site].outside;
        sum.drowned += plots[site].drowned;
    }
    return sum;
}

/* What a house costs if the others are centred on the worship place and level with it, but for LOF and
 * wedges. */
INLINE double cost_alone(const tally_frame *frame, tally_entry house) {
    const double *weights = frame->weights;
    double spread = share_of(frame, house, SUM_SQUARES) +
                    frame->climb_squared * share_of(frame, house, SUM_LEVEL_SQUARES);
    return weights[SETTLE_TERM_EARTHWORK] * house.earthwork +
           weights[SETTLE_TERM_CLUSTERING] * 2 * frame->per_house * spread +
           weights[SETTLE_TERM_HIERARCHY] * share_of(frame, house, SUM_ABOVE) +
           weights[SETTLE_TERM_PROXIMITY] * share_of(frame, house, SUM_INTRUSION);
}

/* The squared differences of all pairs among n values add up to n * sum(v^2) - sum(v)^2. */
INLINE double tally_term(tally sum, const tally_frame *frame, int count, int term) {
    double drift = sum.of[SUM_X] * sum.of[SUM_X] + sum.of[SUM_Z] * sum.of[SUM_Z];
    switch (term) {
    case SETTLE_TERM_EARTHWORK: return sum.of[SUM_EARTHWORK];
    case SETTLE_TERM_OVERLAP: return sum.overlaps;
    case SETTLE_TERM_BOUNDS: return sum.outside;
    case SETTLE_TERM_WATER: return sum.drowned;
    case SETTLE_TERM_HIERARCHY: return sum.of[SUM_ABOVE];
    case SETTLE_TERM_PROXIMITY: return sum.of[SUM_INTRUSION];
    case SETTLE_TERM_CLUSTERING:
        return frame->per_pair * (count * sum.of[SUM_SQUARES] - drift +
                                  frame->climb_squared * (sum.of[SUM_LEVELLED] * sum.of[SUM_LEVEL_SQUARES] -
                                                          sum.of[SUM_LEVEL] * sum.of[SUM_LEVEL]));
    case SETTLE_TERM_OCTANT: return sum.empty_wedges;
    default: return frame->per_house * sqrt(drift);
    }
}

/* The weighted sum of every term but LOF. */
INLINE double tally_cost(tally sum, const tally_frame *frame, int count) {
    double cost = 0;
    UNROLLED for (int term = 0; term < SETTLE_TERM_COUNT; term++) {
        if (term != SETTLE_TERM_LOF) cost += frame->weights[term] * tally_term(sum, frame, count, term);
    }
    return cost;
}

INLINE bool tally_is_valid(tally sum) {
    return !(sum.overlaps | sum.outside | sum.drowned);
}

#endif
