/* What one build or undo is to do to a dimension. */
#ifndef STL_CHANGES_H
#define STL_CHANGES_H

#include <settle/undo.h>

#include "format/chunk_write.h"
#include "format/record.h"

typedef LIST(settle_kept) kept_list;

/* It starts zeroed. */
typedef struct {
    LIST(block_edit) blocks;
    extras extra;
    entity_uuid *uuids;         /* One for each of its entities, once it is being saved. */
    const build_record *undone; /* NULL for a build. Its entities are to go. */
} change_set;

void stl_changes_free(change_set *changes);

#endif
