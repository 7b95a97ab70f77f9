/* A survey under way. */
#ifndef STL_SURVEY_H
#define STL_SURVEY_H

#include <pthread.h>

#include "world/works.h"
#include "world/world.h"

typedef struct {
    settle_world *world;
    settle_area area;
    int32_t *height; /* These four cover `area`. */
    uint16_t *biome;
    uint8_t *wet, *blocked;

    settle_area tile;
    scanned_land land; /* The tile, and what is near enough to block it. */
    region blocks, entities;
    settle_area chunks; /* Those wanted from these files. */

    pthread_mutex_t lock; /* Guards all that follows. */
    LIST(char *) biome_names;
    int finished_count, unusable_count;
    size_t first_unusable;
    settle_status problem_status; /* That chunk's. */
    settle_error problem;
} survey;

/* Returns -1 when memory runs out. Names past the most that a terrain holds share the first number. */
int stl_survey_number_biome(survey *job, text_span name);

/* Scans and counts one of `chunks`. It is a job_fn, whose context is the survey. */
settle_status stl_survey_chunk(void *context, size_t index, unsigned worker, settle_error *error);

#endif
