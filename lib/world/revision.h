/* Works out, in memory, the new chunks that a set of changes makes. */
#ifndef STL_REVISION_H
#define STL_REVISION_H

#include "base/map.h"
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
    bool near_edits; /* It or a neighbour has some, so it loses its light. */
    bool has_arrivals;
    byte_buffer record_bytes;
    nbt_list record;
    uint32_t entities_removed;
    kept_list entities_kept;
    LIST(entity_change) entity_changes;
} chunk_task;

/* A player in one of the chunks. */
typedef struct {
    const player *who;
    point by;
} bystander;

/* Set the first three, and leave the rest zero. */
typedef struct {
    settle_world *world;
    dimension *place;
    const change_set *changes;

    index_map task_numbers;         /* Until the tasks are sorted. */
    LIST(chunk_task) tasks;         /* Region by region. */
    region_change *results[STORES]; /* One for each task. */
    block_edit *edits;              /* Chunk by chunk. */
    index_map edit_numbers;         /* Of the last at each position. */
    LIST(bystander) bystanders;

    region files[STORES]; /* Those in hand. */
    size_t first_task;    /* Of theirs. */
} revision;

settle_status stl_revision_make(revision *work, settle_error *error);

/* A running game has no stage, and gets the changes at once. */
settle_status stl_revision_stage(const revision *work, staging *stage, settle_error *error);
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
    int32_t number = stl_map_get(&work->edit_numbers, position_key(position));
    return number < 0 ? NULL : &work->edits[number];
}

static inline bool task_holds(const chunk_task *task, settle_position position) {
    return position.x >> 4 == task->chunk_x && position.z >> 4 == task->chunk_z;
}

static inline bool is_still(point by) {
    return by.x == 0 && by.y == 0 && by.z == 0;
}

#endif
