/* Opening a save, and finding a dimension in it. */
#include "world/world.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"

enum { WIDEST_MARGIN = 64 };

static const settle_world_options DEFAULTS = {.size = sizeof DEFAULTS, .threads = 1, .margin = 8};

static const struct {
    const char *name, *nickname, *subfolder;
    bool has_roof;
} VANILLA[] = {
    {"overworld", "overworld", "", false},
    {"the_nether", "nether", "/DIM-1", true},
    {"the_end", "end", "/DIM1", false},
};

void settle_world_options_init(settle_world_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status check_folder(const char *folder, settle_error *error) {
    static const char *const SIGNS[] = {"level.dat", "region", "dimensions", "DIM-1", "DIM1"};
    path_kind kind = stl_path_kind(folder, NULL);
    if (kind == PATH_ABSENT) return FAIL(error, SETTLE_ERROR_IO, "%s does not exist", folder);
    if (kind == PATH_FILE)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s is a file, and a world is a folder", folder);
    if (stl_path_kind(folder, "db/CURRENT") == PATH_FILE)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED,
                    "%s is a Bedrock world, and only Java Edition is supported", folder);
    /* Taken for a world, it would escape the game's lock and pass for the overworld. */
    if (stl_path_kind(folder, "level.dat") == PATH_ABSENT &&
        (stl_path_kind(folder, "../level.dat") == PATH_FILE ||
         stl_path_kind(folder, "../../../dimensions") == PATH_FOLDER))
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "%s is a part of a world; give the folder that holds level.dat, and name the dimension",
                    folder);
    for (size_t i = 0; i < LENGTH(SIGNS); i++)
        if (stl_path_kind(folder, SIGNS[i]) != PATH_ABSENT) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT,
                "%s is not a Minecraft world: it has no level.dat and no region folder", folder);
}

static settle_status find_dimension(settle_world *world, const char *name, settle_error *error) {
    const char *path = without_namespace(span_of(name)).text, *colon = strchr(name, ':');
    size_t vanilla = 0;
    while (vanilla < LENGTH(VANILLA) && strcmp(path, VANILLA[vanilla].name) != 0 &&
           strcmp(path, VANILLA[vanilla].nickname) != 0)
        vanilla++;
    char *folder;
    if (vanilla < LENGTH(VANILLA)) {
        world->dimension = stl_text_print(NAMESPACE "%s", VANILLA[vanilla].name);
        world->has_roof = VANILLA[vanilla].has_roof;
        folder = stl_text_print("%s%s", world->folder, VANILLA[vanilla].subfolder);
    } else if (colon && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-./:")] &&
               !strstr(name, "..")) {
        world->dimension = stl_text_copy(name);
        folder = stl_text_print("%s/dimensions/%.*s/%s", world->folder, (int)(colon - name), name, colon + 1);
    } else {
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "'%s' is no dimension; try overworld, the_nether, the_end or namespace:name", name);
    }
    if (folder) {
        world->region_folder = stl_text_print("%s/region", folder);
        world->poi_folder = stl_text_print("%s/poi", folder);
    }
    free(folder);
    return world->dimension && world->region_folder && world->poi_folder ? SETTLE_OK : FAIL_MEMORY(error);
}

static settle_status open_world(settle_world *world, const char *folder, settle_error *error) {
    TRY(check_range("the number of threads", world->options.threads, 1, SETTLE_MAX_THREADS, error));
    TRY(check_range("the margin", world->options.margin, 0, WIDEST_MARGIN, error));
    TRY(check_folder(folder, error));
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/') length--;
    world->folder = stl_text_print("%.*s", (int)length, folder);
    world->readers = calloc(world->options.threads, sizeof *world->readers);
    world->cache = calloc((size_t)CACHE_SIDE * CACHE_SIDE, sizeof *world->cache);
    if (!world->folder || !world->readers || !world->cache) return FAIL_MEMORY(error);

    TRY(find_dimension(world, world->options.dimension ? world->options.dimension : VANILLA[0].name, error));
    if (world->options.writable) TRY(stl_lock_take(&world->lock, world->folder, error));
    TRY(stl_world_read_level(world, error));
    if (stl_path_kind(world->region_folder, NULL) == PATH_FOLDER) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_NO_LAND,
                "the world has no terrain yet in %s, as there is no %s; go there in the game first (Paper "
                "and Spigot keep each dimension in a world folder of its own)",
                world->dimension, world->region_folder);
}

settle_status settle_world_open(const char *folder, const settle_world_options *options, settle_world **world,
                                settle_error *error) {
    REQUIRE(world, error);
    *world = NULL;
    REQUIRE(folder, error);
    settle_world *opened = calloc(1, sizeof *opened);
    if (!opened) return FAIL_MEMORY(error);
    opened->options = DEFAULTS;
    settle_status status = stl_options_read(&opened->options, sizeof opened->options, options, error);
    if (status == SETTLE_OK) status = open_world(opened, folder, error);
    if (status == SETTLE_OK)
        *world = opened;
    else
        settle_world_free(opened);
    return status;
}

void settle_world_free(settle_world *world) {
    if (!world) return;
    for (uint32_t i = 0; world->readers && i < world->options.threads; i++)
        stl_reader_free(&world->readers[i]);
    for (int i = 0; world->cache && i < CACHE_SIDE * CACHE_SIDE; i++)
        stl_reader_free(&world->cache[i].reader);
    stl_lock_release(&world->lock);
    free(world->pending.items);
    free(world->cache);
    free(world->readers);
    free(world->poi_folder);
    free(world->region_folder);
    free(world->dimension);
    free(world->folder);
    free(world);
}

const char *settle_world_get_dimension(const settle_world *world) {
    return world->dimension;
}

int32_t settle_world_get_data_version(const settle_world *world) {
    return world->data_version;
}

const char *settle_world_get_warning(const settle_world *world) {
    return world->warning.message[0] ? world->warning.message : NULL;
}
