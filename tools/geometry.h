/* Areas of columns. */
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include <settle/village.h>
#include <stdbool.h>

#include "extremes.h"

/* It meets nothing, and adds nothing to another. */
static const settle_area NOWHERE = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
static const settle_area EVERYWHERE = {-SETTLE_MAX_COORDINATE, -SETTLE_MAX_COORDINATE, SETTLE_MAX_COORDINATE,
                                       SETTLE_MAX_COORDINATE};

static inline int area_width(settle_area area) {
    return area.x1 - area.x0 + 1;
}

static inline int area_depth(settle_area area) {
    return area.z1 - area.z0 + 1;
}

static inline size_t area_size(settle_area area) {
    return (size_t)area_width(area) * (size_t)area_depth(area);
}

static inline bool area_is_empty(settle_area area) {
    return area.x0 > area.x1 || area.z0 > area.z1;
}

static inline settle_area area_square(int x, int z, int side) {
    return (settle_area){x, z, x + side - 1, z + side - 1};
}

static inline settle_area area_grow(settle_area area, int margin) {
    return (settle_area){area.x0 - margin, area.z0 - margin, area.x1 + margin, area.z1 + margin};
}

static inline settle_area area_intersect(settle_area a, settle_area b) {
    return (settle_area){MAX(a.x0, b.x0), MAX(a.z0, b.z0), MIN(a.x1, b.x1), MIN(a.z1, b.z1)};
}

static inline settle_area area_unite(settle_area a, settle_area b) {
    return (settle_area){MIN(a.x0, b.x0), MIN(a.z0, b.z0), MAX(a.x1, b.x1), MAX(a.z1, b.z1)};
}

/* Whether fewer than `gap` columns lie between them. */
static inline bool areas_are_near(settle_area a, settle_area b, int gap) {
    return !area_is_empty(area_intersect(area_grow(a, gap), b));
}

static inline settle_area area_of_box(const settle_box *box) {
    return (settle_area){box->min.x, box->min.z, box->max.x, box->max.z};
}

static inline settle_area area_of_village(const settle_village *village) {
    settle_area area;
    settle_village_get_area(village, &area);
    return area;
}

static inline settle_area area_of_terrain(const settle_terrain *terrain) {
    settle_area area;
    settle_terrain_get_area(terrain, &area);
    return area;
}

#endif
