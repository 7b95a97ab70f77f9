/* The classic genetic algorithm, a generation at a time, as a game would run it between frames. */
#include <settle/search.h>
#include <stdio.h>

enum { SIDE = 128, HOUSES = 11, SEED = 7 };

static settle_status watch(settle_search *search, settle_error *error) {
    settle_search_progress progress;
    do {
        settle_status status = settle_search_step(search, error);
        if (status != SETTLE_OK) return status;
        settle_search_get_progress(search, &progress);
        if (progress.generation % 100 == 0)
            printf("generation %u: cost %.1f\n", progress.generation, progress.best_cost);
    } while (progress.generation < progress.generations);

    settle_site sites[HOUSES + 1];
    settle_status status = settle_search_get_best(search, sites, NULL, error);
    if (status == SETTLE_OK) printf("the worship place is at x %d, z %d\n", sites[0].x, sites[0].z);
    return status;
}

int main(void) {
    static int32_t height[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) height[i] = 64 + i % SIDE / 20;

    settle_terrain_input input;
    settle_terrain_input_init(&input, sizeof input);
    input.width = input.depth = SIDE;
    input.height = height;

    settle_search_options options;
    settle_search_options_init(&options, sizeof options);
    options.method = SETTLE_SEARCH_CLASSIC;

    settle_error error;
    settle_terrain *terrain;
    settle_fitness *fitness = NULL;
    settle_search *search = NULL;
    settle_status status = settle_terrain_create(&input, &terrain, &error);
    if (status == SETTLE_OK) status = settle_fitness_create(terrain, NULL, &fitness, &error);
    if (status == SETTLE_OK) status = settle_search_create(fitness, HOUSES, SEED, &options, &search, &error);
    if (status == SETTLE_OK) status = watch(search, &error);
    if (status != SETTLE_OK) fprintf(stderr, "%s\n", error.message);
    settle_search_free(search);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
    return status != SETTLE_OK;
}
