#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host.h"

const char HOST_SLASHES[] = "/";

void host_prepare(void) {
    /* A limit on file size should fail a write, as a full disk does, and not kill us. */
    signal(SIGXFSZ, SIG_IGN);
}

static atomic_int last_signal;
static void (*hearer)(void);

static void on_signal(int number) {
    last_signal = number;
    hearer();
}

void host_catch_interruptions(void (*hear)(void)) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    if (hearer) return;
    hearer = hear;
    struct sigaction catching = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;
    /* One that is ignored, as under nohup, stays so. */
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++)
        if (!sigaction(SIGNALS[i], NULL, &before) && before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &catching, NULL);
}

void host_write_error(const char *text) {
    ssize_t written = write(STDERR_FILENO, text, strlen(text));
    (void)written;
}

void host_end_interrupted(void) {
    int number = last_signal;
    signal(number, SIG_DFL);
    raise(number);
}

int host_measure_terminal(void) {
    enum { USUAL_WIDTH = 80 };
    struct winsize size;
    if (!isatty(STDERR_FILENO)) return 0;
    return !ioctl(STDERR_FILENO, TIOCGWINSZ, &size) && size.ws_col ? size.ws_col : USUAL_WIDTH;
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
