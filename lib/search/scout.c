/* The worship site decides which valley a village ends in. The land is cut into small cells, and the best
 * worship site of each is judged by its own cost and that of the best house in each wedge around it. */
#include <string.h>

#include "base/error.h"
#include "base/parallel.h"
#include "fitness/tally.h"
#include "search/anneal.h"

enum {
    CELL = 3,                       /* Columns along a side. */
    REACH = 16,                     /* Cells from a worship site to the farthest house considered. */
    TILE = 2,                       /* At most one layout starts in each square of this many cells a side. */
    TRIAL_TILE = 7,                 /* The same, when each costs a trial layout. */
    PLACES = SETTLE_MAX_PLACES + 2, /* Some drift together. */
    PLACES_APART = 64,              /* Columns between worship sites that start in distinct places. */
};
static const float UNUSABLE = 1e30F, NO_HOUSE = 1e24F, CROWDING = 1.25F;

typedef struct {
    int offset;
    float cost;
} ring_cell;

typedef struct {
    float cost;
    int x, z;
} prospect;

typedef struct {
    settle_search *search;
    int width, depth, stride;        /* In cells. */
    float *house_cost, *house_level; /* Of each cell's best, with a border of REACH unusable cells. */
    ring_cell ring[WEDGES][(REACH + 1) * (REACH + 1)];
    int ring_size[WEDGES];
    prospect *tiles;
    int tile, tile_columns, tile_rows;
} scout;

static int cell_index(const scout *map, int column, int row) {
    return (row + REACH) * map->stride + column + REACH;
}

/* The least entry in a cell, and which of its sites that is. `flip` turns the order of levels over. */
static site_entry best_in_cell(const site_table *table, int column, int row, site_entry flip, int *x,
                               int *z) {
    uint64_t least = UINT64_MAX;
    for (int down = 0; down < CELL && row * CELL + down < table->depth; down++)
        for (int across = 0; across < CELL && column * CELL + across < table->width; across++) {
            uint64_t entry =
                table->entries[(row * CELL + down) * table->width + column * CELL + across] ^ flip;
            entry = entry << 8 | (unsigned)(down << 4 | across);
            least = entry < least ? entry : least;
        }
    *x = table->corners.x0 + column * CELL + (int)(least & 15);
    *z = table->corners.z0 + row * CELL + (int)(least >> 4 & 15);
    return (site_entry)(least >> 8) ^ flip;
}

static float own_cost(const settle_fitness *fitness, site_entry entry) {
    return entry >= UNUSABLE_SITE ? UNUSABLE
                                  : (float)(fitness->weights[SETTLE_TERM_EARTHWORK] * entry_earthwork(entry));
}

static void pool_houses(scout *map) {
    for (int i = 0; i < map->stride * (map->depth + 2 * REACH); i++) map->house_cost[i] = UNUSABLE;
    for (int row = 0; row < map->depth; row++)
        for (int column = 0; column < map->width; column++) {
            int x, z;
            site_entry entry = best_in_cell(&map->search->house_sites, column, row, 0, &x, &z);
            map->house_cost[cell_index(map, column, row)] = own_cost(map->search->fitness, entry);
            map->house_level[cell_index(map, column, row)] = (float)entry_level(entry);
        }
}

/* With the houses centred on the worship place, clustering is close to a sum over them. */
static double spread_weight(const settle_fitness *fitness) {
    return fitness->weights[SETTLE_TERM_CLUSTERING] * 2 / (USUAL_SITES - 1);
}

static void draw_ring(scout *map) {
    const settle_fitness *fitness = map->search->fitness;
    settle_plot worship = {.side = fitness->options.worship_side};
    tally_frame frame = frame_around(fitness, worship, USUAL_SITES);
    for (int row = -REACH; row <= REACH; row++)
        for (int column = -REACH; column <= REACH; column++) {
            settle_plot house = {.x = column * CELL, .z = row * CELL, .side = fitness->options.house_side};
            tally_entry entry = entry_for(&worship, house);
            double square = share_of(&frame, entry, SUM_SQUARES);
            if (square > REACH * REACH * CELL * CELL || plots_overlap(&worship, &house, fitness->options.gap))
                continue;
            int wedge = wedge_of(entry);
            map->ring[wedge][map->ring_size[wedge]++] =
                (ring_cell){row * map->stride + column, (float)(spread_weight(fitness) * square +
                                                                fitness->weights[SETTLE_TERM_PROXIMITY] *
                                                                    share_of(&frame, entry, SUM_INTRUSION))};
        }
}

INLINE float lesser(float a, float b) {
    return a < b ? a : b;
}

/* The cheapest house in one wedge around each of LANES worship sites, in cells side by side. */
INLINE void price_wedge(const scout *map, int wedge, int first_cell, const float *level,
                        float *restrict cheapest) {
    const settle_fitness *fitness = map->search->fitness;
    float climb = (float)(spread_weight(fitness) * fitness->options.climb * fitness->options.climb);
    float hierarchy = (float)fitness->weights[SETTLE_TERM_HIERARCHY], least[LANES];
    EACH_LANE (lane) least[lane] = NO_HOUSE;
    for (const ring_cell *cell = map->ring[wedge]; cell < map->ring[wedge] + map->ring_size[wedge]; cell++) {
        const float *house_cost = map->house_cost + first_cell + cell->offset;
        const float *house_level = map->house_level + first_cell + cell->offset;
        float distance = cell->cost;
        EACH_LANE (lane) {
            float rise = house_level[lane] - level[lane];
            least[lane] =
                lesser(house_cost[lane] + distance + climb * rise * rise + hierarchy * (float)(rise > 0),
                       least[lane]);
        }
    }
    EACH_LANE (lane) cheapest[lane] = least[lane];
}

/* A dear wedge is left empty, and its house goes beside the cheapest, at a premium that grows as they crowd.
 */
INLINE void add_houses(const scout *map, int first_cell, const float *level, float *cost) {
    float wedges[WEDGES][LANES], elsewhere[LANES];
    EACH_LANE (lane) elsewhere[lane] = NO_HOUSE;
    for (int wedge = 0; wedge < WEDGES; wedge++) {
        price_wedge(map, wedge, first_cell, level, wedges[wedge]);
        EACH_LANE (lane) elsewhere[lane] = lesser(wedges[wedge][lane], elsewhere[lane]);
    }
    float empty = (float)map->search->fitness->weights[SETTLE_TERM_OCTANT];
    float houses = (float)(USUAL_SITES - 1) / WEDGES;
    EACH_LANE (lane) elsewhere[lane] = elsewhere[lane] * CROWDING + empty;
    for (int wedge = 0; wedge < WEDGES; wedge++)
        EACH_LANE (lane) {
            float here = wedges[wedge][lane], there = elsewhere[lane];
            cost[lane] += houses * lesser(here, there);
            elsewhere[lane] = here > there ? there * CROWDING : there;
        }
}

KERNEL(add_houses, (const scout *map, int first_cell, const float *level, float *cost),
       (map, first_cell, level, cost));

static void scout_cells(scout *map, int first_column, int row) {
    const settle_fitness *fitness = map->search->fitness;
    float cost[LANES], level[LANES];
    int x[LANES], z[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        /* Of two that are as flat, the higher is less likely to have houses above it. */
        site_entry entry = best_in_cell(&map->search->worship_sites, first_column + lane, row,
                                        (1U << LEVEL_BITS) - 1, &x[lane], &z[lane]);
        cost[lane] = own_cost(fitness, entry);
        level[lane] = (float)entry_level(entry);
    }
    add_houses_on[fitness->instructions](map, cell_index(map, first_column, row), level, cost);
    for (int lane = 0; lane < LANES && first_column + lane < map->width; lane++) {
        prospect *best = &map->tiles[row / map->tile * map->tile_columns + (first_column + lane) / map->tile];
        if (cost[lane] < best->cost) *best = (prospect){cost[lane], x[lane], z[lane]};
    }
}

static settle_status scout_band(void *context, size_t band, unsigned worker, settle_error *error) {
    (void)worker, (void)error;
    scout *map = context;
    for (int i = 0; i < map->tile_columns; i++) map->tiles[(int)band * map->tile_columns + i].cost = UNUSABLE;
    for (int row = (int)band * map->tile; row < min_int(((int)band + 1) * map->tile, map->depth); row++)
        for (int column = 0; column < map->width; column += LANES) scout_cells(map, column, row);
    return SETTLE_OK;
}

static int compare_prospects(const void *first, const void *second) {
    const prospect *a = first, *b = second;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    return a->z != b->z ? a->z - b->z : a->x - b->x;
}

/* A caller's term cannot be estimated, so it is asked about a trial layout. */
static settle_status try_out(settle_search *search, prospect *start, settle_error *error) {
    genome *trial = search->children;
    trial->plots[0] = search_plot(search, 0, start->x, start->z);
    start->cost = UNUSABLE;
    if (!stl_place_houses(search, &search->random, trial->plots, 1)) return SETTLE_OK;
    TRY(search_score(search, trial, error));
    start->cost = (float)fmax(fmin(trial->score.cost, UNUSABLE), -UNUSABLE);
    return SETTLE_OK;
}

/* Brings the best of a few distinct places to the front, so that no one valley takes every child. */
static void promote_places(prospect *ranked, int count) {
    for (int i = 1, places = 1; i < count && places < PLACES; i++) {
        prospect next = ranked[i];
        int apart = 0;
        while (apart < places &&
               max_int(abs(next.x - ranked[apart].x), abs(next.z - ranked[apart].z)) >= PLACES_APART)
            apart++;
        if (apart < places) continue;
        memmove(&ranked[places + 1], &ranked[places], (size_t)(i - places) * sizeof *ranked);
        ranked[places++] = next;
    }
}

static settle_status run_scout(scout *map, int *chosen, settle_error *error) {
    settle_search *search = map->search;
    pool_houses(map);
    draw_ring(map);
    TRY(stl_parallel_run((size_t)map->tile_rows, search->options.threads, scout_band, map, error));
    int count = 0;
    for (int i = 0; i < map->tile_columns * map->tile_rows; i++)
        if (map->tiles[i].cost < UNUSABLE) map->tiles[count++] = map->tiles[i];
    for (int i = 0; i < count && search->fitness->custom.count; i++)
        TRY(try_out(search, &map->tiles[i], error));
    /* With no usable site at all, any will do to show that there is no room. */
    if (!count)
        map->tiles[count++] =
            (prospect){0, search->fitness->terrain->area.x0, search->fitness->terrain->area.z0};
    qsort(map->tiles, (size_t)count, sizeof *map->tiles, compare_prospects);
    promote_places(map->tiles, count);
    *chosen = min_int(count, search->population);
    for (int i = 0; i < *chosen; i++)
        search->children[i].plots[0] = search_plot(search, 0, map->tiles[i].x, map->tiles[i].z);
    return SETTLE_OK;
}

settle_status stl_scout_worship_sites(settle_search *search, int *count, settle_error *error) {
    settle_area area = search->fitness->terrain->area;
    scout map = {search, .width = area_width(area) / CELL + 1, .depth = area_depth(area) / CELL + 1};
    map.stride = map.width + 2 * REACH + LANES;
    map.tile = search->fitness->custom.count ? TRIAL_TILE : TILE;
    map.tile_columns = map.width / map.tile + 1;
    map.tile_rows = map.depth / map.tile + 1;
    size_t cells = (size_t)map.stride * (size_t)(map.depth + 2 * REACH);
    map.house_cost = malloc(cells * sizeof *map.house_cost);
    map.house_level = calloc(cells, sizeof *map.house_level);
    map.tiles = malloc((size_t)map.tile_columns * (size_t)map.tile_rows * sizeof *map.tiles);
    settle_status status =
        map.house_cost && map.house_level && map.tiles ? run_scout(&map, count, error) : FAIL_MEMORY(error);
    free(map.house_cost);
    free(map.house_level);
    free(map.tiles);
    return status;
}
