/* Runs independent jobs on several threads. */
#ifndef STL_PARALLEL_H
#define STL_PARALLEL_H

#include <settle/base.h>

/* `worker` is below the thread count, and no two jobs with the same one run at once. */
typedef settle_status (*job_fn)(void *context, size_t job, unsigned worker, settle_error *error);

/* Runs jobs 0 to count - 1, and reports the lowest that failed. The calling thread works too. */
settle_status stl_parallel_run(size_t count, unsigned threads, job_fn run, void *context,
                               settle_error *error);

#endif
