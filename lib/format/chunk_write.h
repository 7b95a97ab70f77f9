/* Writing a chunk again, with changes. */
#ifndef STL_CHUNK_WRITE_H
#define STL_CHUNK_WRITE_H

#include "format/block_entity.h"
#include "format/section_write.h"

typedef struct {
    const block_edit *edits; /* In the chunk's columns, each position once. */
    size_t edit_count;
    const extras *extra;         /* Of any chunk. */
    const byte_buffer *entities; /* A new member in place of the layout's own, or NULL. */
    bool drops_light;            /* It must, if there are edits. */
    nbt_list *record; /* Gains the sections changed, for undo. Without one, even a chest may be replaced. */
} chunk_changes;

settle_status stl_chunk_rewrite(const chunk *opened, const chunk_changes *changes, byte_buffer *out,
                                settle_error *error);

/* Whether there is any light to drop. */
bool stl_chunk_is_lit(const chunk *opened);

/* Writes a chunk of poi/ so that the game looks at the edited sections afresh. Returns whether that changes
 * it. */
bool stl_poi_rewrite(const nbt_tag *root, const block_edit *edits, size_t count, byte_buffer *out);

#endif
