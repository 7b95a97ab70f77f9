#include "base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    job_fn run;
    void *context;
    size_t count;
    atomic_size_t next_job;
    atomic_uint next_worker;
    pthread_mutex_t failure_lock;
    size_t failed_job;
    settle_status status;
    settle_error *error;
} job_queue;

static void record_failure(job_queue *queue, size_t job, settle_status status, const settle_error *error) {
    atomic_store(&queue->next_job, queue->count);
    pthread_mutex_lock(&queue->failure_lock);
    if (job < queue->failed_job) {
        queue->failed_job = job;
        queue->status = status;
        if (queue->error) *queue->error = *error;
    }
    pthread_mutex_unlock(&queue->failure_lock);
}

static void *work(void *argument) {
    job_queue *queue = argument;
    unsigned worker = atomic_fetch_add(&queue->next_worker, 1);
    settle_error error = {""};
    for (size_t job; (job = atomic_fetch_add(&queue->next_job, 1)) < queue->count;) {
        settle_status status = queue->run(queue->context, job, worker, &error);
        if (status != SETTLE_OK) record_failure(queue, job, status, &error);
    }
    return NULL;
}

settle_status stl_parallel_run(size_t count, unsigned threads, job_fn run, void *context,
                               settle_error *error) {
    job_queue queue = {.run = run,
                       .context = context,
                       .count = count,
                       .failure_lock = PTHREAD_MUTEX_INITIALIZER,
                       .failed_job = count,
                       .error = error};
    pthread_t helpers[SETTLE_MAX_THREADS];
    unsigned started = 0;
    /* A thread that cannot start only leaves more for the others. */
    while (started + 1 < threads && started + 1 < count &&
           !pthread_create(&helpers[started], NULL, work, &queue))
        started++;
    work(&queue);
    while (started) pthread_join(helpers[--started], NULL);
    pthread_mutex_destroy(&queue.failure_lock);
    return queue.status;
}
