/* Locking a world. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.h"
#include "format/file.h"

static settle_status cannot_lock(const char *folder, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_IO, "cannot lock %s: %s", folder, strerror(errno));
}

settle_status stl_lock_take(world_lock *lock, const char *folder, settle_error *error) {
    /* The folder's own lock keeps other runs out even of a world that has no session.lock. */
    int directory = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory < 0) return cannot_lock(folder, error);
    lock->descriptors[lock->count++] = directory;
    if (flock(directory, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return FAIL(error, SETTLE_ERROR_BUSY, "another build is under way in %s", folder);

    int session = openat(directory, "session.lock", O_RDWR | O_CLOEXEC);
    if (session < 0) return errno == ENOENT ? SETTLE_OK : cannot_lock(folder, error);
    lock->descriptors[lock->count++] = session;
    /* Java takes a record lock, which flock() would not notice. */
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(session, F_SETLK, &whole_file) == 0) return SETTLE_OK;
    if (errno != EAGAIN && errno != EACCES) return cannot_lock(folder, error);
    return FAIL(error, SETTLE_ERROR_BUSY, "%s is open in the game or on a server; close it there first",
                folder);
}

void stl_lock_release(world_lock *lock) {
    while (lock->count) close(lock->descriptors[--lock->count]);
}
