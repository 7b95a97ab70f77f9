/* The undo record of one build. doc/safety.md describes the format. */
#ifndef STL_RECORD_H
#define STL_RECORD_H

#include "format/block_entity.h"
#include "format/entity.h"
#include "format/section_write.h"

enum { RECORD_FORMAT = 1 };

/* Writing. Opening a record gives its list of sections, after which only stl_nbt_end() is wanted. */
void stl_record_add_section(nbt_list *sections, const section_draft *draft, settle_position section);
nbt_list stl_record_open(byte_buffer *out, const char *dimension, const extras *extra,
                         const entity_uuid *uuids);

typedef struct {
    settle_position position;
    settle_state was, built;
    const nbt_tag *was_entry;
} recorded_block;

typedef struct {
    settle_position position;
    const uint8_t *uuid;
} recorded_entity;

/* It starts zeroed, and points into the NBT that it was read from. */
typedef struct {
    text_span dimension;
    LIST(recorded_block) blocks; /* Section by section. */
    LIST(recorded_entity) entities;
    const nbt_tag *root;
    index_map stock_offsets; /* From the root to the entry of Stock for a position. */
} build_record;

/* On failure the record must still be freed. */
settle_status stl_record_read(const nbt_tag *root, build_record *record, settle_error *error);

/* What the build put in the chest or on the lectern there; NULL if nothing. */
const nbt_tag *stl_record_stock(const build_record *record, settle_position position);
void stl_record_free(build_record *record);

#endif
