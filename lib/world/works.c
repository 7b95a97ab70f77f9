#include "world/works.h"

enum {
    CELLAR_DEPTH = 12, /* How far under the ground something man-made still claims it. */
    CROWN_REACH = 3,   /* A pile of logs with no leaves this near is somebody's wall. */
    GAP_REACH = 2,     /* A gateway twice this wide does not break a fence. */
    LAVA_REACH = 3,    /* It sets wood alight from this far. */
};

static void mark_area(const scanned_land *land, settle_area area, uint8_t mark) {
    area = area_intersect(area, land->area);
    for (int z = area.z0; z <= area.z1; z++) {
        uint8_t *row = &land->marks[area_index(land->area, area.x0, z)];
        for (int i = 0; i < area_width(area); i++) row[i] |= mark;
    }
}

/* Sets `to` in the columns within `reach` of one that has `from`. Those that are close in a row spread as
 * one. */
static void spread(const scanned_land *land, uint8_t from, uint8_t to, int reach) {
    int width = area_width(land->area), x0 = land->area.x0;
    for (int z = land->area.z0; z <= land->area.z1; z++) {
        const uint8_t *row = &land->marks[area_index(land->area, x0, z)];
        uint8_t any = 0;
        for (int i = 0; i < width; i++) any |= row[i];
        for (int first = 0; (any & from) && first < width; first++) {
            if (!(row[first] & from)) continue;
            int last = first;
            for (int i = first + 1; i < width && i <= last + 2 * reach + 1; i++)
                last = row[i] & from ? i : last;
            mark_area(land, area_grow((settle_area){x0 + first, z, x0 + last, z}, reach), to);
            first = last;
        }
    }
}

static bool is_near_crown(const scanned_land *land, int x, int z) {
    settle_area near = area_intersect(area_grow(area_square(x, z, 1), CROWN_REACH), land->area);
    for (z = near.z0; z <= near.z1; z++)
        for (x = near.x0; x <= near.x1; x++)
            if (column_at(land, x, z)->found & FOUND_CROWN) return true;
    return false;
}

/* A base dug into a hillside lies far under its own ground, but level with the land at its door. */
static bool is_near_surface(const scanned_land *land, int x, int z, int margin) {
    int made_y = column_at(land, x, z)->made_y;
    for (int around = 0; around < 9; around++) {
        const column_scan *near =
            column_at(land, x + (around % 3 - 1) * margin, z + (around / 3 - 1) * margin);
        if (near && (around == 4 || !(near->found & FOUND_UNFIT)) && made_y >= near->height - CELLAR_DEPTH)
            return true;
    }
    return false;
}

static void mark_columns(const scanned_land *land, int margin) {
    settle_area area = land->area;
    const column_scan *column = land->columns;
    uint8_t *mark = land->marks;
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++, column++, mark++) {
            bool is_made = ((column->found & FOUND_LOGS) && !is_near_crown(land, x, z)) ||
                           (column->made_y != NOTHING_MADE && is_near_surface(land, x, z, margin));
            *mark = (is_made ? MARK_MADE : 0) | (column->found & FOUND_LAVA ? MARK_LAVA : 0) |
                    (column->found & FOUND_UNFIT ? MARK_BLOCKED : 0);
        }
}

void stl_land_mark_blocked(const scanned_land *land, int margin) {
    mark_columns(land, margin);
    stl_land_mark_shapes(land);
    stl_land_mark_patches(land);
    spread(land, MARK_MADE, MARK_BLOCKED, margin);
    spread(land, MARK_MADE, MARK_FENCE, min_int(margin, GAP_REACH));
    spread(land, MARK_LAVA, MARK_BLOCKED, LAVA_REACH);
    stl_land_mark_enclosures(land);
}
