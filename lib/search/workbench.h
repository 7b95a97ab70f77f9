/* A layout being worked on. A house is taken out of the tally, and LANES sites are priced for it at once. */
#ifndef STL_WORKBENCH_H
#define STL_WORKBENCH_H

#include <string.h>

#include "fitness/tally.h"
#include "search/search.h"

typedef struct {
    site_arrays sites; /* Only its centres are kept up, and its count of the sites in place. */
    settle_search *search;
    random_stream random;
    settle_plot plots[VILLAGE_SITES];
    tally_frame frame;
    tally sum;
    int in_wedge[WEDGES];
} workbench;

/* LANES sites on a grid from a corner, with 1 << row_shift in each row. */
typedef struct {
    int x, z, stride, row_shift;
} patch;

typedef struct {
    double cost; /* Of every term but LOF. Infinite if no site fits. */
    int x, z;
} offer;

/* Five of these come out of one draw. */
INLINE int draw_small(uint64_t *bits, int limit) {
    return random_part(bits, 12, limit);
}

INLINE void bench_put(workbench *bench, tally rest, int site, settle_plot house) {
    tally_entry entry = entry_for(bench->plots, house);
    bench->plots[site] = house;
    move_centre(&bench->sites, site, &house);
    bench->sum = tally_add(rest, &bench->frame, entry);
    bench->in_wedge[wedge_of(entry)]++;
}

/* Takes up the first `count` plots of a layout, among which there must be no fault. */
INLINE void bench_load(workbench *bench, const settle_plot *plots, int count) {
    memcpy(bench->plots, plots, (size_t)count * sizeof *plots);
    fill_arrays(&bench->sites, plots, count);
    bench->frame = frame_around(bench->search->fitness, plots[0], bench->search->sites);
    bench->sum = tally_of_layout(&bench->frame, &bench->sites);
    memset(bench->in_wedge, 0, sizeof bench->in_wedge);
    for (int site = 1; site < count; site++) bench->in_wedge[wedge_of(entry_for(plots, plots[site]))]++;
}

/* Gives each site of a patch, and whether the house could move there as far as the other plots go. */
INLINE void find_room(workbench *bench, int site, patch grid, int *x, int *z, int *fits) {
    settle_area corners = bench->search->house_sites.corners;
    site_arrays *sites = &bench->sites;
    int side = bench->search->house_sites.side, gap = bench->search->fitness->options.gap,
        pitch = 2 * (side + gap);
    int own_x = sites->x[site], own_z = sites->z[site], wider = bench->plots[0].side - side;
    int east[LANES], south[LANES], room[LANES];
    EACH_LANE (lane) {
        x[lane] =
            clamp_int(grid.x + (lane & ((1 << grid.row_shift) - 1)) * grid.stride, corners.x0, corners.x1);
        z[lane] = clamp_int(grid.z + (lane >> grid.row_shift) * grid.stride, corners.z0, corners.z1);
        east[lane] = 2 * x[lane] + side;
        south[lane] = 2 * z[lane] + side;
        int from_worship = span_between(east[lane], south[lane], sites->x[0], sites->z[0]) - wider;
        room[lane] = ((east[lane] == own_x) & (south[lane] == own_z)) ? 0 : from_worship;
    }
    /* Out of its own way, which is quicker than a test in the loop. */
    sites->x[site] = INT32_MAX / 2;
    for (int other = 1; other < sites->count; other++) {
        int other_x = sites->x[other], other_z = sites->z[other];
        EACH_LANE (lane)
            room[lane] = min_int(room[lane], span_between(east[lane], south[lane], other_x, other_z));
    }
    sites->x[site] = own_x;
    EACH_LANE (lane) fits[lane] = room[lane] >= pitch;
}

/* The cheapest site of a patch, once each has been made dearer by a random amount of up to `noise`. */
INLINE offer bench_best_offer(workbench *bench, tally rest, int site, patch grid, uint64_t luck,
                              float noise) {
    const site_table *table = &bench->search->house_sites;
    int x[LANES], z[LANES], fits[LANES], ranks[LANES], count = bench->search->sites;
    find_room(bench, site, grid, x, z, fits);
    int fitting = 0;
    for (int lane = 0; lane < LANES; lane++) fitting |= fits[lane];
    if (!fitting) return (offer){.cost = INFINITY};
    site_entry entries[LANES];
    EACH_LANE (lane)
        entries[lane] =
            table->entries[(z[lane] - table->corners.z0) * table->width + x[lane] - table->corners.x0];
    double cost[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        settle_plot house = {
            x[lane], z[lane], table->side, entry_level(entries[lane]), entry_earthwork(entries[lane]), 0, 0};
        cost[lane] = tally_cost(tally_add(rest, &bench->frame, entry_for(&bench->frame.worship, house)),
                                &bench->frame, count);
        uint32_t draw = ((uint32_t)luck + (uint32_t)lane * ((uint32_t)(luck >> 32) | 1)) * 0x9e3779b1U;
        float rough = (float)cost[lane] + noise * 0x1p-24F * (float)(int)(draw >> 8);
        /* Positive floats are in the order of their bits, and the lowest bits can name the lane. */
        int bits;
        memcpy(&bits, &rough, sizeof bits);
        ranks[lane] = (fits[lane] & (entries[lane] < UNUSABLE_SITE)) ? (bits & -LANES) | lane : INT32_MAX;
    }
    int least = INT32_MAX;
    for (int lane = 0; lane < LANES; lane++) least = min_int(least, ranks[lane]);
    int lane = least & (LANES - 1);
    return (offer){least == INT32_MAX ? INFINITY : cost[lane], x[lane], z[lane]};
}

/* Four rows of four somewhere around the worship place, and up to `further` blocks beyond where most houses
 * are. */
INLINE patch patch_in_village(const workbench *bench, int further, uint64_t *bits) {
    const settle_fitness_options *figures = &bench->search->fitness->options;
    int stride = 9, shift = (figures->worship_side - figures->house_side - 3 * stride) / 2;
    int ring =
        max_int(figures->quiet_radius, (figures->worship_side + figures->house_side) / 2 + figures->gap);
    int reach = ring + (figures->house_side + figures->gap) * (bench->search->sites + 24) / 26 + further;
    int dx = draw_small(bits, 2 * reach + 1) - reach, dz = draw_small(bits, 2 * reach + 1) - reach;
    return (patch){bench->plots[0].x + shift + dx, bench->plots[0].z + shift + dz, stride, 2};
}

#endif
