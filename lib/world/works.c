#include "world/works.h"

enum {
    CELLAR_DEPTH = 12, /* How far under the ground something man-made still claims it. */
    CROWN_REACH = 3,   /* A pile of logs with no leaves this near is somebody's wall. */
    GAP_REACH = 2,     /* A gateway twice this wide does not break a fence. */
    LAVA_REACH = 3,    /* It sets wood alight from this far. */
};

static void spread_along(uint8_t *line, int length, size_t stride, uint8_t from, uint8_t to, int reach) {
    for (int i = 0, last = -reach - 1; i < length + reach; i++) {
        if (i < length && line[(size_t)i * stride] & from) last = i;
        if (i < reach) continue;
        uint8_t *cell = &line[(size_t)(i - reach) * stride];
        *cell = (uint8_t)((*cell & ~to) | (last >= 0 && last >= i - 2 * reach ? to : 0));
    }
}

/* Sets `to` in the columns within `reach` of one that has `from`, and clears it in the rest. */
static void spread(const scanned_land *land, uint8_t from, uint8_t to, int reach) {
    int width = area_width(land->area), depth = area_depth(land->area);
    for (int z = 0; z < depth; z++)
        spread_along(land->marks + (size_t)z * (size_t)width, width, 1, from, MARK_SPREADING, reach);
    for (int x = 0; x < width; x++)
        spread_along(land->marks + x, depth, (size_t)width, MARK_SPREADING, to, reach);
}

static void spread_found(const scanned_land *land, uint16_t found, int reach) {
    uint8_t any = 0;
    for (size_t i = 0; i < area_size(land->area); i++)
        any |= land->marks[i] = (uint8_t)((land->marks[i] & ~(MARK_SOURCE | MARK_SPREAD)) |
                                          (land->columns[i].found & found ? MARK_SOURCE : 0));
    if (any & MARK_SOURCE) spread(land, MARK_SOURCE, MARK_SPREAD, reach);
}

/* A base dug into a hillside lies far under its own ground, but level with the land at its door. */
static bool is_near_surface(const scanned_land *land, int x, int z, int margin) {
    int made_y = column_at(land, x, z)->made_y;
    for (int around = 0; made_y != NOTHING_MADE && around < 9; around++) {
        const column_scan *near =
            column_at(land, x + (around % 3 - 1) * margin, z + (around / 3 - 1) * margin);
        if (near && (around == 4 || !(near->found & FOUND_UNFIT)) && made_y >= near->height - CELLAR_DEPTH)
            return true;
    }
    return false;
}

void stl_land_mark_blocked(const scanned_land *land, int margin) {
    memset(land->marks, 0, area_size(land->area));
    stl_land_mark_shapes(land);
    stl_land_mark_patches(land);
    spread_found(land, FOUND_CROWN, CROWN_REACH);
    for (int z = land->area.z0; z <= land->area.z1; z++)
        for (int x = land->area.x0; x <= land->area.x1; x++) {
            size_t i = area_index(land->area, x, z);
            bool is_bare_pile = (land->columns[i].found & FOUND_LOGS) && !(land->marks[i] & MARK_SPREAD);
            if (is_bare_pile || is_near_surface(land, x, z, margin)) land->marks[i] |= MARK_MADE;
        }
    spread(land, MARK_MADE, MARK_BLOCKED, margin);
    spread(land, MARK_MADE, MARK_FENCE, min_int(margin, GAP_REACH));
    stl_land_mark_enclosures(land);
    spread_found(land, FOUND_LAVA, LAVA_REACH);
    for (size_t i = 0; i < area_size(land->area); i++)
        if ((land->marks[i] & MARK_SPREAD) || (land->columns[i].found & FOUND_UNFIT))
            land->marks[i] |= MARK_BLOCKED;
}
