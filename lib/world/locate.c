#include "world/locate.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "format/properties.h"
#include "world/dimension.h"
#include "world/level.h"

enum { DEEPEST_DIMENSION = 8, LARGEST_PROPERTIES = 1 << 20 };

static const char SERVER_FILE[] = "server.properties";

static bool holds(const char *folder, const char *name) {
    return stl_path_kind(folder, name) != PATH_ABSENT;
}

static bool is_named(const char *path, const char *name) {
    return !strcmp(stl_path_name(path), name);
}

/* Links stay as they are unless `resolves`, because a world's region folder may be a link to another disk. */
static path_text tidy(const char *given, bool resolves) {
    path_text path = stl_path_trim(given), real;
    resolves |= path_is_dots(stl_path_name(path.text));
    return resolves && stl_path_resolve(path.text, &real) ? real : path;
}

static path_text parent_of(const char *path) {
    return tidy(stl_path_parent(path).text, false);
}

/* Taken for a world, a dimension's folder would escape the game's lock and pass for the overworld. */
static void leave_dimension(world_place *place) {
    for (const old_dimension *old = stl_old_dimensions; old < stl_old_dimensions + OLD_DIMENSIONS; old++)
        if (is_named(place->folder.text, old->folder)) {
            *place = (world_place){parent_of(place->folder.text), stl_path("%s", old->name)};
            return;
        }
    path_text above = place->folder, name = {""};
    for (int depth = 0; depth < DEEPEST_DIMENSION; depth++) {
        path_text next = parent_of(above.text);
        if (is_named(above.text, "dimensions") &&
            (holds(next.text, "level.dat") || holds(above.text, "minecraft/overworld"))) {
            place->folder = next;
            if (depth > 1) place->dimension = name;
            return;
        }
        const char *separator = !depth ? "" : is_named(next.text, "dimensions") ? ":" : "/";
        name = stl_path("%s%s%s", stl_path_name(above.text), separator, name.text);
        above = next;
    }
}

/* The players and the undo records of Paper's world_nether are those of the world beside it. */
static settle_status leave_bukkit_folder(world_place *place, chunk_reader *reader, settle_error *error) {
    const char *folder = place->folder.text;
    for (const old_dimension *old = stl_old_dimensions; old < stl_old_dimensions + OLD_DIMENSIONS; old++) {
        if (!span_ends_with(span_of(folder), old->suffix) || holds(folder, "region") ||
            !holds(folder, old->folder))
            continue;
        place->dimension = stl_path("%s", old->name);
        path_text main = stl_path("%.*s", (int)(strlen(folder) - strlen(old->suffix)), folder);
        if (!holds(main.text, "level.dat") || holds(main.text, "dimensions/minecraft/overworld/region"))
            break;
        level_facts level = {0};
        TRY(stl_level_read(main.text, reader, &level, error));
        if (stl_dimension_lies_beside(main.text, old, level.is_bukkit)) place->folder = main;
        break;
    }
    return SETTLE_OK;
}

static world_place climb(path_text path) {
    world_place place = {stl_path_kind(path.text, NULL) == PATH_FILE ? parent_of(path.text) : path, {""}};
    if (holds(place.folder.text, "level.dat")) return place;
    if ((is_named(place.folder.text, "region") || is_named(place.folder.text, "entities") ||
         is_named(place.folder.text, "poi")) &&
        !holds(place.folder.text, "region"))
        place.folder = parent_of(place.folder.text);
    if (holds(place.folder.text, "level.dat")) return place;
    leave_dimension(&place);
    return place;
}

static settle_status refuse_bedrock(const char *path, const char *what, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "%s is a Bedrock %s, and only Java Edition is supported",
                path, what);
}

static settle_status check_file(const char *path, settle_error *error) {
    text_span name = span_of(stl_path_name(path));
    if (span_ends_with(name, ".mcworld")) return refuse_bedrock(path, "world", error);
    if (span_is(name, "level.dat") || span_is(name, "level.dat_old") || span_is(name, SERVER_FILE) ||
        span_ends_with(name, ".mca"))
        return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s is a file, and a world is a folder%s", path,
                span_ends_with(name, ".zip") ? "; unpack it first" : "");
}

static settle_status enter_server(path_text *folder, byte_buffer *text, settle_error *error) {
    TRY(stl_file_read_whole(stl_path("%s/%s", folder->text, SERVER_FILE).text, LARGEST_PROPERTIES, text,
                            error));
    path_text name = stl_properties_get((text_span){(const char *)text->items, text->count}, "level-name");
    const char *chosen = name.text[0] ? name.text : "world";
    path_text world =
        tidy(stl_path_is_rooted(chosen) ? chosen : stl_path("%s/%s", folder->text, chosen).text, false);
    if (stl_path_kind(world.text, NULL) != PATH_FOLDER)
        return FAIL(error, SETTLE_ERROR_IO, "%s is a server's folder, but its world, %s, does not exist",
                    folder->text, world.text);
    *folder = world;
    return SETTLE_OK;
}

/* Goes through the worlds in a folder. */
typedef struct {
    const char *folder;
    const char *typed; /* NULL for any. */
    text_span title;   /* The same, as NBT stores it. */
    bool ignores_case;
    chunk_reader *reader;
    int count;
    char names[512]; /* Of the folders of the first few found. */
    path_text last;
} world_search;

static bool is_called(const world_search *search, text_span name, text_span wanted) {
    for (size_t i = 0; search->ignores_case && name.length == wanted.length; i++) {
        if (i == name.length) return true;
        if (lower_case(name.text[i]) != lower_case(wanted.text[i])) return false;
    }
    return spans_match(name, wanted);
}

static settle_status try_world(void *context, const char *name, settle_error *error) {
    world_search *search = context;
    path_text level = stl_path("%s/%s/level.dat", search->folder, name);
    if (stl_path_kind(level.text, NULL) != PATH_FILE) return SETTLE_OK;
    if (search->typed && !is_called(search, span_of(name), span_of(search->typed))) {
        settle_status status = stl_reader_load_file(search->reader, level.text, NULL);
        if (status != SETTLE_OK) return status == SETTLE_ERROR_MEMORY ? FAIL_MEMORY(error) : SETTLE_OK;
        const nbt_tag *data = stl_nbt_find(search->reader->index.items, "Data", NBT_COMPOUND);
        if (!is_called(search, nbt_text(stl_nbt_find(data, "LevelName", NBT_STRING)), search->title))
            return SETTLE_OK;
    }
    size_t used = strlen(search->names), room = sizeof search->names - used;
    if (strlen(name) + sizeof ", ''" <= room)
        snprintf(search->names + used, room, "%s'%s'", used ? ", " : "", name);
    search->last = stl_path("%s/%s", search->folder, name);
    search->count++;
    return SETTLE_OK;
}

/* Exactly, and failing that in any case of letters. */
static settle_status search_saves(world_search *search, settle_error *error) {
    TRY(stl_folder_list(search->folder, try_world, search, error));
    search->ignores_case = true;
    if (!search->count) TRY(stl_folder_list(search->folder, try_world, search, error));
    if (search->count > 1)
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "%d worlds in %s are called %s; give the name of the folder, such as %s", search->count,
                    search->folder, search->typed, search->names);
    if (search->count) return SETTLE_OK;
    world_search all = {.folder = search->folder};
    TRY(stl_folder_list(all.folder, try_world, &all, error));
    return FAIL(error, SETTLE_ERROR_IO, "%s does not exist, and no world in %s has that name%s%s",
                search->typed, all.folder, all.count ? "; there are " : "", all.names);
}

/* By its folder's name, or else by the title that the game shows. */
static settle_status find_in_saves(const char *saves, chunk_reader *reader, path_text *path,
                                   settle_error *error) {
    world_search search = {saves, path->text, .reader = reader, .last = stl_path("%s/%s", saves, path->text)};
    byte_buffer title = {0};
    stl_nbt_put_text(&title, path->text);
    if (!title.failed) search.title = (text_span){(const char *)title.items + 2, title.count - 2};
    settle_status status = title.failed                    ? FAIL_MEMORY(error)
                           : holds(search.last.text, NULL) ? SETTLE_OK
                                                           : search_saves(&search, error);
    free(title.items);
    *path = search.last;
    return status;
}

static settle_status check_world(const char *folder, settle_error *error) {
    static const char *const SIGNS[] = {"level.dat", "region", "dimensions", "DIM-1", "DIM1"};
    if (stl_path_kind(folder, "db/CURRENT") == PATH_FILE ||
        (stl_path_kind(folder, "levelname.txt") == PATH_FILE && holds(folder, "db")))
        return refuse_bedrock(folder, "world", error);
    for (size_t i = 0; i < LENGTH(SIGNS); i++)
        if (holds(folder, SIGNS[i])) return SETTLE_OK;
    world_search search = {.folder = folder};
    TRY(stl_folder_list(folder, try_world, &search, error));
    if (search.count)
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "%s is not a Minecraft world, but holds %d: %s. Give one, such as %s", folder,
                    search.count, search.names, search.last.text);
    return FAIL(error, SETTLE_ERROR_ARGUMENT,
                "%s is not a Minecraft world: it has no level.dat and no region folder", folder);
}

settle_status stl_world_locate(const char *given, const char *saves, chunk_reader *reader, world_place *place,
                               settle_error *error) {
    if (!*given) return FAIL(error, SETTLE_ERROR_ARGUMENT, "the name of the world is empty");
    path_text path = tidy(given, false);
    if (!holds(path.text, NULL) && saves && !stl_path_is_rooted(path.text))
        TRY(find_in_saves(saves, reader, &path, error));
    if (!holds(path.text, NULL)) return FAIL(error, SETTLE_ERROR_IO, "%s does not exist", path.text);
    if (stl_path_kind(path.text, NULL) == PATH_FILE) TRY(check_file(path.text, error));

    *place = climb(path);
    if (!holds(place->folder.text, "level.dat")) {
        world_place linked = climb(tidy(path.text, true));
        if (holds(linked.folder.text, "level.dat")) *place = linked;
    }
    const char *folder = place->folder.text;
    if (!holds(folder, "level.dat") && stl_path_kind(folder, SERVER_FILE) == PATH_FILE) {
        if (holds(folder, "bedrock_server") || holds(folder, "bedrock_server.exe"))
            return refuse_bedrock(folder, "server", error);
        TRY(enter_server(&place->folder, &reader->packed, error));
    }
    TRY(leave_bukkit_folder(place, reader, error));
    return check_world(place->folder.text, error);
}
