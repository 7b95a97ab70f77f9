/* A thread of its own draws the bar, so that its clock runs even while the library reports nothing. */
#include "progress.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "extremes.h"
#include "host.h"
#include "interruption.h"

enum { TICKS_IN_A_SECOND = 10, QUIET_TICKS = 3, BAR_WIDTH = 24, LABEL_WIDTH = 20, WIDEST_LINE = 64 };

static struct {
    pthread_mutex_t lock; /* Guards the next five. */
    pthread_cond_t ended;
    const char *label; /* NULL once it has ended. */
    size_t done, total;
    bool counts_steps;
    bool has_painter;
    pthread_t painter;
    atomic_int width_shown;
    atomic_bool is_abandoned;
} bar = {.lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER};

/* Covers the whole line, and so also the ^C that a terminal echoes. */
static void show(const char *line) {
    int width = MIN(MAX(host_measure_terminal() - 1, 0), WIDEST_LINE);
    bar.width_shown = *line ? width : 0;
    if (bar.is_abandoned) return;
    fprintf(stderr, "\r%-*.*s\r", width, width, line);
    fflush(stderr);
}

static void describe(int seconds, char line[WIDEST_LINE]) {
    double share = bar.total ? (double)MIN(bar.done, bar.total) / (double)bar.total : 0;
    char filled[BAR_WIDTH + 1] = "";
    memset(filled, '#', (size_t)(share * BAR_WIDTH));
    snprintf(line, WIDEST_LINE, "%-*.*s [%-*s] %3d%%  %d:%02d", LABEL_WIDTH, LABEL_WIDTH, bar.label,
             BAR_WIDTH, filled, (uint8_t)(share * 100), (uint16_t)(seconds / 60), (uint8_t)(seconds % 60));
}

/* Returns false once the bar has ended. */
static bool await_tick(void) {
    enum { SECOND = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    long nanoseconds = until.tv_nsec + SECOND / TICKS_IN_A_SECOND;
    until.tv_sec += nanoseconds / SECOND;
    until.tv_nsec = nanoseconds % SECOND;
    if (bar.label) pthread_cond_timedwait(&bar.ended, &bar.lock, &until);
    return bar.label;
}

static void *paint(void *unused) {
    int ticks = 0;
    pthread_mutex_lock(&bar.lock);
    while (await_tick()) {
        if (++ticks < QUIET_TICKS) continue;
        char line[WIDEST_LINE];
        describe(ticks / TICKS_IN_A_SECOND, line);
        /* A terminal that is paused must not hold up the work. */
        pthread_mutex_unlock(&bar.lock);
        show(line);
        pthread_mutex_lock(&bar.lock);
    }
    pthread_mutex_unlock(&bar.lock);
    if (ticks >= QUIET_TICKS) show("");
    return unused;
}

void progress_begin(const char *label, size_t steps) {
    pthread_mutex_lock(&bar.lock);
    bar.label = label;
    bar.done = 0;
    bar.total = steps;
    bar.counts_steps = steps;
    pthread_mutex_unlock(&bar.lock);
    if (!bar.has_painter && host_measure_terminal())
        bar.has_painter = !pthread_create(&bar.painter, NULL, paint, NULL);
}

void progress_step(void) {
    pthread_mutex_lock(&bar.lock);
    bar.done++;
    pthread_mutex_unlock(&bar.lock);
}

int32_t progress_hear(void *user, uint32_t done, uint32_t total) {
    (void)user;
    pthread_mutex_lock(&bar.lock);
    if (!bar.counts_steps) {
        bar.done = done;
        bar.total = total;
    }
    pthread_mutex_unlock(&bar.lock);
    return !interruption_is_noted();
}

void progress_end(void) {
    if (!bar.has_painter) return;
    pthread_mutex_lock(&bar.lock);
    bar.label = NULL;
    pthread_cond_signal(&bar.ended);
    pthread_mutex_unlock(&bar.lock);
    pthread_join(bar.painter, NULL);
    bar.has_painter = false;
}

void progress_abandon(void) {
    bar.is_abandoned = true;
    int width = bar.width_shown;
    if (!width) return;
    char blank[WIDEST_LINE + 3] = "\r";
    memset(blank + 1, ' ', (size_t)width);
    blank[width + 1] = '\r';
    host_write_error(blank);
}
