/* Reading chunks, in the layouts before and after 1.18. */
#ifndef STL_CHUNK_H
#define STL_CHUNK_H

#include "base/geometry.h"
#include "format/palette_entry.h"

/* Those before CHUNK_FINISHED hold nothing of anybody's yet, and those after it may. */
typedef enum {
    CHUNK_ABSENT,
    CHUNK_UNFINISHED,
    CHUNK_FINISHED,
    CHUNK_UPGRADING, /* Finished before 1.18, and yet to be deepened: so Optimize World leaves it. */
    CHUNK_TOO_OLD,
    CHUNK_TOO_NEW,
    CHUNK_DAMAGED
} chunk_state;

enum { LOWEST_SECTION = -128, SECTION_SLOTS = 256, LEAST_BLOCK_BITS = 4 };

/* What a layout calls its parts. */
typedef struct {
    const char *body;   /* The member of the root that holds the rest; NULL for the root itself. */
    const char *blocks; /* The member of a section that holds the next two; NULL for the section itself. */
    const char *palette, *indexes;
    const char *sections, *block_entities, *block_ticks, *fluid_ticks;
    const char *entities; /* Those not yet moved to the entities folder. */
} chunk_layout;

/* A view of a chunk's NBT. The fields after `form` hold only for a chunk that has blocks. */
typedef struct {
    chunk_state state;
    entry_form form;
    const chunk_layout *layout;
    const nbt_tag *root, *body;
    const nbt_tag *numbered_biomes; /* Before 1.18. */
    int lowest, highest;            /* The sections that blocks may be in. */
    const nbt_tag *sections[SECTION_SLOTS];
} chunk;

/* Fails, and calls the chunk damaged, where the game could not load it as the chunk at that place. */
settle_status stl_chunk_open(chunk *opened, const nbt_tag *root, int chunk_x, int chunk_z,
                             settle_error *error);

static inline bool chunk_has_blocks(const chunk *opened) {
    return opened->state == CHUNK_FINISHED || opened->state == CHUNK_UPGRADING;
}

static inline const nbt_tag *chunk_section(const chunk *opened, int section_y) {
    return opened->sections[section_y - LOWEST_SECTION];
}

/* One of the lists of compounds that the layout names. NULL if it is empty. */
static inline const nbt_tag *chunk_list(const chunk *opened, const char *name) {
    return stl_nbt_find_compounds(opened->body, name);
}

/* Block entities and ticks both say where they are like this. */
static inline settle_position position_of(const nbt_tag *item) {
    return at(stl_nbt_get_int(item, "x", 0), stl_nbt_get_int(item, "y", 0), stl_nbt_get_int(item, "z", 0));
}

/* The entries of a palette, and the index of one for each cell, packed into longs. */
typedef struct {
    const nbt_tag *entries; /* NULL for a section of air. */
    const uint8_t *longs;
    int size, bits;
} packed_cells;

packed_cells stl_chunk_blocks(const chunk *opened, int section_y);
void stl_blocks_read_palette(packed_cells blocks, settle_state palette[SECTION_SIZE]);

/* In a damaged chunk, an index may lie past the palette. None reaches 1 << bits. */
void stl_blocks_unpack(packed_cells blocks, uint16_t indexes[SECTION_SIZE]);

/* For a few blocks; it is slow for many. SETTLE_STATE_UNKNOWN above and below the world. */
settle_state stl_chunk_block_at(const chunk *opened, settle_position position);

/* Plains where the chunk does not say. */
text_span stl_chunk_biome_at(const chunk *opened, settle_position position);

static inline int bits_for_palette(int size, int least) {
    int bits = size > 1 ? least : 0;
    while (1 << bits < size) bits++;
    return bits;
}

static inline int longs_for_cells(int cells, int bits) {
    return bits ? (cells + 64 / bits - 1) / (64 / bits) : 0;
}

#endif
