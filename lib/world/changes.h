/* What one build or undo is to do to a dimension. */
#ifndef STL_CHANGES_H
#define STL_CHANGES_H

#include <settle/undo.h>

#include "format/chunk_write.h"
#include "format/record.h"

typedef LIST(settle_kept) kept_list;

typedef LIST(uint32_t) edit_numbers;

/* Finds the edits of a section. It is brought up to date only when somebody reads. */
typedef struct {
    index_map section_numbers;
    LIST(edit_numbers) sections;
    size_t covered; /* Edits entered so far. */
} edit_index;

/* It starts zeroed. */
typedef struct {
    LIST(block_edit) blocks;
    edit_index index;
    extras extra;
    entity_uuid *uuids;         /* One for each of its entities, once it is being saved. */
    const build_record *undone; /* NULL for a build. Its entities are to go. */
} change_set;

void stl_changes_free(change_set *changes);

/* Brings the index up to date. This and the next return false when memory runs out. */
bool stl_changes_index(change_set *changes);

/* Lays the edits in a box over its states. */
bool stl_changes_overlay(change_set *changes, const settle_box *box, settle_state *states);

#endif
