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
    FOUND_BAMBOO = 256,
};

typedef struct {
    int16_t height;
    int16_t made_y;  /* Of the highest man-made thing. */
    int16_t log_y;   /* Of the highest log, if there is one. */
    uint16_t hollow; /* Bit n is set if there is no ground or water n + 1 blocks under the surface. */
    uint16_t found;
} column_scan;

/* `columns` is indexed z * 16 + x. Under a roof of bedrock, the ground is the highest floor with room for a
 * building. */
void stl_chunk_scan(const chunk *finished, bool may_have_roof, column_scan columns[CHUNK_COLUMNS]);

static inline void note_made(column_scan *column, int y) {
    column->made_y = (int16_t)clamp_int(y, column->made_y, INT16_MAX);
}

#endif
