/* Runs independent jobs on several threads. */
#ifndef JOBS_H
#define JOBS_H

#include <stddef.h>

/* Calls `run` on each of `count` items of `size` bytes. The calling thread works too. */
void jobs_run(void (*run)(void *item), void *items, size_t count, size_t size, int threads);

#endif
