/* For a platform without threads. */
#include "base/parallel.h"

#include "base/error.h"

settle_status stl_parallel_run(size_t count, unsigned threads, job_fn run, void *context,
                               settle_error *error) {
    (void)threads;
    settle_error unwanted;
    for (size_t job = 0; job < count; job++) TRY(run(context, job, 0, error ? error : &unwanted));
    return SETTLE_OK;
}
