#include "terrain/flood.h"

bool stl_islands_open(island_chart *chart, const settle_terrain *terrain, settle_area area) {
    *chart = (island_chart){area, malloc(area_size(area) * sizeof *chart->islands),
                            malloc(area_size(area) * sizeof *chart->queue)};
    if (!chart->islands || !chart->queue) return false;
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++)
            *island_at(chart, at(x, 0, z)) = terrain_is_free(terrain, x, z) ? ISLAND_UNSEEN : ISLAND_CLOSED;
    return true;
}

void stl_islands_close(island_chart *chart) {
    free(chart->islands);
    free(chart->queue);
}

void stl_islands_flood(const island_chart *chart, settle_position start, uint16_t island) {
    uint32_t width = (uint32_t)area_width(chart->area), size = (uint32_t)area_size(chart->area), count = 0;
    chart->queue[count++] = (uint32_t)area_index(chart->area, start.x, start.z);
    *island_at(chart, start) = island;
    for (uint32_t next = 0; next < count; next++) {
        uint32_t from = chart->queue[next], x = from % width;
        /* Past an edge, each is at least `size`. */
        const uint32_t beside[SIDES] = {from - width, x + 1 < width ? from + 1 : size, from + width,
                                        x ? from - 1 : size};
        for (const uint32_t *to = beside; to < beside + SIDES; to++)
            if (*to < size && chart->islands[*to] == ISLAND_UNSEEN)
                chart->islands[chart->queue[count++] = *to] = island;
    }
}
