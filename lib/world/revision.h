/* Works out the new chunks that a set of changes makes, a region at a time. */
#ifndef STL_REVISION_H
#define STL_REVISION_H

#include "base/parallel.h"
#include "world/world.h"

/* What a running game must be told of an entity. */
typedef struct {
    uint32_t action;
    entity_uuid uuid;
    point feet;
} entity_change;

typedef struct {
    int chunk_x, chunk_z;
    size_t first_edit, edit_count;
    bool near_edits;      /* It or a neighbour has some, so it loses its light. */
    size_t first_arrival; /* One more than the number of the first entity that it gains, or 0. */
    byte_buffer record_bytes;
    nbt_list record;
    uint32_t entities_removed;
    kept_list entities_kept;
    LIST(entity_change) entity_changes;
} chunk_task;

enum { PROGRESS_STEPS = 1000 };

/* Chunks to go through on all the threads. Set the first four, and leave the rest zero. */
typedef struct {
    settle_world *world;
    dimension *place;
    uint32_t first_step, last_step; /* Its share of PROGRESS_STEPS. With none it cannot be cancelled. */

    index_map task_numbers;               /* Until it runs. */
    LIST(chunk_task) tasks;               /* Region by region, once it runs. */
    region files[STORES];                 /* Those in hand. */
    size_t first_task, region_task_count; /* Of theirs. */
} chunk_tour;

/* Finds or adds one, until the next call. NULL when memory runs out. */
chunk_task *stl_tour_task(chunk_tour *tour, int chunk_x, int chunk_z);

/* Jobs are numbered from `first_task`. `leave` may be NULL, and runs on the calling thread after each region.
 */
settle_status stl_tour_run(chunk_tour *tour, job_fn visit, settle_status (*leave)(void *, settle_error *),
                           void *context, settle_error *error);
void stl_tour_free(chunk_tour *tour);

/* Where a creature of a build is known to be, so that it need not be looked for. */
typedef struct {
    bool is_seen;
    int chunk_x, chunk_z;
} sighting;

/* A player in one of the chunks. */
typedef struct {
    const player *who;
    point by;
} bystander;

/* Set the first four, and leave the rest zero. */
typedef struct {
    chunk_tour tour;
    change_set *changes;       /* Its blocks are put in order, each position once. */
    nbt_list *record;          /* For a build. It gains the sections that change. */
    const sighting *sightings; /* For an undo. One for each of the build's entities. */

    position_set edited;    /* It numbers the blocks of `changes`. */
    size_t *later_arrivals; /* For each entity, the next of its chunk, counted as `first_arrival` is. */
    region_change *results[STORES]; /* One for each task of the region in hand. */
    LIST(bystander) bystanders;
    staging stages[STORES];
    bool has_begun; /* After finishing, whether any file was replaced. */
} revision;

/* Stages the new files of a save, and so needs an unfinished record, by which a crash is cleared up. */
settle_status stl_revision_make(revision *work, settle_error *error);

/* If `status` is a success, puts the files in place or sends the changes to the game. Otherwise drops them.
 */
settle_status stl_revision_finish(revision *work, settle_status status, settle_error *error);
void stl_revision_free(revision *work);

/* The part of making it that is for one task. It is a job_fn, whose context is the revision. */
settle_status stl_revise_chunk(void *context, size_t index, unsigned worker, settle_error *error);

/* Writes the list of entities of a chunk into `out`, and leaves `out` empty if that changes nothing. The
 * chunk's arrivals join it in that version, unless it is 0. */
settle_status stl_revise_entities(const revision *work, chunk_task *task, const chunk *land,
                                  const nbt_tag *old, const char *name, int32_t arrivals_version,
                                  byte_buffer *out, settle_error *error);

/* Finds where a body in a chunk must go to be neither inside the new blocks nor over a new drop. `by` is zero
 * if it may stay. */
settle_status stl_find_shelter(const revision *work, const chunk *land, const body *shape, point *by,
                               settle_error *error);

/* NULL where there is none. */
static inline const block_edit *edit_at(const revision *work, settle_position position) {
    int32_t number = position_number(&work->edited, position);
    return number < 0 ? NULL : &work->changes->blocks.items[number];
}

static inline const block_edit *edits_of(const revision *work, const chunk_task *task) {
    return task->edit_count ? &work->changes->blocks.items[task->first_edit] : NULL;
}

static inline bool task_holds(const chunk_task *task, settle_position position) {
    return position.x >> 4 == task->chunk_x && position.z >> 4 == task->chunk_z;
}

static inline bool is_still(point by) {
    return by.x == 0 && by.y == 0 && by.z == 0;
}

#endif
