#include <stdlib.h>
#include <time.h>

#include "base/error.h"
#include "format/region.h"

enum { LARGEST_REGION = 2000 << 20 };

typedef struct {
    const region *old;
    byte_buffer image;
    uint8_t *claimed; /* For each sector that the new file could need. */
    size_t sector_count;
    bool was_outside[REGION_CHUNKS];
} region_writer;

static size_t sectors_for(size_t bytes) {
    return (bytes + SECTOR - 1) / SECTOR;
}

/* Damaged chunks keep their claim too, even past the end of the file, so that none comes to overlap a new
 * one. */
static void claim_kept_sectors(region_writer *writer, const bool *replaced) {
    memset(writer->claimed, 1, REGION_HEADER / SECTOR);
    for (int slot = 0; slot < REGION_CHUNKS; slot++) {
        size_t first = writer->old->locations[slot] >> 8, count = writer->old->locations[slot] & 0xff;
        count += !count;
        if (first && first < writer->sector_count && first * SECTOR + CHUNK_HEADER <= writer->image.count) {
            const uint8_t *header = writer->image.items + first * SECTOR;
            size_t length = load_be32(header);
            if (length <= writer->image.count - first * SECTOR && sectors_for(length + 4) > count)
                count = sectors_for(length + 4);
            writer->was_outside[slot] = header[4] & STORED_OUTSIDE;
        }
        for (size_t i = first; !replaced[slot] && i < first + count && i < writer->sector_count; i++)
            writer->claimed[i] = 1;
    }
}

static size_t claim_free_sectors(region_writer *writer, size_t count) {
    size_t first = 0;
    for (size_t next = 0; next - first < count; next++) {
        if (next == writer->sector_count) return 0;
        if (writer->claimed[next]) first = next + 1;
    }
    memset(writer->claimed + first, 1, count);
    return first;
}

static bool pad_to(byte_buffer *image, size_t size) {
    size_t missing = size > image->count ? size - image->count : 0;
    uint8_t *padding = bytes_extend(image, missing);
    if (padding) memset(padding, 0, missing);
    return padding != NULL;
}

static bool is_oversized(const region_change *change) {
    return sectors_for(CHUNK_HEADER + change->packed.count) > MOST_SECTORS;
}

static settle_status place_chunk(region_writer *writer, const region_change *change, settle_error *error) {
    size_t size = is_oversized(change) ? 0 : change->packed.count, count = sectors_for(CHUNK_HEADER + size);
    size_t first = claim_free_sectors(writer, count),
           slot = (size_t)region_slot(change->chunk_x, change->chunk_z);
    if (!first)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "the header of %s is damaged", writer->old->file.path);
    if (!pad_to(&writer->image, (first + count) * SECTOR)) return FAIL_MEMORY(error);
    uint8_t *file = writer->image.items, *chunk = memset(file + first * SECTOR, 0, count * SECTOR);
    store_be(chunk, size + 1, 4);
    chunk[4] = (uint8_t)(change->kind | (is_oversized(change) ? STORED_OUTSIDE : 0));
    memcpy(chunk + CHUNK_HEADER, change->packed.items, size);
    store_be(file + 4 * slot, first << 8 | count, 4);
    store_be(file + SECTOR + 4 * slot, (uint64_t)time(NULL), 4);
    return SETTLE_OK;
}

static const char *model_for(const region *opened) {
    return opened->file.descriptor < 0 ? opened->folder : opened->file.path;
}

static settle_status stage_outside(const region *opened, const region_change *change,
                                   const byte_buffer *contents, staging *stage, settle_error *error) {
    path_text path = stl_region_outside_path(opened, change->chunk_x, change->chunk_z);
    return stl_stage_file(stage, path.text, model_for(opened), contents, error);
}

/* A chunk's own file is in place before the region points to it, and goes after the region has stopped. */
static settle_status rewrite(region_writer *writer, const region_change *changes, size_t count,
                             staging *stage, settle_error *error) {
    const input_file *file = &writer->old->file;
    bool replaced[REGION_CHUNKS] = {false};
    for (size_t i = 0; i < count; i++)
        if (changes[i].packed.count) replaced[region_slot(changes[i].chunk_x, changes[i].chunk_z)] = true;
    writer->sector_count = sectors_for((size_t)file->size) + (REGION_CHUNKS + count) * MOST_SECTORS;
    writer->claimed = calloc(writer->sector_count, 1);
    if (!writer->claimed) return FAIL_MEMORY(error);
    TRY(stl_file_read(file, 0, (size_t)file->size, &writer->image, error));
    if (!pad_to(&writer->image, REGION_HEADER)) return FAIL_MEMORY(error);
    claim_kept_sectors(writer, replaced);

    for (const region_change *change = changes; change < changes + count; change++) {
        if (change->packed.count) TRY(place_chunk(writer, change, error));
        if (is_oversized(change)) TRY(stage_outside(writer->old, change, &change->packed, stage, error));
    }
    if (!pad_to(&writer->image, sectors_for(writer->image.count) * SECTOR)) return FAIL_MEMORY(error);
    TRY(stl_stage_file(stage, file->path, model_for(writer->old), &writer->image, error));
    for (const region_change *change = changes; change < changes + count; change++)
        if (change->packed.count && !is_oversized(change) &&
            writer->was_outside[region_slot(change->chunk_x, change->chunk_z)])
            TRY(stage_outside(writer->old, change, NULL, stage, error));
    return SETTLE_OK;
}

settle_status stl_region_stage(const region *opened, const region_change *changes, size_t count,
                               staging *stage, settle_error *error) {
    while (count && !changes[count - 1].packed.count) count--;
    if (!count) return SETTLE_OK;
    if (opened->file.size > LARGEST_REGION)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "%s is larger than the limit of %d MiB",
                    opened->file.path, LARGEST_REGION >> 20);
    if (opened->file.descriptor < 0) TRY(stl_stage_folder(stage, opened->folder, error));
    region_writer writer = {.old = opened};
    settle_status status = rewrite(&writer, changes, count, stage, error);
    free(writer.image.items);
    free(writer.claimed);
    return status;
}
