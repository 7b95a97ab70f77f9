/* A few towns are founded, each on its own streets. The cheapest then breed with their own kind. */
#include "search/town.h"

#include <math.h>

#include "base/error.h"
#include "base/parallel.h"
#include "fitness/tally.h"

enum { FOUNDERS = 16, CHILDREN = 4, SURVIVORS = 2 };

/* A town's moves for each site, and its heat, over a village's. Its houses start near their last places. */
static const double WORK = 0.1, WARMTH = 0.2;

/* Plots from the worship place to the furthest lot off the streets, over the root of the number of houses. */
static const double SPRAWL = 1.6;

typedef struct {
    settle_search *search;
    int size, survivors;
    lot_rule rule;
} brood;

static const town_lots *lots_of(const settle_search *search, const genome *layout) {
    const town_lots *lots = search->towns;
    while (lots->worship.x != layout->plots->x || lots->worship.z != layout->plots->z) lots++;
    return lots;
}

static settle_status improve(const brood *young, random_stream *random, genome *child, settle_error *error) {
    settle_search *search = young->search;
    TRY(search_score(search, child, error));
    if (!child->score.valid) return SETTLE_OK;
    double moves =
        WORK * search->options.effort * (double)search->options.moves * search->sites / young->size;
    double left = 1 - fmin((double)search->generation / search->options.generations, 0.9);
    return stl_anneal_town(search, lots_of(search, child), random, child, (int64_t)moves,
                           WARMTH * search->options.temperature * left, error);
}

/* As a last resort it looks further and further, for as long as that finds more lots. */
static bool take_lots(settle_search *search, town_lots *lots, lot_rule rule, crowd *placed,
                      settle_plot *plots) {
    const settle_fitness_options *figures = &search->fitness->options;
    for (int reach = (int)(SPRAWL * sqrt(search->sites) * (figures->house_side + figures->gap)), known = 0;;
         reach *= 2) {
        if (!stl_lots_find(search, lots, rule, reach)) return false;
        stl_crowd_start(placed, figures, plots, 1);
        if (stl_lots_fill(search, lots, placed, plots) || rule != LOTS_ANYWHERE ||
            (int)lots->ranked.count <= known)
            return true;
        known = (int)lots->ranked.count;
    }
}

/* Houses that find no lot are left on the worship place's site. */
static settle_status found_one(void *context, size_t index, unsigned worker, settle_error *error) {
    (void)worker;
    const brood *young = context;
    settle_search *search = young->search;
    town_lots *lots = &search->towns[index];
    genome *child = &search->children[index];
    for (int site = 0; site < search->sites; site++)
        child->plots[site] = search_plot(search, site, lots->worship.x, lots->worship.z);
    crowd *placed = malloc(sizeof *placed);
    bool has_memory = placed && take_lots(search, lots, young->rule, placed, child->plots);
    free(placed);
    if (!has_memory) return FAIL_MEMORY(error);
    random_stream random = stream_of_child(search, index);
    return improve(young, &random, child, error);
}

static void close_towns(settle_search *search) {
    for (int i = 0; search->towns && i < search->population; i++) stl_lots_free(&search->towns[i]);
    free(search->towns);
}

static settle_status found(settle_search *search, settle_error *error) {
    close_towns(search);
    search->towns = calloc((size_t)search->population, sizeof *search->towns);
    if (!search->towns) return FAIL_MEMORY(error);
    stl_table_fill(&search->worship_sites, search->options.threads);
    stl_table_fill(&search->house_sites, search->options.threads);
    brood young = {.search = search};
    TRY(stl_scout_town_sites(search, &young.size, error));
    for (int i = 0; i < young.size; i++) search->towns[i].worship = *search->children[i].plots;
    int valid = 0;
    for (; !valid && young.rule < LOT_RULES; young.rule++) {
        TRY(stl_parallel_run((size_t)young.size, search_threads(search), found_one, &young, error));
        valid = stl_search_gather_valid(search, young.size);
    }
    search->living = max_int(valid, 1);
    return SETTLE_OK;
}

/* Adds a parent's houses on one side of a line through the worship place, where they fit. */
static void inherit(const settle_search *search, crowd *placed, settle_plot *plots, const genome *parent,
                    int normal_x, int normal_z) {
    for (const settle_plot *house = parent->plots + 1;
         house < parent->plots + search->sites && placed->count < search->sites; house++) {
        tally_entry entry = entry_for(plots, *house);
        if (entry.east * normal_x + entry.south * normal_z < 0 || stl_crowd_count_overlaps(placed, house, 0))
            continue;
        plots[placed->count] = *house;
        stl_crowd_add(placed, house);
    }
}

static bool cross(settle_search *search, random_stream *random, const genome *mother, const genome *father,
                  genome *child) {
    crowd *placed = malloc(sizeof *placed);
    if (!placed) return false;
    int normal_x = random_between(random, -8, 8), normal_z = random_between(random, -8, 8);
    child->plots[0] = mother->plots[0];
    stl_crowd_start(placed, &search->fitness->options, child->plots, 1);
    inherit(search, placed, child->plots, mother, normal_x, normal_z);
    inherit(search, placed, child->plots, father, -normal_x, -normal_z);
    if (!stl_lots_fill(search, lots_of(search, mother), placed, child->plots))
        stl_genome_copy(search, child, mother);
    free(placed);
    return true;
}

static settle_status breed_one(void *context, size_t index, unsigned worker, settle_error *error) {
    (void)worker;
    const brood *young = context;
    settle_search *search = young->search;
    genome *child = &search->children[index];
    random_stream random = stream_of_child(search, index);
    bool survives = (int)index < young->survivors;
    const genome *mother =
        survives ? &search->parents[index] : search_select(search, &random, young->survivors);
    const genome *father = &search->parents[random_below(&random, young->survivors)];
    if (survives || father == mother || lots_of(search, father) != lots_of(search, mother) ||
        random_unit(&random) >= search->options.crossover)
        stl_genome_copy(search, child, mother);
    else if (!cross(search, &random, mother, father, child))
        return FAIL_MEMORY(error);
    return improve(young, &random, child, error);
}

static settle_status breed(settle_search *search, settle_error *error) {
    /* Where there was no room, there is nothing to improve. */
    brood young = {search, search->place_count ? min_int(CHILDREN, search->population) : 1,
                   .survivors = min_int(SURVIVORS, search->living)};
    stl_search_rank(search, young.survivors);
    TRY(stl_parallel_run((size_t)young.size, search_threads(search), breed_one, &young, error));
    search->living = young.size;
    return SETTLE_OK;
}

const search_method stl_town_method = {.population = FOUNDERS,
                                       .generations = 8,
                                       .spend_effort = stl_memetic_spend_effort,
                                       .found = found,
                                       .breed = breed,
                                       .close = close_towns};
