/* What differs between file systems. Only the files behind file.h use it. Paths are UTF-8 everywhere. */
#ifndef STL_SYSTEM_H
#define STL_SYSTEM_H

#include "base/error.h"
#include "format/file.h"

/* Fails with the reason that the system gave for its last call, as in "cannot read x: Permission denied". */
settle_status stl_system_fail(const char *verb, const char *path, settle_error *error);

/* Whether the last call failed only because there is no such file. */
bool stl_system_found_nothing(void);

/* What cannot be looked at counts as a folder, so that opening it reports the real cause. */
path_kind stl_system_kind(const char *path);

/* Sets the descriptor, and the size if `is_plain`. */
bool stl_system_open(input_file *file, bool *is_plain);
void stl_system_close(input_file *file);

/* Returns how many bytes it read, which is 0 at the end of the file, or -1. */
int64_t stl_system_read(const input_file *file, uint64_t offset, void *data, size_t size);

/* True also of a file that does not exist. */
bool stl_system_may_write(const char *path);

/* Makes a file that must not exist, and flushes it to the disk. */
bool stl_system_write_new(const char *path, const char *model, const byte_buffer *contents);

/* Replaces `to` in one step. */
bool stl_system_rename(const char *from, const char *to);
bool stl_system_remove(const char *path);

/* `is_new` is false if it was there already. */
bool stl_system_make_folder(const char *path, bool *is_new);

/* Makes the changes of name in it last through a power cut. */
bool stl_system_flush_folder(const char *path);

static inline settle_status refuse_second_build(const char *folder, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_BUSY, "another build is under way in %s", folder);
}

static inline settle_status refuse_open_world(const char *folder, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_BUSY, "%s is open in the game or on a server; close it there first",
                folder);
}

#define SESSION_LOCK "session.lock"

#endif
