/* Makes the new blocks, entities and points of interest of one chunk. */
#include "world/revision.h"

typedef struct {
    revision *work;
    size_t index; /* In its region. */
    chunk_task *task;
    workspace *space;
} chunk_job;

/* A chunk keeps the compression that it came in. A running game is told of blocks, and needs no chunk. */
static settle_status keep_draft(const chunk_job *job, chunk_store store, compression kind,
                                settle_error *error) {
    if (job->work->tour.place->game) return SETTLE_OK;
    chunk_reader *spare = &job->space->other;
    region_change *result = &job->work->results[store][job->index];
    *result = (region_change){.chunk_x = job->task->chunk_x, .chunk_z = job->task->chunk_z, .kind = kind};
    TRY(stl_compress(&spare->codec, kind, &job->space->draft, &spare->packed, error));
    bytes_append_buffer(&result->packed, &spare->packed);
    return result->packed.failed ? FAIL_MEMORY(error) : SETTLE_OK;
}

static settle_status refuse(const chunk_job *job, const chunk_reader *reader, settle_error *error) {
    settle_position where = job->task->edit_count ? edits_of(job->work, job->task)->position
                                                  : at(job->task->chunk_x * 16, 0, job->task->chunk_z * 16);
    settle_status status = stl_reader_refuse(reader, error);
    stl_error_prefix(error, "cannot change the world at x %d, z %d", where.x, where.z);
    return status;
}

static settle_status revise_blocks(const chunk_job *job, settle_error *error) {
    const change_set *wanted = job->work->changes;
    chunk_task *task = job->task;
    const chunk *land = &job->space->blocks.chunk;
    int32_t version = land->form.data_version;
    byte_buffer *entities = &job->space->entities;
    TRY(stl_revise_entities(job->work, task, land, stl_reader_entities(&job->space->blocks),
                            land->layout->entities, version < ENTITIES_GAIN_A_FOLDER ? version : 0, entities,
                            error));
    chunk_changes changes = {
        .edits = edits_of(job->work, task),
        .edit_count = task->edit_count,
        .extra = &wanted->extra,
        .entities = entities->count ? entities : NULL,
        .drops_light = task->edit_count || (task->near_edits && stl_chunk_is_lit(land)),
        .record = wanted->undone ? NULL : &task->record,
    };
    if (!changes.drops_light && !changes.entities) return SETTLE_OK;
    settle_status status = stl_chunk_rewrite(land, &changes, &job->space->draft, error);
    if (status == SETTLE_OK) return keep_draft(job, STORE_BLOCKS, job->space->blocks.kind, error);
    stl_error_prefix(error, "chunk %d, %d of %s", task->chunk_x, task->chunk_z,
                     job->work->tour.files[STORE_BLOCKS].file.path);
    return status;
}

static settle_status revise_entity_chunk(const chunk_job *job, settle_error *error) {
    static const char *const LIST_NAME[] = {"Entities", NULL};
    chunk_task *task = job->task;
    const chunk *land = &job->space->blocks.chunk;
    chunk_reader *reader = &job->space->other;
    TRY(stl_reader_load_entities(reader, &job->work->tour.files[STORE_ENTITIES], task->chunk_x, task->chunk_z,
                                 error));
    bool exists = reader->chunk.state == CHUNK_FINISHED,
         takes_arrivals = task->first_arrival && land->form.data_version >= ENTITIES_GAIN_A_FOLDER;
    if (!exists && reader->chunk.state != CHUNK_ABSENT)
        return takes_arrivals ? refuse(job, reader, error) : SETTLE_OK;

    int32_t version = (exists ? &reader->chunk : land)->form.data_version;
    byte_buffer *list = &job->space->entities, *out = &job->space->draft;
    TRY(stl_revise_entities(job->work, task, land, stl_reader_entities(reader), *LIST_NAME,
                            takes_arrivals ? max_int(version, ENTITIES_GAIN_A_FOLDER) : 0, list, error));
    if (!list->count) return SETTLE_OK;
    bytes_clear(out);
    stl_nbt_put_header(out, NBT_COMPOUND, "");
    if (exists) {
        stl_nbt_copy_except(out, reader->chunk.root, LIST_NAME);
    } else {
        stl_nbt_put_int(out, NBT_INT, "DataVersion", version);
        stl_nbt_put_ints(out, "Position", (const int32_t[]){task->chunk_x, task->chunk_z}, 2);
    }
    bytes_append_buffer(out, list);
    stl_nbt_end(out);
    return keep_draft(job, STORE_ENTITIES, exists ? reader->kind : COMPRESSION_ZLIB, error);
}

/* The game rebuilds one that is missing or that it cannot read. */
static settle_status revise_poi(const chunk_job *job, settle_error *error) {
    const chunk_task *task = job->task;
    chunk_reader *reader = &job->space->other;
    TRY(stl_reader_load_nbt(reader, &job->work->tour.files[STORE_POI], task->chunk_x, task->chunk_z, error));
    if (reader->chunk.state == CHUNK_DAMAGED) job->space->warning = reader->problem;
    if (reader->chunk.state != CHUNK_FINISHED ||
        !stl_poi_rewrite(reader->index.items, edits_of(job->work, task), task->edit_count,
                         &job->space->draft))
        return SETTLE_OK;
    return keep_draft(job, STORE_POI, reader->kind, error);
}

static settle_status shelter_players(const chunk_job *job, settle_error *error) {
    for (size_t i = 0; i < job->work->bystanders.count; i++) {
        bystander *near = &job->work->bystanders.items[i];
        if (task_holds(job->task, stl_body_block(&near->who->shape)))
            TRY(stl_find_shelter(job->work, &job->space->blocks.chunk, &near->who->shape, &near->by, error));
    }
    return SETTLE_OK;
}

settle_status stl_revise_chunk(void *context, size_t index, unsigned worker, settle_error *error) {
    revision *work = context;
    const chunk_tour *tour = &work->tour;
    chunk_job job = {work, index, &tour->tasks.items[tour->first_task + index],
                     &tour->world->workspaces[worker]};
    chunk_task *task = job.task;
    if (!work->changes->undone) task->record = stl_nbt_open_list(&task->record_bytes, "");
    chunk_reader *reader = &job.space->blocks;
    TRY(stl_reader_load(reader, &work->tour.files[STORE_BLOCKS], task->chunk_x, task->chunk_z, error));
    /* The game deepens an upgrading chunk below y 0 alone, so what was built above can be taken back. */
    if (work->changes->undone ? !chunk_has_blocks(&reader->chunk) : reader->chunk.state != CHUNK_FINISHED)
        return task->edit_count || task->first_arrival ? refuse(&job, reader, error) : SETTLE_OK;
    TRY(revise_blocks(&job, error));
    TRY(revise_entity_chunk(&job, error));
    if (task->edit_count) TRY(revise_poi(&job, error));
    return shelter_players(&job, error);
}
