/* An open save. */
#ifndef STL_WORLD_H
#define STL_WORLD_H

#include <settle/world.h>

#include "format/chunk.h"
#include "format/region.h"

/* The buffers for one chunk at a time. It starts zeroed. */
typedef struct {
    codec codec;
    compression kind;
    byte_buffer packed, plain;
    nbt_index index;
    chunk chunk;
    settle_error damage; /* What is wrong, when the chunk is damaged. */
} chunk_reader;

/* Reads the NBT of a chunk that the region holds into `index`. */
settle_status stl_reader_load_nbt(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                                  settle_error *error);

/* Reads a chunk of blocks into `chunk`. Damage is no failure, but a state of the chunk. */
settle_status stl_reader_load(chunk_reader *reader, const region *file, int chunk_x, int chunk_z,
                              settle_error *error);

void stl_reader_free(chunk_reader *reader);

enum { CACHE_SIDE = 8 };

typedef struct {
    bool filled;
    int chunk_x, chunk_z;
    chunk_reader reader;
} cached_chunk;

struct settle_world {
    settle_world_options options;
    char *folder, *dimension, *region_folder, *poi_folder;
    bool has_roof;
    int spawn_x, spawn_z;
    settle_error spawn_damage; /* Empty unless level.dat could not be read. */
    world_lock lock;
    chunk_reader *readers; /* One for each thread. */
    cached_chunk *cache;   /* What the source read last; it wraps around every CACHE_SIDE chunks. */
    int32_t data_version;
    settle_error warning;
    LIST(block_edit) pending;
};

/* Reads the spawn from level.dat, and refuses a world that it shows to be too old or too new. */
settle_status stl_world_read_level(settle_world *world, settle_error *error);

/* `subject` completes "... is from". */
settle_status stl_refuse_version(const char *subject, bool too_old, settle_error *error);

#endif
