/* Tells what is man-made among scanned columns, even where it is made of natural blocks. */
#ifndef STL_WORKS_H
#define STL_WORKS_H

#include "world/scan.h"

/* How far past the margin of an area its columns must be scanned, for what is there to be recognised. */
enum { WORKS_REACH = 4 };

/* All but the first two are scratch. */
enum {
    MARK_MADE = 1,
    MARK_BLOCKED = 2,
    MARK_LAVA = 4,
    MARK_FENCE = 8,
    MARK_FLOODED = 16,
    MARK_UNBOUNDED = 32
};

/* Both arrays are indexed by area_index(). */
typedef struct {
    settle_area area;
    column_scan *columns;
    uint8_t *marks;
} scanned_land;

/* Fills in the marks. */
void stl_land_mark_blocked(const scanned_land *land, int margin);

/* The parts of that. Two mark as made what nature would not have shaped so, and the last marks as blocked
 * what MARK_FENCE surrounds. */
void stl_land_mark_shapes(const scanned_land *land);
void stl_land_mark_patches(const scanned_land *land);
void stl_land_mark_enclosures(const scanned_land *land);

/* NULL off the land. */
static inline const column_scan *column_at(const scanned_land *land, int x, int z) {
    return area_holds(land->area, x, z) ? &land->columns[area_index(land->area, x, z)] : NULL;
}

#endif
