/* Finding and reading files. */
#include "format/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

static settle_status cannot_read(const char *path, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_IO, "cannot read %s: %s", path, strerror(errno));
}

path_kind stl_path_kind(const char *folder, const char *name) {
    struct stat status;
    /* What cannot be looked at counts as a folder, so that opening it reports the real cause. */
    if (stat(name ? stl_path("%s/%s", folder, name).text : folder, &status) != 0)
        return errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG ? PATH_ABSENT : PATH_FOLDER;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_FILE;
}

settle_status stl_folder_list(const char *folder, name_fn visit, void *context, settle_error *error) {
    DIR *entries = opendir(folder);
    if (!entries) return errno == ENOENT || errno == ENOTDIR ? SETTLE_OK : cannot_read(folder, error);
    settle_status status = SETTLE_OK;
    for (const struct dirent *entry; status == SETTLE_OK && (errno = 0, entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            status = visit(context, entry->d_name, error);
    if (status == SETTLE_OK && errno) status = cannot_read(folder, error);
    closedir(entries);
    return status;
}

settle_status stl_file_open(input_file *file, const char *path, settle_error *error) {
    *file = (input_file){.path = stl_text_copy(path), .descriptor = -1};
    if (!file->path) return FAIL_MEMORY(error);
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file->descriptor < 0 && errno == ENOENT) return SETTLE_OK;
    struct stat status;
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0) return cannot_read(path, error);
    if (!S_ISREG(status.st_mode))
        return FAIL(error, SETTLE_ERROR_IO, "cannot read %s: it is not a file", path);
    file->size = (uint64_t)status.st_size;
    return SETTLE_OK;
}

void stl_file_close(input_file *file) {
    if (file->descriptor >= 0) close(file->descriptor);
    free(file->path);
}

settle_status stl_file_read(const input_file *file, uint64_t offset, size_t size, byte_buffer *out,
                            settle_error *error) {
    bytes_clear(out);
    if (!bytes_extend(out, size)) return FAIL_MEMORY(error);
    for (size_t done = 0; done < size;) {
        ssize_t got = pread(file->descriptor, out->items + done, size - done, (off_t)(offset + done));
        if (got == 0) return FAIL(error, SETTLE_ERROR_IO, "%s shrank while it was being read", file->path);
        if (got < 0 && errno != EINTR) return cannot_read(file->path, error);
        if (got > 0) done += (size_t)got;
    }
    return SETTLE_OK;
}

settle_status stl_file_read_whole(const char *path, size_t limit, byte_buffer *out, settle_error *error) {
    input_file file;
    settle_status status = stl_file_open(&file, path, error);
    if (status == SETTLE_OK && file.size > limit)
        status = FAIL(error, SETTLE_ERROR_UNSUPPORTED, "%s is larger than the limit of %d MiB", path,
                      (int)(limit >> 20));
    if (status == SETTLE_OK) status = stl_file_read(&file, 0, (size_t)file.size, out, error);
    stl_file_close(&file);
    return status;
}
