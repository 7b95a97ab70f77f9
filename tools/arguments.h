/* The command line. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <settle/settle.h>
#include <stdbool.h>

enum { MAX_VILLAGES = 100 };

typedef enum {
    COMMAND_DEMO,
    COMMAND_PLAN,
    COMMAND_BUILD,
    COMMAND_EXPORT,
    COMMAND_UNDO,
    COMMAND_CONFIG,
    COMMAND_HELP,
    COMMAND_VERSION
} command;

enum { BUILDING_NONE, BUILDING_HOUSE, BUILDING_WORSHIP };

/* A figure that a settings file could give is 0 unless it was typed. */
typedef struct {
    command command;
    const char *program, *source, *output, *preview, *water, *dimension, *style, *biome, *config, *modules;
    const char *names[MAX_VILLAGES]; /* One for each of the first few villages. */
    int name_count;
    uint32_t omitted;
    bool is_heightmap, is_game, json;
    bool has_area, has_sea_level, has_seed, seed_is_negative, has_search, has_height_range;
    settle_area area;
    uint64_t seed;
    int sea_level, height_range[2], building, houses, villages, threads;
    uint32_t search, format;
    int32_t data_version;
    double effort;
} arguments;

void usage_print(void);

/* In the order of their numbers, and ending with NULL. */
extern const char *const SEARCH_METHODS[];

static inline bool changes_world(const arguments *given) {
    return given->command == COMMAND_BUILD || given->command == COMMAND_UNDO;
}

typedef struct {
    char text[24];
} seed_text;

/* With the sign that it was typed with. */
seed_text arguments_spell_seed(const arguments *given);

/* Returns false, with the reason, on wrong usage. */
bool arguments_parse(int count, char **words, arguments *parsed, settle_error *error);

#endif
