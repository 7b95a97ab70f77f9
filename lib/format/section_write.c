#include "format/section_write.h"

#include "block/state.h"

bool stl_draft_open(section_draft *draft, const nbt_tag *section, int32_t data_version) {
    packed_cells blocks = stl_section_blocks(section);
    draft->data_version = data_version;
    draft->size = blocks.size;
    stl_blocks_read_palette(blocks, draft->palette);
    const nbt_tag **entry = draft->entries;
    *entry = NULL;
    NBT_EACH (read, blocks.entries) *entry++ = read;
    stl_blocks_unpack(blocks, draft->was);
    memcpy(draft->now, draft->was, sizeof draft->now);
    int greatest = 0;
    for (int i = 0; i < SECTION_SIZE; i++) greatest = max_int(greatest, draft->was[i]);
    return greatest < draft->size;
}

void stl_draft_set(section_draft *draft, int cell, settle_state state) {
    state = stl_state_for_version(state, draft->data_version);
    int index = 0;
    while (index < draft->size && draft->palette[index] != state) index++;
    if (index == draft->size) {
        draft->palette[index] = state;
        draft->entries[draft->size++] = NULL;
    }
    draft->now[cell] = (uint16_t)index;
}

static void write_entry(nbt_list *list, settle_state state, int32_t data_version) {
    char name[SETTLE_STATE_TEXT_SIZE];
    stl_state_print(state, data_version, name);
    char *properties = strchr(name, '[');
    if (properties) *properties = '\0';
    stl_nbt_add_item(list);
    stl_nbt_put_string(list->out, "Name", name);
    if (properties) {
        stl_nbt_put_header(list->out, NBT_COMPOUND, "Properties");
        for (int i = 0; i < kind_of(state)->field_count; i++) {
            const block_field *field = field_of(state, i);
            if (field->since <= data_version)
                stl_nbt_put_string(list->out, stl_property_names[field->property],
                                   stl_value_names[field_value(field, state)]);
        }
        stl_nbt_end(list->out);
    }
    stl_nbt_end(list->out);
}

static void write_indexes(const uint16_t *cells, const uint16_t *renumbered, int bits, byte_buffer *out) {
    stl_nbt_put_header(out, NBT_LONGS, "data");
    bytes_append_be(out, (uint64_t)longs_for_cells(SECTION_SIZE, bits), 4);
    for (int first = 0, per_long = 64 / bits; first < SECTION_SIZE; first += per_long) {
        uint64_t packed = 0;
        for (int i = min_int(first + per_long, SECTION_SIZE) - 1; i >= first; i--)
            packed = packed << bits | renumbered[cells[i]];
        bytes_append_be(out, packed, 8);
    }
}

void stl_draft_write(const section_draft *draft, byte_buffer *out) {
    bool used[2 * SECTION_SIZE] = {false};
    uint16_t renumbered[2 * SECTION_SIZE];
    for (int i = 0; i < SECTION_SIZE; i++) used[draft->now[i]] = true;

    stl_nbt_put_header(out, NBT_COMPOUND, "block_states");
    nbt_list list = stl_nbt_open_list(out, "palette");
    for (int i = 0; i < draft->size; i++) {
        renumbered[i] = (uint16_t)list.length;
        if (used[i] && draft->entries[i])
            stl_nbt_copy_item(&list, draft->entries[i]);
        else if (used[i])
            write_entry(&list, draft->palette[i], draft->data_version);
    }
    if (list.length > 1)
        write_indexes(draft->now, renumbered, bits_for_palette((int)list.length, LEAST_BLOCK_BITS), out);
    stl_nbt_end(out);
}
