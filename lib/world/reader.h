/* From a file to NBT, and to a chunk's view. */
#ifndef STL_READER_H
#define STL_READER_H

#include "format/chunk.h"
#include "format/region.h"

/* The buffers for one chunk at a time. It starts zeroed. */
typedef struct {
    codec codec;
    compression kind;
    byte_buffer packed, plain;
    nbt_index index;
    chunk chunk;
    settle_error problem; /* What is wrong, when the chunk's state is past CHUNK_FINISHED. */
    bool past_limit;      /* It counts as damaged because it is too large to read. */
} chunk_reader;

/* From `packed`, in the compression `kind`, to `index`. */
settle_status stl_reader_unpack(chunk_reader *reader, settle_error *error);

/* Reads a gzipped file of NBT into `index`. */
settle_status stl_reader_load_file(chunk_reader *reader, const char *path, settle_error *error);

/* Damage is no failure in these, but a state of `chunk`. The first reads any chunk into `index`, and calls it
 * finished; the second is for region/ and the third for entities/. */
settle_status stl_reader_load_nbt(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                                  settle_error *error);
settle_status stl_reader_load(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                              settle_error *error);
settle_status stl_reader_load_entities(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                                       settle_error *error);

/* The list of entities in a chunk of either folder, or NULL. */
const nbt_tag *stl_reader_entities(const chunk_reader *reader);

/* Says why a chunk that is not finished cannot be edited. */
settle_status stl_reader_refuse(const chunk_reader *reader, settle_error *error);

/* `subject` completes "... is too old". */
settle_status stl_refuse_version(const char *subject, chunk_state state, settle_error *error);

void stl_reader_free(chunk_reader *reader);

#endif
