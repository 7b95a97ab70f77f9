/* A dimension's blocks, for the builders. */
#include "world/live.h"

settle_status stl_dimension_open_region(dimension *opened, chunk_store store, settle_area chunks,
                                        region *file, settle_error *error) {
    if (!opened->game)
        return stl_region_open(file, opened->folders[store].text, chunks.x0 >> 5, chunks.z0 >> 5, error);
    *file = stl_region_over(&opened->held[store]);
    return stl_live_fetch(opened, store, chunks, error);
}

settle_status stl_dimension_load(dimension *opened, int chunk_x, int chunk_z, chunk_reader *reader,
                                 settle_error *error) {
    region file;
    settle_status status =
        stl_dimension_open_region(opened, STORE_BLOCKS, area_square(chunk_x, chunk_z, 1), &file, error);
    if (status == SETTLE_OK) status = stl_reader_load(reader, &file, chunk_x, chunk_z, error);
    stl_region_close(&file);
    return status;
}

/* This and read_box() go through the cache, and leave the cause of a failure in the dimension. */
static const chunk_reader *cached_chunk_at(dimension *opened, int chunk_x, int chunk_z) {
    cached_chunk *slot =
        &opened->cache[(chunk_z & (CACHE_SIDE - 1)) * CACHE_SIDE + (chunk_x & (CACHE_SIDE - 1))];
    if (!slot->filled || slot->chunk_x != chunk_x || slot->chunk_z != chunk_z) {
        slot->chunk_x = chunk_x;
        slot->chunk_z = chunk_z;
        settle_status status =
            stl_dimension_load(opened, chunk_x, chunk_z, &slot->reader, &opened->read_failure);
        slot->filled = status == SETTLE_OK;
        if (!slot->filled) opened->read_status = status;
    }
    return slot->filled ? &slot->reader : NULL;
}

static void read_section(packed_cells blocks, settle_position corner, const settle_box *box,
                         settle_state *states) {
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

static bool read_box(dimension *opened, const settle_box *box, settle_state *states) {
    settle_area chunks = area_shift(box_area(box), 4);
    for (int z = chunks.z0; z <= chunks.z1; z++)
        for (int x = chunks.x0; x <= chunks.x1; x++) {
            const chunk_reader *reader = cached_chunk_at(opened, x, z);
            if (!reader) return false;
            const chunk *found = &reader->chunk;
            if (found->state != CHUNK_FINISHED) continue;
            for (int y = max_int(box->min.y >> 4, found->lowest);
                 y <= min_int(box->max.y >> 4, found->highest); y++)
                read_section(stl_chunk_blocks(found, y), at(x * 16, y * 16, z * 16), box, states);
        }
    return true;
}

int32_t settle_world_read_blocks(void *world, const settle_box *box, settle_state *states) {
    settle_world *opened = world;
    if (!opened || !states || stl_box_check(box, 1 << 30, &opened->warning) != SETTLE_OK) return 0;
    if (!read_box(&opened->home, box, states)) {
        opened->warning = opened->home.read_failure;
        return 0;
    }
    if (stl_changes_overlay(&opened->pending, box, states)) return 1;
    stl_error_set(&opened->warning, "out of memory");
    return 0;
}

static int compare_sections(const void *first, const void *second) {
    const settle_position *a = first, *b = second;
    return a->x != b->x ? a->x - b->x : a->z - b->z;
}

static settle_status count_section(settle_world *world, settle_position corner, uint64_t *count,
                                   settle_error *error) {
    settle_box box = section_box(corner);
    settle_state was[SECTION_SIZE] = {SETTLE_STATE_UNKNOWN}, now[SECTION_SIZE];
    if (!read_box(&world->home, &box, was))
        return FAIL(error, world->home.read_status, "%s", world->home.read_failure.message);
    if (!stl_changes_overlay(&world->pending, &box, memcpy(now, was, sizeof was))) return FAIL_MEMORY(error);
    for (int i = 0; i < SECTION_SIZE; i++) *count += now[i] != was[i];
    return SETTLE_OK;
}

settle_status settle_world_count_changes(settle_world *world, uint64_t *count, settle_error *error) {
    REQUIRE(world, error);
    REQUIRE(count, error);
    change_set *taken = &world->pending;
    if (!stl_changes_index(taken)) return FAIL_MEMORY(error);
    size_t sections = taken->index.sections.count;
    settle_position *corners = malloc((sections + 1) * sizeof *corners);
    if (!corners) return FAIL_MEMORY(error);
    for (size_t i = 0; i < sections; i++)
        corners[i] = section_box(taken->blocks.items[*taken->index.sections.items[i].items].position).min;
    /* So that each chunk is read once. */
    qsort(corners, sections, sizeof *corners, compare_sections);
    *count = 0;
    settle_status status = SETTLE_OK;
    for (size_t i = 0; i < sections && status == SETTLE_OK; i++)
        status = count_section(world, corners[i], count, error);
    free(corners);
    return status;
}
