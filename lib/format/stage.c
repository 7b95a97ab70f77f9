/* Replacing files atomically. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "format/file.h"

static settle_status cannot_write(const char *path, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_IO, "cannot write %s: %s", path, strerror(errno));
}

/* A server has to be able to write its files after root has built in them. Only root may give a file away,
 * and some file systems have no owners or modes, so a refusal is no failure. */
void stl_file_inherit(int descriptor, const char *model) {
    struct stat old, new;
    if (stat(model, &old) != 0 || fstat(descriptor, &new) != 0) return;
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0) (void)!fchown(descriptor, (uid_t)-1, old.st_gid);
    mode_t bits = S_ISDIR(new.st_mode) ? 02777 : S_ISDIR(old.st_mode) ? 0666 : 0777;
    (void)fchmod(descriptor, old.st_mode & bits);
}

static bool write_all(int descriptor, const byte_buffer *contents) {
    for (size_t done = 0; done < contents->count;) {
        ssize_t written = write(descriptor, contents->items + done, contents->count - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return fsync(descriptor) == 0;
}

static settle_status write_temporary(const staged_file *file, const char *model, const byte_buffer *contents,
                                     settle_error *error) {
    /* Renaming would get around a file's being read-only. */
    if (access(file->path, W_OK) != 0 && errno != ENOENT) return cannot_write(file->path, error);
    unlink(file->temporary);
    int descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) return cannot_write(file->path, error);
    stl_file_inherit(descriptor, model);
    settle_status status = write_all(descriptor, contents) ? SETTLE_OK : cannot_write(file->path, error);
    if (close(descriptor) != 0 && status == SETTLE_OK) status = cannot_write(file->path, error);
    return status;
}

settle_status stl_stage_file(staging *stage, const char *path, const char *model, const byte_buffer *contents,
                             settle_error *error) {
    if ((contents && contents->failed) || !RESERVE(stage->files, 1)) return FAIL_MEMORY(error);
    staged_file *file = &stage->files.items[stage->files.count++];
    /* A link stays a link, and its target is replaced. */
    *file = (staged_file){.path = realpath(path, NULL)};
    if (!file->path && errno != ENOENT)
        return errno == ENOMEM ? FAIL_MEMORY(error) : cannot_write(path, error);
    if (!file->path) file->path = stl_text_copy(path);
    if (!file->path) return FAIL_MEMORY(error);
    if (!contents) return SETTLE_OK;
    file->temporary = stl_text_print("%s%s", file->path, TEMPORARY_SUFFIX);
    return file->temporary ? write_temporary(file, model, contents, error) : FAIL_MEMORY(error);
}

/* Makes a change of name last through a power cut. Some file systems cannot, and say EINVAL. */
static settle_status flush_folder_of(const char *path, settle_error *error) {
    int descriptor = open(stl_path_parent(path).text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return errno == EACCES ? SETTLE_OK : cannot_write(path, error);
    settle_status status = fsync(descriptor) == 0 || errno == EINVAL ? SETTLE_OK : cannot_write(path, error);
    close(descriptor);
    return status;
}

static settle_status place_files(staging *stage, settle_error *error) {
    const staged_file *files = stage->files.items;
    while (stage->placed < stage->files.count) {
        const staged_file *file = &files[stage->placed];
        if (!file->temporary)
            unlink(file->path);
        else if (rename(file->temporary, file->path) != 0)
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
        if (i >= stage->placed && file->temporary) unlink(file->temporary);
        free(file->temporary);
        free(file->path);
    }
    free(stage->files.items);
    return status;
}

static settle_status remove_if_temporary(void *folder, const char *name, settle_error *error) {
    (void)error;
    if (span_ends_with(span_of(name), TEMPORARY_SUFFIX))
        unlink(stl_path("%s/%s", (const char *)folder, name).text);
    return SETTLE_OK;
}

settle_status stl_stage_sweep(const char *folder, settle_error *error) {
    return stl_folder_list(folder, remove_if_temporary, (void *)folder, error);
}

settle_status stl_folder_make(const char *path, settle_error *error) {
    if (mkdir(path, 0777) != 0) return errno == EEXIST ? SETTLE_OK : cannot_write(path, error);
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) return cannot_write(path, error);
    stl_file_inherit(descriptor, stl_path_parent(path).text);
    close(descriptor);
    return flush_folder_of(path, error);
}

settle_status stl_file_rename(const char *from, const char *to, settle_error *error) {
    if (to ? rename(from, to) : unlink(from)) return cannot_write(from, error);
    return flush_folder_of(from, error);
}

void stl_folder_remove_if_empty(const char *path) {
    rmdir(path);
}
