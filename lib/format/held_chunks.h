/* Chunks in memory, in place of region files. */
#ifndef STL_HELD_CHUNKS_H
#define STL_HELD_CHUNKS_H

#include "base/map.h"
#include "format/compression.h"

/* It starts zeroed. An empty buffer is a chunk that is known to be absent. */
typedef struct {
    compression kind;
    index_map numbers;
    LIST(byte_buffer) chunks;
} held_chunks;

/* NULL if nothing is known of it. */
const byte_buffer *stl_held_find(const held_chunks *held, int chunk_x, int chunk_z);

/* Finds it or adds it as absent, until the next call. NULL when memory runs out. */
byte_buffer *stl_held_add(held_chunks *held, int chunk_x, int chunk_z);

/* Leaves it zeroed. */
void stl_held_free(held_chunks *held);

static inline bool holds_chunk(const held_chunks *held, int chunk_x, int chunk_z) {
    const byte_buffer *found = stl_held_find(held, chunk_x, chunk_z);
    return found && found->count;
}

#endif
