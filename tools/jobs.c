#include "jobs.h"

#include <pthread.h>
#include <settle/base.h>
#include <stdatomic.h>

typedef struct {
    void (*run)(void *item);
    char *items;
    size_t count, size;
    atomic_size_t next;
} job_queue;

static void *work(void *argument) {
    job_queue *queue = argument;
    for (size_t job; (job = queue->next++) < queue->count;) queue->run(queue->items + job * queue->size);
    return NULL;
}

void jobs_run(void (*run)(void *item), void *items, size_t count, size_t size, int threads) {
    job_queue queue = {run, items, count, size, 0};
    pthread_t helpers[SETTLE_MAX_THREADS];
    int started = 0;
    /* A thread that cannot start only leaves more for the others. */
    while (started + 1 < threads && (size_t)started + 1 < count &&
           !pthread_create(&helpers[started], NULL, work, &queue))
        started++;
    work(&queue);
    while (started) pthread_join(helpers[--started], NULL);
}
