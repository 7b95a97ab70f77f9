/* The stages run one after another, through the same calls that an embedder has. */
#include "base/error.h"
#include "base/options.h"
#include "block/text.h"
#include "village/village.h"

static const settle_village_options DEFAULTS = {
    .size = sizeof DEFAULTS, .houses = 11, .data_version = SETTLE_NEWEST_DATA_VERSION};

void settle_village_options_init(settle_village_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status search_layout(const settle_fitness *fitness, const settle_village_options *options,
                                   settle_village **village, settle_error *error) {
    uint64_t seed;
    if (options->seed)
        seed = *options->seed;
    else
        TRY(settle_seed_draw(&seed, error));
    settle_search *search;
    TRY(settle_search_create(fitness, options->houses, seed, options->search, &search, error));
    settle_site sites[MAX_SITES];
    settle_status status = settle_search_run(search, options->progress, options->progress_user, error);
    if (status == SETTLE_OK) status = settle_search_get_best(search, sites, NULL, error);
    settle_search_free(search);
    TRY(status);
    return settle_village_create(fitness, sites, options->houses + 1, seed, village, error);
}

settle_status settle_village_plan(const settle_terrain *terrain, const settle_village_options *options,
                                  settle_village **village, settle_error *error) {
    REQUIRE(village, error);
    *village = NULL;
    REQUIRE(terrain, error);
    settle_village_options given = DEFAULTS;
    TRY(stl_options_read(&given, sizeof given, options, error));
    if (given.fitness) {
        if (given.fitness->terrain != terrain)
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "the fitness evaluator is for another terrain");
        return search_layout(given.fitness, &given, village, error);
    }
    settle_fitness *usual;
    TRY(settle_fitness_create(terrain, NULL, &usual, error));
    settle_status status = search_layout(usual, &given, village, error);
    settle_fitness_free(usual);
    return status;
}

settle_status settle_village_generate(const settle_terrain *terrain, const settle_village_options *options,
                                      settle_sink_fn sink, void *user, settle_village **village,
                                      settle_error *error) {
    if (village) *village = NULL;
    REQUIRE(sink, error);
    settle_village_options given = DEFAULTS;
    TRY(stl_options_read(&given, sizeof given, options, error));
    TRY(stl_data_version_check(given.data_version, error));

    settle_village *planned;
    TRY(settle_village_plan(terrain, options, &planned, error));
    settle_canvas *canvas;
    settle_status status = settle_canvas_create(terrain, &canvas, error);
    if (status == SETTLE_OK) status = settle_village_build(planned, given.palettes, canvas, error);
    if (status == SETTLE_OK) status = settle_canvas_emit(canvas, given.data_version, sink, user, error);
    settle_canvas_free(canvas);
    if (status == SETTLE_OK && village)
        *village = planned;
    else
        settle_village_free(planned);
    return status;
}
