/* A bar on standard error for work that lasts, and the question whether to go on with it. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include <settle/base.h>

/* Starts the bar from empty. It appears only on a terminal, and only after a moment. With no `steps`, it
 * follows what the library reports. */
void progress_begin(const char *label, size_t steps);

/* Counts one of those steps as done. Fails if the user has asked to stop. */
settle_status progress_step(settle_error *error);

/* Only fails if the user has asked to stop. */
settle_status progress_check(settle_error *error);

/* A settle_progress_fn, which needs no user pointer. */
int32_t progress_hear(void *user, uint32_t done, uint32_t total);

/* Erases the bar. It must come before anything is printed. */
void progress_end(void);

#endif
