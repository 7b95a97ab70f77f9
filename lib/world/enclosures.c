/* The land inside a fence or a wall is somebody's pasture or courtyard, however far it is from the fence. */
#include "world/works.h"

enum { LARGEST_ENCLOSURE = 128 * 128 }; /* Columns. Anything larger is countryside with a road round it. */

typedef struct {
    const scanned_land *land;
    uint32_t cells[LARGEST_ENCLOSURE];
    size_t count;
} flood;

/* Returns false once the flood is known to be outside. */
static bool reach(flood *water, size_t cell) {
    uint8_t *mark = &water->land->marks[cell];
    if (*mark & MARK_OUTSIDE || water->count == LARGEST_ENCLOSURE) return false;
    if (*mark & (MARK_FENCE | MARK_FLOODED)) return true;
    *mark |= MARK_FLOODED;
    water->cells[water->count++] = (uint32_t)cell;
    return true;
}

static bool is_enclosed(flood *water, size_t start) {
    size_t width = (size_t)area_width(water->land->area), size = area_size(water->land->area);
    water->count = 0;
    reach(water, start);
    for (size_t next = 0; next < water->count; next++) {
        size_t cell = water->cells[next];
        if (cell < width || cell + width >= size || cell % width == 0 || cell % width == width - 1 ||
            !reach(water, cell - 1) || !reach(water, cell + 1) || !reach(water, cell - width) ||
            !reach(water, cell + width))
            return false;
    }
    return true;
}

void stl_land_mark_enclosures(const scanned_land *land) {
    flood water = {.land = land};
    /* Every enclosure has a column just east of its fence. */
    for (size_t cell = 1; cell < area_size(land->area); cell++) {
        if (!(land->marks[cell - 1] & MARK_FENCE) || land->marks[cell] & (MARK_FENCE | MARK_FLOODED))
            continue;
        uint8_t verdict = is_enclosed(&water, cell) ? MARK_BLOCKED : MARK_OUTSIDE;
        for (size_t i = 0; i < water.count; i++) land->marks[water.cells[i]] |= verdict;
    }
}
