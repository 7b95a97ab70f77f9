/* Region files, each holding 32 by 32 chunks. Chunks go by their world coordinates. */
#ifndef STL_REGION_H
#define STL_REGION_H

#include "format/compression.h"
#include "format/file.h"
#include "format/held_chunks.h"

enum {
    REGION_SIDE = 32,
    REGION_CHUNKS = REGION_SIDE * REGION_SIDE,
    SECTOR = 4096,
    REGION_HEADER = 2 * SECTOR
};

/* A chunk's length and compression come before its data. With this added to the compression, the data is in a
 * file of its own. Spigot gives a large chunk the greatest sector count, and lets its length speak. */
enum { CHUNK_HEADER = 5, STORED_OUTSIDE = 128, MOST_SECTORS = 255 };

/* Threads may share one. */
typedef struct {
    const char *folder;
    input_file file;
    const held_chunks *held;           /* Usually NULL. Otherwise there is no file. */
    uint32_t locations[REGION_CHUNKS]; /* First sector << 8 | sector count; 0 for an absent chunk. */
} region;

static inline int region_slot(int chunk_x, int chunk_z) {
    return (chunk_z & (REGION_SIDE - 1)) * REGION_SIDE + (chunk_x & (REGION_SIDE - 1));
}

path_text stl_region_path(const char *folder, int region_x, int region_z);

/* A missing file is a region without chunks. Close the region whether or not this succeeds. */
settle_status stl_region_open(region *opened, const char *folder, int region_x, int region_z,
                              settle_error *error);
void stl_region_close(region *opened);

/* One that reads from memory, and need not be closed. */
region stl_region_over(const held_chunks *held);

/* A file cut off within its header may have held any chunk. */
static inline bool region_holds(const region *opened, int chunk_x, int chunk_z) {
    if (opened->held) return holds_chunk(opened->held, chunk_x, chunk_z);
    return opened->locations[region_slot(chunk_x, chunk_z)] ||
           (opened->file.size && opened->file.size < REGION_HEADER);
}

/* Reads a chunk that the region holds, still compressed. */
settle_status stl_region_read(const region *opened, int chunk_x, int chunk_z, compression *kind,
                              byte_buffer *packed, settle_error *error);

path_text stl_region_outside_path(const region *opened, int chunk_x, int chunk_z);

typedef struct {
    int chunk_x, chunk_z;
    compression kind;
    byte_buffer packed; /* Empty to leave the chunk as it is. */
} region_change;

/* Stages a copy of the file with chunks replaced. Every other chunk keeps its bytes and its place. */
settle_status stl_region_stage(const region *opened, const region_change *changes, size_t count,
                               staging *stage, settle_error *error);

#endif
