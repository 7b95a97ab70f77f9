#include "world/dimension.h"

#include <stdio.h>
#include <stdlib.h>

const old_dimension stl_old_dimensions[OLD_DIMENSIONS] = {{NETHER, "DIM-1", "_nether"},
                                                          {END, "DIM1", "_the_end"}};

static const char *const STORE_NAMES[STORES] = {"poi", "entities", "region"};
static const char *const NICKNAMES[][2] = {
    {"overworld", OVERWORLD}, {"the_nether", NETHER}, {"nether", NETHER}, {"dim-1", NETHER},
    {"the_end", END},         {"end", END},           {"dim1", END},
};

enum { LONGEST_NAME = 255 };

/* Gives the full name for one as people type it, which the caller frees. */
static settle_status full_name(const char *typed, char **name, settle_error *error) {
    const char *start = typed + strspn(typed, " \t");
    size_t length = strlen(start);
    while (length && strchr(" \t\r\n", start[length - 1])) length--;
    char tidy[LONGEST_NAME + 1] = "";
    for (size_t i = 0; length <= LONGEST_NAME && i < length; i++)
        tidy[i] = (char)(start[i] == ' '                      ? '_'
                         : start[i] >= 'A' && start[i] <= 'Z' ? start[i] - 'A' + 'a'
                                                              : start[i]);

    const char *full = tidy;
    for (size_t i = 0; i < LENGTH(NICKNAMES); i++)
        if (span_is(without_namespace(span_of(tidy)), NICKNAMES[i][0])) full = NICKNAMES[i][1];
    const char *colon = strchr(full, ':');
    if (!colon || colon == full || !colon[1] || strchr(colon + 1, ':') || strstr(full, "..") ||
        full[strspn(full, "abcdefghijklmnopqrstuvwxyz0123456789_-./:")])
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "'%s' is no dimension; try overworld, the_nether, the_end or namespace:name", typed);
    *name = stl_text_copy(full);
    return *name ? SETTLE_OK : FAIL_MEMORY(error);
}

static bool has_terrain(path_text folder) {
    return stl_path_kind(folder.text, STORE_NAMES[STORE_BLOCKS]) == PATH_FOLDER;
}

/* A server of Bukkit's family ignores a DIM-1 left in its main world. */
bool stl_dimension_lies_beside(const char *world_folder, const old_dimension *old, bool is_bukkit) {
    return has_terrain(stl_path("%s%s/%s", world_folder, old->suffix, old->folder)) &&
           (is_bukkit || !has_terrain(stl_path("%s/%s", world_folder, old->folder)));
}

static path_text find_folder(dimension *opened, const char *world_folder, bool is_bukkit) {
    const char *name = opened->name, *colon = strchr(name, ':');
    path_text folder = stl_path("%s/dimensions/%.*s/%s", world_folder, (int)(colon - name), name, colon + 1);
    if (has_terrain(folder)) return folder;
    if (!strcmp(name, OVERWORLD)) return stl_path("%s", world_folder);
    for (const old_dimension *old = stl_old_dimensions; old < stl_old_dimensions + OLD_DIMENSIONS; old++) {
        if (strcmp(name, old->name) != 0) continue;
        if (!stl_dimension_lies_beside(world_folder, old, is_bukkit))
            return stl_path("%s/%s", world_folder, old->folder);
        opened->bukkit_folder = stl_path("%s%s", world_folder, old->suffix);
        return stl_path("%s/%s", opened->bukkit_folder.text, old->folder);
    }
    return folder;
}

settle_status stl_dimension_open(dimension *opened, const char *world_folder, bool is_bukkit,
                                 const char *typed, settle_error *error) {
    TRY(full_name(typed, &opened->name, error));
    opened->cache = calloc((size_t)CACHE_SIDE * CACHE_SIDE, sizeof *opened->cache);
    path_text folder = find_folder(opened, world_folder, is_bukkit);
    for (int store = 0; store < STORES; store++)
        opened->folders[store] = stl_path("%s/%s", folder.text, STORE_NAMES[store]);
    return opened->cache ? SETTLE_OK : FAIL_MEMORY(error);
}

void stl_dimension_forget(dimension *opened) {
    for (int i = 0; opened->cache && i < CACHE_SIDE * CACHE_SIDE; i++) opened->cache[i].filled = false;
    while (opened->players.count) free(opened->players.items[--opened->players.count].path);
    opened->knows_players = false;
    for (int store = 0; store < STORES; store++) stl_held_free(&opened->held[store]);
}

void stl_dimension_close(dimension *opened) {
    stl_dimension_forget(opened);
    for (int i = 0; opened->cache && i < CACHE_SIDE * CACHE_SIDE; i++)
        stl_reader_free(&opened->cache[i].reader);
    stl_lock_release(&opened->lock);
    free(opened->players.items);
    free(opened->cache);
    free(opened->name);
}

typedef struct {
    const char *world_folder, *except, *space;
    char names[512];
} dimension_list;

static settle_status list_dimension(dimension_list *list, const char *name, settle_error *error) {
    dimension other = {0};
    settle_status status = stl_dimension_open(&other, list->world_folder, false, name, NULL);
    size_t used = strlen(list->names);
    if (status == SETTLE_OK && strcmp(name, list->except) != 0 && !strstr(list->names, name) &&
        dimension_has_terrain(&other))
        snprintf(list->names + used, sizeof list->names - used, "%s%s", used ? ", " : "", name);
    stl_dimension_close(&other);
    return status == SETTLE_ERROR_MEMORY ? FAIL_MEMORY(error) : SETTLE_OK;
}

static settle_status list_name(void *context, const char *name, settle_error *error) {
    char full[2 * LONGEST_NAME + 2];
    snprintf(full, sizeof full, "%s:%s", ((dimension_list *)context)->space, name);
    return list_dimension(context, full, error);
}

static settle_status list_namespace(void *context, const char *name, settle_error *error) {
    dimension_list *list = context;
    list->space = name;
    return stl_folder_list(stl_path("%s/dimensions/%s", list->world_folder, name).text, list_name, list,
                           error);
}

settle_status stl_dimension_refuse_empty(const dimension *opened, const char *world_folder,
                                         settle_error *error) {
    dimension_list list = {.world_folder = world_folder, .except = opened->name};
    TRY(list_dimension(&list, OVERWORLD, error));
    for (int i = 0; i < OLD_DIMENSIONS; i++) TRY(list_dimension(&list, stl_old_dimensions[i].name, error));
    TRY(stl_folder_list(stl_path("%s/dimensions", world_folder).text, list_namespace, &list, error));
    return FAIL(error, SETTLE_ERROR_NO_LAND,
                "the world has no terrain yet in %s; go there in the game first%s%s", opened->name,
                list.names[0] ? ", or name one of its other dimensions: " : "", list.names);
}
