/* Locking a world on POSIX systems. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "format/system_posix.h"

settle_status stl_lock_take(world_lock *lock, const char *folder, settle_error *error) {
    /* A record lock belongs to a whole process, so it would not keep out a second handle in this one. */
    int directory = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory < 0) return stl_system_fail("lock", folder, error);
    lock->descriptors[lock->count++] = directory;
    if (flock(directory, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return refuse_second_build(folder, error);

    int session = openat(directory, SESSION_LOCK, O_RDWR | O_CLOEXEC);
    bool missing = session < 0 && errno == ENOENT;
    if (missing) session = openat(directory, SESSION_LOCK, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (session < 0) return stl_system_fail("lock", folder, error);
    lock->descriptors[lock->count++] = session;
    if (missing) stl_file_inherit(session, folder);

    /* Java takes a record lock, which flock() would not notice. */
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    bool taken = fcntl(session, F_SETLK, &whole_file) == 0;
    if (!taken && (errno == EAGAIN || errno == EACCES)) return refuse_open_world(folder, error);
    lock->made_file = missing;
    return taken ? SETTLE_OK : stl_system_fail("lock", folder, error);
}

void stl_lock_release(world_lock *lock) {
    if (lock->made_file) unlinkat(lock->descriptors[0], SESSION_LOCK, 0);
    lock->made_file = false;
    while (lock->count) close(lock->descriptors[--lock->count]);
}
