#include "world/scan.h"

#include <settle/building.h>

#include "block/state.h"

enum {
    CELLAR_DEPTH = 12, /* How far under the ground something man-made still claims a column. */
    ROOF_SECTION = 7,
    UNDECIDED = INT16_MIN,
    SOLID = 64, /* Beside the FOUND bits: a block that the ground can be. */

};

typedef struct {
    chunk_scan *result;
    int16_t ceiling[CHUNK_COLUMNS]; /* The lowest solid block passed, or just above the world. */
    int undecided;
    bool has_roof;
} scanner;

static uint8_t traits_of(settle_state state) {
    if (nature_of(state) != NATURE_MADE && state_is(state, PROPERTY_WATERLOGGED)) return SOLID | FOUND_WET;
    switch (nature_of(state)) {
    case NATURE_MADE: return FOUND_MADE;
    case NATURE_WATER: return SOLID | FOUND_WET;
    case NATURE_LAVA: return SOLID | FOUND_WET | FOUND_UNFIT;
    case NATURE_GROUND: return SOLID;
    case NATURE_LOG: return FOUND_LOG;
    case NATURE_LEAVES:
    case NATURE_CAP: return FOUND_CROWN;
    default: return 0;
    }
}

static void meet(scanner *scan, int column, int y, uint8_t traits) {
    uint8_t *found = &scan->result->found[column];
    if (!(traits & SOLID)) {
        *found |= traits | (*found & traits & FOUND_LOG ? FOUND_LOGS : 0);
        return;
    }
    bool cramped = scan->ceiling[column] - y < SETTLE_BUILDING_HEIGHT;
    if (cramped && scan->has_roof) {
        scan->ceiling[column] = (int16_t)y;
        return;
    }
    *found |= (traits & (FOUND_WET | FOUND_UNFIT)) | (cramped ? FOUND_UNFIT : 0);
    scan->result->height[column] = (int16_t)y;
    scan->undecided--;
}

static void scan_layer(scanner *scan, int y, const uint16_t *indexes, const uint8_t *traits,
                       bool holds_made) {
    const int16_t *height = scan->result->height;
    for (int column = 0; scan->undecided && column < CHUNK_COLUMNS; column++)
        if (height[column] == UNDECIDED && traits[indexes[column]])
            meet(scan, column, y, traits[indexes[column]]);
    for (int column = 0; holds_made && column < CHUNK_COLUMNS; column++)
        if (traits[indexes[column]] == FOUND_MADE && y >= height[column] - CELLAR_DEPTH)
            scan->result->found[column] |= FOUND_MADE;
}

static void scan_section(scanner *scan, const nbt_tag *section, int section_y) {
    packed_cells blocks = stl_section_blocks(section);
    settle_state palette[SECTION_SIZE];
    stl_blocks_read_palette(blocks, palette);
    uint8_t traits[SECTION_SIZE], present = 0;
    for (int i = 0; i < blocks.size; i++) present |= traits[i] = traits_of(palette[i]);
    if (!(present & (scan->undecided ? UINT8_MAX : FOUND_MADE))) return;
    /* What lies past the palette is damage, and is kept clear of. */
    memset(traits + blocks.size, FOUND_MADE, ((size_t)1 << blocks.bits) - (size_t)blocks.size);

    uint16_t indexes[SECTION_SIZE];
    stl_blocks_unpack(blocks, indexes);
    for (int y = 15; y >= 0; y--)
        scan_layer(scan, section_y * 16 + y, &indexes[section_index(0, y, 0)], traits, present & FOUND_MADE);
}

static int lowest_ground(const chunk_scan *scan) {
    int lowest = INT16_MAX;
    for (int column = 0; column < CHUNK_COLUMNS; column++) lowest = min_int(lowest, scan->height[column]);
    return lowest;
}

void stl_chunk_scan(const chunk *finished, bool has_roof, chunk_scan *scan) {
    int top = has_roof ? min_int(finished->highest, ROOF_SECTION) : finished->highest;
    scanner progress = {.result = scan, .undecided = CHUNK_COLUMNS, .has_roof = has_roof};
    for (int column = 0; column < CHUNK_COLUMNS; column++) {
        scan->height[column] = UNDECIDED;
        scan->found[column] = 0;
        progress.ceiling[column] = (int16_t)(top * 16 + 16);
    }
    for (int y = top; y >= finished->lowest; y--) {
        if (!progress.undecided && y * 16 + 15 < lowest_ground(scan) - CELLAR_DEPTH) break;
        scan_section(&progress, chunk_section(finished, y), y);
    }
    for (int column = 0; column < CHUNK_COLUMNS; column++) {
        if (scan->height[column] != UNDECIDED) continue;
        scan->height[column] = (int16_t)(finished->lowest * 16);
        scan->found[column] |= FOUND_UNFIT;
    }
}
