/* Finds the ground in each column of a chunk, and what is on and under it. */
#ifndef STL_SCAN_H
#define STL_SCAN_H

#include "format/chunk.h"

enum { CHUNK_COLUMNS = 256, HOLLOW_DEPTH = 16, NOTHING_MADE = INT16_MIN };

enum {
    FOUND_WET = 1,
    FOUND_UNFIT = 2, /* Void, no finished land, or too little headroom. */
    FOUND_LAVA = 4,
    FOUND_CROWN = 8, /* Natural leaves, or the cap of a fungus. */
    FOUND_CROP = 16,
    FOUND_LOG = 32,
    FOUND_LOGS = 64,  /* More than one, so not a fallen tree. */
    FOUND_POST = 128, /* One of them stands on the ground. */
    FOUND_TIP = 256,  /* One of them lies just under a crown. */
    FOUND_BEAM = 512, /* One of them lies on its side. */
    FOUND_BAMBOO = 1024,
};

typedef struct {
    int16_t height;
    int16_t made_y;              /* Of the highest man-made thing. */
    int16_t log_top, log_bottom; /* If there are logs. */
    uint16_t hollow; /* Bit n is set if there is no ground or water n + 1 blocks under the surface. */
    uint16_t found;
} column_scan;

/* What palette entries have been found to be, by a hash of their bytes. It starts zeroed. */
enum { REMEMBERED_ENTRIES = 1024 };
typedef struct {
    uint64_t hashes[REMEMBERED_ENTRIES];
    uint16_t traits[REMEMBERED_ENTRIES];
} entry_memory;

/* `columns` is indexed z * 16 + x. Under a roof of bedrock, the ground is the highest floor with room for a
 * building. */
void stl_chunk_scan(const chunk *finished, bool may_have_roof, entry_memory *known,
                    column_scan columns[CHUNK_COLUMNS]);

static inline void note_made(column_scan *column, int y) {
    column->made_y = (int16_t)clamp_int(y, column->made_y, INT16_MAX);
}

static inline bool is_post(const column_scan *column) {
    return (column->found & FOUND_LOGS) && (column->found & FOUND_POST);
}

/* Heights from one to the other; empty if the top is lower. */
typedef struct {
    int bottom, top;
} span;

/* The first hollow under the surface. `column` may be NULL in this and the next. */
static inline span hollow_of(const column_scan *column) {
    if (!column || !column->hollow) return (span){0, -1};
    int depth = __builtin_ctz(column->hollow), height = __builtin_ctz(~((unsigned)column->hollow >> depth));
    if (depth + height == HOLLOW_DEPTH) return (span){0, -1};
    return (span){column->height - depth - height, column->height - depth - 1};
}

static inline bool is_wall(const column_scan *column, span room) {
    if (!column || column->height < room.top || (column->found & FOUND_WET)) return false;
    for (int y = room.bottom; y <= room.top; y++) {
        int depth = column->height - 1 - y;
        if (depth >= HOLLOW_DEPTH || (depth >= 0 && column->hollow >> depth & 1)) return false;
    }
    return true;
}

#endif
