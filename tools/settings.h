/* All that shapes a village: the defaults, then the --config file, then the command line. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include <jansson.h>

#include "arguments.h"

typedef struct {
    uint32_t houses, omitted;
    const char *style; /* NULL for the biome's. */
    double weights[SETTLE_TERM_COUNT];
    settle_fitness_options cost;
    settle_search_options search;
    settle_palettes *palettes;
    settle_terrain *speck; /* One column, on which figures are checked before there is any land. */
    settle_fitness *usual; /* On that, with the default weights. */
    json_t *file;
} settings;

/* Free them whether or not this succeeds. */
settle_status settings_load(settings *chosen, const arguments *given, settle_error *error);
void settings_free(settings *chosen);

/* Checks what a file or a folder of modules may decide: the style, the biome, and the houses in all. */
bool settings_accept(const settings *chosen, const arguments *given, settle_error *error);

/* The caller frees the evaluator, even after a failure. */
settle_status settings_make_fitness(const settings *chosen, const settle_terrain *terrain,
                                    settle_fitness **fitness, settle_error *error);

#endif
