#include "saves.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "failure.h"
#include "undo_report.h"

/* Where the game's own launcher keeps them: each an environment variable, and a path from there. */
static const char *const LAUNCHERS[][2] = {
    {"HOME", ".minecraft/saves"},
    {"HOME", ".var/app/com.mojang.Minecraft/.minecraft/saves"},
    {"HOME", "Library/Application Support/minecraft/saves"},
    {"APPDATA", ".minecraft/saves"},
};

static bool exists_under(const char *variable, const char *relative, char path[PATH_MAX]) {
    const char *base = getenv(variable);
    return base && snprintf(path, PATH_MAX, "%s/%s", base, relative) < PATH_MAX && access(path, F_OK) == 0;
}

settle_status saves_open(const arguments *given, settle_world **world, settle_error *error) {
    settle_world_options options;
    settle_world_options_init(&options, sizeof options);
    options.writable = changes_world(given);
    options.dimension = given->dimension;
    options.threads = (uint32_t)given->threads;
    char saves[PATH_MAX], expanded[PATH_MAX];
    for (size_t i = 0; !options.saves && i < sizeof LAUNCHERS / sizeof *LAUNCHERS; i++)
        if (exists_under(LAUNCHERS[i][0], LAUNCHERS[i][1], saves)) options.saves = saves;
    /* The shell leaves a tilde alone inside the quotes that a path with spaces needs. */
    bool from_home = !strncmp(given->source, "~/", 2) && exists_under("HOME", given->source + 2, expanded);
    TRY(settle_world_open(from_home ? expanded : given->source, &options, world, error));
    if (given->command != COMMAND_UNDO && settle_world_get_undo(*world)) undo_report_text(*world, stderr);
    return SETTLE_OK;
}
