#include "planning.h"

#include <math.h>
#include <stdlib.h>

#include "failure.h"
#include "geometry.h"
#include "progress.h"

enum {
    USUAL_BUILDINGS = 12,
    FAIR_COST = 100,          /* For each building of a usual village. */
    STRANDED_COST = 10000,    /* For each that no lane can reach. */
    CROWDED_COST = 2000,      /* For each that is on no street. */
    WIDEST_BREAK = 100,       /* Columns from one building to the next, beyond which a village is two. */
    COLUMNS_TO_A_HOUSE = 400, /* On fair land. */
    DENSEST_COLUMNS = 320,    /* The same, on the best. */
    CENTRE_WIDTH = 30,        /* Of the worship place and the quiet around it. */
};

settle_village_options planning_options(const settings *set) {
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.houses = set->houses;
    options.search = &set->search;
    options.palettes = set->palettes;
    options.style = set->style;
    options.omitted = set->omitted;
    options.progress = progress_hear;
    return options;
}

/* The memetic search splits a village only where the land forces it to, as on islets far apart. */
static settle_status check_unbroken(const settle_village *village, settle_error *error) {
    uint32_t count, reached = 1;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    settle_site *sites = malloc(count * sizeof *sites); /* Those that have been reached come first. */
    if (!sites) return FAIL_MEMORY(error);
    for (uint32_t i = 0; i < count; i++) sites[i] = (settle_site){plots[i].x, plots[i].z};
    for (uint32_t from = 0; from < reached; from++)
        for (uint32_t i = reached; i < count; i++) {
            settle_site next = sites[i];
            if (abs(next.x - sites[from].x) > WIDEST_BREAK || abs(next.z - sites[from].z) > WIDEST_BREAK)
                continue;
            sites[i] = sites[reached];
            sites[reached++] = next;
        }
    free(sites);
    if (reached == count) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_NO_ROOM, "no room was found in one place for %u houses", count - 1);
}

settle_status planning_search(const settings *set, const settle_terrain *terrain, uint64_t seed,
                              settle_village **village, settle_error *error) {
    *village = NULL;
    settle_fitness *fitness = NULL;
    settle_status status = settings_make_fitness(set, terrain, &fitness, error);
    settle_village_options options = planning_options(set);
    options.seed = &seed;
    options.fitness = fitness;
    if (status == SETTLE_OK) status = settle_village_plan(terrain, &options, village, error);
    settle_fitness_free(fitness);
    if (status == SETTLE_OK && set->search.method == SETTLE_SEARCH_MEMETIC)
        status = check_unbroken(*village, error);
    if (status == SETTLE_OK) return status;
    settle_village_free(*village);
    *village = NULL;
    return status;
}

/* The ten terms would rather have a town packed tight, without its streets. */
static double hidden_cost(const settle_village *village) {
    return (double)STRANDED_COST * settle_village_count_stranded(village) +
           (double)CROWDED_COST * settle_village_count_crowded(village);
}

double planning_judge(const settle_village *village) {
    return settle_village_get_cost(village) + hidden_cost(village);
}

bool planning_is_fair(const settings *set, const settle_village *village) {
    double buildings = set->houses + 1.0, cost = hidden_cost(village), value;
    for (uint32_t term = 0; settle_village_get_term(village, term, &value); term++)
        cost += settle_fitness_get_weight(set->usual, term) * value *
                (term == SETTLE_TERM_CLUSTERING ? buildings / USUAL_BUILDINGS : 1);
    /* Even the best town pays for its size: a building costs r * r / 60 at a distance r from the middle. */
    double mean_square_distance = DENSEST_COLUMNS * fmax(buildings - USUAL_BUILDINGS, 0) / 6;
    return cost <= buildings * (FAIR_COST + mean_square_distance / 60);
}

bool planning_is_cramped(const settle_village *village) {
    uint32_t count;
    settle_village_get_plots(village, &count);
    return 5 * settle_village_count_crowded(village) > count;
}

int planning_span(const settings *set) {
    settle_fitness_options usual;
    settle_fitness_options_init(&usual, sizeof usual);
    const settle_fitness_options *cost = &set->cost;
    double houses = fmax((double)(cost->house_side + cost->gap) / (usual.house_side + usual.gap), 1);
    int centre = CENTRE_WIDTH + MAX(cost->worship_side - usual.worship_side, 0) +
                 2 * MAX(cost->quiet_radius - usual.quiet_radius, 0);
    return (int)fmin(houses * sqrt(COLUMNS_TO_A_HOUSE * set->houses) + centre, SETTLE_MAX_SIDE / 4.0);
}

/* Half as many again as would cover it, since plots and the gaps between them may reach over water. */
uint32_t planning_count_room(const settings *set, const settle_terrain *terrain) {
    size_t size = area_size(area_of_terrain(terrain)), usable = 0;
    uint8_t *wet = malloc(2 * size), *blocked = wet + size;
    if (!wet) return SETTLE_MAX_HOUSES;
    settle_terrain_read(terrain, NULL, wet, blocked, NULL);
    for (size_t i = 0; i < size; i++) usable += !blocked[i] && (!wet[i] || set->cost.wet_corners == 4);
    free(wet);
    size_t pitch = (size_t)set->cost.house_side + (size_t)set->cost.gap;
    return (uint32_t)(usable * 3 / (2 * pitch * pitch));
}

/* 0 for a failure that ends the hunt. Otherwise, the higher, the better it explains having found nothing. */
static int weigh_failure(settle_status status) {
    switch (status) {
    case SETTLE_ERROR_NO_LAND: return 1;
    case SETTLE_ERROR_DAMAGED: return 2;
    case SETTLE_ERROR_UNSUPPORTED: return 3;
    case SETTLE_ERROR_NO_ROOM: return 4;
    default: return 0;
    }
}

settle_status setback_note(setback *worst, settle_status status, const settle_error *error) {
    if (weigh_failure(status) > weigh_failure(worst->status)) *worst = (setback){status, *error};
    return weigh_failure(status) ? SETTLE_OK : status;
}
