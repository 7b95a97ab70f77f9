#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host.h"

const char HOST_SLASHES[] = "/";

void host_prepare(void) {
    /* A limit on file size should fail a write, as a full disk does, and not kill us. */
    signal(SIGXFSZ, SIG_IGN);
}

void host_ignore_interruptions(void) {
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
}

long host_count_processors(void) {
    return sysconf(_SC_NPROCESSORS_ONLN);
}

bool host_is_same_file(const char *first, const char *second) {
    struct stat a, b;
    return !stat(first, &a) && !stat(second, &b) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

size_t host_measure_root(const char *path) {
    (void)path;
    return 0;
}

bool host_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}
