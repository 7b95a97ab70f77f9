/* First layouts for the memetic search. The worship site decides which valley a village ends in, so sites are
 * ranked on a coarse grid by their own cost and that of the best house in each wedge around them. */
#include <math.h>

#include "base/error.h"
#include "search/search.h"

enum {
    STRIDE = 5,    /* Columns between the points of the grid. */
    TILE = 4,      /* At most one layout starts in each square of this many points a side. */
    REACH = 10,    /* Points from a worship site to the farthest house considered. */
    BARREN = 400,  /* What a wedge with no usable house site is taken to cost. */
    ATTEMPTS = 24, /* Sites compared for each house. */
};

typedef struct {
    float cost; /* Infinite if unusable. */
    int level;
} grid_point;

typedef struct {
    int offset, wedge;
    float cost;
} ring_point;

typedef struct {
    double cost;
    int x, z;
} prospect;

typedef struct {
    settle_search *search;
    int width, depth;
    grid_point *houses; /* With a border of REACH unusable points. */
    ring_point ring[(2 * REACH + 1) * (2 * REACH + 1)];
    int ring_size;
    prospect *best; /* The cheapest, in order; one for each child at most. */
    int best_count;
} scout;

static grid_point *house_at(const scout *map, int column, int row) {
    return &map->houses[(row + REACH) * (map->width + 2 * REACH) + column + REACH];
}

/* Roughly what a house adds to the cost for standing at an offset from the worship place's corner. */
static double distance_cost(const settle_fitness *fitness, int dx, int dz, int *wedge) {
    double shift = (fitness->options.house_side - fitness->options.worship_side) * 0.5;
    double x = dx + shift, z = dz + shift, square = x * x + z * z;
    double intrusion = fitness->options.quiet_radius - sqrt(square);
    *wedge = stl_wedge(x, z);
    return fitness->weights[SETTLE_TERM_CLUSTERING] * square / 6 +
           fitness->weights[SETTLE_TERM_PROXIMITY] * (intrusion > 0 ? intrusion : 0);
}

static double level_cost(const settle_fitness *fitness, int level, int worship_level) {
    double climb = fitness->options.climb * (level - worship_level);
    return fitness->weights[SETTLE_TERM_CLUSTERING] * climb * climb / 6 +
           fitness->weights[SETTLE_TERM_HIERARCHY] * (level > worship_level);
}

static double own_cost(const settle_fitness *fitness, const settle_plot *plot) {
    return plot_is_usable(plot) ? fitness->weights[SETTLE_TERM_EARTHWORK] * plot->earthwork : INFINITY;
}

static settle_plot survey_point(const scout *map, int site, int column, int row) {
    const settle_fitness *fitness = map->search->fitness;
    settle_area area = fitness->terrain->area;
    return stl_plot_survey(fitness, area.x0 + column * STRIDE, area.z0 + row * STRIDE,
                           side_of_site(fitness, site));
}

static void survey_houses(scout *map) {
    const settle_fitness *fitness = map->search->fitness;
    for (int row = -REACH; row < map->depth + REACH; row++)
        for (int column = -REACH; column < map->width + REACH; column++) {
            settle_plot plot = survey_point(map, 1, column, row);
            *house_at(map, column, row) = (grid_point){(float)own_cost(fitness, &plot), plot.level};
        }

    settle_plot worship = {.side = fitness->options.worship_side};
    for (int row = -REACH; row <= REACH; row++)
        for (int column = -REACH; column <= REACH; column++) {
            settle_plot house = {
                .x = column * STRIDE, .z = row * STRIDE, .side = fitness->options.house_side};
            if (column * column + row * row > REACH * REACH ||
                plots_overlap(&worship, &house, fitness->options.gap))
                continue;
            ring_point *point = &map->ring[map->ring_size++];
            point->offset = (int)(house_at(map, column, row) - house_at(map, 0, 0));
            point->cost = (float)distance_cost(fitness, house.x, house.z, &point->wedge);
        }
}

static double estimate(const scout *map, int column, int row, double to_beat) {
    const settle_fitness *fitness = map->search->fitness;
    settle_plot worship = survey_point(map, 0, column, row);
    double cost = own_cost(fitness, &worship), cheapest[WEDGES];
    if (cost >= to_beat) return INFINITY;
    for (int wedge = 0; wedge < WEDGES; wedge++) cheapest[wedge] = BARREN;
    const grid_point *centre = house_at(map, column, row);
    for (const ring_point *point = map->ring; point < map->ring + map->ring_size; point++) {
        const grid_point *house = centre + point->offset;
        double house_cost = house->cost + point->cost;
        if (house_cost >= cheapest[point->wedge]) continue;
        house_cost += level_cost(fitness, house->level, worship.level);
        if (house_cost < cheapest[point->wedge]) cheapest[point->wedge] = house_cost;
    }
    for (int wedge = 0; wedge < WEDGES; wedge++) cost += cheapest[wedge] * (map->search->sites - 1) / WEDGES;
    return cost;
}

/* Takes the best of a few sites near the worship place, and looks farther while it finds none that fits. */
static void place_house(settle_search *search, settle_plot *plots, int site, unsigned *filled_wedges) {
    const settle_fitness *fitness = search->fitness;
    int reach = fitness->options.quiet_radius + fitness->options.worship_side, best_wedge = 0;
    double best = INFINITY;
    for (int attempt = 0; attempt < ATTEMPTS || (best == INFINITY && attempt < 16 * ATTEMPTS); attempt++) {
        if (attempt >= ATTEMPTS) reach++;
        int dx = random_between(&search->random, -reach, reach), wedge;
        int dz = random_between(&search->random, -reach, reach);
        settle_plot plot = stl_search_plot(search, site, plots[0].x + dx, plots[0].z + dz);
        if (attempt == 0) plots[site] = plot;
        if (!plot_fits(search, &plot, site, plots, site)) continue;
        double cost = own_cost(fitness, &plot) + distance_cost(fitness, dx, dz, &wedge) +
                      level_cost(fitness, plot.level, plots[0].level);
        cost += fitness->weights[SETTLE_TERM_OCTANT] * (*filled_wedges >> wedge & 1);
        if (cost >= best) continue;
        best = cost;
        best_wedge = wedge;
        plots[site] = plot;
    }
    *filled_wedges |= 1U << best_wedge;
}

static void lay_out_around(settle_search *search, const prospect *start, settle_plot *plots) {
    plots[0] = stl_search_plot(search, 0, start->x, start->z);
    unsigned filled_wedges = 0;
    for (int site = 1; site < search->sites; site++) place_house(search, plots, site, &filled_wedges);
}

static settle_status scout_tile(scout *map, int first_column, int first_row, settle_error *error) {
    settle_search *search = map->search;
    settle_area area = search->fitness->terrain->area;
    bool full = map->best_count == search->population, has_custom_terms = search->fitness->custom.count;
    double to_beat = full ? map->best[map->best_count - 1].cost : INFINITY;
    prospect best = {has_custom_terms ? INFINITY : to_beat, 0, 0};
    for (int row = first_row; row < min_int(first_row + TILE, map->depth); row++)
        for (int column = first_column; column < min_int(first_column + TILE, map->width); column++) {
            double cost = estimate(map, column, row, best.cost);
            if (cost < best.cost) best = (prospect){cost, area.x0 + column * STRIDE, area.z0 + row * STRIDE};
        }
    /* A caller's term cannot be estimated, so it is asked about a trial layout. */
    if (has_custom_terms && best.cost < INFINITY) {
        genome *trial = &search->children[0];
        lay_out_around(search, &best, trial->plots);
        TRY(stl_search_score(search, trial, INFINITY, error));
        best.cost = trial->score.cost;
    }
    if (best.cost >= to_beat) return SETTLE_OK;
    int place = full ? map->best_count - 1 : map->best_count++;
    for (; place > 0 && map->best[place - 1].cost > best.cost; place--)
        map->best[place] = map->best[place - 1];
    map->best[place] = best;
    return SETTLE_OK;
}

static settle_status run_scout(scout *map, settle_error *error) {
    settle_search *search = map->search;
    survey_houses(map);
    for (int row = 0; row < map->depth; row += TILE)
        for (int column = 0; column < map->width; column += TILE) TRY(scout_tile(map, column, row, error));
    for (int i = 0; i < search->population; i++) {
        genome *child = &search->children[i];
        if (map->best_count)
            lay_out_around(search, &map->best[i % map->best_count], child->plots);
        else if (i)
            stl_genome_copy(search, child, &search->children[0]);
        else
            stl_pack_layout(search, child->plots);
    }
    return SETTLE_OK;
}

settle_status stl_scout_layouts(settle_search *search, settle_error *error) {
    settle_area area = search->fitness->terrain->area;
    scout map = {
        .search = search, .width = area_width(area) / STRIDE + 1, .depth = area_depth(area) / STRIDE + 1};
    map.houses =
        malloc((size_t)(map.width + 2 * REACH) * (size_t)(map.depth + 2 * REACH) * sizeof *map.houses);
    map.best = malloc((size_t)search->population * sizeof *map.best);
    settle_status status = map.houses && map.best ? run_scout(&map, error) : FAIL_MEMORY(error);
    free(map.houses);
    free(map.best);
    return status;
}
