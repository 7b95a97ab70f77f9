#include "format/position_set.h"

#include <stdlib.h>

set_section *stl_set_open_section(position_set *set, settle_position inside) {
    settle_position place = at(inside.x >> 4, inside.y >> 4, inside.z >> 4);
    int32_t number = stl_map_get(&set->section_numbers, position_key(place));
    if (number >= 0) return &set->sections.items[number];
    if (!RESERVE(set->sections, 1) ||
        !stl_map_add(&set->section_numbers, position_key(place), (int32_t)set->sections.count))
        return NULL;
    set->sections.items[set->sections.count] = (set_section){.place = place};
    return &set->sections.items[set->sections.count++];
}

void stl_set_number(position_set *set) {
    int32_t total = 0;
    for (size_t i = 0; i < set->sections.count; i++) {
        set_section *section = &set->sections.items[i];
        section->first = total;
        for (int word = 0; word < CELL_WORDS; word++) {
            section->before[word] = (uint16_t)(total - section->first);
            if (section->cells[word]) total += __builtin_popcountll(section->cells[word]);
        }
        section->end = total;
    }
}

bool stl_set_number_sorted(position_set *set, int (*compare)(const void *, const void *)) {
    if (!set->sections.count) return true;
    qsort(set->sections.items, set->sections.count, sizeof *set->sections.items, compare);
    stl_set_number(set);
    stl_map_free(&set->section_numbers);
    for (size_t i = 0; i < set->sections.count; i++)
        if (!stl_map_add(&set->section_numbers, position_key(set->sections.items[i].place), (int32_t)i))
            return false;
    return true;
}

void stl_set_free(position_set *set) {
    stl_map_free(&set->section_numbers);
    free(set->sections.items);
    *set = (position_set){0};
}
