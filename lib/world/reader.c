/* From a region file to a chunk's view. */
#include <stdlib.h>

#include "base/error.h"
#include "world/world.h"

settle_status stl_reader_load_nbt(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                                  settle_error *error) {
    TRY(stl_region_read(file, chunk_x, chunk_z, &reader->kind, &reader->packed, error));
    TRY(stl_decompress(&reader->codec, reader->kind, &reader->packed, &reader->plain, error));
    return stl_nbt_read(reader->plain.items, reader->plain.count, &reader->index, error);
}

settle_status stl_reader_load(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                              settle_error *error) {
    reader->chunk.state = CHUNK_ABSENT;
    if (!region_holds(file, chunk_x, chunk_z)) return SETTLE_OK;
    settle_status status = stl_reader_load_nbt(reader, file, chunk_x, chunk_z, &reader->damage);
    if (status == SETTLE_OK)
        status = stl_chunk_open(&reader->chunk, reader->index.items, chunk_x, chunk_z, &reader->damage);
    if (status == SETTLE_OK) return status;
    if (status != SETTLE_ERROR_DAMAGED) return FAIL(error, status, "%s", reader->damage.message);
    reader->chunk.state = CHUNK_DAMAGED;
    stl_error_prefix(&reader->damage, "chunk %d, %d of %s is damaged", chunk_x, chunk_z, file->file.path);
    return SETTLE_OK;
}

void stl_reader_free(chunk_reader *reader) {
    stl_codec_free(&reader->codec);
    free(reader->packed.items);
    free(reader->plain.items);
    free(reader->index.items);
}
