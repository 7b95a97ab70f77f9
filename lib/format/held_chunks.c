#include "format/held_chunks.h"

#include <stdlib.h>

const byte_buffer *stl_held_find(const held_chunks *held, int chunk_x, int chunk_z) {
    int32_t number = stl_map_get(&held->numbers, map_key(chunk_x, 0, chunk_z));
    return number < 0 ? NULL : &held->chunks.items[number];
}

byte_buffer *stl_held_add(held_chunks *held, int chunk_x, int chunk_z) {
    int32_t number = stl_map_get(&held->numbers, map_key(chunk_x, 0, chunk_z));
    if (number >= 0) return &held->chunks.items[number];
    if (!RESERVE(held->chunks, 1) ||
        !stl_map_add(&held->numbers, map_key(chunk_x, 0, chunk_z), (int32_t)held->chunks.count))
        return NULL;
    held->chunks.items[held->chunks.count] = (byte_buffer){0};
    return &held->chunks.items[held->chunks.count++];
}

void stl_held_free(held_chunks *held) {
    for (size_t i = 0; i < held->chunks.count; i++) free(held->chunks.items[i].items);
    free(held->chunks.items);
    stl_map_free(&held->numbers);
    *held = (held_chunks){0};
}
