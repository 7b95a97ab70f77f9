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
    COMMAND_HELP,
    COMMAND_VERSION
} command;

typedef struct {
    command command;
    const char *source, *output, *preview, *water, *dimension, *style, *biome;
    const char *names[MAX_VILLAGES]; /* One for each of the first few villages. */
    int name_count;
    uint32_t omitted;
    bool is_heightmap, json;
    bool has_area, has_sea_level, has_seed, seed_is_negative;
    settle_area area;
    uint64_t seed;
    int sea_level, houses, villages, threads;
    uint32_t search;
    double effort;
} arguments;

extern const char USAGE[];

static inline bool changes_world(const arguments *given) {
    return given->command == COMMAND_BUILD || given->command == COMMAND_UNDO;
}

/* Returns false, with the reason, on wrong usage. */
bool arguments_parse(int count, char **words, arguments *parsed, settle_error *error);

#endif
