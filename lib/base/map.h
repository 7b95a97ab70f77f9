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

/* Unique among sections anywhere in a world, and among blocks within millions of each other. */
static inline uint64_t map_key(int x, int y, int z) {
    return ((uint64_t)x & 0x1ffffff) << 39 | ((uint64_t)z & 0x1ffffff) << 14 | ((uint64_t)y & 0x3fff);
}

#endif
