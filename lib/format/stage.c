/* Replacing files atomically. */
#include <stdlib.h>

#include "format/system.h"

static settle_status cannot_write(const char *path, settle_error *error) {
    return stl_system_fail("write", path, error);
}

static settle_status write_temporary(const staged_file *file, const char *model, const byte_buffer *contents,
                                     settle_error *error) {
    /* Renaming would get around a file's being read-only. */
    if (!stl_system_may_write(file->path)) return cannot_write(file->path, error);
    stl_system_remove(file->temporary);
    return stl_system_write_new(file->temporary, model, contents) ? SETTLE_OK
                                                                  : cannot_write(file->path, error);
}

settle_status stl_stage_file(staging *stage, const char *path, const char *model, const byte_buffer *contents,
                             settle_error *error) {
    if ((contents && contents->failed) || !RESERVE(stage->files, 1)) return FAIL_MEMORY(error);
    /* A link stays a link, and its target is replaced. */
    path_text real;
    bool exists = stl_path_resolve(path, &real);
    if (!exists && !stl_system_found_nothing()) return cannot_write(path, error);
    staged_file *file = &stage->files.items[stage->files.count++];
    *file = (staged_file){.path = stl_text_copy(exists ? real.text : path)};
    if (!file->path) return FAIL_MEMORY(error);
    if (!contents) return SETTLE_OK;
    file->temporary = stl_text_print("%s%s", file->path, TEMPORARY_SUFFIX);
    return file->temporary ? write_temporary(file, model, contents, error) : FAIL_MEMORY(error);
}

settle_status stl_stage_folder(staging *stage, const char *path, settle_error *error) {
    if (!stage->new_folder && stl_path_kind(path, NULL) == PATH_ABSENT) {
        stage->new_folder = stl_text_copy(path);
        if (!stage->new_folder) return FAIL_MEMORY(error);
    }
    return stl_folder_make(path, error);
}

static settle_status flush_folder_of(const char *path, settle_error *error) {
    return stl_system_flush_folder(stl_path_parent(path).text) ? SETTLE_OK : cannot_write(path, error);
}

static settle_status place_files(staging *stage, settle_error *error) {
    const staged_file *files = stage->files.items;
    while (stage->placed < stage->files.count) {
        const staged_file *file = &files[stage->placed];
        if (!file->temporary)
            stl_system_remove(file->path);
        else if (!stl_system_rename(file->temporary, file->path))
            return cannot_write(file->path, error);
        if (++stage->placed == stage->files.count ||
            strcmp(stl_path_parent(file[0].path).text, stl_path_parent(file[1].path).text) != 0)
            TRY(flush_folder_of(file->path, error));
    }
    return SETTLE_OK;
}

settle_status stl_stage_finish(staging *stage, settle_status status, settle_error *error) {
    if (status == SETTLE_OK) status = place_files(stage, error);
    for (size_t i = 0; i < stage->files.count; i++) {
        staged_file *file = &stage->files.items[i];
        if (i >= stage->placed && file->temporary) stl_system_remove(file->temporary);
        free(file->temporary);
        free(file->path);
    }
    if (stage->new_folder && !stage->placed) stl_folder_remove_if_empty(stage->new_folder);
    free(stage->new_folder);
    free(stage->files.items);
    return status;
}

static settle_status remove_if_temporary(void *folder, const char *name, settle_error *error) {
    (void)error;
    if (span_ends_with(span_of(name), TEMPORARY_SUFFIX))
        stl_system_remove(stl_path("%s/%s", (const char *)folder, name).text);
    return SETTLE_OK;
}

settle_status stl_stage_sweep(const char *folder, settle_error *error) {
    return stl_folder_list(folder, remove_if_temporary, (void *)folder, error);
}

settle_status stl_folder_make(const char *path, settle_error *error) {
    bool is_new;
    if (!stl_system_make_folder(path, &is_new)) return cannot_write(path, error);
    return is_new ? flush_folder_of(path, error) : SETTLE_OK;
}

settle_status stl_file_rename(const char *from, const char *to, settle_error *error) {
    if (!(to ? stl_system_rename(from, to) : stl_system_remove(from))) return cannot_write(from, error);
    return flush_folder_of(from, error);
}
