/* Nature makes few straight, level rows and few square rooms. So these are taken for players' work, whatever
 * their blocks: the walls of a log cabin, a field of sugar cane, a hut of dirt, a room dug under the turf. */
#include "world/works.h"

enum {
    LOG_WALL = 4, /* The fewest columns in a row. Two thick trunks side by side seldom end at one height. */
    CROP_ROW = 5,
    CROP_PATCH = 8,    /* Of the 25 columns around a plant. */
    BAMBOO_PATCH = 22, /* A wild grove is up to half full. */
    EARTH_WALL = 4,
    WALL_HEIGHT = 2,
    ROOM_HEIGHT = 2,
    ROOM_AREA = 6,
    LONGEST_ROOM = 64,
    NO_ROW = INT32_MIN,
};

static void mark(const scanned_land *land, int x, int z) {
    land->marks[area_index(land->area, x, z)] |= MARK_MADE;
}

/* Each gives the height of a column's part in a row, or NO_ROW. `across` is the step to the columns beside
 * it. */
static inline int log_wall_top(const column_scan *column, ptrdiff_t across) {
    (void)across;
    return is_post(column) ? column->log_top : NO_ROW;
}

static inline int earth_wall_top(const column_scan *column, ptrdiff_t across) {
    const column_scan *left = column - across, *right = column + across;
    bool stands_out = column->height - max_int(left->height, right->height) >= WALL_HEIGHT;
    return stands_out && !((column->found | left->found | right->found) & FOUND_UNFIT) ? column->height
                                                                                       : NO_ROW;
}

static inline void mark_rows(const scanned_land *land, int (*height_in_row)(const column_scan *, ptrdiff_t),
                             int least) {
    ptrdiff_t width = area_width(land->area), depth = area_depth(land->area);
    for (int turned = 0; turned < 2; turned++) {
        ptrdiff_t along = turned ? width : 1, across = turned ? 1 : width;
        ptrdiff_t length = turned ? depth : width, lines = turned ? width : depth;
        /* Any row long enough has a column at one of these steps, so the rest are seldom looked at. */
        for (ptrdiff_t line = 1; line + 1 < lines; line++)
            for (ptrdiff_t probe = 0; probe < length; probe += least) {
                const column_scan *start = land->columns + line * across;
                int height = height_in_row(start + probe * along, across);
                if (height == NO_ROW) continue;
                ptrdiff_t first = probe, last = probe;
                while (first > 0 && probe - first < least &&
                       height_in_row(start + (first - 1) * along, across) == height)
                    first--;
                while (last + 1 < length && last - probe < least &&
                       height_in_row(start + (last + 1) * along, across) == height)
                    last++;
                for (ptrdiff_t i = first; last - first + 1 >= least && i <= last; i++)
                    land->marks[line * across + i * along] |= MARK_MADE;
            }
    }
}

static bool grows_alike(const scanned_land *land, const column_scan *plant, int x, int z) {
    const column_scan *other = column_at(land, x, z);
    return other && other->height == plant->height &&
           (other->found & plant->found & (FOUND_CROP | FOUND_BAMBOO));
}

static void mark_crops_from(const scanned_land *land, int x, int z) {
    /* Cacti cannot stand side by side, so a row may take every second column. */
    static const int STEPS[][2] = {{1, 0}, {0, 1}, {2, 0}, {0, 2}};
    const column_scan *plant = column_at(land, x, z);
    int count = 0;
    for (int i = 0; i < 25; i++) count += grows_alike(land, plant, x + i % 5 - 2, z + i / 5 - 2);
    for (int i = 0; count >= (plant->found & FOUND_CROP ? CROP_PATCH : BAMBOO_PATCH) && i < 25; i++)
        if (grows_alike(land, plant, x + i % 5 - 2, z + i / 5 - 2)) mark(land, x + i % 5 - 2, z + i / 5 - 2);
    for (int way = 0; (plant->found & FOUND_CROP) && way < 4; way++) {
        int length = 1, dx = STEPS[way][0], dz = STEPS[way][1];
        while (length < CROP_ROW && grows_alike(land, plant, x + length * dx, z + length * dz)) length++;
        for (int i = 0; length == CROP_ROW && i < length; i++) mark(land, x + i * dx, z + i * dz);
    }
}

static bool is_in_room(const scanned_land *land, int x, int z, span room) {
    span hollow = hollow_of(column_at(land, x, z));
    return hollow.bottom == room.bottom && hollow.top == room.top;
}

/* Doors and windows may spoil a third of its walls, and pillars a fifth of its floor. */
static bool is_room(const scanned_land *land, settle_area inside, span room) {
    int spoilt_floor = 0, spoilt_walls = 0;
    for (int x = inside.x0; x <= inside.x1; x++)
        spoilt_walls += !is_wall(column_at(land, x, inside.z0 - 1), room) +
                        !is_wall(column_at(land, x, inside.z1 + 1), room);
    for (int z = inside.z0; z <= inside.z1; z++)
        spoilt_walls += !is_wall(column_at(land, inside.x0 - 1, z), room) +
                        !is_wall(column_at(land, inside.x1 + 1, z), room);
    if (3 * spoilt_walls > 2 * (area_width(inside) + area_depth(inside))) return false;
    for (int z = inside.z0; z <= inside.z1; z++)
        for (int x = inside.x0; x <= inside.x1; x++) spoilt_floor += !is_in_room(land, x, z, room);
    return 5 * (size_t)spoilt_floor <= area_size(inside);
}

/* `way` is 1 to take the column for a north-west corner, and -1 for a south-east one. */
static void mark_room_from(const scanned_land *land, int x, int z, span room, int way) {
    if (!is_wall(column_at(land, x - way, z), room) || !is_wall(column_at(land, x, z - way), room)) return;
    int width = 1, depth = 1;
    while (width < LONGEST_ROOM && is_in_room(land, x + way * width, z, room)) width++;
    while (depth < LONGEST_ROOM && is_in_room(land, x, z + way * depth, room)) depth++;
    settle_area inside =
        area_unite(area_square(x, z, 1), area_square(x + way * (width - 1), z + way * (depth - 1), 1));
    if (min_int(width, depth) < 2 || width * depth < ROOM_AREA || !is_room(land, inside, room)) return;
    settle_area walls = area_intersect(area_grow(inside, 1), land->area);
    for (z = walls.z0; z <= walls.z1; z++)
        for (x = walls.x0; x <= walls.x1; x++) mark(land, x, z);
}

void stl_land_mark_shapes(const scanned_land *land) {
    mark_rows(land, log_wall_top, LOG_WALL);
    mark_rows(land, earth_wall_top, EARTH_WALL);
    settle_area area = land->area;
    const column_scan *column = land->columns;
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++, column++) {
            if (column->found & (FOUND_CROP | FOUND_BAMBOO)) mark_crops_from(land, x, z);
            span room = hollow_of(column);
            if (room.top - room.bottom + 1 < ROOM_HEIGHT) continue;
            mark_room_from(land, x, z, room, 1);
            mark_room_from(land, x, z, room, -1);
        }
}
