/* Opening and closing a save. */
#include "world/world.h"

#include <stdlib.h>

#include "base/options.h"
#include "world/journal.h"
#include "world/locate.h"

enum { WIDEST_MARGIN = 64 };

static const settle_world_options DEFAULTS = {.size = sizeof DEFAULTS, .threads = 1, .margin = 8};

void settle_world_options_init(settle_world_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status open_home(settle_world *world, const char *implied, settle_error *error) {
    const char *typed = world->options.dimension ? world->options.dimension : *implied ? implied : OVERWORLD;
    world->names_dimension = world->options.dimension || *implied;
    TRY(stl_dimension_open(&world->home, world->folder.text, world->level.is_bukkit, typed, error));
    /* The overworld's region folder often stands for the whole world. */
    if (*implied && strcmp(implied, OVERWORLD) != 0 && strcmp(implied, world->home.name) != 0)
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "that is the folder of %s, but the dimension asked for is %s", implied, world->home.name);
    return world->options.writable ? stl_world_lock_dimension(&world->home, error) : SETTLE_OK;
}

/* A reader takes the lock only to roll back. If somebody has it, the build may be under way. */
static settle_status recover_for_reading(settle_world *world, settle_error *error) {
    journal records;
    TRY(stl_journal_read(&records, world->folder.text, error));
    if (!records.unfinished && !records.has_litter) return SETTLE_OK;
    settle_status status = stl_lock_take(&world->lock, world->folder.text, error);
    if (status == SETTLE_OK) status = stl_world_recover(world, error);
    stl_lock_release(&world->home.lock);
    stl_lock_release(&world->lock);
    return status == SETTLE_ERROR_BUSY ? SETTLE_OK : status;
}

static settle_status open_save(settle_world *world, const char *path, settle_error *error) {
    world_place place;
    TRY(stl_world_locate(path, world->options.saves, &world->workspaces->other, &place, error));
    world->folder = place.folder;
    if (world->options.writable) TRY(stl_lock_take(&world->lock, world->folder.text, error));
    TRY(stl_level_read(world->folder.text, &world->workspaces->other, &world->level, error));
    TRY(open_home(world, place.dimension.text, error));
    return (world->options.writable ? stl_world_recover : recover_for_reading)(world, error);
}

static settle_status open_game(settle_world *world, const settle_game *game, const char *folder,
                               settle_error *error) {
    TRY(stl_options_read(&world->game, sizeof world->game, game, error));
    if (!world->game.read_chunks || !world->game.read_entities || !world->game.set_blocks ||
        !world->game.change_entities)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "one of the game's callbacks is NULL");
    int32_t version = world->game.data_version;
    if (version < SETTLE_OLDEST_DATA_VERSION || version > SETTLE_NEWEST_DATA_VERSION)
        return stl_refuse_version(
            "the game", version < SETTLE_OLDEST_DATA_VERSION ? CHUNK_TOO_OLD : CHUNK_TOO_NEW, error);
    world->folder = stl_path("%s", folder);
    /* In place of a save's clock, to set the creatures of each build apart. */
    TRY(settle_seed_draw(&world->level.time, error));
    TRY(open_home(world, "", error));
    world->home.game = &world->game;
    if (!world->options.writable) return SETTLE_OK;
    TRY(stl_lock_take(&world->lock, folder, error));
    return stl_world_recover(world, error);
}

static settle_status open_world(settle_world *world, const settle_game *game, const char *path,
                                const settle_world_options *options, settle_error *error) {
    world->options = DEFAULTS;
    TRY(stl_options_read(&world->options, sizeof world->options, options, error));
    TRY(check_range("the number of threads", world->options.threads, 1, SETTLE_MAX_THREADS, error));
    TRY(check_range("the margin", world->options.margin, 0, WIDEST_MARGIN, error));
    world->workspaces = calloc(world->options.threads, sizeof *world->workspaces);
    if (!world->workspaces) return FAIL_MEMORY(error);
    return game ? open_game(world, game, path, error) : open_save(world, path, error);
}

static settle_status create(const settle_game *game, const char *path, const settle_world_options *options,
                            settle_world **world, settle_error *error) {
    REQUIRE(world, error);
    *world = NULL;
    REQUIRE(path, error);
    settle_world *opened = calloc(1, sizeof *opened);
    if (!opened) return FAIL_MEMORY(error);
    settle_status status = open_world(opened, game, path, options, error);
    if (status == SETTLE_OK)
        *world = opened;
    else
        settle_world_free(opened);
    return status;
}

settle_status settle_world_open(const char *path, const settle_world_options *options, settle_world **world,
                                settle_error *error) {
    return create(NULL, path, options, world, error);
}

settle_status settle_world_attach(const settle_game *game, const char *folder,
                                  const settle_world_options *options, settle_world **world,
                                  settle_error *error) {
    if (world) *world = NULL;
    REQUIRE(game, error);
    return create(game, folder, options, world, error);
}

void settle_world_free(settle_world *world) {
    if (!world) return;
    for (uint32_t i = 0; world->workspaces && i < world->options.threads; i++) {
        workspace *space = &world->workspaces[i];
        stl_reader_free(&space->blocks);
        stl_reader_free(&space->other);
        free(space->draft.items);
        free(space->entities.items);
    }
    stl_dimension_close(&world->home);
    stl_lock_release(&world->lock);
    stl_changes_free(&world->pending);
    free(world->kept.items);
    free(world->workspaces);
    free(world);
}

void settle_world_abandon(settle_world *world) {
    if (!world) return;
    world->options.writable = 0;
    stl_lock_release(&world->home.lock);
    stl_lock_release(&world->lock);
}

settle_status stl_world_lock_dimension(dimension *place, settle_error *error) {
    if (!place->bukkit_folder.text[0] || place->lock.count) return SETTLE_OK;
    return stl_lock_take(&place->lock, place->bukkit_folder.text, error);
}

settle_status stl_world_require_terrain(const settle_world *world, settle_error *error) {
    if (dimension_has_terrain(&world->home)) return SETTLE_OK;
    return stl_dimension_refuse_empty(&world->home, world->folder.text, error);
}

settle_status stl_world_require_writable(const settle_world *world, settle_error *error) {
    if (world->options.writable) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "the world was not opened for writing");
}

const char *settle_world_get_folder(const settle_world *world) {
    return world->folder.text;
}

const char *settle_world_get_dimension(const settle_world *world) {
    return world->home.name;
}

int32_t settle_world_get_data_version(const settle_world *world) {
    return world->data_version;
}

int32_t settle_world_get_game_data_version(const settle_world *world) {
    return world->home.game ? world->game.data_version
                            : max_int(world->level.data_version, world->data_version);
}

const char *settle_world_get_warning(const settle_world *world) {
    return world->warning.message[0] ? world->warning.message : NULL;
}
