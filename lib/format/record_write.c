#include "format/record.h"

/* Numbers a block of the draft in the record's own palette, from 1 so that 0 means not yet. */
static void number_block(const section_draft *draft, int index, uint16_t *numbers, nbt_list *palette) {
    if (numbers[index]) return;
    const draft_block *block = &draft->palette[index];
    entry_form form = {draft->owner->form.data_version, .has_ids = false};
    if (block->entry)
        stl_entry_translate(palette, block->entry, form);
    else
        stl_entry_write_state(palette, block->state, form);
    numbers[index] = (uint16_t)palette->length;
}

void stl_record_add_section(nbt_list *sections, const section_draft *draft, settle_position section) {
    if (!memcmp(draft->was, draft->now, sizeof draft->was)) return;
    byte_buffer *out = sections->out;
    stl_nbt_add_item(sections);
    stl_nbt_put_position(out, "Pos", section);
    stl_nbt_put_int(out, NBT_INT, "DataVersion", draft->owner->form.data_version);
    uint16_t numbers[2 * SECTION_SIZE] = {0};
    nbt_list palette = stl_nbt_open_list(out, "Palette");
    uint32_t count = 0;
    for (int cell = 0; cell < SECTION_SIZE; cell++) {
        if (draft->was[cell] == draft->now[cell]) continue;
        number_block(draft, draft->was[cell], numbers, &palette);
        number_block(draft, draft->now[cell], numbers, &palette);
        count++;
    }
    stl_nbt_put_list(out, "Changes", NBT_SHORT, 3 * count);
    for (int cell = 0; cell < SECTION_SIZE; cell++) {
        if (draft->was[cell] == draft->now[cell]) continue;
        bytes_append_be(out, (uint64_t)cell, 2);
        bytes_append_be(out, numbers[draft->was[cell]] - 1U, 2);
        bytes_append_be(out, numbers[draft->now[cell]] - 1U, 2);
    }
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
