/* Points of interest: the game's list of beds, bells and workstations. It scans a section again only when
 * that is marked not valid, and even then reuses a record whose position is still of interest. */
#include <stdio.h>

#include "format/chunk_write.h"

typedef struct {
    const block_edit *edits;
    size_t count;
    bool edited[SECTION_SLOTS];
    bool changed;
    byte_buffer *out;
} poi_writer;

static bool is_edited_section(const poi_writer *writer, text_span name) {
    for (int slot = 0; slot < SECTION_SLOTS; slot++) {
        char number[16];
        if (!writer->edited[slot]) continue;
        snprintf(number, sizeof number, "%d", slot + LOWEST_SECTION);
        if (span_is(name, number)) return true;
    }
    return false;
}

static bool is_edited_record(const poi_writer *writer, const nbt_tag *record) {
    settle_position where;
    if (!stl_nbt_get_position(record, "pos", &where)) return false;
    for (size_t i = 0; i < writer->count; i++)
        if (positions_match(writer->edits[i].position, where)) return true;
    return false;
}

static void open_like(byte_buffer *out, const nbt_tag *compound) {
    nbt_tag header = *compound;
    header.size = 0;
    stl_nbt_copy_member(out, &header);
}

static void write_section(poi_writer *writer, const nbt_tag *section) {
    static const char *const STALE[] = {"Valid", "Records", NULL};
    open_like(writer->out, section);
    stl_nbt_copy_except(writer->out, section, STALE);
    stl_nbt_put_int(writer->out, NBT_BYTE, "Valid", 0);
    nbt_list list = stl_nbt_open_list(writer->out, "Records");
    const nbt_tag *records = stl_nbt_find(section, "Records", NBT_LIST);
    NBT_EACH (record, records)
        if (record->type == NBT_COMPOUND && !is_edited_record(writer, record))
            stl_nbt_copy_item(&list, record);
    stl_nbt_end(writer->out);
    writer->changed = true;
}

/* Sections is found at the root, and by some accounts under Data. */
static void write_compound(poi_writer *writer, const nbt_tag *compound) {
    bool holds_sections = span_is(nbt_name(compound), "Sections");
    open_like(writer->out, compound);
    NBT_EACH (member, compound) {
        text_span name = nbt_name(member);
        bool is_compound = member->type == NBT_COMPOUND;
        if (is_compound && holds_sections && is_edited_section(writer, name))
            write_section(writer, member);
        else if (is_compound && (span_is(name, "Sections") || span_is(name, "Data")))
            write_compound(writer, member);
        else
            stl_nbt_copy_member(writer->out, member);
    }
    stl_nbt_end(writer->out);
}

bool stl_poi_rewrite(const nbt_tag *root, const block_edit *edits, size_t count, byte_buffer *out) {
    poi_writer writer = {.edits = edits, .count = count, .out = out};
    for (size_t i = 0; i < count; i++) writer.edited[(edits[i].position.y >> 4) - LOWEST_SECTION] = true;
    bytes_clear(out);
    write_compound(&writer, root);
    return writer.changed;
}
