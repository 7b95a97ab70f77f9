/* Replacing files atomically. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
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
static void inherit_access(int descriptor, const char *path) {
    struct stat old;
    if (stat(path, &old) != 0) return;
    if (fchown(descriptor, old.st_uid, old.st_gid) != 0) (void)!fchown(descriptor, (uid_t)-1, old.st_gid);
    (void)fchmod(descriptor, old.st_mode & 0777);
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
    inherit_access(descriptor, model);
    settle_status status = write_all(descriptor, contents) ? SETTLE_OK : cannot_write(file->path, error);
    if (close(descriptor) != 0 && status == SETTLE_OK) status = cannot_write(file->path, error);
    return status;
}

settle_status stl_stage_file(staging *stage, const char *path, const char *model, const byte_buffer *contents,
                             settle_error *error) {
    if (!path || (contents && contents->failed) || !RESERVE(*stage, 1)) return FAIL_MEMORY(error);
    staged_file *file = &stage->items[stage->count++];
    /* A link stays a link, and its target is replaced. */
    *file = (staged_file){.path = realpath(path, NULL)};
    if (!file->path && errno != ENOMEM) file->path = stl_text_copy(path);
    if (!file->path) return FAIL_MEMORY(error);
    if (!contents) return SETTLE_OK;
    file->temporary = stl_text_print("%s.settle-new", file->path);
    return file->temporary ? write_temporary(file, model, contents, error) : FAIL_MEMORY(error);
}

/* Makes a rename last through a power cut, where the file system can. It spoils `path`. */
static void flush_folder_of(char *path) {
    int descriptor = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

settle_status stl_stage_finish(staging *stage, settle_status status, settle_error *error) {
    size_t placed = 0;
    while (status == SETTLE_OK && placed < stage->count) {
        const staged_file *file = &stage->items[placed];
        if (!file->temporary)
            unlink(file->path);
        else if (rename(file->temporary, file->path) != 0)
            status = cannot_write(file->path, error);
        if (status == SETTLE_OK)
            placed++;
        else if (placed)
            stl_error_prefix(error, "only %d of %d files were replaced", (int)placed, (int)stage->count);
    }
    for (size_t i = 0; i < stage->count; i++) {
        staged_file *file = &stage->items[i];
        if (i < placed)
            flush_folder_of(file->path);
        else if (file->temporary)
            unlink(file->temporary);
        free(file->temporary);
        free(file->path);
    }
    free(stage->items);
    *stage = (staging){0};
    return status;
}
