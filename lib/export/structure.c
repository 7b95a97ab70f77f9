/* The game's own structure files. A position that is not listed stays as it is. */
#include "base/error.h"
#include "export/volume.h"

static void put_triple(byte_buffer *out, const char *name, settle_position position) {
    stl_nbt_put_list(out, name, NBT_INT, 3);
    bytes_append_be(out, (uint32_t)position.x, 4);
    bytes_append_be(out, (uint32_t)position.y, 4);
    bytes_append_be(out, (uint32_t)position.z, 4);
}

static void put_blocks(const volume *blocks, byte_buffer *out) {
    nbt_list list = stl_nbt_open_list(out, "blocks");
    for (size_t i = 0, size = box_size(&blocks->box); i < size; i++) {
        if (blocks->cells[i] == CELL_UNTOUCHED) continue;
        settle_position where = box_position(&blocks->box, i);
        stl_nbt_add_item(&list);
        put_triple(out, "pos", in_volume(blocks, where));
        stl_nbt_put_int(out, NBT_INT, "state", blocks->cells[i]);
        if (stl_block_entity_id(blocks->palette.items[blocks->cells[i]], blocks->data_version)) {
            stl_nbt_put_header(out, NBT_COMPOUND, "nbt");
            stl_volume_put_block_entity(blocks, where, "id", out);
            stl_nbt_end(out);
        }
        stl_nbt_end(out);
    }
}

settle_status stl_structure_write(const volume *blocks, byte_buffer *out, settle_error *error) {
    stl_nbt_put_header(out, NBT_COMPOUND, "");
    stl_nbt_put_int(out, NBT_INT, "DataVersion", blocks->data_version);
    put_triple(out, "size", volume_size(blocks));
    stl_volume_put_palette(blocks, "palette", out);
    put_blocks(blocks, out);
    nbt_list list = stl_nbt_open_list(out, "entities");
    for (size_t i = 0; i < blocks->entities.count; i++) {
        settle_position where = in_volume(blocks, blocks->entities.items[i].position);
        stl_nbt_add_item(&list);
        stl_nbt_put_feet(out, "pos", middle_of(where));
        put_triple(out, "blockPos", where);
        stl_nbt_put_header(out, NBT_COMPOUND, "nbt");
        TRY(stl_volume_put_entity(blocks, blocks->entities.items[i], "id", out, error));
        stl_nbt_end(out);
        stl_nbt_end(out);
    }
    stl_nbt_end(out);
    return SETTLE_OK;
}
