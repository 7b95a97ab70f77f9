#include "modules.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "failure.h"
#include "host.h"
#include "looks.h"
#include "text_file.h"

enum { MOST_FILES = 1000 };
static const char ENDING[] = ".txt";

typedef struct {
    char *names[MOST_FILES];
    size_t count;
} file_list;

/* Editors and macOS leave hidden files beside the real ones. */
static bool is_module_file(const char *name) {
    return *name != '.' && strlen(name) > strlen(ENDING) &&
           !strcasecmp(name + strlen(name) - strlen(ENDING), ENDING);
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static settle_status list_files(const char *folder, bool may_be_absent, file_list *files,
                                settle_error *error) {
    DIR *entries = opendir(folder);
    if (!entries && may_be_absent && errno == ENOENT) return SETTLE_OK;
    if (!entries)
        return FAIL(error, SETTLE_ERROR_IO, "cannot read the folder %.900s: %s", folder, strerror(errno));
    settle_status status = SETTLE_OK;
    for (const struct dirent *entry; status == SETTLE_OK && (entry = readdir(entries));) {
        if (!is_module_file(entry->d_name)) continue;
        if (files->count == MOST_FILES)
            status = FAIL(error, SETTLE_ERROR_UNSUPPORTED, "%.900s has more than %d module files", folder,
                          MOST_FILES);
        else if (!(files->names[files->count++] = strdup(entry->d_name)))
            status = FAIL_MEMORY(error);
    }
    closedir(entries);
    if (status == SETTLE_OK) qsort(files->names, files->count, sizeof *files->names, compare_names);
    return status;
}

static settle_status load_file(const char *folder, char *name, bool is_style, settle_palettes *palettes,
                               settle_error *error) {
    char path[LONGEST_PATH], *text;
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= LONGEST_PATH)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the path of %.200s is too long", name);
    name[strlen(name) - strlen(ENDING)] = '\0';
    if (!is_style && (!strcmp(name, "palettes") || !strcmp(name, "colours")))
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "%.900s holds no modules, so take it out of the folder; palettes are set with --config",
                    path);
    settle_status status = text_file_read(path, &text, error);
    if (status == SETTLE_OK)
        status =
            settle_palettes_add_modules(palettes, is_style ? looks_tidy_id(name) : NULL, path, text, error);
    free(text);
    return status;
}

static settle_status load_folder(const char *folder, bool has_styles, settle_palettes *palettes,
                                 size_t *loaded, settle_error *error) {
    file_list files = {.count = 0};
    settle_status status = list_files(folder, has_styles, &files, error);
    for (size_t i = 0; i < files.count; i++) {
        if (status == SETTLE_OK) status = load_file(folder, files.names[i], has_styles, palettes, error);
        free(files.names[i]);
    }
    *loaded += files.count;
    return status;
}

settle_status modules_load(const char *folder, settle_palettes *palettes, settle_error *error) {
    char styles[LONGEST_PATH];
    size_t loaded = 0;
    snprintf(styles, sizeof styles, "%s/style", folder);
    if (!access(styles, F_OK))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "%.900s must be called styles", styles);
    snprintf(styles, sizeof styles, "%s/styles", folder);
    TRY(load_folder(folder, false, palettes, &loaded, error));
    TRY(load_folder(styles, true, palettes, &loaded, error));
    return loaded ? SETTLE_OK
                  : FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no .txt file in %.400s or in %.400s", folder,
                         styles);
}
