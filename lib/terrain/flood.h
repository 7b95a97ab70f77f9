/* Which free columns can be walked between, whatever the slope. */
#ifndef STL_FLOOD_H
#define STL_FLOOD_H

#include "terrain/terrain.h"

enum { ISLAND_UNSEEN, ISLAND_CLOSED, FIRST_ISLAND };

typedef struct {
    settle_area area;
    uint16_t *islands; /* For each column. */
    uint32_t *queue;
} island_chart;

/* Blocked columns start closed, and the rest unseen. The area must be on the terrain. Returns false when
 * memory runs out. Close it either way. */
bool stl_islands_open(island_chart *chart, const settle_terrain *terrain, settle_area area);
void stl_islands_close(island_chart *chart);

/* Gives a number to a column, and to all the unseen ones that join it. */
void stl_islands_flood(const island_chart *chart, settle_position start, uint16_t island);

static inline uint16_t *island_at(const island_chart *chart, settle_position column) {
    return &chart->islands[area_index(chart->area, column.x, column.z)];
}

#endif
