/* What every site of one size costs by itself, surveyed a row at a time when first asked for. */
#ifndef STL_TABLE_H
#define STL_TABLE_H

#include "fitness/fitness.h"

/* An entry holds, from its top bit down: whether the site is unusable, its earthwork plus 1, and its level.
 * So the least entry is the cheapest site, and 0 is one that has not been surveyed. */
typedef uint32_t site_entry;
enum { LEVEL_BITS = 12, MOST_EARTHWORK = (1 << (31 - LEVEL_BITS)) - 2 };
static const site_entry UNUSABLE_SITE = 1U << 31, OUTSIDE_SITE = UINT32_MAX;

typedef struct {
    const settle_fitness *fitness;
    int side;
    settle_area corners; /* Of the plots that lie on the terrain. It may be empty. */
    int width, depth;    /* Of that area, and not below 0. */
    site_entry *entries;
} site_table;

bool stl_table_open(site_table *table, const settle_fitness *fitness, int side);
void stl_table_close(site_table *table);

/* Surveys every site. Threads may then share the table. */
void stl_table_fill(site_table *table, unsigned threads);

/* Surveys the row that holds a site. */
void stl_table_fill_row(site_table *table, int x, int z);

INLINE int entry_level(site_entry entry) {
    return (int)(entry & ((1U << LEVEL_BITS) - 1)) + SETTLE_MIN_Y;
}

/* It stops at MOST_EARTHWORK. */
INLINE int entry_earthwork(site_entry entry) {
    return (int)((entry & ~UNUSABLE_SITE) >> LEVEL_BITS) - 1;
}

INLINE settle_plot table_plot(site_table *table, int x, int z) {
    settle_plot outside = {.x = x, .z = z, .side = table->side, .outside = 1};
    if (!area_holds(table->corners, x, z)) return outside;
    const site_entry *entry = &table->entries[area_index(table->corners, x, z)];
    if (!*entry) stl_table_fill_row(table, x, z);
    if (*entry == OUTSIDE_SITE) return outside;
    if (entry_earthwork(*entry) == MOST_EARTHWORK) return stl_plot_survey(table->fitness, x, z, table->side);
    return (settle_plot){
        x, z, table->side, entry_level(*entry), entry_earthwork(*entry), 0, *entry >= UNUSABLE_SITE};
}

#endif
