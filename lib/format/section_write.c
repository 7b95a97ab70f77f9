#include "format/section_write.h"

#include "block/state.h"

static draft_block read_block(const nbt_tag *entry) {
    draft_block block = {.entry = entry};
    block.is_exact = stl_entry_read(entry, &block.state);
    return block;
}

bool stl_draft_open(section_draft *draft, const chunk *owner, int section_y) {
    packed_cells blocks = stl_chunk_blocks(owner, section_y);
    draft->owner = owner;
    draft->size = draft->first_new = blocks.size;
    memset(draft->placed, 0, sizeof draft->placed);
    draft_block *next = draft->palette;
    *next = (draft_block){BLOCK_AIR, true, NULL};
    NBT_EACH (entry, blocks.entries) *next++ = read_block(entry);
    stl_blocks_unpack(blocks, draft->was);
    memcpy(draft->now, draft->was, sizeof draft->now);
    int greatest = 0;
    for (int i = 0; i < SECTION_SIZE; i++) greatest = max_int(greatest, draft->was[i]);
    return greatest < draft->size;
}

static bool blocks_match(const draft_block *a, const draft_block *b) {
    return a->state == b->state && a->is_exact == b->is_exact &&
           (a->is_exact || stl_entries_match(a->entry, b->entry));
}

static int place_in_palette(section_draft *draft, const block_edit *edit) {
    int32_t version = draft->owner->form.data_version;
    draft_block block = edit->entry ? read_block(edit->entry)
                                    : (draft_block){stl_state_for_version(edit->state, version), true, NULL};
    int index = 0;
    while (index < draft->size && !blocks_match(&draft->palette[index], &block)) index++;
    if (index == draft->size) draft->palette[draft->size++] = block;
    return index;
}

void stl_draft_set(section_draft *draft, int cell, const block_edit *edit) {
    placed_edit *placed = &draft->placed[edit->state * 0x9e3779b1U >> (32 - PLACED_EDIT_BITS)];
    if (!placed->index_plus_one || placed->state != edit->state || placed->entry != edit->entry)
        *placed = (placed_edit){edit->entry, edit->state, place_in_palette(draft, edit) + 1};
    int index = placed->index_plus_one - 1;
    /* A palette may hold a block twice. */
    if (!blocks_match(&draft->palette[draft->was[cell]], &draft->palette[index]))
        draft->now[cell] = (uint16_t)index;
}

static void write_indexes(const uint16_t *cells, const uint16_t *renumbered, int bits, byte_buffer *out) {
    bytes_append_be(out, (uint64_t)longs_for_cells(SECTION_SIZE, bits), 4);
    for (int first = 0, per_long = 64 / bits; first < SECTION_SIZE; first += per_long) {
        uint64_t packed = 0;
        for (int i = min_int(first + per_long, SECTION_SIZE) - 1; i >= first; i--)
            packed = packed << bits | renumbered[cells[i]];
        bytes_append_be(out, packed, 8);
    }
}

static void write_entry(const section_draft *draft, int index, nbt_list *palette) {
    const draft_block *block = &draft->palette[index];
    if (block->entry && index < draft->first_new)
        stl_entry_copy(palette, block->entry);
    else if (block->entry)
        stl_entry_translate(palette, block->entry, draft->owner->form);
    else
        stl_entry_write_state(palette, block->state, draft->owner->form);
}

void stl_draft_write(const section_draft *draft, byte_buffer *out) {
    const chunk_layout *layout = draft->owner->layout;
    bool used[2 * SECTION_SIZE] = {false};
    uint16_t renumbered[2 * SECTION_SIZE];
    for (int i = 0; i < SECTION_SIZE; i++) used[draft->now[i]] = true;

    if (layout->blocks) stl_nbt_put_header(out, NBT_COMPOUND, layout->blocks);
    nbt_list palette = stl_nbt_open_list(out, layout->palette);
    for (int i = 0; i < draft->size; i++) {
        renumbered[i] = (uint16_t)palette.length;
        if (used[i]) write_entry(draft, i, &palette);
    }
    /* Before 1.18, even a section of one block has indexes. */
    if (palette.length > 1 || !layout->blocks) {
        stl_nbt_put_header(out, NBT_LONGS, layout->indexes);
        write_indexes(draft->now, renumbered,
                      max_int(bits_for_palette((int)palette.length, 0), LEAST_BLOCK_BITS), out);
    }
    if (layout->blocks) stl_nbt_end(out);
}
