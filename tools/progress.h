/* A bar on standard error for work that lasts. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <settle/base.h>

/* Starts the bar from empty. It appears only on a terminal, and only after a moment. With no `steps`, it
 * follows what the library reports. */
void progress_begin(const char *label, size_t steps);

/* Counts one of those steps as done. */
void progress_step(void);

/* A settle_progress_fn, which needs no user pointer. It cancels the work if an interruption has been held
 * back. */
int32_t progress_hear(void *user, uint32_t done, uint32_t total);

/* Erases the bar. It must come before anything is printed. */
void progress_end(void);

/* The same, from a signal handler that is about to end the program. */
void progress_abandon(void);

#endif
