/* Changing the blocks of one section. */
#ifndef STL_SECTION_WRITE_H
#define STL_SECTION_WRITE_H

#include "format/chunk.h"

typedef struct {
    settle_position position;
    settle_state state;
    const nbt_tag
        *entry; /* Usually NULL. The palette entry that `state` was read from, to put back as it was. */
} block_edit;

typedef struct {
    settle_state state;
    bool is_exact;        /* The state says all there is to say. */
    const nbt_tag *entry; /* NULL if there is only the state. */
} draft_block;

/* Where in the palette an edit was last found. */
typedef struct {
    const nbt_tag *entry;
    settle_state state;
    int index_plus_one;
} placed_edit;

enum { PLACED_EDIT_BITS = 7 };

/* Each edit can add to the palette, which is cut down only on writing. */
typedef struct {
    const chunk *owner;
    int size, first_new;
    draft_block palette[2 * SECTION_SIZE];
    uint16_t was[SECTION_SIZE], now[SECTION_SIZE];
    placed_edit placed[1 << PLACED_EDIT_BITS];
} section_draft;

/* Returns false if an index lies past the palette. */
bool stl_draft_open(section_draft *draft, const chunk *owner, int section_y);

/* Set each cell at most once. */
void stl_draft_set(section_draft *draft, int cell, const block_edit *edit);

/* Writes the members of a section that hold its blocks. */
void stl_draft_write(const section_draft *draft, byte_buffer *out);

#endif
