#include <stdlib.h>

#include "block/state.h"
#include "format/snbt.h"
#include "world/live.h"

enum { BATCH_SIDE = 8 }; /* Of the chunks asked for at once. */

typedef struct {
    dimension *place;
    chunk_reader reader;
    byte_buffer nbt;
} fetcher;

static settle_status unreadable(const char *what, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_CANCELLED, "the game's %s could not be read", what);
}

/* Compressed, because a large area's would fill the memory. */
static settle_status hold_chunk(fetcher *job, const nbt_tag *root, settle_area asked, settle_error *error) {
    const nbt_tag *nested = stl_nbt_find(root, "Level", NBT_COMPOUND), *level = nested ? nested : root;
    int x = stl_nbt_get_int(level, "xPos", INT32_MAX), z = stl_nbt_get_int(level, "zPos", INT32_MAX);
    if (!area_holds(asked, x, z)) return SETTLE_OK;
    byte_buffer *held = stl_held_add(&job->place->held[STORE_BLOCKS], x, z);
    if (!held) return FAIL_MEMORY(error);
    bytes_clear(&job->nbt);
    stl_nbt_put_header(&job->nbt, NBT_COMPOUND, "");
    bytes_append(&job->nbt, root->payload, root->size);
    TRY(stl_compress(&job->reader.codec, COMPRESSION_LZ4, &job->nbt, &job->reader.packed, error));
    bytes_clear(held);
    bytes_append_buffer(held, &job->reader.packed);
    return held->failed ? FAIL_MEMORY(error) : SETTLE_OK;
}

static settle_status fetch_batch(fetcher *job, settle_area batch, settle_error *error) {
    held_chunks *held = &job->place->held[STORE_BLOCKS];
    settle_area missing = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int z = batch.z0; z <= batch.z1; z++)
        for (int x = batch.x0; x <= batch.x1; x++)
            if (!stl_held_find(held, x, z)) missing = area_unite(missing, area_square(x, z, 1));
    if (missing.x0 > missing.x1) return SETTLE_OK;

    const settle_game *game = job->place->game;
    const uint8_t *reply = NULL;
    size_t size = 0;
    if (!game->read_chunks(game->user, job->place->name, &missing, &reply, &size) || !reply)
        return unreadable("chunks", error);
    settle_status status = stl_nbt_read(reply, size, &job->reader.index, error);
    const nbt_tag *list =
        status == SETTLE_OK ? stl_nbt_find(job->reader.index.items, "Chunks", NBT_LIST) : NULL;
    if (status == SETTLE_OK && !list) status = FAIL(error, SETTLE_ERROR_DAMAGED, "it has no list of chunks");
    if (status != SETTLE_OK)
        stl_error_prefix(error, "the game's reply for chunk %d, %d is of no use", missing.x0, missing.z0);
    TRY(status);
    NBT_EACH (root, list) TRY(hold_chunk(job, root, missing, error));
    /* One that the game left out is not asked for again. */
    for (size_t i = 0; i < area_size(missing); i++)
        if (!stl_held_add(held, area_column(missing, i).x, area_column(missing, i).z))
            return FAIL_MEMORY(error);
    return SETTLE_OK;
}

/* A chunk of entities ends with their list, and then with its own end. */
static bool append_entity(byte_buffer *held, const nbt_tag *entity, int32_t data_version) {
    static const size_t LENGTH_OFFSET =
        3 + (3 + sizeof "DataVersion" - 1 + 4) + (3 + sizeof "Entities" - 1 + 1);
    if (!held->count) {
        stl_nbt_put_header(held, NBT_COMPOUND, "");
        stl_nbt_put_int(held, NBT_INT, "DataVersion", data_version);
        stl_nbt_open_list(held, "Entities");
        stl_nbt_end(held);
    }
    if (held->failed) return false;
    held->count--;
    stl_nbt_copy_item(&(nbt_list){held, LENGTH_OFFSET, load_be32(held->items + LENGTH_OFFSET)}, entity);
    stl_nbt_end(held);
    return !held->failed;
}

static settle_status hold_entity(fetcher *job, const char *text, settle_area columns, settle_error *error) {
    bytes_clear(&job->nbt);
    stl_nbt_put_header(&job->nbt, NBT_COMPOUND, "");
    if (!text || !stl_snbt_read(text, &job->nbt))
        return FAIL(error, SETTLE_ERROR_DAMAGED, "the game gave an entity that is not SNBT: %.80s",
                    text ? text : "");
    if (job->nbt.failed) return FAIL_MEMORY(error);
    TRY(stl_nbt_read(job->nbt.items, job->nbt.count, &job->reader.index, error));
    body shape;
    if (!stl_entity_read(job->reader.index.items, &shape)) return SETTLE_OK;
    settle_position where = stl_body_block(&shape);
    if (!area_holds(columns, where.x, where.z)) return SETTLE_OK;
    byte_buffer *held = stl_held_add(&job->place->held[STORE_ENTITIES], where.x >> 4, where.z >> 4);
    return held && append_entity(held, job->reader.index.items, job->place->game->data_version)
               ? SETTLE_OK
               : FAIL_MEMORY(error);
}

/* A region at a time, which costs the game little: it looks only at the chunks that it has loaded. Holding a
 * region's first chunk, even as empty, marks it as done. */
static settle_status fetch_entities(fetcher *job, int region_x, int region_z, settle_error *error) {
    held_chunks *held = &job->place->held[STORE_ENTITIES];
    if (stl_held_find(held, region_x * REGION_SIDE, region_z * REGION_SIDE)) return SETTLE_OK;
    const settle_game *game = job->place->game;
    settle_area columns =
        area_square(region_x * REGION_SIDE * 16, region_z * REGION_SIDE * 16, REGION_SIDE * 16);
    const char *const *texts = NULL;
    uint32_t count = 0;
    if (!game->read_entities(game->user, job->place->name, &columns, &texts, &count) || (count && !texts))
        return unreadable("entities", error);
    for (uint32_t i = 0; i < count; i++) TRY(hold_entity(job, texts[i], columns, error));
    return stl_held_add(held, region_x * REGION_SIDE, region_z * REGION_SIDE) ? SETTLE_OK
                                                                              : FAIL_MEMORY(error);
}

static settle_status fetch(fetcher *job, chunk_store store, settle_area chunks, settle_error *error) {
    settle_area regions = area_shift(chunks, 5);
    for (int z = regions.z0; store == STORE_ENTITIES && z <= regions.z1; z++)
        for (int x = regions.x0; x <= regions.x1; x++) TRY(fetch_entities(job, x, z, error));
    for (int z = chunks.z0; store == STORE_BLOCKS && z <= chunks.z1; z += BATCH_SIDE)
        for (int x = chunks.x0; x <= chunks.x1; x += BATCH_SIDE)
            TRY(fetch_batch(job, area_intersect(area_square(x, z, BATCH_SIDE), chunks), error));
    return SETTLE_OK;
}

settle_status stl_live_fetch(dimension *place, chunk_store store, settle_area chunks, settle_error *error) {
    fetcher job = {.place = place};
    place->held[store].kind = store == STORE_BLOCKS ? COMPRESSION_LZ4 : COMPRESSION_NONE;
    settle_status status = fetch(&job, store, chunks, error);
    /* Half a reply must not pass for the whole. */
    if (status != SETTLE_OK) stl_held_free(&place->held[store]);
    stl_reader_free(&job.reader);
    free(job.nbt.items);
    return status;
}

static settle_status check_task(const revision *work, const chunk_task *task, const held_chunks *surveyed,
                                settle_error *error) {
    workspace *space = work->tour.world->workspaces;
    region file = stl_region_over(surveyed);
    TRY(stl_reader_load(&space->other, &file, task->chunk_x, task->chunk_z, error));
    TRY(stl_dimension_load(work->tour.place, task->chunk_x, task->chunk_z, &space->blocks, error));
    if (space->other.chunk.state != CHUNK_FINISHED) return SETTLE_OK;
    for (size_t i = 0; i < task->edit_count; i++) {
        settle_position where = edits_of(work, task)[i].position;
        settle_state now = stl_chunk_block_at(&space->blocks.chunk, where);
        if (nature_of(now) == NATURE_MADE &&
            id_of(now) != id_of(stl_chunk_block_at(&space->other.chunk, where)))
            return FAIL(error, SETTLE_ERROR_BUSY,
                        "somebody has just put %s at x %d, y %d, z %d, so nothing was built; try again",
                        kind_of(now)->name, where.x, where.y, where.z);
    }
    return SETTLE_OK;
}

settle_status stl_live_check_unchanged(const revision *work, const held_chunks *surveyed,
                                       settle_error *error) {
    for (size_t i = 0; i < work->tour.tasks.count; i++)
        if (work->tour.tasks.items[i].edit_count)
            TRY(check_task(work, &work->tour.tasks.items[i], surveyed, error));
    return SETTLE_OK;
}
