/* Finds players' work among patches of connected columns: logs that are no tree, huts of any shape, and
 * pastures. */
#include "world/works.h"

enum {
    LARGEST_PATCH = 128 * 128, /* Columns. A larger enclosure is countryside with a road round it. */
    LOGS_FOR_EACH_TIP = 8,     /* In a tree, at least one column of logs in so many ends under its leaves. */
    MOST_POSTS = 5,            /* Thin trees whose trunks touch. */
    LOW_BEAM = 4,
    MOST_LOW_BEAMS = 11, /* Branches grow higher, and a fallen tree is no longer. */
    SMALLEST_HUT = 4,
    THICKEST_ROOF = 3,
};

typedef struct {
    const scanned_land *land;
    uint32_t cells[LARGEST_PATCH];
    size_t count;
    bool is_unbounded; /* It runs off the land, is too large, or meets one that does. */
} patch;

/* Both cells are on the land. */
typedef bool (*joins_fn)(const scanned_land *land, size_t from, size_t to);

/* The four sides, and then the corners. */
static size_t neighbour(const scanned_land *land, size_t cell, int way) {
    static const int STEPS[8][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    return (size_t)((ptrdiff_t)cell + STEPS[way][0] + (ptrdiff_t)STEPS[way][1] * area_width(land->area));
}

static void add(patch *found, size_t cell) {
    uint8_t *mark = &found->land->marks[cell];
    found->is_unbounded |= (*mark & MARK_UNBOUNDED) || found->count == LARGEST_PATCH;
    if (found->is_unbounded || *mark & MARK_FLOODED) return;
    *mark |= MARK_FLOODED;
    found->cells[found->count++] = (uint32_t)cell;
}

static void mark_patch(const patch *found, uint8_t mark) {
    for (size_t i = 0; i < found->count; i++) found->land->marks[found->cells[i]] |= mark;
}

/* Returns whether the patch is new and whole. */
static inline bool flood(patch *found, size_t start, int ways, joins_fn joins) {
    const scanned_land *land = found->land;
    if (land->marks[start] & MARK_FLOODED) return false;
    size_t width = (size_t)area_width(land->area), size = area_size(land->area);
    found->count = 0;
    found->is_unbounded = false;
    add(found, start);
    for (size_t next = 0; next < found->count && !found->is_unbounded; next++) {
        size_t cell = found->cells[next];
        found->is_unbounded =
            cell < width || cell + width >= size || cell % width == 0 || cell % width == width - 1;
        for (int way = 0; way < ways && !found->is_unbounded; way++)
            if (joins(land, cell, neighbour(land, cell, way))) add(found, neighbour(land, cell, way));
    }
    if (found->is_unbounded) mark_patch(found, MARK_UNBOUNDED);
    return !found->is_unbounded;
}

static void forget_floods(const scanned_land *land) {
    for (uint8_t *mark = land->marks, *end = mark + area_size(land->area); mark < end; mark++)
        *mark &= (uint8_t) ~(MARK_FLOODED | MARK_UNBOUNDED);
}

static bool logs_touch(const scanned_land *land, size_t from, size_t to) {
    const column_scan *a = &land->columns[from], *b = &land->columns[to];
    return (b->found & FOUND_LOG) && a->log_bottom <= b->log_top + 1 && b->log_bottom <= a->log_top + 1;
}

static bool is_in_thick_trunk(const scanned_land *land, size_t cell) {
    const column_scan *column = &land->columns[cell];
    for (int corner = 0; corner < 4; corner++) {
        ptrdiff_t east = corner & 1 ? 1 : -1,
                  south = (corner & 2 ? 1 : -1) * (ptrdiff_t)area_width(land->area);
        if (is_post(column + east) && is_post(column + south) && is_post(column + east + south)) return true;
    }
    return false;
}

/* A fallen tree is one straight line, one log high. */
static bool is_timber(const patch *found) {
    size_t width = (size_t)area_width(found->land->area), tips = 0, posts = 0, low_beams = 0, stacks = 0,
           in_row = 0, in_file = 0;
    for (size_t i = 0; i < found->count; i++) {
        const column_scan *column = &found->land->columns[found->cells[i]];
        uint16_t logs = column->found;
        low_beams += (logs & FOUND_BEAM) && column->log_bottom <= column->height + LOW_BEAM;
        tips += (logs & FOUND_TIP) != 0;
        stacks += (logs & FOUND_LOGS) != 0;
        posts += is_post(column) && !is_in_thick_trunk(found->land, found->cells[i]);
        in_row += found->cells[i] / width == found->cells[0] / width;
        in_file += found->cells[i] % width == found->cells[0] % width;
    }
    bool is_straight = in_row == found->count || in_file == found->count;
    if (found->count < SMALLEST_HUT || (is_straight && !stacks)) return false;
    return tips * LOGS_FOR_EACH_TIP < found->count || posts > MOST_POSTS || low_beams > MOST_LOW_BEAMS;
}

static bool shares_floor(const scanned_land *land, size_t from, size_t to) {
    span a = hollow_of(&land->columns[from]), b = hollow_of(&land->columns[to]);
    return b.top >= b.bottom && a.bottom == b.bottom;
}

/* A cave seldom has a level floor, upright walls and a thin roof all at once. */
static bool is_hut(const patch *found) {
    const scanned_land *land = found->land;
    int floor = hollow_of(&land->columns[found->cells[0]]).bottom;
    size_t standing_room = 0, thin_roof = 0, edges = 0, walls = 0;
    for (size_t i = 0; i < found->count; i++) {
        const column_scan *column = &land->columns[found->cells[i]];
        standing_room += hollow_of(column).top > floor;
        thin_roof += column->height - hollow_of(column).top <= THICKEST_ROOF;
        for (int way = 0; way < SIDES; way++) {
            size_t beside = neighbour(land, found->cells[i], way);
            if (shares_floor(land, found->cells[i], beside)) continue;
            edges++;
            walls +=
                is_wall(&land->columns[beside], (span){floor, min_int(floor + 1, hollow_of(column).top)});
        }
    }
    return standing_room >= SMALLEST_HUT && 4 * thin_roof >= 3 * found->count && 4 * walls >= 3 * edges;
}

void stl_land_mark_patches(const scanned_land *land) {
    patch found = {.land = land};
    size_t size = area_size(land->area);
    for (size_t cell = 0; cell < size; cell++)
        if ((land->columns[cell].found & FOUND_LOG) && flood(&found, cell, 2 * SIDES, logs_touch) &&
            is_timber(&found))
            mark_patch(&found, MARK_MADE);
    forget_floods(land);
    for (size_t cell = 0; cell < size; cell++) {
        bool has_thin_roof = land->columns[cell].hollow & ((1U << THICKEST_ROOF) - 1);
        if (has_thin_roof && shares_floor(land, cell, cell) && flood(&found, cell, SIDES, shares_floor) &&
            is_hut(&found))
            mark_patch(&found, MARK_MADE);
    }
    forget_floods(land);
}

static bool is_unfenced(const scanned_land *land, size_t from, size_t to) {
    (void)from;
    return !(land->marks[to] & MARK_FENCE);
}

void stl_land_mark_enclosures(const scanned_land *land) {
    patch found = {.land = land};
    size_t size = area_size(land->area);
    /* Every enclosure has a column just east of its fence. */
    for (size_t cell = 1; cell < size; cell++)
        if ((land->marks[cell - 1] & MARK_FENCE) && is_unfenced(land, cell, cell) &&
            flood(&found, cell, SIDES, is_unfenced))
            mark_patch(&found, MARK_BLOCKED);
}
