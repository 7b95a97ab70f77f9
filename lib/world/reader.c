#include "world/reader.h"

#include <stdlib.h>

#include "base/error.h"

static const chunk_layout ENTITIES_ALONE = {.entities = "Entities"};

settle_status stl_reader_unpack(chunk_reader *reader, settle_error *error) {
    TRY(stl_decompress(&reader->codec, reader->kind, &reader->packed, &reader->plain, error));
    return stl_nbt_read(reader->plain.items, reader->plain.count, &reader->index, error);
}

settle_status stl_reader_load_file(chunk_reader *reader, const char *path, settle_error *error) {
    reader->kind = COMPRESSION_GZIP;
    TRY(stl_file_read_whole(path, MAX_INFLATED_SIZE, &reader->packed, error));
    return stl_reader_unpack(reader, error);
}

/* Takes the status of a step whose message is in `problem`. */
static settle_status note_problem(chunk_reader *reader, settle_status status, const region *file, int chunk_x,
                                  int chunk_z, settle_error *error) {
    if (status == SETTLE_OK && reader->chunk.state > CHUNK_FINISHED)
        stl_refuse_version(stl_path("chunk %d, %d of %s", chunk_x, chunk_z, file->file.path).text,
                           reader->chunk.state, &reader->problem);
    if (status == SETTLE_OK) return status;
    reader->past_limit = status == SETTLE_ERROR_UNSUPPORTED;
    if (status != SETTLE_ERROR_DAMAGED && !reader->past_limit)
        return FAIL(error, status, "%s", reader->problem.message);
    reader->chunk.state = CHUNK_DAMAGED;
    stl_error_prefix(&reader->problem, "chunk %d, %d of %s is %s", chunk_x, chunk_z, file->file.path,
                     reader->past_limit ? "too large" : "damaged");
    return SETTLE_OK;
}

settle_status stl_reader_load_nbt(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                                  settle_error *error) {
    reader->chunk.state = CHUNK_ABSENT;
    reader->past_limit = false;
    if (!region_holds(file, chunk_x, chunk_z)) return SETTLE_OK;
    settle_status status =
        stl_region_read(file, chunk_x, chunk_z, &reader->kind, &reader->packed, &reader->problem);
    if (status == SETTLE_OK) status = stl_reader_unpack(reader, &reader->problem);
    if (status == SETTLE_OK) reader->chunk.state = CHUNK_FINISHED;
    return note_problem(reader, status, file, chunk_x, chunk_z, error);
}

settle_status stl_reader_load(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                              settle_error *error) {
    TRY(stl_reader_load_nbt(reader, file, chunk_x, chunk_z, error));
    if (reader->chunk.state != CHUNK_FINISHED) return SETTLE_OK;
    settle_status status =
        stl_chunk_open(&reader->chunk, reader->index.items, chunk_x, chunk_z, &reader->problem);
    return note_problem(reader, status, file, chunk_x, chunk_z, error);
}

settle_status stl_reader_load_entities(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                                       settle_error *error) {
    TRY(stl_reader_load_nbt(reader, file, chunk_x, chunk_z, error));
    chunk *read = &reader->chunk;
    if (read->state != CHUNK_FINISHED) return SETTLE_OK;
    read->root = read->body = reader->index.items;
    read->layout = &ENTITIES_ALONE;
    read->form.data_version = stl_nbt_get_int(read->root, "DataVersion", 0);
    if (read->form.data_version > SETTLE_NEWEST_DATA_VERSION) read->state = CHUNK_TOO_NEW;
    return note_problem(reader, SETTLE_OK, file, chunk_x, chunk_z, error);
}

const nbt_tag *stl_reader_entities(const chunk_reader *reader) {
    return chunk_has_blocks(&reader->chunk) ? chunk_list(&reader->chunk, reader->chunk.layout->entities)
                                            : NULL;
}

settle_status stl_refuse_version(const char *subject, chunk_state state, settle_error *error) {
    const char *newest = settle_release_get_name(SETTLE_NEWEST_DATA_VERSION);
    if (state == CHUNK_TOO_NEW)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED,
                    "%s is from a Minecraft newer than %s, the newest that this libsettle knows", subject,
                    newest);
    return FAIL(error, SETTLE_ERROR_UNSUPPORTED,
                "%s is %s. To upgrade it, open the world in a release from 1.16 to %s and visit that land; "
                "from 1.18 on, Optimize World alone is not enough",
                subject,
                state == CHUNK_UPGRADING ? "only half upgraded to 1.18 or later"
                                         : "from a Minecraft older than 1.16, or an early snapshot of 1.18",
                newest);
}

settle_status stl_reader_refuse(const chunk_reader *reader, settle_error *error) {
    if (reader->chunk.state < CHUNK_FINISHED)
        return FAIL(error, SETTLE_ERROR_NO_LAND, "the game has not finished generating the land there");
    bool is_damaged = reader->chunk.state == CHUNK_DAMAGED && !reader->past_limit;
    return FAIL(error, is_damaged ? SETTLE_ERROR_DAMAGED : SETTLE_ERROR_UNSUPPORTED, "%s",
                reader->problem.message);
}

void stl_reader_free(chunk_reader *reader) {
    stl_codec_free(&reader->codec);
    free(reader->packed.items);
    free(reader->plain.items);
    free(reader->index.items);
}
