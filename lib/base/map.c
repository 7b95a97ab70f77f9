#include "base/map.h"

#include <stdlib.h>

/* Smaller maps grow faster, as filling them again costs more than their memory. */
enum { LARGE = 1 << 14 };

struct map_slot {
    uint64_t key;
    uint32_t value_plus_one; /* Zero marks a free slot. */
};

static struct map_slot *find_slot(const index_map *map, uint64_t key) {
    size_t mask = map->capacity - 1,
           i = (size_t)(key * 0x9e3779b97f4a7c15U >> (64 - __builtin_ctzll(map->capacity)));
    while (map->slots[i].value_plus_one && map->slots[i].key != key) i = (i + 1) & mask;
    return &map->slots[i];
}

int32_t stl_map_get(const index_map *map, uint64_t key) {
    return map->capacity ? (int32_t)find_slot(map, key)->value_plus_one - 1 : -1;
}

static bool grow(index_map *map) {
    index_map grown = {.count = map->count,
                       .capacity = map->capacity ? map->capacity * (map->capacity < LARGE ? 4 : 2) : 64};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots) return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].value_plus_one) *find_slot(&grown, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = grown;
    return true;
}

bool stl_map_add(index_map *map, uint64_t key, int32_t value) {
    if (map->count * 2 >= map->capacity && !grow(map)) return false;
    *find_slot(map, key) = (struct map_slot){key, (uint32_t)value + 1};
    map->count++;
    return true;
}

void stl_map_free(index_map *map) {
    free(map->slots);
    *map = (index_map){0};
}
