/* Changing the blocks of one section. */
#ifndef STL_SECTION_WRITE_H
#define STL_SECTION_WRITE_H

#include "format/chunk.h"

/* Each edit can add an entry, and the palette is cut down only on writing. */
typedef struct {
    int32_t data_version;
    int size;
    settle_state palette[2 * SECTION_SIZE];
    const nbt_tag *entries[2 * SECTION_SIZE]; /* As they were read; NULL for new ones. */
    uint16_t was[SECTION_SIZE], now[SECTION_SIZE];
} section_draft;

/* Returns false if an index lies past the palette. */
bool stl_draft_open(section_draft *draft, const nbt_tag *section, int32_t data_version);

/* Set each cell at most once. */
void stl_draft_set(section_draft *draft, int cell, settle_state state);

/* Writes the block_states member. */
void stl_draft_write(const section_draft *draft, byte_buffer *out);

#endif
