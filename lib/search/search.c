#include "search/search.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/options.h"

enum { LARGEST_POPULATION = 10000, CACHE_SIDE = 128, CACHE_SIZE = 2 * CACHE_SIDE * CACHE_SIDE };

static const search_method *const METHODS[] = {
    [SETTLE_SEARCH_MEMETIC] = &stl_memetic_method,
    [SETTLE_SEARCH_CLASSIC] = &stl_classic_method,
};

static const settle_search_options DEFAULTS = {
    .size = sizeof DEFAULTS,
    .method = SETTLE_SEARCH_MEMETIC,
    .tournament = 3,
    .elite = 1,
    .crossover = 0.5,
    .mutation = 0.01,
    .temperature = 30,
    .moves = 200,
};

void settle_search_options_init(settle_search_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status complete_options(settle_search_options *options, settle_error *error) {
    if (options->method >= sizeof METHODS / sizeof(void *))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no search method %u", options->method);
    if (!options->population) options->population = METHODS[options->method]->population;
    if (!options->generations) options->generations = METHODS[options->method]->generations;
    TRY(check_range("population", options->population, 2, LARGEST_POPULATION, error));
    TRY(check_range("tournament", options->tournament, 1, LARGEST_POPULATION, error));
    TRY(check_range("elite", options->elite, 0, options->population, error));
    TRY(check_range("crossover", options->crossover, 0, 1, error));
    TRY(check_range("mutation", options->mutation, 0, 1, error));
    return check_range("temperature", options->temperature, 0, 1e12, error);
}

static bool allocate(settle_search *search) {
    size_t genomes = 2 * (size_t)search->population, sites = (size_t)search->sites;
    search->genomes = calloc(genomes, sizeof *search->genomes);
    search->plots = calloc((genomes + 1) * sites, sizeof *search->plots);
    search->surveyed = calloc(CACHE_SIZE, sizeof *search->surveyed);
    if (!search->genomes || !search->plots || !search->surveyed) return false;
    for (size_t i = 0; i < genomes; i++) search->genomes[i].plots = search->plots + i * sites;
    search->best_valid.plots = search->plots + genomes * sites;
    search->parents = search->genomes;
    search->children = search->genomes + search->population;
    return true;
}

settle_status settle_search_create(const settle_fitness *fitness, uint32_t houses, uint64_t seed,
                                   const settle_search_options *options, settle_search **search,
                                   settle_error *error) {
    REQUIRE(search, error);
    *search = NULL;
    REQUIRE(fitness, error);
    TRY(check_range("the number of houses", houses, 1, SETTLE_MAX_HOUSES, error));
    settle_search_options figures = DEFAULTS;
    TRY(stl_options_read(&figures, sizeof figures, options, error));
    TRY(complete_options(&figures, error));

    settle_search *made = malloc(sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (settle_search){.fitness = fitness,
                            .options = figures,
                            .sites = (int)houses + 1,
                            .population = (int)figures.population,
                            .random = random_open(seed, STREAM_SEARCH, 0),
                            .best_valid.score.cost = INFINITY,
                            .best_cost = INFINITY};
    if (!allocate(made)) {
        settle_search_free(made);
        return FAIL_MEMORY(error);
    }
    *search = made;
    return SETTLE_OK;
}

void settle_search_free(settle_search *search) {
    if (!search) return;
    free(search->surveyed);
    free(search->plots);
    free(search->genomes);
    free(search);
}

/* The cache wraps around the terrain, so its size does not depend on the area, and a village fits in it. */
settle_plot stl_search_plot(settle_search *search, int site, int x, int z) {
    int slot = ((site ? CACHE_SIDE : 0) + (z & (CACHE_SIDE - 1))) * CACHE_SIDE + (x & (CACHE_SIDE - 1));
    settle_plot *plot = &search->surveyed[slot];
    if (plot->x != x || plot->z != z || !plot->side)
        *plot = stl_plot_survey(search->fitness, x, z, side_of_site(search->fitness, site));
    return *plot;
}

void stl_genome_copy(const settle_search *search, genome *to, const genome *from) {
    memcpy(to->plots, from->plots, (size_t)search->sites * sizeof *to->plots);
    to->score = from->score;
}

settle_status stl_search_score(settle_search *search, genome *candidate, double cutoff, settle_error *error) {
    layout_score *score = &candidate->score;
    TRY(stl_fitness_score(search->fitness, candidate->plots, search->sites, cutoff, score, NULL, error));
    if (score->cost < search->best_cost) search->best_cost = score->cost;
    if (score->valid && score->cost < search->best_valid.score.cost)
        stl_genome_copy(search, &search->best_valid, candidate);
    return SETTLE_OK;
}

const genome *stl_search_select(settle_search *search) {
    const genome *winner = &search->parents[random_below(&search->random, search->population)];
    for (uint32_t round = 1; round < search->options.tournament; round++) {
        const genome *rival = &search->parents[random_below(&search->random, search->population)];
        winner = rival->score.cost < winner->score.cost ? rival : winner;
    }
    return winner;
}

void stl_search_rank(settle_search *search, int count) {
    genome *parents = search->parents;
    for (int place = 0; place < count; place++) {
        int cheapest = place;
        for (int i = place + 1; i < search->population; i++)
            if (parents[i].score.cost < parents[cheapest].score.cost) cheapest = i;
        genome displaced = parents[place];
        parents[place] = parents[cheapest];
        parents[cheapest] = displaced;
    }
}

settle_status settle_search_step(settle_search *search, settle_error *error) {
    REQUIRE(search, error);
    const search_method *method = METHODS[search->options.method];
    TRY((search->generation ? method->breed : method->found)(search, error));
    genome *retired = search->parents;
    search->parents = search->children;
    search->children = retired;
    search->generation++;
    return SETTLE_OK;
}

settle_status settle_search_run(settle_search *search, settle_progress_fn progress, void *user,
                                settle_error *error) {
    REQUIRE(search, error);
    while (search->generation < search->options.generations) {
        TRY(settle_search_step(search, error));
        if (progress && !progress(user, search->generation, search->options.generations))
            return FAIL(error, SETTLE_ERROR_CANCELLED, "the search was cancelled");
    }
    return SETTLE_OK;
}

void settle_search_get_progress(const settle_search *search, settle_search_progress *progress) {
    double sum = 0;
    for (int i = 0; i < search->population; i++) sum += search->parents[i].score.cost;
    *progress = (settle_search_progress){search->generation, search->options.generations, search->best_cost,
                                         search->generation ? sum / search->population : INFINITY};
}

static settle_status explain_no_room(const settle_search *search, settle_error *error) {
    const settle_terrain *terrain = search->fitness->terrain;
    size_t size = area_size(terrain->area), blocked = 0, wet = 0;
    for (size_t i = 0; i < size; i++) {
        blocked += (terrain->flags[i] & COLUMN_BLOCKED) != 0;
        wet += terrain->flags[i] == COLUMN_WET;
    }
    return FAIL(
        error, SETTLE_ERROR_NO_ROOM,
        "no room was found for %d house%s and a worship place in %d by %d blocks, of which %.0f%% are water "
        "and %.0f%% are blocked",
        search->sites - 1, search->sites == 2 ? "" : "s", area_width(terrain->area),
        area_depth(terrain->area), 100.0 * (double)wet / (double)size,
        100.0 * (double)blocked / (double)size);
}

settle_status settle_search_get_best(const settle_search *search, settle_site *sites, double *cost,
                                     settle_error *error) {
    REQUIRE(search, error);
    REQUIRE(sites, error);
    const genome *best = &search->best_valid;
    if (!search->generation)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the search has not made a generation yet");
    if (!best->score.valid) return explain_no_room(search, error);
    for (int i = 0; i < search->sites; i++) sites[i] = (settle_site){best->plots[i].x, best->plots[i].z};
    if (cost) *cost = best->score.cost;
    return SETTLE_OK;
}
