/* Locking a world on Windows. */
#include "format/system_windows.h"

settle_status stl_lock_take(world_lock *lock, const char *folder, settle_error *error) {
    /* Java shares the right to delete the file and we do not, which tells another build from the game. */
    int session = stl_windows_open(stl_path("%s/%s", folder, SESSION_LOCK).text, GENERIC_WRITE | DELETE,
                                   FILE_SHARE_READ | FILE_SHARE_WRITE, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
    if (session < 0)
        return GetLastError() == ERROR_SHARING_VIOLATION ? refuse_second_build(folder, error)
                                                         : stl_system_fail("lock", folder, error);
    bool missing = GetLastError() != ERROR_ALREADY_EXISTS;
    lock->descriptors[lock->count++] = session;

    OVERLAPPED start = {0};
    if (!LockFileEx(LongToHandle(session), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, MAXDWORD,
                    MAXLONG, &start))
        return GetLastError() == ERROR_LOCK_VIOLATION ? refuse_open_world(folder, error)
                                                      : stl_system_fail("lock", folder, error);
    lock->made_file = missing;
    return SETTLE_OK;
}

void stl_lock_release(world_lock *lock) {
    if (!lock->count) return;
    HANDLE session = LongToHandle(lock->descriptors[0]);
    FILE_DISPOSITION_INFO deletion = {TRUE};
    if (lock->made_file) SetFileInformationByHandle(session, FileDispositionInfo, &deletion, sizeof deletion);
    /* Closing alone would free the lock only when the system gets round to it. */
    UnlockFile(session, 0, 0, MAXDWORD, MAXLONG);
    CloseHandle(session);
    *lock = (world_lock){0};
}
