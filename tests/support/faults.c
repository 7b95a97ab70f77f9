#include "support/faults.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum { LOOKS, CHANGES, TAKES_SPACE } effect;

static fault_kind kind;
static long countdown;
static bool armed, struck;
static bool data_unflushed, name_unflushed, record_unflushed;

void fault_arm(fault_kind chosen, long after) {
    kind = chosen;
    countdown = after;
    armed = true;
}

bool fault_has_struck(void) {
    return struck;
}

static bool fails(effect does) {
    if (!armed || (kind != FAULT_ONCE && does < (kind == FAULT_DISK_FULL ? TAKES_SPACE : CHANGES)))
        return false;
    if (kind == FAULT_ONCE ? countdown-- != 0 : countdown-- > 0) return false;
    if (kind == FAULT_KILL) _exit(EXIT_KILLED);
    errno = kind == FAULT_DISK_FULL ? ENOSPC : EIO;
    return struck = true;
}

/* A record's name changes only when all before it is on disk, and nothing else does until it is too. */
static void note_rename(const char *path) {
    bool is_record = strstr(path, "/settle/");
    if (armed && !struck && (data_unflushed || record_unflushed || (is_record && name_unflushed)))
        _exit(EXIT_OUT_OF_ORDER);
    name_unflushed = armed;
    record_unflushed = armed && is_record;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker chooses these names. */
#define DECLARE(type, name, parameters) \
    type __real_##name parameters;      \
    type __wrap_##name parameters;      \
    type __wrap_##name parameters
#define WRAP(type, name, parameters, arguments, does, failure)  \
    DECLARE(type, name, parameters) {                           \
        return fails(does) ? failure : __real_##name arguments; \
    }

WRAP(int, access, (const char *path, int mode), (path, mode), LOOKS, -1)
WRAP(int, fchmod, (int file, mode_t mode), (file, mode), CHANGES, -1)
WRAP(int, fchown, (int file, uid_t owner, gid_t group), (file, owner, group), CHANGES, -1)
WRAP(int, fcntl64, (int file, int command, void *lock), (file, command, lock), LOOKS, -1)
WRAP(int, flock, (int file, int operation), (file, operation), LOOKS, -1)
WRAP(int, fstat64, (int file, struct stat *status), (file, status), LOOKS, -1)
WRAP(int, mkdir, (const char *path, mode_t mode), (path, mode), TAKES_SPACE, -1)
WRAP(int, open64, (const char *path, int flags, mode_t mode), (path, flags, mode),
     flags &O_CREAT ? TAKES_SPACE : LOOKS, -1)
WRAP(int, openat64, (int folder, const char *path, int flags, mode_t mode), (folder, path, flags, mode),
     flags &O_CREAT ? TAKES_SPACE : LOOKS, -1)
WRAP(DIR *, opendir, (const char *path), (path), LOOKS, NULL)
WRAP(ssize_t, pread64, (int file, void *data, size_t size, off_t offset), (file, data, size, offset), LOOKS,
     -1)
WRAP(struct dirent *, readdir64, (DIR * folder), (folder), LOOKS, NULL)
WRAP(char *, realpath, (const char *path, char *real), (path, real), LOOKS, NULL)
WRAP(int, rmdir, (const char *path), (path), CHANGES, -1)
WRAP(int, stat64, (const char *path, struct stat *status), (path, status), LOOKS, -1)
WRAP(int, unlink, (const char *path), (path), CHANGES, -1)
WRAP(int, unlinkat, (int folder, const char *path, int flags), (folder, path, flags), CHANGES, -1)

DECLARE(int, close, (int file)) {
    return __real_close(file) || fails(LOOKS) ? -1 : 0;
}

/* Nothing is really flushed: that would take most of the test's time. */
DECLARE(int, fsync, (int file)) {
    struct stat status;
    if (fails(TAKES_SPACE) || __real_fstat64(file, &status) != 0) return -1;
    if (S_ISDIR(status.st_mode))
        name_unflushed = record_unflushed = false;
    else
        data_unflushed = false;
    return 0;
}

DECLARE(int, rename, (const char *from, const char *to)) {
    if (fails(CHANGES)) return -1;
    note_rename(to);
    return __real_rename(from, to);
}

/* A write goes in two halves, so that a fault can come between them. */
DECLARE(ssize_t, write, (int file, const void *data, size_t size)) {
    static bool stops_halfway;
    if (fails(TAKES_SPACE)) return -1;
    data_unflushed = armed;
    stops_halfway = !stops_halfway;
    return __real_write(file, data, stops_halfway && size > 1 ? size / 2 : size);
}
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
