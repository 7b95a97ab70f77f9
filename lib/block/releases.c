#include "block/releases.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"

static const release RELEASES[] = {
    {"1.16", 2566, 5, 0},     {"1.16.1", 2567, 5, 0},   {"1.16.2", 2578, 6, 0},   {"1.16.3", 2580, 6, 0},
    {"1.16.4", 2584, 6, 0},   {"1.16.5", 2586, 6, 0},   {"1.17", 2724, 7, 0},     {"1.17.1", 2730, 7, 0},
    {"1.18", 2860, 8, 0},     {"1.18.1", 2865, 8, 0},   {"1.18.2", 2975, 9, 0},   {"1.19", 3105, 10, 0},
    {"1.19.1", 3117, 10, 0},  {"1.19.2", 3120, 10, 0},  {"1.19.3", 3218, 10, 0},  {"1.19.4", 3337, 12, 0},
    {"1.20", 3463, 15, 0},    {"1.20.1", 3465, 15, 0},  {"1.20.2", 3578, 18, 0},  {"1.20.3", 3698, 26, 0},
    {"1.20.4", 3700, 26, 0},  {"1.20.5", 3837, 41, 0},  {"1.20.6", 3839, 41, 0},  {"1.21", 3953, 48, 0},
    {"1.21.1", 3955, 48, 0},  {"1.21.2", 4080, 57, 0},  {"1.21.3", 4082, 57, 0},  {"1.21.4", 4189, 61, 0},
    {"1.21.5", 4325, 71, 0},  {"1.21.6", 4435, 80, 0},  {"1.21.7", 4438, 81, 0},  {"1.21.8", 4440, 81, 0},
    {"1.21.9", 4554, 88, 0},  {"1.21.10", 4556, 88, 0}, {"1.21.11", 4671, 94, 0}, {"26.1", 4786, 101, 0},
    {"26.1.1", 4788, 101, 0}, {"26.1.2", 4790, 101, 0}, {"26.2", 4903, 107, 0},   {"26.3", 5023, 115, 140},
};

const release *stl_release_for(int32_t data_version) {
    const release *found = RELEASES + LENGTH(RELEASES) - 1;
    while (found > RELEASES && found->data_version > data_version) found--;
    return found;
}

settle_status settle_release_find(const char *name, int32_t *data_version, settle_error *error) {
    REQUIRE(name, error);
    REQUIRE(data_version, error);
    for (const release *known = RELEASES; known < RELEASES + LENGTH(RELEASES); known++) {
        size_t length = strlen(known->name);
        if (strncmp(name, known->name, length) != 0 || (name[length] && strcmp(name + length, ".0") != 0))
            continue;
        *data_version = known->data_version;
        return SETTLE_OK;
    }
    return FAIL(error, SETTLE_ERROR_ARGUMENT,
                "'%.60s' is no release of Java Edition from %s to %s, such as 1.21.4", name, RELEASES->name,
                RELEASES[LENGTH(RELEASES) - 1].name);
}

const char *settle_release_get_name(int32_t data_version) {
    return stl_release_for(data_version)->name;
}
