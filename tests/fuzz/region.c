/* Region files. So that mutations count, the input is short for one: how much to cut off the end, the first
 * few locations, and then each sector's first bytes. */
#include "format/region.h"

#include "fuzz.h"
#include "support/fixture.h"

enum { CHUNKS = 4, HEAD = 2 + 4 * CHUNKS, GIVEN_PER_SECTOR = 16, MOST_GIVEN = 16 * GIVEN_PER_SECTOR };

static void write_region(const uint8_t *data, size_t size) {
    static uint8_t file[REGION_HEADER + MOST_GIVEN / GIVEN_PER_SECTOR * SECTOR];
    memset(file, 0, sizeof file);
    memcpy(file, data + 2, HEAD - 2);
    for (size_t i = 0; i < size - HEAD; i++)
        file[REGION_HEADER + i / GIVEN_PER_SECTOR * SECTOR + i % GIVEN_PER_SECTOR] = data[HEAD + i];
    size_t whole = REGION_HEADER + (size - HEAD + GIVEN_PER_SECTOR - 1) / GIVEN_PER_SECTOR * SECTOR;
    write_file(scratch_path("r.0.0.mca"), file, whole - load_be16(data) % (whole + 1));
}

/* One that cannot be read comes out as failed. */
static void read_chunks(const region *file, byte_buffer *chunks) {
    for (int x = 0; x < CHUNKS; x++) {
        compression kind;
        if (!region_holds(file, x, 0) || stl_region_read(file, x, 0, &kind, &chunks[x], NULL) != SETTLE_OK)
            chunks[x].failed = true;
    }
}

static bool match(const byte_buffer *a, const byte_buffer *b) {
    return !b->failed && a->count == b->count && !memcmp(a->items, b->items, a->count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < HEAD || size > HEAD + MOST_GIVEN) return 0;
    write_region(data, size);
    static byte_buffer before[CHUNKS], after[CHUNKS];
    static uint8_t contents[2 * SECTOR] = {1, 2, 3};
    region file;
    MUST(stl_region_open(&file, scratch_folder(), 0, 0, NULL) == SETTLE_OK);
    read_chunks(&file, before);
    /* The library writes only in place of a chunk that it has read, or of none. */
    bool may_write = !before[0].failed || !region_holds(&file, 0, 0);
    region_change change = {0, 0, COMPRESSION_NONE, buffer_of(contents, 1 + 31 * (size_t)data[0])};
    staging stage = {0};
    bool written = may_write && stl_stage_finish(&stage, stl_region_stage(&file, &change, 1, &stage, NULL),
                                                 NULL) == SETTLE_OK;
    stl_region_close(&file);
    if (!written) return 0;

    MUST(stl_region_open(&file, scratch_folder(), 0, 0, NULL) == SETTLE_OK);
    read_chunks(&file, after);
    stl_region_close(&file);
    MUST(match(&change.packed, &after[0]));
    for (int x = 1; x < CHUNKS; x++) MUST(before[x].failed || match(&before[x], &after[x]));
    return 0;
}
