#include "search/search.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/options.h"

enum { LARGEST_POPULATION = 10000 };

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
    .temperature = 0.36,
    .moves = 600,
    .effort = 1,
    .threads = 1,
};

void settle_search_options_init(settle_search_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status complete_options(const search_method *method, settle_search_options *options,
                                      settle_error *error) {
    if (!options->population) options->population = method->population;
    if (!options->generations) options->generations = method->generations;
    TRY(check_reserved(options->reserved, error));
    TRY(check_range("effort", options->effort, SETTLE_MIN_EFFORT, SETTLE_MAX_EFFORT, error));
    TRY(check_range("threads", options->threads, 1, SETTLE_MAX_THREADS, error));
    TRY(check_range("population", options->population, 2, LARGEST_POPULATION, error));
    TRY(check_range("tournament", options->tournament, 1, LARGEST_POPULATION, error));
    TRY(check_range("elite", options->elite, 0, options->population, error));
    TRY(check_range("crossover", options->crossover, 0, 1, error));
    TRY(check_range("mutation", options->mutation, 0, 1, error));
    TRY(check_range("temperature", options->temperature, 0, 1000, error));
    TRY(check_range("moves", (double)options->moves, 0, 1e9, error));
    method->spend_effort(options);
    return SETTLE_OK;
}

static bool allocate(settle_search *search) {
    size_t genomes = 2 * (size_t)search->population, sites = (size_t)search->sites;
    search->genomes = calloc(genomes, sizeof *search->genomes);
    search->plots = calloc((genomes + LENGTH(search->places)) * sites, sizeof *search->plots);
    if (!search->genomes || !search->plots) return false;
    for (size_t i = 0; i < genomes; i++) search->genomes[i].plots = search->plots + i * sites;
    for (size_t i = 0; i < LENGTH(search->places); i++)
        search->places[i].layout.plots = search->plots + (genomes + i) * sites;
    search->parents = search->genomes;
    search->children = search->genomes + search->population;
    return stl_table_open(&search->worship_sites, search->fitness, side_of_site(search->fitness, 0)) &&
           stl_table_open(&search->house_sites, search->fitness, side_of_site(search->fitness, 1));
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
    if (figures.method >= sizeof METHODS / sizeof(void *))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no search method %u", figures.method);
    const search_method *method = figures.method == SETTLE_SEARCH_MEMETIC && is_town((int)houses + 1)
                                      ? &stl_town_method
                                      : METHODS[figures.method];
    TRY(complete_options(method, &figures, error));

    settle_search *made = malloc(sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    *made = (settle_search){.fitness = fitness,
                            .method = method,
                            .options = figures,
                            .sites = (int)houses + 1,
                            .population = (int)figures.population,
                            .random = random_open(seed, STREAM_SEARCH, 0),
                            .seed = seed,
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
    if (search->method->close) search->method->close(search);
    stl_table_close(&search->worship_sites);
    stl_table_close(&search->house_sites);
    free(search->plots);
    free(search->genomes);
    free(search);
}

void stl_genome_copy(const settle_search *search, genome *to, const genome *from) {
    memcpy(to->plots, from->plots, (size_t)search->sites * sizeof *to->plots);
    to->score = from->score;
}

void stl_search_rank(settle_search *search, int count) {
    genome *parents = search->parents;
    for (int rank = 0; rank < count; rank++) {
        int cheapest = rank;
        for (int i = rank + 1; i < search->living; i++)
            if (parents[i].score.cost < parents[cheapest].score.cost) cheapest = i;
        swap_genomes(&parents[rank], &parents[cheapest]);
    }
}

int stl_search_gather_valid(settle_search *search, int size) {
    int valid = 0;
    for (int i = 0; i < size; i++)
        if (search->children[i].score.valid) swap_genomes(&search->children[i], &search->children[valid++]);
    return valid;
}

settle_status settle_search_step(settle_search *search, settle_error *error) {
    REQUIRE(search, error);
    TRY((search->generation ? search->method->breed : search->method->found)(search, error));
    for (int i = 0; i < search->living; i++) stl_search_record(search, &search->children[i]);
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
    for (int i = 0; i < search->living; i++) sum += search->parents[i].score.cost;
    *progress = (settle_search_progress){search->generation, search->options.generations, search->best_cost,
                                         search->generation ? sum / search->living : INFINITY};
}
