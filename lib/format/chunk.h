/* Chunks in the layout of 1.18 and later. */
#ifndef STL_CHUNK_H
#define STL_CHUNK_H

#include "base/geometry.h"
#include "format/nbt.h"

typedef enum {
    CHUNK_ABSENT,
    CHUNK_UNFINISHED,
    CHUNK_FINISHED,
    CHUNK_TOO_OLD,
    CHUNK_TOO_NEW,
    CHUNK_DAMAGED,
    CHUNK_STATES
} chunk_state;

enum { LOWEST_SECTION = -128, SECTION_SLOTS = 256, LEAST_BLOCK_BITS = 4 };

/* A view of a chunk's NBT. The fields after `data_version` hold only for a finished chunk. */
typedef struct {
    chunk_state state;
    int32_t data_version;
    const nbt_tag *root;
    int lowest, highest; /* The sections that blocks may be in. */
    const nbt_tag *sections[SECTION_SLOTS];
} chunk;

/* Fails, and calls the chunk damaged, where the game could not load it as the chunk at that place. */
settle_status stl_chunk_open(chunk *opened, const nbt_tag *root, int chunk_x, int chunk_z,
                             settle_error *error);

static inline const nbt_tag *chunk_section(const chunk *opened, int section_y) {
    return opened->sections[section_y - LOWEST_SECTION];
}

/* The entries of a palette, and the index of one for each cell, packed into longs. */
typedef struct {
    const nbt_tag *entries; /* NULL where the section has none. */
    const uint8_t *longs;
    int size, bits;
} packed_cells;

/* These take a section of an opened chunk, or NULL for one of air. */
packed_cells stl_section_blocks(const nbt_tag *section);
void stl_blocks_read_palette(packed_cells blocks, settle_state palette[SECTION_SIZE]);

/* In a damaged chunk, an index may lie past the palette. None reaches 1 << bits. */
void stl_blocks_unpack(packed_cells blocks, uint16_t indexes[SECTION_SIZE]);

/* A string, or NULL. */
const nbt_tag *stl_biome_at(packed_cells biomes, int x, int y, int z);
packed_cells stl_section_biomes(const nbt_tag *section);

static inline int bits_for_palette(int size, int least) {
    int bits = size > 1 ? least : 0;
    while (1 << bits < size) bits++;
    return bits;
}

static inline int longs_for_cells(int cells, int bits) {
    return bits ? (cells + 64 / bits - 1) / (64 / bits) : 0;
}

typedef struct {
    settle_position position;
    settle_state state;
} block_edit;

/* Writes a finished chunk with edits made in order, and without its light. The edits must lie in its columns,
 * and there may be none. */
settle_status stl_chunk_rewrite(const chunk *opened, const block_edit *edits, size_t count, byte_buffer *out,
                                settle_error *error);

/* Whether there is any light to drop. */
bool stl_chunk_is_lit(const chunk *opened);

/* Writes a chunk of poi/ so that the game looks at the edited sections afresh. Returns whether that changes
 * it. */
bool stl_poi_rewrite(const nbt_tag *root, const block_edit *edits, size_t count, byte_buffer *out);

#endif
