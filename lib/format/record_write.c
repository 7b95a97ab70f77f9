#include "base/error.h"
#include "format/record.h"

/* Gives a block of the draft its place in the record's own palette. `numbers` count from 1, and 0 is not yet.
 */
static uint32_t number_block(const section_draft *draft, int index, uint16_t *numbers, nbt_list *palette) {
    if (numbers[index]) return numbers[index] - 1U;
    const draft_block *block = &draft->palette[index];
    entry_form form = {draft->owner->form.data_version, .has_ids = false};
    if (block->entry)
        stl_entry_translate(palette, block->entry, form);
    else
        stl_entry_write_state(palette, block->state, form);
    numbers[index] = (uint16_t)palette->length;
    return palette->length - 1;
}

void stl_record_add_section(nbt_list *sections, const section_draft *draft, settle_position section) {
    if (!memcmp(draft->was, draft->now, sizeof draft->was)) return;
    byte_buffer *out = sections->out;
    stl_nbt_add_item(sections);
    stl_nbt_put_position(out, "Pos", section);
    stl_nbt_put_int(out, NBT_INT, "DataVersion", draft->owner->form.data_version);
    uint16_t numbers[2 * SECTION_SIZE];
    memset(numbers, 0, (size_t)draft->size * sizeof *numbers);
    uint8_t changes[SECTION_SIZE * CHANGE_SIZE], *next = changes;
    nbt_list palette = stl_nbt_open_list(out, "Palette");
    for (int cell = 0; cell < SECTION_SIZE; cell++) {
        if (draft->was[cell] == draft->now[cell]) continue;
        store_be(next, (uint64_t)cell, 2);
        store_be(next + 2, number_block(draft, draft->was[cell], numbers, &palette), 2);
        store_be(next + 4, number_block(draft, draft->now[cell], numbers, &palette), 2);
        next += CHANGE_SIZE;
    }
    stl_nbt_put_list(out, "Changes", NBT_SHORT, (uint32_t)(next - changes) / 2);
    bytes_append(out, changes, (size_t)(next - changes));
    stl_nbt_end(out);
}

nbt_list stl_record_open(byte_buffer *out, const char *dimension, const extras *extra,
                         const entity_uuid *uuids) {
    stl_nbt_put_header(out, NBT_COMPOUND, "");
    stl_nbt_put_int(out, NBT_INT, "Format", RECORD_FORMAT);
    stl_nbt_put_string(out, "Dimension", dimension);
    nbt_list list = stl_nbt_open_list(out, "Entities");
    for (size_t i = 0; i < extra->entities.count; i++) {
        stl_nbt_add_item(&list);
        stl_nbt_put_uuid(out, uuids[i].bytes);
        stl_nbt_put_position(out, "Pos", extra->entities.items[i].position);
        stl_nbt_end(out);
    }
    stl_stock_write(out, extra);
    return stl_nbt_open_list(out, "Sections");
}

settle_status stl_record_check_size(const byte_buffer *plain, settle_error *error) {
    if (plain->failed) return FAIL_MEMORY(error);
    if (plain->count < LARGEST_RECORD) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_UNSUPPORTED,
                "the build is too large for its undo record, whose limit is %d MiB; build it in parts",
                LARGEST_RECORD >> 20);
}

settle_status stl_record_pack(codec *state, byte_buffer *plain, byte_buffer *packed, settle_error *error) {
    TRY(stl_record_check_size(plain, error));
    stl_nbt_end(plain);
    TRY(stl_compress(state, COMPRESSION_GZIP, plain, packed, error));
    /* What could not be read back could not be undone. */
    build_record record = {0};
    settle_status status = stl_record_read(plain->items, plain->count, &record, error);
    stl_record_free(&record);
    if (status == SETTLE_ERROR_UNSUPPORTED)
        stl_error_prefix(error, "the build is too large for its undo record");
    return status;
}
