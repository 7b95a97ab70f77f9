/* Writes the blocks that a world has taken. */
#include <stdlib.h>

#include "base/error.h"
#include "base/map.h"
#include "base/parallel.h"
#include "block/state.h"
#include "world/world.h"

/* A chunk to write. One without edits lies beside an edited one, and only loses its light. */
typedef struct {
    int chunk_x, chunk_z;
    size_t first_edit, edit_count;
} chunk_task;

typedef struct {
    settle_world *world;
    index_map task_numbers;
    LIST(chunk_task) tasks;
    block_edit *edits;   /* Chunk by chunk. */
    byte_buffer *drafts; /* One for each thread. */
    staging stage;

    region file; /* The region in hand, with its tasks and their results. */
    const chunk_task *batch;
    region_change *changes;
} save_job;

int32_t settle_world_take_blocks(void *world, const settle_batch *batch) {
    settle_world *opened = world;
    if (!opened || !batch || !RESERVE(opened->pending, batch->block_count)) return 0;
    for (const settle_block *block = batch->blocks; block < batch->blocks + batch->block_count; block++)
        opened->pending.items[opened->pending.count++] = (block_edit){block->position, block->state};
    return 1;
}

/* NULL when memory runs out. */
static chunk_task *task_for(save_job *job, int chunk_x, int chunk_z) {
    uint64_t key = map_key(chunk_x, 0, chunk_z);
    int32_t number = stl_map_get(&job->task_numbers, key);
    if (number >= 0) return &job->tasks.items[number];
    if (!stl_map_add(&job->task_numbers, key, (int32_t)job->tasks.count) ||
        !PUSH(job->tasks, (chunk_task){chunk_x, chunk_z, 0, 0}))
        return NULL;
    return &job->tasks.items[job->tasks.count - 1];
}

static settle_status check_edit(const block_edit *edit, settle_error *error) {
    if (!stl_state_is_known(edit->state))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "%u is no block state", edit->state);
    TRY(check_coordinate("a block's x", edit->position.x, error));
    TRY(check_range("a block's y", edit->position.y, SETTLE_MIN_Y, SETTLE_MAX_Y, error));
    return check_coordinate("a block's z", edit->position.z, error);
}

static settle_status group_edits(save_job *job, settle_error *error) {
    const block_edit *pending = job->world->pending.items;
    size_t count = job->world->pending.count, end = 0;
    for (size_t i = 0; i < count; i++) {
        TRY(check_edit(&pending[i], error));
        chunk_task *task = task_for(job, pending[i].position.x >> 4, pending[i].position.z >> 4);
        if (!task) return FAIL_MEMORY(error);
        task->edit_count++;
    }
    for (size_t i = 0; i < job->tasks.count; i++)
        job->tasks.items[i].first_edit = end += job->tasks.items[i].edit_count;
    for (size_t i = count; i-- > 0;)
        job->edits[--task_for(job, pending[i].position.x >> 4, pending[i].position.z >> 4)->first_edit] =
            pending[i];
    return SETTLE_OK;
}

static bool add_neighbours(save_job *job) {
    for (size_t i = 0, edited = job->tasks.count; i < edited; i++)
        for (int around = 0; around < 9; around++)
            if (!task_for(job, job->tasks.items[i].chunk_x + around % 3 - 1,
                          job->tasks.items[i].chunk_z + around / 3 - 1))
                return false;
    return true;
}

static int compare_regions(const chunk_task *a, const chunk_task *b) {
    int rows = (a->chunk_z >> 5) - (b->chunk_z >> 5);
    return rows ? rows : (a->chunk_x >> 5) - (b->chunk_x >> 5);
}

static int compare_tasks(const void *first, const void *second) {
    const chunk_task *a = first, *b = second;
    int regions = compare_regions(a, b);
    return regions ? regions : region_slot(a->chunk_x, a->chunk_z) - region_slot(b->chunk_x, b->chunk_z);
}

/* A chunk keeps the compression that it came in. */
static settle_status pack_draft(save_job *job, size_t index, unsigned worker, settle_error *error) {
    chunk_reader *reader = &job->world->readers[worker];
    region_change *change = &job->changes[index];
    change->kind = reader->kind;
    TRY(stl_compress(&reader->codec, reader->kind, &job->drafts[worker], &reader->packed, error));
    bytes_append(&change->packed, reader->packed.items, reader->packed.count);
    return change->packed.failed ? FAIL_MEMORY(error) : SETTLE_OK;
}

static settle_status refuse_chunk(const chunk_reader *reader, const block_edit *edit, settle_error *error) {
    chunk_state state = reader->chunk.state;
    settle_status status =
        FAIL(error, SETTLE_ERROR_NO_LAND, "the game has not finished generating the land there");
    if (state == CHUNK_DAMAGED) status = FAIL(error, SETTLE_ERROR_DAMAGED, "%s", reader->damage.message);
    if (state == CHUNK_TOO_OLD || state == CHUNK_TOO_NEW)
        status = stl_refuse_version("the land there", state == CHUNK_TOO_OLD, error);
    stl_error_prefix(error, "cannot place a block at x %d, z %d", edit->position.x, edit->position.z);
    return status;
}

static settle_status rewrite_blocks(void *context, size_t index, unsigned worker, settle_error *error) {
    save_job *job = context;
    const chunk_task *task = &job->batch[index];
    const block_edit *edits = job->edits + task->first_edit;
    chunk_reader *reader = &job->world->readers[worker];
    TRY(stl_reader_load(reader, &job->file, task->chunk_x, task->chunk_z, error));
    if (reader->chunk.state != CHUNK_FINISHED)
        return task->edit_count ? refuse_chunk(reader, edits, error) : SETTLE_OK;
    if (!task->edit_count && !stl_chunk_is_lit(&reader->chunk)) return SETTLE_OK;
    settle_status status =
        stl_chunk_rewrite(&reader->chunk, edits, task->edit_count, &job->drafts[worker], error);
    if (status == SETTLE_OK) return pack_draft(job, index, worker, error);
    stl_error_prefix(error, "chunk %d, %d of %s", task->chunk_x, task->chunk_z, job->file.file.path);
    return status;
}

static settle_status rewrite_poi(void *context, size_t index, unsigned worker, settle_error *error) {
    save_job *job = context;
    const chunk_task *task = &job->batch[index];
    if (!task->edit_count || !region_holds(&job->file, task->chunk_x, task->chunk_z)) return SETTLE_OK;
    chunk_reader *reader = &job->world->readers[worker];
    settle_status status = stl_reader_load_nbt(reader, &job->file, task->chunk_x, task->chunk_z, error);
    /* The game rebuilds what it cannot read. */
    if (status != SETTLE_OK) return status == SETTLE_ERROR_DAMAGED ? SETTLE_OK : status;
    bool changed = stl_poi_rewrite(reader->index.items, job->edits + task->first_edit, task->edit_count,
                                   &job->drafts[worker]);
    if (job->drafts[worker].failed) return FAIL_MEMORY(error);
    return changed ? pack_draft(job, index, worker, error) : SETTLE_OK;
}

static settle_status stage_region(save_job *job, const char *folder, job_fn rewrite, size_t count,
                                  settle_error *error) {
    for (size_t i = 0; i < count; i++)
        job->changes[i] = (region_change){.chunk_x = job->batch[i].chunk_x, .chunk_z = job->batch[i].chunk_z};
    settle_status status =
        stl_region_open(&job->file, folder, job->batch->chunk_x >> 5, job->batch->chunk_z >> 5, error);
    if (status == SETTLE_OK)
        status = stl_parallel_run(count, job->world->options.threads, rewrite, job, error);
    if (status == SETTLE_OK) status = stl_region_stage(&job->file, job->changes, count, &job->stage, error);
    stl_region_close(&job->file);
    for (size_t i = 0; i < count; i++) free(job->changes[i].packed.items);
    return status;
}

static settle_status stage_folder(save_job *job, const char *folder, job_fn rewrite, settle_error *error) {
    const chunk_task *end = job->tasks.items + job->tasks.count;
    for (const chunk_task *next = job->tasks.items; next < end;) {
        job->batch = next;
        while (next < end && !compare_regions(job->batch, next)) next++;
        TRY(stage_region(job, folder, rewrite, (size_t)(next - job->batch), error));
    }
    return SETTLE_OK;
}

static settle_status stage_all(save_job *job, settle_error *error) {
    const settle_world *world = job->world;
    if (!world->options.writable)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the world was not opened for writing");
    if (!world->pending.count) return SETTLE_OK;
    job->edits = malloc(world->pending.count * sizeof *job->edits);
    job->drafts = calloc(world->options.threads, sizeof *job->drafts);
    job->changes = malloc(REGION_CHUNKS * sizeof *job->changes);
    if (!job->edits || !job->drafts || !job->changes) return FAIL_MEMORY(error);
    TRY(group_edits(job, error));
    if (!add_neighbours(job)) return FAIL_MEMORY(error);
    qsort(job->tasks.items, job->tasks.count, sizeof *job->tasks.items, compare_tasks);
    /* Points of interest go first: marked for a rescan, they are right for the old blocks and the new. */
    TRY(stage_folder(job, world->poi_folder, rewrite_poi, error));
    return stage_folder(job, world->region_folder, rewrite_blocks, error);
}

settle_status settle_world_save(settle_world *world, settle_error *error) {
    REQUIRE(world, error);
    save_job job = {.world = world};
    settle_status status = stl_stage_finish(&job.stage, stage_all(&job, error), error);
    for (uint32_t i = 0; job.drafts && i < world->options.threads; i++) free(job.drafts[i].items);
    free(job.drafts);
    free(job.changes);
    free(job.edits);
    free(job.tasks.items);
    stl_map_free(&job.task_numbers);
    world->pending.count = 0;
    for (int i = 0; i < CACHE_SIDE * CACHE_SIDE; i++) world->cache[i].filled = false;
    return status;
}
