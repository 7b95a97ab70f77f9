/* All that an edit makes stale is dropped for the game to work out, and the rest is copied. */
#include "format/chunk_write.h"

#include <stdlib.h>

#include "base/error.h"
#include "block/state.h"
#include "format/record.h"

typedef struct {
    const chunk *old;
    const chunk_changes *changes;
    section_draft *draft;
    position_set replaced;         /* Those that now hold another kind of block. */
    LIST(block_edit) new_entities; /* Those of them that need a block entity. */
    byte_buffer *out;
} chunk_writer;

bool stl_chunk_is_lit(const chunk *opened) {
    if (stl_nbt_find(opened->body, "isLightOn", NBT_BYTE)) return true;
    for (int i = 0; i < SECTION_SLOTS; i++)
        if (stl_nbt_find(opened->sections[i], "BlockLight", NBT_BYTES) ||
            stl_nbt_find(opened->sections[i], "SkyLight", NBT_BYTES))
            return true;
    return false;
}

static settle_status note_replaced(chunk_writer *writer, settle_position where, settle_state was,
                                   settle_state now, settle_error *error) {
    /* A record holds blocks alone, so it could not bring back what is in them. */
    if (writer->changes->record && (was == SETTLE_STATE_UNKNOWN || kind_of(was)->block_entity))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the %s at x %d, y %d, z %d may not be replaced",
                    was ? kind_of(was)->name : "unknown block", where.x, where.y, where.z);
    if (stl_block_entity_id(now, writer->old->form.data_version) &&
        !PUSH(writer->new_entities, (block_edit){where, now, NULL}))
        return FAIL_MEMORY(error);
    return SETTLE_OK;
}

static settle_status apply_edits(chunk_writer *writer, int section_y, settle_error *error) {
    section_draft *draft = writer->draft;
    if (!stl_draft_open(draft, writer->old, section_y))
        return FAIL(error, SETTLE_ERROR_DAMAGED, "the blocks of section %d do not fit its palette",
                    section_y);
    const block_edit *edits = writer->changes->edits;
    settle_position place = at(edits->position.x >> 4, section_y, edits->position.z >> 4);
    set_section *replaced = stl_set_open_section(&writer->replaced, cell_position(place, 0));
    if (!replaced) return FAIL_MEMORY(error);
    for (size_t i = 0; i < writer->changes->edit_count; i++) {
        settle_position where = edits[i].position;
        if (where.y >> 4 != section_y) continue;
        int cell = cell_of(where);
        stl_draft_set(draft, cell, &edits[i]);
        settle_state was = draft->palette[draft->was[cell]].state,
                     now = draft->palette[draft->now[cell]].state;
        if (id_of(now) == id_of(was)) continue;
        section_add(replaced, cell);
        TRY(note_replaced(writer, where, was, now, error));
    }
    if (writer->changes->record) stl_record_add_section(writer->changes->record, draft, place);
    return SETTLE_OK;
}

static settle_status write_sections(chunk_writer *writer, settle_error *error) {
    const chunk *old = writer->old;
    const char *const stale[] = {old->layout->blocks ? old->layout->blocks : old->layout->palette,
                                 old->layout->blocks ? old->layout->blocks : old->layout->indexes,
                                 "BlockLight",
                                 "SkyLight",
                                 "starlight.blocklight_state",
                                 "starlight.skylight_state",
                                 NULL};
    const char *const *light = stale + 2;
    bool edited[SECTION_SLOTS] = {false};
    for (size_t i = 0; i < writer->changes->edit_count; i++) {
        int y = writer->changes->edits[i].position.y;
        if (y >> 4 < old->lowest || y >> 4 > old->highest)
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "y %d is outside the world's height", y);
        edited[(y >> 4) - LOWEST_SECTION] = true;
    }
    nbt_list list = stl_nbt_open_list(writer->out, old->layout->sections);
    for (int slot = 0; slot < SECTION_SLOTS; slot++) {
        if (!old->sections[slot] && !edited[slot]) continue;
        stl_nbt_add_item(&list);
        if (!old->sections[slot]) stl_nbt_put_int(writer->out, NBT_BYTE, "Y", slot + LOWEST_SECTION);
        stl_nbt_copy_except(writer->out, old->sections[slot], edited[slot] ? stale : light);
        if (edited[slot]) {
            TRY(apply_edits(writer, slot + LOWEST_SECTION, error));
            stl_draft_write(writer->draft, writer->out);
        }
        stl_nbt_end(writer->out);
    }
    return SETTLE_OK;
}

static nbt_list copy_unless_replaced(const chunk_writer *writer, const char *name) {
    const nbt_tag *old = chunk_list(writer->old, name);
    nbt_list list = stl_nbt_open_list(writer->out, name);
    NBT_EACH (item, old)
        if (!section_has(set_section_at(&writer->replaced, position_of(item)), cell_of(position_of(item))))
            stl_nbt_copy_item(&list, item);
    return list;
}

static void add_block_entity(const chunk_writer *writer, nbt_list *list, const block_edit *block) {
    int32_t version = writer->old->form.data_version;
    stl_nbt_add_item(list);
    stl_nbt_put_id(list->out, "id", stl_block_entity_id(block->state, version));
    stl_nbt_put_int(list->out, NBT_INT, "x", block->position.x);
    stl_nbt_put_int(list->out, NBT_INT, "y", block->position.y);
    stl_nbt_put_int(list->out, NBT_INT, "z", block->position.z);
    stl_block_entity_put(list->out, block->position, block->state, writer->changes->extra, version);
    stl_nbt_end(list->out);
}

static void write_attachments(const chunk_writer *writer) {
    const chunk_layout *layout = writer->old->layout;
    nbt_list list = copy_unless_replaced(writer, layout->block_entities);
    for (size_t i = 0; i < writer->new_entities.count; i++)
        add_block_entity(writer, &list, &writer->new_entities.items[i]);
    /* Before 1.18, even an empty list would hide the ticks that generation has queued. */
    const char *const ticks[] = {layout->block_ticks, layout->fluid_ticks};
    for (size_t i = 0; i < LENGTH(ticks); i++)
        if (stl_nbt_find(writer->old->body, ticks[i], NBT_LIST)) copy_unless_replaced(writer, ticks[i]);
    stl_nbt_put_header(writer->out, NBT_COMPOUND, "Heightmaps");
    stl_nbt_end(writer->out);
}

static bool is_rewritten(const chunk_writer *writer, text_span name) {
    const chunk_layout *layout = writer->old->layout;
    /* Paper trusts the light if isLightOn so much as exists. */
    if (span_is(name, layout->sections) || span_is(name, "isLightOn") ||
        span_is(name, "starlight.light_version"))
        return writer->changes->drops_light;
    if (span_is(name, layout->entities)) return writer->changes->entities;
    return writer->changes->edit_count &&
           (span_is(name, "Heightmaps") || span_is(name, layout->block_entities) ||
            span_is(name, layout->block_ticks) || span_is(name, layout->fluid_ticks));
}

static settle_status write_chunk(chunk_writer *writer, settle_error *error) {
    const chunk_changes *changes = writer->changes;
    const char *wrapper = writer->old->layout->body;
    byte_buffer *out = writer->out;
    stl_nbt_put_header(out, NBT_COMPOUND, "");
    if (wrapper) {
        stl_nbt_copy_except(out, writer->old->root, (const char *const[]){wrapper, NULL});
        stl_nbt_put_header(out, NBT_COMPOUND, wrapper);
    }
    NBT_EACH (member, writer->old->body)
        if (!is_rewritten(writer, nbt_name(member))) stl_nbt_copy_member(out, member);
    if (changes->drops_light) TRY(write_sections(writer, error));
    if (changes->edit_count) write_attachments(writer);
    if (changes->entities) bytes_append_buffer(out, changes->entities);
    if (wrapper) stl_nbt_end(out);
    stl_nbt_end(out);
    return out->failed ? FAIL_MEMORY(error) : SETTLE_OK;
}

settle_status stl_chunk_rewrite(const chunk *opened, const chunk_changes *changes, byte_buffer *out,
                                settle_error *error) {
    bytes_clear(out);
    chunk_writer writer = {
        .old = opened, .changes = changes, .draft = malloc(sizeof *writer.draft), .out = out};
    settle_status status = writer.draft ? write_chunk(&writer, error) : FAIL_MEMORY(error);
    free(writer.draft);
    free(writer.new_entities.items);
    stl_set_free(&writer.replaced);
    return status;
}
