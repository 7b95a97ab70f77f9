/* A town is judged from afar: the land is cut into cells that hold about a house each, and a worship site is
 * worth what the cells around it save, against the price of a house on the outskirts. */
#include "base/error.h"
#include "base/parallel.h"
#include "fitness/tally.h"
#include "search/town.h"

enum { TILES_IN_A_RADIUS = 5, SITES_IN_A_TILE = 2, SAMPLING = 2 };

/* A town's radius on hard land, in cells, over the root of the number of its houses. */
static const double RADIUS = 0.85;

/* The share of the houses that one block more of height is taken to put under the worship place. */
static const double HOUSES_TO_A_LEVEL = 0.03;

typedef struct {
    double worth;
    settle_plot worship;
} prospect;

typedef struct {
    settle_search *search;
    int cell, radius, tile; /* The first in columns, and the others in cells. */
    settle_area cells, tiles;
    site_entry *houses; /* The best of each cell. */
    prospect *prospects;
} town_scout;

static settle_status pool_row(void *context, size_t row, unsigned worker, settle_error *error) {
    (void)worker, (void)error;
    const town_scout *map = context;
    const site_table *table = &map->search->house_sites;
    site_entry *best = &map->houses[area_index(map->cells, 0, (int)row)];
    for (int column = 0; column <= map->cells.x1; column++) best[column] = OUTSIDE_SITE;
    for (int z = (int)row * map->cell; z < min_int(((int)row + 1) * map->cell, table->depth); z += SAMPLING)
        for (int x = 0; x < table->width; x += SAMPLING) {
            site_entry entry = table->entries[(size_t)z * (size_t)table->width + (size_t)x];
            if (entry < best[x / map->cell]) best[x / map->cell] = entry;
        }
    return SETTLE_OK;
}

static double appraise(const town_scout *map, settle_plot worship) {
    const settle_search *search = map->search;
    settle_area land = search->house_sites.corners;
    tally_frame frame = frame_around(search->fitness, worship, search->sites);
    double outskirts = cost_alone(&frame, (tally_entry){.east = 2 * map->radius * map->cell,
                                                        .level = worship.level + 1,
                                                        .earthwork = 100}) +
                       1;
    double worth = -frame.weights[SETTLE_TERM_EARTHWORK] * worship.earthwork;
    settle_area near = area_intersect(
        area_grow(area_square((worship.x - land.x0) / map->cell, (worship.z - land.z0) / map->cell, 1),
                  map->radius),
        map->cells);
    for (int row = near.z0; row <= near.z1; row++)
        for (int column = near.x0; column <= near.x1; column++) {
            site_entry entry = map->houses[area_index(map->cells, column, row)];
            if (entry >= UNUSABLE_SITE) continue;
            settle_plot house = {land.x0 + column * map->cell + map->cell / 2,
                                 land.z0 + row * map->cell + map->cell / 2,
                                 search->house_sites.side,
                                 entry_level(entry),
                                 entry_earthwork(entry),
                                 0,
                                 0};
            worth += fmax(outskirts - cost_alone(&frame, entry_for(&worship, house)), 0);
        }
    return worth;
}

/* Tries a tile's flattest site, and its best for height. Chance settles ties, so that seeds differ on flat
 * land. */
static settle_status scout_tile(void *context, size_t index, unsigned worker, settle_error *error) {
    (void)worker, (void)error;
    const town_scout *map = context;
    settle_search *search = map->search;
    const double *weights = search->fitness->weights;
    settle_area land = search->worship_sites.corners;
    settle_position tile = area_column(map->tiles, index);
    int side = map->tile * map->cell;
    settle_area corners =
        area_intersect(area_square(land.x0 + tile.x * side, land.z0 + tile.z * side, side), land);
    random_stream random = random_open(search->seed, STREAM_SCOUT, (uint32_t)index);
    prospect best[SITES_IN_A_TILE] = {{.worth = -INFINITY}, {.worth = -INFINITY}},
             *chosen = &map->prospects[index];
    for (int z = corners.z0; z <= corners.z1; z += SAMPLING)
        for (int x = corners.x0; x <= corners.x1; x += SAMPLING) {
            settle_plot plot = search_plot(search, 0, x, z);
            double worth = -weights[SETTLE_TERM_EARTHWORK] * (plot.earthwork + random_unit(&random));
            for (int i = 0; i < SITES_IN_A_TILE && plot_is_usable(&plot); i++) {
                if (worth > best[i].worth) best[i] = (prospect){worth, plot};
                worth += weights[SETTLE_TERM_HIERARCHY] * HOUSES_TO_A_LEVEL * search->sites * plot.level;
            }
        }
    *chosen = (prospect){.worth = -INFINITY};
    for (int i = 0; i < SITES_IN_A_TILE && best[i].worship.side; i++) {
        /* Among sites as good, any will do. */
        best[i].worth = appraise(map, best[i].worship) * (1 + random_unit(&random) / 100);
        if (best[i].worth > chosen->worth) *chosen = best[i];
    }
    return SETTLE_OK;
}

static bool is_apart(const settle_search *search, int count, const settle_plot *worship, int distance) {
    for (int i = 0; i < count; i++)
        if (span_between(worship->x, worship->z, search->children[i].plots->x, search->children[i].plots->z) <
            distance)
            return false;
    return true;
}

/* Half are simply the best, and the rest are the best of other places. */
static int choose(const town_scout *map) {
    settle_search *search = map->search;
    int count = 0;
    for (int tried = 0; tried < 2 * search->population && count < search->population; tried++) {
        int distance = tried % 2 ? map->radius * map->cell : 1;
        const prospect *best = NULL;
        for (const prospect *next = map->prospects; next < map->prospects + area_size(map->tiles); next++)
            if (next->worship.side && (!best || next->worth > best->worth) &&
                is_apart(search, count, &next->worship, distance))
                best = next;
        if (best) search->children[count++].plots[0] = best->worship;
    }
    /* With no usable site at all, any will do to show that there is no room. */
    settle_area land = search->fitness->terrain->area;
    if (!count) search->children[count++].plots[0] = search_plot(search, 0, land.x0, land.z0);
    return count;
}

settle_status stl_scout_town_sites(settle_search *search, int *count, settle_error *error) {
    const settle_fitness_options *figures = &search->fitness->options;
    town_scout map = {search, .cell = max_int(3 * (figures->house_side + figures->gap) / 2, 8),
                      .radius = (int)(RADIUS * sqrt(search->sites)) + 1};
    map.tile = map.radius / TILES_IN_A_RADIUS + 1;
    settle_area land = search->fitness->terrain->area;
    map.cells = (settle_area){0, 0, area_width(land) / map.cell, area_depth(land) / map.cell};
    map.tiles = (settle_area){0, 0, map.cells.x1 / map.tile, map.cells.z1 / map.tile};
    map.houses = malloc(area_size(map.cells) * sizeof *map.houses);
    map.prospects = malloc(area_size(map.tiles) * sizeof *map.prospects);
    settle_status status = map.houses && map.prospects ? SETTLE_OK : FAIL_MEMORY(error);
    if (status == SETTLE_OK)
        status =
            stl_parallel_run((size_t)area_depth(map.cells), search->options.threads, pool_row, &map, error);
    if (status == SETTLE_OK)
        status = stl_parallel_run(area_size(map.tiles), search->options.threads, scout_tile, &map, error);
    if (status == SETTLE_OK) *count = choose(&map);
    free(map.houses);
    free(map.prospects);
    return status;
}
