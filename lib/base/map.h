/* A hash map from 64-bit keys to numbers. It starts zeroed. */
#ifndef STL_MAP_H
#define STL_MAP_H

#include <settle/base.h>
#include <stdbool.h>

typedef struct {
    struct map_slot *slots;
    size_t count, capacity;
} index_map;

/* Returns the number stored for a key, or -1. */
int32_t stl_map_get(const index_map *map, uint64_t key);

/* Stores a number, not negative, for a new key. Returns false when memory runs out. */
bool stl_map_add(index_map *map, uint64_t key, int32_t value);

void stl_map_free(index_map *map);

/* Unique among the blocks of a world. */
static inline uint64_t map_key(int x, int y, int z) {
    return ((uint64_t)x & 0x3ffffff) << 38 | ((uint64_t)z & 0x3ffffff) << 12 | ((uint64_t)y & 0xfff);
}

static inline uint64_t position_key(settle_position position) {
    return map_key(position.x, position.y, position.z);
}

#endif
