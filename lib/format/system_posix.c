#include "format/system_posix.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

settle_status stl_system_fail(const char *verb, const char *path, settle_error *error) {
    if (errno == ENOMEM) return FAIL_MEMORY(error);
    return FAIL(error, SETTLE_ERROR_IO, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool stl_system_found_nothing(void) {
    return errno == ENOENT;
}

path_kind stl_system_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG ? PATH_ABSENT : PATH_FOLDER;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_FILE;
}

bool stl_path_resolve(const char *path, path_text *real) {
    return realpath(path, real->text);
}

settle_status stl_folder_list(const char *folder, name_fn visit, void *context, settle_error *error) {
    DIR *entries = opendir(folder);
    if (!entries)
        return errno == ENOENT || errno == ENOTDIR ? SETTLE_OK : stl_system_fail("read", folder, error);
    settle_status status = SETTLE_OK;
    for (const struct dirent *entry; status == SETTLE_OK && (errno = 0, entry = readdir(entries));)
        if (!path_is_dots(entry->d_name)) status = visit(context, entry->d_name, error);
    if (status == SETTLE_OK && errno) status = stl_system_fail("read", folder, error);
    closedir(entries);
    return status;
}

bool stl_system_open(input_file *file, bool *is_plain) {
    file->descriptor = open(file->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0) return false;
    *is_plain = S_ISREG(status.st_mode);
    if (*is_plain) file->size = (uint64_t)status.st_size;
    return true;
}

void stl_system_close(input_file *file) {
    close(file->descriptor);
}

int64_t stl_system_read(const input_file *file, uint64_t offset, void *data, size_t size) {
    for (;;) {
        ssize_t got = pread(file->descriptor, data, size, (off_t)offset);
        if (got >= 0 || errno != EINTR) return got;
    }
}

bool stl_system_may_write(const char *path) {
    return access(path, W_OK) == 0 || errno == ENOENT;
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

static void close_keeping_cause(int descriptor) {
    int cause = errno;
    close(descriptor);
    errno = cause;
}

bool stl_system_write_new(const char *path, const char *model, const byte_buffer *contents) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) return false;
    stl_file_inherit(descriptor, model);
    if (write_all(descriptor, contents)) return close(descriptor) == 0;
    close_keeping_cause(descriptor);
    return false;
}

bool stl_system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool stl_system_remove(const char *path) {
    return unlink(path) == 0;
}

bool stl_system_make_folder(const char *path, bool *is_new) {
    *is_new = mkdir(path, 0777) == 0;
    if (!*is_new) return errno == EEXIST;
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) return false;
    stl_file_inherit(descriptor, stl_path_parent(path).text);
    close(descriptor);
    return true;
}

/* Some file systems cannot, and say EINVAL. */
bool stl_system_flush_folder(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return errno == EACCES;
    bool flushed = fsync(descriptor) == 0 || errno == EINVAL;
    close_keeping_cause(descriptor);
    return flushed;
}

void stl_folder_remove_if_empty(const char *path) {
    rmdir(path);
}
