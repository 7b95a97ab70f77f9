#include "settings.h"

#include "config.h"
#include "failure.h"
#include "looks.h"

/* In forest a house changes up to 1,800 blocks, and an undo record holds 15 million. */
enum { MOST_HOUSES = 8000 };

static settle_status set_defaults(settings *chosen, settle_error *error) {
    settle_village_options village;
    settle_village_options_init(&village, sizeof village);
    *chosen = (settings){.houses = village.houses};
    settle_fitness_options_init(&chosen->cost, sizeof chosen->cost);
    settle_search_options_init(&chosen->search, sizeof chosen->search);
    settle_terrain_input input = {sizeof input, .width = 1, .depth = 1, .height = &(int32_t){0}};
    TRY(settle_terrain_create(&input, &chosen->speck, error));
    TRY(settle_fitness_create(chosen->speck, NULL, &chosen->usual, error));
    for (uint32_t term = 0; term < SETTLE_TERM_COUNT; term++)
        chosen->weights[term] = settle_fitness_get_weight(chosen->usual, term);
    return settle_palettes_create(&chosen->palettes, error);
}

settle_status settings_load(settings *chosen, const arguments *given, settle_error *error) {
    TRY(set_defaults(chosen, error));
    TRY(config_read(chosen, given->config, given->modules, error));
    if (given->houses) chosen->houses = (uint32_t)given->houses;
    if (given->style) chosen->style = given->style;
    if (given->has_search) chosen->search.method = given->search;
    if (given->effort > 0) chosen->search.effort = given->effort;
    chosen->search.threads = (uint32_t)given->threads;
    chosen->omitted |= given->omitted;
    return SETTLE_OK;
}

void settings_free(settings *chosen) {
    settle_palettes_free(chosen->palettes);
    settle_fitness_free(chosen->usual);
    settle_terrain_free(chosen->speck);
    json_decref(chosen->file);
}

bool settings_accept(const settings *chosen, const arguments *given, settle_error *error) {
    if (chosen->houses * (uint32_t)given->villages > MOST_HOUSES)
        return FAIL(error, false,
                    "%d villages of %u houses are more than the %d houses that one build can hold and undo",
                    given->villages, chosen->houses, MOST_HOUSES);
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.style = chosen->style;
    options.palettes = chosen->palettes;
    settle_error cause;
    if (settle_village_options_check(&options, &cause) != SETTLE_OK)
        return FAIL(error, false, "%.900s%s", cause.message,
                    given->modules ? "; a style of your own is a file in the modules' styles folder" : "");
    return !given->biome || looks_know_biome(chosen->palettes, given->biome, error);
}

settle_status settings_make_fitness(const settings *chosen, const settle_terrain *terrain,
                                    settle_fitness **fitness, settle_error *error) {
    TRY(settle_fitness_create(terrain, &chosen->cost, fitness, error));
    for (uint32_t term = 0; term < SETTLE_TERM_COUNT; term++)
        TRY(settle_fitness_set_weight(*fitness, term, chosen->weights[term], error));
    return SETTLE_OK;
}
