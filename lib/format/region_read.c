#include <stdlib.h>

#include "base/error.h"
#include "format/region.h"

path_text stl_region_path(const char *folder, int region_x, int region_z) {
    return stl_path("%s/r.%d.%d.mca", folder, region_x, region_z);
}

settle_status stl_region_open(region *opened, const char *folder, int region_x, int region_z,
                              settle_error *error) {
    *opened = (region){.folder = folder};
    TRY(stl_file_open(&opened->file, stl_region_path(folder, region_x, region_z).text, error));
    if (opened->file.size < REGION_HEADER) return SETTLE_OK;
    byte_buffer header = {0};
    settle_status status = stl_file_read(&opened->file, 0, SECTOR, &header, error);
    for (size_t i = 0; status == SETTLE_OK && i < REGION_CHUNKS; i++)
        opened->locations[i] = load_be32(header.items + 4 * i);
    free(header.items);
    return status;
}

void stl_region_close(region *opened) {
    if (!opened->held) stl_file_close(&opened->file);
}

region stl_region_over(const held_chunks *held) {
    return (region){.file.path = "the game", .held = held};
}

path_text stl_region_outside_path(const region *opened, int chunk_x, int chunk_z) {
    return stl_path("%s/c.%d.%d.mcc", opened->folder, chunk_x, chunk_z);
}

static settle_status read_outside(const char *path, byte_buffer *packed, settle_error *error) {
    TRY(stl_file_read_whole(path, MAX_INFLATED_SIZE, packed, error));
    return packed->count ? SETTLE_OK : FAIL(error, SETTLE_ERROR_DAMAGED, "%s is missing or empty", path);
}

settle_status stl_region_read(const region *opened, int chunk_x, int chunk_z, compression *kind,
                              byte_buffer *packed, settle_error *error) {
    if (opened->held) {
        *kind = opened->held->kind;
        bytes_clear(packed);
        bytes_append_buffer(packed, stl_held_find(opened->held, chunk_x, chunk_z));
        return packed->failed ? FAIL_MEMORY(error) : SETTLE_OK;
    }
    uint32_t location = opened->locations[region_slot(chunk_x, chunk_z)], sectors = location & 0xff;
    uint64_t start = (uint64_t)(location >> 8) * SECTOR, size = opened->file.size;
    if (start < REGION_HEADER || start + CHUNK_HEADER > size)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "it lies outside the file");
    TRY(stl_file_read(&opened->file, start, CHUNK_HEADER, packed, error));
    uint64_t length = load_be32(packed->items),
             room = sectors == MOST_SECTORS ? MAX_INFLATED_SIZE : sectors * SECTOR;
    uint8_t id = packed->items[4];
    *kind = (compression)(id & ~STORED_OUTSIDE);
    if (id & STORED_OUTSIDE)
        return read_outside(stl_region_outside_path(opened, chunk_x, chunk_z).text, packed, error);
    if (length == 0 || length + 4 > room || start + 4 + length > size)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "its length does not fit its place in the file");
    return stl_file_read(&opened->file, start + CHUNK_HEADER, (size_t)length - 1, packed, error);
}
