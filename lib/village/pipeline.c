/* The stages run one after another, through the same calls that an embedder has. */
#include "base/error.h"
#include "base/options.h"
#include "block/text.h"
#include "village/village.h"

enum { MOST_SEARCHES = 8 };

static const settle_village_options DEFAULTS = {
    .size = sizeof DEFAULTS, .houses = 11, .data_version = SETTLE_NEWEST_DATA_VERSION};

void settle_village_options_init(settle_village_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

settle_status stl_village_options_read(settle_village_options *given, const settle_village_options *options,
                                       settle_error *error) {
    *given = DEFAULTS;
    TRY(stl_options_read(given, sizeof *given, options, error));
    char name[NAME_SIZE];
    int style;
    if (given->name) TRY(stl_name_read(given->name, name, error));
    if (given->style) TRY(stl_style_find(given->palettes, given->style, &style, error));
    return check_range("the bits of the layers omitted", given->omitted, 0, SETTLE_LAYER_ALL, error);
}

settle_status settle_village_options_check(const settle_village_options *options, settle_error *error) {
    settle_village_options given;
    return stl_village_options_read(&given, options, error);
}

typedef struct {
    settle_search *search;
    const settle_village_options *options;
    search_history history;
    bool is_out_of_memory;
} search_log;

static int32_t log_generation(void *user, uint32_t done, uint32_t total) {
    search_log *log = user;
    settle_search_progress now;
    settle_search_get_progress(log->search, &now);
    log->is_out_of_memory = !PUSH(log->history, now);
    return !log->is_out_of_memory &&
           (!log->options->progress || log->options->progress(log->options->progress_user, done, total));
}

/* `village` may be set even after a failure. */
static settle_status search_layout(const settle_fitness *fitness, const settle_village_options *options,
                                   uint64_t seed, settle_village **village, settle_error *error) {
    settle_search *search;
    TRY(settle_search_create(fitness, options->houses, seed, options->search, &search, error));
    settle_site sites[MAX_SITES];
    search_log log = {search, .options = options};
    settle_status status = settle_search_run(search, log_generation, &log, error);
    if (log.is_out_of_memory) status = FAIL_MEMORY(error);
    if (status == SETTLE_OK) status = settle_search_get_best(search, sites, NULL, error);
    if (status == SETTLE_OK)
        status = settle_village_create(fitness, sites, options->houses + 1, seed, village, error);
    settle_village *made = *village;
    for (; status == SETTLE_OK && made->place_count < settle_search_count_places(search); made->place_count++)
        status =
            settle_search_get_place(search, made->place_count, NULL, &made->places[made->place_count], error);
    settle_search_free(search);
    if (made)
        made->history = log.history;
    else
        free(log.history.items);
    TRY(status);
    return stl_village_find_stranded(made, fitness->terrain, NULL) ? SETTLE_OK : FAIL_MEMORY(error);
}

/* Searches a copy of the terrain, which loses the islands that each layout strays on to. If no layout is in
 * one piece, the least broken is kept. */
static settle_status search_until_joined(settle_fitness fitness, const settle_village_options *options,
                                         settle_village **village, settle_error *error) {
    settle_terrain land = *fitness.terrain;
    land.flags = malloc(area_size(land.area));
    if (!land.flags) return FAIL_MEMORY(error);
    memcpy(land.flags, fitness.terrain->flags, area_size(land.area));
    fitness.terrain = &land;
    settle_status status =
        stl_village_find_stranded(*village, &land, land.flags) ? SETTLE_OK : FAIL_MEMORY(error);
    for (int attempt = 1; attempt < MOST_SEARCHES && status == SETTLE_OK && (*village)->stranded; attempt++) {
        settle_village *found = NULL;
        status = search_layout(&fitness, options, (*village)->seed, &found, error);
        if (status == SETTLE_OK && !stl_village_find_stranded(found, &land, land.flags))
            status = FAIL_MEMORY(error);
        bool is_better = status == SETTLE_OK && found->stranded < (*village)->stranded;
        settle_village_free(is_better ? *village : found);
        if (is_better) *village = found;
    }
    free(land.flags);
    return status == SETTLE_ERROR_NO_ROOM ? SETTLE_OK : status;
}

static settle_status plan_with(const settle_fitness *fitness, const settle_village_options *options,
                               settle_village **village, settle_error *error) {
    uint64_t seed = options->seed ? *options->seed : 0;
    if (!options->seed) TRY(settle_seed_draw(&seed, error));
    settle_status status = search_layout(fitness, options, seed, village, error);
    if (status == SETTLE_OK && (*village)->stranded)
        status = search_until_joined(*fitness, options, village, error);
    if (status == SETTLE_OK) return status;
    settle_village_free(*village);
    *village = NULL;
    return status;
}

settle_status settle_village_plan(const settle_terrain *terrain, const settle_village_options *options,
                                  settle_village **village, settle_error *error) {
    REQUIRE(village, error);
    *village = NULL;
    REQUIRE(terrain, error);
    settle_village_options given;
    TRY(stl_village_options_read(&given, options, error));
    if (given.fitness) {
        if (given.fitness->terrain != terrain)
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "the fitness evaluator is for another terrain");
        return plan_with(given.fitness, &given, village, error);
    }
    settle_fitness *usual;
    TRY(settle_fitness_create(terrain, NULL, &usual, error));
    settle_status status = plan_with(usual, &given, village, error);
    settle_fitness_free(usual);
    return status;
}

settle_status settle_village_generate(const settle_terrain *terrain, const settle_village_options *options,
                                      settle_sink_fn sink, void *user, settle_village **village,
                                      settle_error *error) {
    if (village) *village = NULL;
    REQUIRE(sink, error);
    settle_village_options given;
    TRY(stl_village_options_read(&given, options, error));
    TRY(stl_data_version_check(given.data_version, error));

    settle_village *planned;
    TRY(settle_village_plan(terrain, options, &planned, error));
    settle_canvas *canvas;
    settle_status status = settle_canvas_create(terrain, &canvas, error);
    if (status == SETTLE_OK) status = settle_village_build(planned, options, canvas, error);
    if (status == SETTLE_OK) status = settle_canvas_emit(canvas, given.data_version, sink, user, error);
    settle_canvas_free(canvas);
    if (status == SETTLE_OK && village)
        *village = planned;
    else
        settle_village_free(planned);
    return status;
}
