/* Sponge schematics. WorldEdit pastes either version in its place with -o, and otherwise with its corner at
 * the player's feet. */
#include "base/error.h"
#include "export/volume.h"

static void put_heading(const volume *blocks, int version, byte_buffer *out) {
    stl_nbt_put_header(out, NBT_COMPOUND, "Schematic");
    stl_nbt_put_int(out, NBT_INT, "Version", version);
    stl_nbt_put_int(out, NBT_INT, "DataVersion", blocks->data_version);
    stl_nbt_put_int(out, NBT_SHORT, "Width", volume_size(blocks).x);
    stl_nbt_put_int(out, NBT_SHORT, "Height", volume_size(blocks).y);
    stl_nbt_put_int(out, NBT_SHORT, "Length", volume_size(blocks).z);
}

static void put_blocks(const volume *blocks, const char *name, byte_buffer *out) {
    stl_nbt_put_header(out, NBT_COMPOUND, "Palette");
    for (size_t i = 0; i < blocks->palette.count; i++) {
        char text[SETTLE_STATE_TEXT_SIZE];
        stl_state_print(blocks->palette.items[i], blocks->data_version, text);
        stl_nbt_put_int(out, NBT_INT, text, (int32_t)i);
    }
    stl_nbt_end(out);

    const uint16_t *cells = blocks->cells;
    size_t count = box_size(&blocks->box), size = count;
    for (size_t i = 0; i < count; i++) size += (size_t)(cells[i] >= 1 << 7) + (size_t)(cells[i] >= 1 << 14);
    stl_nbt_put_header(out, NBT_BYTES, name);
    bytes_append_be(out, size, 4);
    uint8_t *next = bytes_extend(out, size);
    for (size_t i = 0; next && i < count; i++) {
        unsigned number = cells[i];
        for (; number >= 0x80; number >>= 7) *next++ = (uint8_t)(number | 0x80);
        *next++ = (uint8_t)number;
    }
}

/* Version 3 nests a thing's own members in Data. */
static void put_block_entities(const volume *blocks, bool nests, byte_buffer *out) {
    nbt_list list = stl_nbt_open_list(out, "BlockEntities");
    for (size_t i = 0; i < blocks->block_entities.count; i++) {
        settle_position where = blocks->block_entities.items[i];
        stl_nbt_add_item(&list);
        stl_nbt_put_position(out, "Pos", in_volume(blocks, where));
        stl_nbt_put_id(out, "Id", stl_block_entity_id(volume_state(blocks, where), blocks->data_version));
        if (nests) stl_nbt_put_header(out, NBT_COMPOUND, "Data");
        stl_volume_put_block_entity(blocks, where, NULL, out);
        if (nests) stl_nbt_end(out);
        stl_nbt_end(out);
    }
}

/* WorldEdit takes their positions to be the world's in version 2, and the schematic's in version 3. */
static settle_status put_entities(const volume *blocks, bool nests, byte_buffer *out, settle_error *error) {
    nbt_list list = stl_nbt_open_list(out, "Entities");
    for (size_t i = 0; i < blocks->entities.count; i++) {
        const settle_entity *entity = &blocks->entities.items[i];
        stl_nbt_add_item(&list);
        stl_nbt_put_id(out, "Id", entity->id);
        if (nests) {
            stl_nbt_put_feet(out, "Pos", middle_of(in_volume(blocks, entity->position)));
            stl_nbt_put_header(out, NBT_COMPOUND, "Data");
            TRY(stl_volume_put_entity(blocks, *entity, NULL, out, error));
            stl_nbt_end(out);
        } else {
            TRY(stl_entity_put(out, entity, blocks->data_version, error));
        }
        stl_nbt_end(out);
    }
    return SETTLE_OK;
}

settle_status stl_sponge_2_write(const volume *blocks, byte_buffer *out, settle_error *error) {
    put_heading(blocks, 2, out);
    stl_nbt_put_position(out, "Offset", blocks->box.min);
    stl_nbt_put_header(out, NBT_COMPOUND, "Metadata");
    stl_nbt_put_int(out, NBT_INT, "WEOffsetX", 0);
    stl_nbt_put_int(out, NBT_INT, "WEOffsetY", 0);
    stl_nbt_put_int(out, NBT_INT, "WEOffsetZ", 0);
    stl_nbt_end(out);
    stl_nbt_put_int(out, NBT_INT, "PaletteMax", (int32_t)blocks->palette.count);
    put_blocks(blocks, "BlockData", out);
    put_block_entities(blocks, false, out);
    TRY(put_entities(blocks, false, out, error));
    stl_nbt_end(out);
    return SETTLE_OK;
}

settle_status stl_sponge_3_write(const volume *blocks, byte_buffer *out, settle_error *error) {
    stl_nbt_put_header(out, NBT_COMPOUND, "");
    put_heading(blocks, 3, out);
    stl_nbt_put_position(out, "Offset", at(0, 0, 0));
    stl_nbt_put_header(out, NBT_COMPOUND, "Metadata");
    stl_nbt_put_header(out, NBT_COMPOUND, "WorldEdit");
    stl_nbt_put_position(out, "Origin", blocks->box.min);
    stl_nbt_end(out);
    stl_nbt_end(out);
    stl_nbt_put_header(out, NBT_COMPOUND, "Blocks");
    put_blocks(blocks, "Data", out);
    put_block_entities(blocks, true, out);
    stl_nbt_end(out);
    TRY(put_entities(blocks, true, out, error));
    stl_nbt_end(out);
    stl_nbt_end(out);
    return SETTLE_OK;
}
