/* Finding and reading files. */
#include "format/file.h"

#include <stdlib.h>

#include "format/system.h"

path_kind stl_path_kind(const char *folder, const char *name) {
    return stl_system_kind(name ? stl_path("%s/%s", folder, name).text : folder);
}

settle_status stl_file_open(input_file *file, const char *path, settle_error *error) {
    *file = (input_file){.path = stl_text_copy(path), .descriptor = -1};
    if (!file->path) return FAIL_MEMORY(error);
    bool is_plain;
    if (!stl_system_open(file, &is_plain))
        return stl_system_found_nothing() ? SETTLE_OK : stl_system_fail("read", path, error);
    return is_plain ? SETTLE_OK : FAIL(error, SETTLE_ERROR_IO, "cannot read %s: it is not a file", path);
}

void stl_file_close(input_file *file) {
    if (file->descriptor >= 0) stl_system_close(file);
    free(file->path);
}

settle_status stl_file_read(const input_file *file, uint64_t offset, size_t size, byte_buffer *out,
                            settle_error *error) {
    bytes_clear(out);
    if (!bytes_extend(out, size)) return FAIL_MEMORY(error);
    for (size_t done = 0; done < size;) {
        int64_t got = stl_system_read(file, offset + done, out->items + done, size - done);
        if (got == 0) return FAIL(error, SETTLE_ERROR_IO, "%s shrank while it was being read", file->path);
        if (got < 0) return stl_system_fail("read", file->path, error);
        done += (size_t)got;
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
