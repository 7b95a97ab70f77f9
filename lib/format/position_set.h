/* A set of blocks' positions, as a bit for each cell of each section that holds any. It can number them, and
 * so stands in for a map with an entry for each block. */
#ifndef STL_POSITION_SET_H
#define STL_POSITION_SET_H

#include "base/geometry.h"
#include "base/map.h"
#include "base/memory.h"

enum { CELL_WORDS = SECTION_SIZE / 64 };

typedef struct {
    settle_position place; /* Its lowest corner, divided by 16. */
    int32_t first, end;    /* Its numbers are from the one to before the other. */
    uint64_t cells[CELL_WORDS];
    uint16_t before[CELL_WORDS]; /* How many cells are in the earlier words. */
} set_section;

/* It starts zeroed. Threads may share one that does not change. */
typedef struct {
    index_map section_numbers;
    LIST(set_section) sections; /* In the order that they were first added to. */
} position_set;

/* Finds the section that holds a position or adds it empty, until the next call. NULL when memory runs out.
 */
set_section *stl_set_open_section(position_set *set, settle_position inside);

/* Numbers the positions from 0: by the order of the sections, and then as section_index() does. */
void stl_set_number(position_set *set);

/* The same, after putting the sections in an order. Returns false when memory runs out. */
bool stl_set_number_sorted(position_set *set, int (*compare)(const void *, const void *));

void stl_set_free(position_set *set);

/* NULL if it holds no position of that section. */
static inline const set_section *set_section_at(const position_set *set, settle_position inside) {
    int32_t number = stl_map_get(&set->section_numbers, map_key(inside.x >> 4, inside.y >> 4, inside.z >> 4));
    return number < 0 ? NULL : &set->sections.items[number];
}

static inline bool section_has(const set_section *section, int cell) {
    return section && section->cells[cell / 64] >> cell % 64 & 1;
}

static inline void section_add(set_section *section, int cell) {
    section->cells[cell / 64] |= UINT64_C(1) << cell % 64;
}

static inline int cell_of(settle_position position) {
    return section_index(position.x, position.y, position.z);
}

static inline settle_position cell_position(settle_position section_place, int cell) {
    return at(section_place.x * 16 + (cell & 15), section_place.y * 16 + (cell >> 8),
              section_place.z * 16 + (cell >> 4 & 15));
}

/* -1 if it is not there. */
static inline int32_t cell_number(const set_section *section, int cell) {
    if (!section_has(section, cell)) return -1;
    uint64_t earlier = section->cells[cell / 64] & ((UINT64_C(1) << cell % 64) - 1);
    return section->first + section->before[cell / 64] + __builtin_popcountll(earlier);
}

static inline int32_t position_number(const position_set *set, settle_position position) {
    return cell_number(set_section_at(set, position), cell_of(position));
}

#endif
