#include "sources.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "failure.h"
#include "folders.h"
#include "host.h"
#include "interruption.h"
#include "progress.h"
#include "undo_report.h"

/* Where the game's own launcher keeps them: each an environment variable, and a path from there. */
static const char *const LAUNCHERS[][2] = {
    {"HOME", ".minecraft/saves"},
    {"HOME", ".var/app/com.mojang.Minecraft/.minecraft/saves"},
    {"HOME", "Library/Application Support/minecraft/saves"},
    {"APPDATA", ".minecraft/saves"},
};

static bool exists_under(const char *variable, const char *relative, char path[LONGEST_PATH]) {
    const char *base = getenv(variable);
    return base && snprintf(path, LONGEST_PATH, "%s/%s", base, relative) < LONGEST_PATH &&
           access(path, F_OK) == 0;
}

static settle_status open_save(const char *source, const settle_world_options *options, settle_world **world,
                               settle_error *error) {
    char saves[LONGEST_PATH], expanded[LONGEST_PATH];
    settle_world_options with_saves = *options;
    for (size_t i = 0; !with_saves.saves && i < sizeof LAUNCHERS / sizeof *LAUNCHERS; i++)
        if (exists_under(LAUNCHERS[i][0], LAUNCHERS[i][1], saves)) with_saves.saves = saves;
    /* The shell leaves a tilde alone inside the quotes that a path with spaces needs. */
    bool from_home = !strncmp(source, "~/", 2) && exists_under("HOME", source + 2, expanded);
    return settle_world_open(from_home ? expanded : source, &with_saves, world, error);
}

/* The game's own folder may be on another machine, so its undo records are kept with the user's. */
static settle_status make_records_folder(game_link *link, char folder[LONGEST_PATH], settle_error *error) {
    static const char *const HOMES[][2] = {
        {"XDG_STATE_HOME", ""}, {"LOCALAPPDATA", ""}, {"HOME", "/.local/state"}};
    char name[160];
    TRY(gdmc_name_world(link, name, sizeof name, error));
    for (size_t i = 0; i < sizeof HOMES / sizeof *HOMES; i++) {
        const char *home = getenv(HOMES[i][0]);
        if (!home || !*home) continue;
        snprintf(folder, LONGEST_PATH, "%s%s/settle/%s", home, HOMES[i][1], name);
        return folder_make(folder, error);
    }
    return FAIL(error, SETTLE_ERROR_IO,
                "there is nowhere to keep the undo record: set HOME or XDG_STATE_HOME");
}

static settle_status open_game(session *run, const settle_world_options *options, settle_error *error) {
    arguments *given = &run->given;
    TRY(gdmc_connect(&run->game, given->source, error));
    if (given->command != COMMAND_UNDO && !given->has_area)
        TRY(gdmc_read_build_area(&run->game, &given->area, error));
    given->has_area = true;
    char folder[LONGEST_PATH] = ".";
    if (options->writable) TRY(make_records_folder(&run->game, folder, error));
    settle_game game = gdmc_callbacks(&run->game);
    return settle_world_attach(&game, folder, options, &run->world, error);
}

settle_status sources_open(session *run, settle_error *error) {
    const arguments *given = &run->given;
    settle_world_options options;
    settle_world_options_init(&options, sizeof options);
    options.writable = changes_world(given);
    options.dimension = given->dimension;
    options.threads = (uint32_t)given->threads;
    options.progress = progress_hear;
    /* Opening a save takes its lock, and may roll a build back. */
    if (!given->is_game) interruption_hold();
    TRY(given->is_game ? open_game(run, &options, error)
                       : open_save(given->source, &options, &run->world, error));
    if (given->command != COMMAND_UNDO && settle_world_get_undo(run->world))
        undo_report_text(run->world, stderr);
    if (given->command != COMMAND_UNDO) interruption_allow(run->world);
    return SETTLE_OK;
}

settle_status sources_explain(const session *run, settle_status status, settle_error *error) {
    if (status == SETTLE_ERROR_NO_LAND && run->world && !run->given.has_area && run->has_surveyed)
        return FAIL(error, status, "the game has not finished generating any land in %s; play in it first",
                    run->given.source);
    if (status != SETTLE_ERROR_CANCELLED) return status;
    settle_error effect = *error;
    if (*run->game.failure.message)
        return FAIL(error, status, "%.600s; %.400s", run->game.failure.message, effect.message);
    const char *cause = run->world ? settle_world_get_warning(run->world) : NULL;
    return cause ? FAIL(error, status, "%s", cause) : status;
}
