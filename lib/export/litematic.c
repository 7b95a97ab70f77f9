/* Litematica's schematics, as one region. */
#include <stdio.h>

#include "base/error.h"
#include "export/volume.h"
#include "format/chunk.h"

/* DataVersions. Litematica refuses a file of a later version than its own. */
enum { FIRST_OF_VERSION_6 = 2860, FIRST_OF_VERSION_7 = 3837 };
enum { LEAST_BITS = 2 };

static void put_coordinates(byte_buffer *out, settle_position position) {
    stl_nbt_put_int(out, NBT_INT, "x", position.x);
    stl_nbt_put_int(out, NBT_INT, "y", position.y);
    stl_nbt_put_int(out, NBT_INT, "z", position.z);
}

static void put_vector(byte_buffer *out, const char *name, settle_position vector) {
    stl_nbt_put_header(out, NBT_COMPOUND, name);
    put_coordinates(out, vector);
    stl_nbt_end(out);
}

/* The times are left at zero, so that one seed gives one file. */
static void put_metadata(const volume *blocks, byte_buffer *out) {
    size_t size = box_size(&blocks->box), solid = 0;
    for (size_t i = 0; i < size; i++) solid += blocks->cells[i] > CELL_UNTOUCHED;
    char origin[64];
    snprintf(origin, sizeof origin, "Its origin is %d %d %d", blocks->box.min.x, blocks->box.min.y,
             blocks->box.min.z);
    stl_nbt_put_header(out, NBT_COMPOUND, "Metadata");
    stl_nbt_put_string(out, "Name", blocks->name);
    stl_nbt_put_string(out, "Author", "libsettle");
    stl_nbt_put_string(out, "Description", origin);
    stl_nbt_put_int(out, NBT_INT, "RegionCount", 1);
    stl_nbt_put_int(out, NBT_INT, "TotalVolume", (int32_t)size);
    stl_nbt_put_int(out, NBT_INT, "TotalBlocks", (int32_t)solid);
    for (int i = 0; i < 2; i++) {
        stl_nbt_put_header(out, NBT_LONG, i ? "TimeModified" : "TimeCreated");
        bytes_append_be(out, 0, 8);
    }
    put_vector(out, "EnclosingSize", volume_size(blocks));
    stl_nbt_end(out);
}

/* Unlike a chunk's, these numbers run on from one long into the next. */
static void put_cells(const volume *blocks, byte_buffer *out) {
    int bits = bits_for_palette((int)blocks->palette.count, LEAST_BITS), used = 0;
    size_t count = box_size(&blocks->box), longs = (size_t)(((uint64_t)count * (uint64_t)bits + 63) / 64);
    stl_nbt_put_header(out, NBT_LONGS, "BlockStates");
    bytes_append_be(out, longs, 4);
    uint8_t *next = bytes_extend(out, 8 * longs);
    uint64_t packed = 0;
    for (size_t i = 0; next && i < count; i++) {
        uint64_t cell = blocks->cells[i];
        packed |= cell << used;
        if ((used += bits) < 64) continue;
        store_be(next, packed, 8);
        next += 8;
        used -= 64;
        packed = cell >> (bits - used);
    }
    if (next && used) store_be(next, packed, 8);
}

static settle_status put_region(const volume *blocks, byte_buffer *out, settle_error *error) {
    put_vector(out, "Position", at(0, 0, 0));
    put_vector(out, "Size", volume_size(blocks));
    stl_volume_put_palette(blocks, "BlockStatePalette", out);
    put_cells(blocks, out);
    nbt_list list = stl_nbt_open_list(out, "TileEntities");
    for (size_t i = 0; i < blocks->block_entities.count; i++) {
        stl_nbt_add_item(&list);
        put_coordinates(out, in_volume(blocks, blocks->block_entities.items[i]));
        stl_volume_put_block_entity(blocks, blocks->block_entities.items[i], "id", out);
        stl_nbt_end(out);
    }
    list = stl_nbt_open_list(out, "Entities");
    for (size_t i = 0; i < blocks->entities.count; i++) {
        stl_nbt_add_item(&list);
        TRY(stl_volume_put_entity(blocks, blocks->entities.items[i], "id", out, error));
        stl_nbt_end(out);
    }
    stl_nbt_open_list(out, "PendingBlockTicks");
    stl_nbt_open_list(out, "PendingFluidTicks");
    return SETTLE_OK;
}

settle_status stl_litematic_write(const volume *blocks, byte_buffer *out, settle_error *error) {
    int32_t game = blocks->data_version;
    stl_nbt_put_header(out, NBT_COMPOUND, "");
    stl_nbt_put_int(out, NBT_INT, "Version", 5 + (game >= FIRST_OF_VERSION_6) + (game >= FIRST_OF_VERSION_7));
    stl_nbt_put_int(out, NBT_INT, "SubVersion", 1);
    stl_nbt_put_int(out, NBT_INT, "MinecraftDataVersion", game);
    put_metadata(blocks, out);
    stl_nbt_put_header(out, NBT_COMPOUND, "Regions");
    stl_nbt_put_header(out, NBT_COMPOUND, blocks->name);
    TRY(put_region(blocks, out, error));
    for (int open = 3; open; open--) stl_nbt_end(out);
    return SETTLE_OK;
}
