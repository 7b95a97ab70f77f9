#include "fitness/crowd.h"

#include <math.h>
#include <string.h>

typedef struct {
    int count;
    int16_t sites[MAX_SITES];
} site_list;

typedef struct {
    site_list list;
    uint64_t bits[MAX_SITES / 64 + 1];
} site_set;

static int cell_of(int column, int row) {
    return (row & (CROWD_GRID - 1)) * CROWD_GRID + (column & (CROWD_GRID - 1));
}

static int16_t *cell_under(crowd *sites, const crowd_member *member) {
    return &sites->cells[cell_of(member->x >> sites->cell_shift, member->z >> sites->cell_shift)];
}

static void file(crowd *sites, int site, const settle_plot *plot) {
    crowd_member *member = &sites->members[site];
    member->x = 2 * plot->x + plot->side;
    member->z = 2 * plot->z + plot->side;
    member->next_in_cell = *cell_under(sites, member);
    *cell_under(sites, member) = (int16_t)(site + 1);
}

void stl_crowd_add(crowd *sites, const settle_plot *house) {
    file(sites, sites->count++, house);
}

void stl_crowd_start(crowd *sites, const settle_fitness_options *options, const settle_plot *plots,
                     int count) {
    sites->options = options;
    sites->count = sites->cell_shift = 0;
    while (1 << sites->cell_shift < 2 * (options->house_side + options->gap)) sites->cell_shift++;
    memset(sites->cells, 0, sizeof sites->cells);
    for (int i = 0; i < count; i++) stl_crowd_add(sites, &plots[i]);
}

/* Finds at least the sites that are within a distance. Where that is quicker, it finds all. */
static void gather(const crowd *sites, int x, int z, int distance, site_list *found) {
    settle_area cells = area_shift(area_grow(area_square(x, z, 1), distance), sites->cell_shift);
    found->count = 0;
    if (area_width(cells) > CROWD_GRID || area_width(cells) * area_depth(cells) > sites->count) {
        for (; found->count < sites->count; found->count++)
            found->sites[found->count] = (int16_t)found->count;
        return;
    }
    for (int row = cells.z0; row <= cells.z1; row++)
        for (int column = cells.x0; column <= cells.x1; column++)
            for (int link = sites->cells[cell_of(column, row)]; link;
                 link = sites->members[link - 1].next_in_cell)
                found->sites[found->count++] = (int16_t)(link - 1);
}

int stl_crowd_count_overlaps(const crowd *sites, const settle_plot *house, int except) {
    int x = 2 * house->x + house->side, z = 2 * house->z + house->side,
        apart = house->side + 2 * sites->options->gap;
    int overlaps =
        span_between(x, z, sites->members->x, sites->members->z) < apart + sites->options->worship_side;
    site_list near;
    gather(sites, x, z, apart + house->side - 1, &near);
    for (int i = 0; i < near.count; i++) {
        const crowd_member *other = &sites->members[near.sites[i]];
        overlaps += near.sites[i] && near.sites[i] != except &&
                    span_between(x, z, other->x, other->z) < apart + house->side;
    }
    return overlaps;
}

static double distance_between(const crowd_member *a, const crowd_member *b) {
    int64_t dx = a->x - b->x, dz = a->z - b->z;
    return sqrt((double)(dx * dx + dz * dz));
}

/* Ranks the nearest among some sites. The lower index wins a tie. */
static void rank_neighbours(crowd *sites, int site, const site_list *among) {
    crowd_member *own = &sites->members[site];
    int last = sites->neighbours - 1;
    double least[MAX_LOF_NEIGHBOURS];
    for (int rank = 0; rank < MAX_LOF_NEIGHBOURS; rank++) least[rank] = INFINITY;
    for (int i = 0; i < among->count; i++) {
        int16_t other = among->sites[i];
        double distance = distance_between(own, &sites->members[other]);
        for (int rank = last; rank >= 0 && other != site; rank--) {
            if (distance > least[rank] || (distance == least[rank] && other > own->near[rank])) break;
            if (rank < last) least[rank + 1] = least[rank], own->near[rank + 1] = own->near[rank];
            least[rank] = distance;
            own->near[rank] = other;
        }
    }
    own->furthest = least[last];
}

/* A follower's link names both it and the rank at which it has this neighbour. */
static int16_t *link_after(crowd *sites, int link) {
    return &sites->members[(link - 1) / MAX_LOF_NEIGHBOURS].next_follower[(link - 1) % MAX_LOF_NEIGHBOURS];
}

static void find_neighbours(crowd *sites, int site) {
    crowd_member *own = &sites->members[site];
    site_list near;
    near.count = 0;
    own->furthest = INFINITY;
    for (int distance = 3 << sites->cell_shift >> 1; near.count < sites->count; distance *= 2) {
        gather(sites, own->x, own->z, distance, &near);
        rank_neighbours(sites, site, &near);
        if (own->furthest <= distance) break;
    }
    if (own->furthest > sites->widest) sites->widest = own->furthest;
    for (int rank = 0; rank < sites->neighbours; rank++) {
        int16_t *first = &sites->members[own->near[rank]].first_follower;
        own->next_follower[rank] = *first;
        *first = (int16_t)(site * MAX_LOF_NEIGHBOURS + rank + 1);
    }
}

static void forget_neighbours(crowd *sites, int site) {
    for (int rank = 0; rank < sites->neighbours; rank++) {
        int16_t *link = &sites->members[sites->members[site].near[rank]].first_follower;
        while (*link != site * MAX_LOF_NEIGHBOURS + rank + 1) link = link_after(sites, *link);
        *link = *link_after(sites, *link);
    }
}

static void find_reach(crowd *sites, int site) {
    crowd_member *own = &sites->members[site];
    double sum = 0;
    for (int rank = 0; rank < sites->neighbours; rank++) {
        const crowd_member *other = &sites->members[own->near[rank]];
        sum += fmax(distance_between(own, other), other->furthest);
    }
    own->reach = fmax(sum / sites->neighbours, 2 * sites->options->lof_least_reach);
}

static void find_excess(crowd *sites, int site) {
    crowd_member *own = &sites->members[site];
    double density = 0, before = own->excess;
    for (int rank = 0; rank < sites->neighbours; rank++) density += 1 / sites->members[own->near[rank]].reach;
    own->excess = fmax(density / sites->neighbours * own->reach - sites->options->lof_threshold, 0);
    sites->excess += own->excess - before;
}

void stl_crowd_measure(crowd *sites) {
    sites->neighbours = min_int(sites->options->lof_neighbours, sites->count - 1);
    sites->excess = sites->widest = 0;
    for (int i = 0; i < sites->count; i++) sites->members[i].excess = sites->members[i].first_follower = 0;
    for (int i = 0; i < sites->count; i++) find_neighbours(sites, i);
    for (int i = 0; i < sites->count; i++) find_reach(sites, i);
    for (int i = 0; i < sites->count; i++) find_excess(sites, i);
}

static void include(site_set *set, int site) {
    uint64_t *word = &set->bits[site / 64], bit = UINT64_C(1) << site % 64;
    if (!(*word & bit)) set->list.sites[set->list.count++] = (int16_t)site;
    *word |= bit;
}

static void include_followers(crowd *sites, site_set *set) {
    for (int i = 0, end = set->list.count; i < end; i++)
        for (int link = sites->members[set->list.sites[i]].first_follower; link;
             link = *link_after(sites, link))
            include(set, (link - 1) / MAX_LOF_NEIGHBOURS);
}

/* Each of LOF's three steps can change for the followers of those that changed in the step before. */
void stl_crowd_move(crowd *sites, int site, const settle_plot *house) {
    crowd_member *moved = &sites->members[site];
    int16_t *link = cell_under(sites, moved);
    while (*link != site + 1) link = &sites->members[*link - 1].next_in_cell;
    *link = moved->next_in_cell;
    file(sites, site, house);

    site_set changed;
    changed.list.count = 0;
    memset(changed.bits, 0, sizeof changed.bits);
    include(&changed, site);
    include_followers(sites, &changed);
    site_list near;
    gather(sites, moved->x, moved->z, (int)sites->widest, &near);
    for (int i = 0; i < near.count; i++)
        if (distance_between(moved, &sites->members[near.sites[i]]) <= sites->members[near.sites[i]].furthest)
            include(&changed, near.sites[i]);
    for (int i = 0; i < changed.list.count; i++) {
        forget_neighbours(sites, changed.list.sites[i]);
        find_neighbours(sites, changed.list.sites[i]);
    }
    include_followers(sites, &changed);
    for (int i = 0; i < changed.list.count; i++) find_reach(sites, changed.list.sites[i]);
    include_followers(sites, &changed);
    for (int i = 0; i < changed.list.count; i++) find_excess(sites, changed.list.sites[i]);
}

double stl_crowd_excess_near(const crowd *sites, int site) {
    double excess = sites->members[site].excess;
    for (int rank = 0; rank < sites->neighbours; rank++)
        excess += sites->members[sites->members[site].near[rank]].excess;
    return excess;
}
