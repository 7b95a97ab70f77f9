/* Finds the ground in each column of a chunk. */
#ifndef STL_SCAN_H
#define STL_SCAN_H

#include "format/chunk.h"

enum { CHUNK_COLUMNS = 256 };

enum {
    FOUND_WET = 1,
    FOUND_UNFIT = 2, /* Void, lava or too little headroom. */
    FOUND_MADE = 4,  /* Something man-made, above the ground or not far under it. */
    FOUND_LOG = 8,
    FOUND_LOGS = 16,  /* More than one, so not a fallen tree. */
    FOUND_CROWN = 32, /* Natural leaves, or the cap of a fungus. */
};

/* Indexed z * 16 + x. */
typedef struct {
    int16_t height[CHUNK_COLUMNS];
    uint8_t found[CHUNK_COLUMNS];
} chunk_scan;

/* Under a roof, the ground is the highest floor with room for a building. */
void stl_chunk_scan(const chunk *finished, bool has_roof, chunk_scan *scan);

#endif
