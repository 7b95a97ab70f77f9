/* The undo record of one build. doc/safety.md describes the format. */
#ifndef STL_RECORD_H
#define STL_RECORD_H

#include "format/block_entity.h"
#include "format/compression.h"
#include "format/entity.h"
#include "format/position_set.h"
#include "format/section_write.h"

enum { RECORD_FORMAT = 1, LARGEST_RECORD = 256 << 20, CHANGE_SIZE = 6 };

/* Writing. Opening a record gives its list of sections, after which only stl_record_pack() is wanted. */
void stl_record_add_section(nbt_list *sections, const section_draft *draft, settle_position section);
nbt_list stl_record_open(byte_buffer *out, const char *dimension, const extras *extra,
                         const entity_uuid *uuids);

/* Fails if a record has grown too large to be read back. */
settle_status stl_record_check_size(const byte_buffer *plain, settle_error *error);

/* Ends a record, and gives the bytes of its file. */
settle_status stl_record_pack(codec *state, byte_buffer *plain, byte_buffer *packed, settle_error *error);

typedef struct {
    settle_position position;
    int32_t number; /* In the record's `positions`. */
    settle_state was, built;
    const nbt_tag *was_entry;
} recorded_block;

typedef struct {
    settle_position position;
    const uint8_t *uuid;
} recorded_entity;

typedef struct {
    settle_state state;
    uint32_t first_tag;
} recorded_entry;

typedef struct {
    const uint8_t *changes;
    size_t first_entry; /* Of its part of `palettes`. */
} recorded_section;

/* It starts zeroed, and points into the bytes that it was read from. The blocks are left in those. */
typedef struct {
    text_span dimension;
    size_t block_count;
    position_set positions;
    LIST(recorded_section) sections; /* One for each of those of `positions`. */
    LIST(uint32_t) palettes;         /* Numbers of `entries`. */
    LIST(recorded_entry) entries;    /* Each once, however many palettes have it. */
    nbt_index entry_tags;
    LIST(recorded_entity) entities; /* In the order of their UUIDs. */
    nbt_index stock;
    index_map stock_numbers; /* Of the tag in `stock` for a position. */
} build_record;

/* Reads a file, and inflates it. */
settle_status stl_record_load(const char *path, byte_buffer *plain, settle_error *error);

/* On failure the record must still be freed. */
settle_status stl_record_read(const uint8_t *plain, size_t size, build_record *record, settle_error *error);

/* What the build put in the chest or on the lectern there; NULL if nothing. */
const nbt_tag *stl_record_stock(const build_record *record, settle_position position);

/* NULL unless the build added it. */
const recorded_entity *stl_record_find_entity(const build_record *record, const nbt_tag *entity);

void stl_record_free(build_record *record);

/* The section is one of the record's `positions`, and the number one of the section's. */
static inline recorded_block record_block(const build_record *record, const set_section *section,
                                          int32_t number) {
    const recorded_section *stored = &record->sections.items[section - record->positions.sections.items];
    const uint8_t *change = stored->changes + (size_t)(number - section->first) * CHANGE_SIZE;
    const uint32_t *palette = record->palettes.items + stored->first_entry;
    const recorded_entry *was = &record->entries.items[palette[load_be16(change + 2)]];
    return (recorded_block){cell_position(section->place, (int)load_be16(change)), number, was->state,
                            record->entries.items[palette[load_be16(change + 4)]].state,
                            record->entry_tags.items + was->first_tag};
}

/* Returns whether the record has a block there. */
static inline bool record_finds(const build_record *record, settle_position position, recorded_block *block) {
    const set_section *section = set_section_at(&record->positions, position);
    int32_t number = cell_number(section, cell_of(position));
    if (number >= 0) *block = record_block(record, section, number);
    return number >= 0;
}

#endif
