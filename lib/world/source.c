/* A world's blocks, for the builders. */
#include "world/world.h"

/* NULL if the file could not be read. */
static const chunk *fetch_chunk(settle_world *world, int chunk_x, int chunk_z) {
    cached_chunk *slot =
        &world->cache[(chunk_z & (CACHE_SIDE - 1)) * CACHE_SIDE + (chunk_x & (CACHE_SIDE - 1))];
    if (!slot->filled || slot->chunk_x != chunk_x || slot->chunk_z != chunk_z) {
        region file;
        slot->chunk_x = chunk_x;
        slot->chunk_z = chunk_z;
        slot->filled =
            stl_region_open(&file, world->region_folder, chunk_x >> 5, chunk_z >> 5, NULL) == SETTLE_OK &&
            stl_reader_load(&slot->reader, &file, chunk_x, chunk_z, NULL) == SETTLE_OK;
        stl_region_close(&file);
    }
    return slot->filled ? &slot->reader.chunk : NULL;
}

static void read_section(const nbt_tag *section, settle_position corner, const settle_box *box,
                         settle_state *states) {
    packed_cells blocks = stl_section_blocks(section);
    settle_state palette[SECTION_SIZE];
    uint16_t indexes[SECTION_SIZE];
    stl_blocks_read_palette(blocks, palette);
    for (int i = blocks.size; i < 1 << blocks.bits; i++) palette[i] = SETTLE_STATE_UNKNOWN;
    stl_blocks_unpack(blocks, indexes);

    settle_area columns = area_intersect(box_area(box), area_square(corner.x, corner.z, 16));
    for (int y = max_int(corner.y, box->min.y); y <= min_int(corner.y + 15, box->max.y); y++)
        for (int z = columns.z0; z <= columns.z1; z++) {
            settle_state *row = &states[box_index(box, columns.x0, y, z)];
            const uint16_t *cells = &indexes[section_index(columns.x0, y, z)];
            for (int i = 0; i < area_width(columns); i++) row[i] = palette[cells[i]];
        }
}

int32_t settle_world_read_blocks(void *world, const settle_box *box, settle_state *states) {
    if (!world || !states || stl_box_check(box, 1 << 30, NULL) != SETTLE_OK) return 0;
    settle_area chunks = area_shift(box_area(box), 4);
    for (int z = chunks.z0; z <= chunks.z1; z++)
        for (int x = chunks.x0; x <= chunks.x1; x++) {
            const chunk *found = fetch_chunk(world, x, z);
            if (!found) return 0;
            if (found->state != CHUNK_FINISHED) continue;
            for (int y = max_int(box->min.y >> 4, found->lowest);
                 y <= min_int(box->max.y >> 4, found->highest); y++)
                read_section(chunk_section(found, y), at(x * 16, y * 16, z * 16), box, states);
        }
    return 1;
}
