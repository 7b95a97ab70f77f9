#include "world/scan.h"

#include <settle/building.h>
#include <xxhash.h>

#include "base/cpu.h"
#include "block/state.h"

enum {
    DEEPEST_SCAN =
        64, /* Under the chunk's lowest ground: a base may lie at the foot of a cliff in the next chunk. */
    FLOOR_SECTIONS = 2, /* Bedrock in these is no roof. */
    UNDECIDED = INT16_MIN,
};

/* Beside the FOUND bits. */
enum { SOLID = 2048, MADE = 4096, OPEN = 8192, FLOWING_LAVA = 16384, FOUND_BITS = SOLID - 1 };

typedef struct {
    column_scan *columns;
    int16_t height[CHUNK_COLUMNS];  /* Apart from the columns, so that a layer is gone through quickly. */
    int16_t ceiling[CHUNK_COLUMNS]; /* The lowest solid block passed, or just above the world. */
    int16_t last_crown[CHUNK_COLUMNS];
    uint16_t hollow[CHUNK_COLUMNS];
    uint16_t depth_bit[CHUNK_COLUMNS]; /* The bit of `hollow` for the next layer, or 0. */
    int undecided, lowest_ground;
    bool has_roof;
} scanner;

static uint16_t traits_of(settle_state state) {
    if (nature_of(state) != NATURE_MADE && state_is(state, PROPERTY_WATERLOGGED)) return SOLID | FOUND_WET;
    switch (nature_of(state)) {
    case NATURE_MADE: return OPEN | MADE;
    case NATURE_WATER: return SOLID | FOUND_WET;
    case NATURE_LAVA:
        return SOLID | FOUND_WET | FOUND_LAVA |
               (stl_state_get(state, PROPERTY_LEVEL) != VALUE_0 ? FLOWING_LAVA : 0);
    case NATURE_GROUND: return SOLID;
    case NATURE_LOG:
        return OPEN | FOUND_LOG | (stl_state_get(state, PROPERTY_AXIS) != VALUE_Y ? FOUND_BEAM : 0);
    case NATURE_LEAVES:
    case NATURE_CAP: return OPEN | FOUND_CROWN;
    default:
        return OPEN | (id_of(state) == BLOCK_BAMBOO ? FOUND_BAMBOO
                       : has_flag(state, FLAG_CROP) ? FOUND_CROP
                                                    : 0);
    }
}

static uint16_t traits_of_entry(entry_memory *known, const nbt_tag *entry) {
    uint64_t hash = XXH3_64bits(entry->payload, entry->size) + entry->type, slot = hash % REMEMBERED_ENTRIES;
    if (known->hashes[slot] != hash) known->traits[slot] = traits_of(stl_entry_state(entry));
    known->hashes[slot] = hash;
    return known->traits[slot];
}

INLINE void meet(scanner *scan, int index, int y, uint16_t traits) {
    column_scan *column = &scan->columns[index];
    if (traits & FOUND_LOG) {
        if (column->found & FOUND_LOG)
            column->found |= FOUND_LOGS;
        else
            column->log_top = (int16_t)y;
        column->log_bottom = (int16_t)y;
        column->found |= scan->last_crown[index] == y + 1 ? FOUND_TIP : 0;
    }
    if (traits & FOUND_CROWN) scan->last_crown[index] = (int16_t)y;
    bool cramped = scan->ceiling[index] - y < SETTLE_HEADROOM;
    if ((traits & SOLID) && cramped && scan->has_roof) {
        scan->ceiling[index] = (int16_t)y;
        column->found |= traits & FLOWING_LAVA ? FOUND_LAVA : 0;
        return;
    }
    column->found |= traits & FOUND_BITS;
    if (!(traits & SOLID)) return;
    column->found |= (cramped ? FOUND_UNFIT : 0) | (column->log_bottom == y + 1 ? FOUND_POST : 0);
    scan->height[index] = (int16_t)y;
    scan->lowest_ground = y;
    scan->depth_bit[index] = 1;
    scan->undecided--;
}

static inline int16_t mask_if(bool condition) {
    return (int16_t)-condition;
}

/* Does all that most columns need without a branch, so that it is vectorised, and says which need more. */
INLINE bool pass_layer(scanner *scan, int16_t y, const uint16_t *layer, uint16_t *events) {
    int16_t cramped_under = (int16_t)(scan->has_roof ? y + SETTLE_HEADROOM : INT16_MIN);
    uint16_t any = 0;
    for (int i = 0; i < CHUNK_COLUMNS; i++) {
        int16_t undecided = mask_if(scan->height[i] == UNDECIDED);
        int is_ceiling = undecided & mask_if(layer[i] == SOLID) & mask_if(scan->ceiling[i] < cramped_under);
        scan->ceiling[i] = (int16_t)((y & is_ceiling) | (scan->ceiling[i] & ~is_ceiling));
        scan->hollow[i] |= (uint16_t)(scan->depth_bit[i] & mask_if(layer[i] & OPEN));
        scan->depth_bit[i] = (uint16_t)(scan->depth_bit[i] << 1);
        any |= events[i] =
            (uint16_t)((undecided & ~is_ceiling & mask_if(layer[i] != OPEN) & 1) | (layer[i] & MADE));
    }
    return any;
}

/* Most layers are all air or all stone. */
INLINE void look_up_layer(const uint16_t *indexes, const uint16_t *traits, uint16_t *layer) {
    uint16_t differences = 0, first = traits[*indexes];
    for (int i = 0; i < CHUNK_COLUMNS; i++) differences |= indexes[i] ^ *indexes;
    if (differences)
        for (int i = 0; i < CHUNK_COLUMNS; i++) layer[i] = traits[indexes[i]];
    else
        for (int i = 0; i < CHUNK_COLUMNS; i++) layer[i] = first;
}

INLINE void scan_layer(scanner *scan, int y, const uint16_t *indexes, const uint16_t *traits) {
    enum { GROUP = sizeof(uint64_t) / sizeof(uint16_t) };
    uint16_t layer[CHUNK_COLUMNS], events[CHUNK_COLUMNS];
    look_up_layer(indexes, traits, layer);
    if (!pass_layer(scan, (int16_t)y, layer, events)) return;
    for (int first = 0; first < CHUNK_COLUMNS; first += GROUP) {
        uint64_t any;
        memcpy(&any, &events[first], sizeof any);
        for (int i = first; any && i < first + GROUP; i++) {
            if (events[i] & MADE) note_made(&scan->columns[i], y);
            if (events[i] & ~MADE) meet(scan, i, y, layer[i]);
        }
    }
}

/* Whether blocks with those traits could tell anything more, at that height or below. */
static inline bool is_of_interest(const scanner *scan, uint16_t present, int y) {
    bool may_be_hollow = scan->undecided < CHUNK_COLUMNS && y >= scan->lowest_ground - HOLLOW_DEPTH;
    return present & (MADE | (may_be_hollow ? OPEN : 0) | (scan->undecided ? ~OPEN : 0));
}

INLINE void scan_section(scanner *scan, packed_cells blocks, int section_y, entry_memory *known) {
    uint16_t traits[SECTION_SIZE], *next = traits, present = blocks.entries ? 0 : OPEN;
    *traits = OPEN;
    NBT_EACH (entry, blocks.entries) present |= *next++ = traits_of_entry(known, entry);
    if (!is_of_interest(scan, present, section_y * 16 + 15)) {
        memset(scan->depth_bit, 0, sizeof scan->depth_bit);
        return;
    }
    /* What lies past the palette is damage, and is kept clear of. */
    for (int i = blocks.size; i < 1 << blocks.bits; i++) traits[i] = MADE;

    uint16_t indexes[SECTION_SIZE], greatest = 0;
    stl_blocks_unpack(blocks, indexes);
    for (int i = 0; i < SECTION_SIZE; i++) greatest = indexes[i] > greatest ? indexes[i] : greatest;
    for (int i = 0; greatest >= blocks.size && i < CHUNK_COLUMNS; i++)
        note_made(&scan->columns[i], INT16_MAX);
    for (int y = section_y * 16 + 15; y >= section_y * 16; y--) {
        if (!scan->undecided && !(present & MADE) && y < scan->lowest_ground - HOLLOW_DEPTH) {
            memset(scan->depth_bit, 0, sizeof scan->depth_bit);
            return;
        }
        scan_layer(scan, y, &indexes[section_index(0, y, 0)], traits);
    }
}

KERNEL(scan_section, (scanner * scan, packed_cells blocks, int section_y, entry_memory *known),
       (scan, blocks, section_y, known));

/* Sets `top` to the highest section with bedrock, unless that is the floor. */
static bool find_roof(const chunk *finished, int *top) {
    for (int y = finished->highest; y >= finished->lowest + FLOOR_SECTIONS; y--) {
        const nbt_tag *entries = stl_chunk_blocks(finished, y).entries;
        NBT_EACH (entry, entries) {
            if (stl_entry_state(entry) != BLOCK_BEDROCK) continue;
            *top = y;
            return true;
        }
    }
    return false;
}

void stl_chunk_scan(const chunk *finished, bool may_have_roof, entry_memory *known,
                    column_scan columns[CHUNK_COLUMNS]) {
    int top = finished->highest;
    scanner scan = {.columns = columns, .undecided = CHUNK_COLUMNS};
    scan.has_roof = may_have_roof && find_roof(finished, &top);
    for (int i = 0; i < CHUNK_COLUMNS; i++) {
        columns[i] = (column_scan){.made_y = NOTHING_MADE, .log_bottom = UNDECIDED};
        scan.height[i] = scan.last_crown[i] = UNDECIDED;
        scan.ceiling[i] = (int16_t)(top * 16 + 16);
    }
    for (int y = top; y >= finished->lowest; y--) {
        if (!scan.undecided && y * 16 + 15 < scan.lowest_ground - DEEPEST_SCAN) break;
        scan_section_on[stl_cpu_find_widest()](&scan, stl_chunk_blocks(finished, y), y, known);
    }
    for (int i = 0; i < CHUNK_COLUMNS; i++) {
        bool is_void = scan.height[i] == UNDECIDED;
        columns[i].height = (int16_t)(is_void ? finished->lowest * 16 : scan.height[i]);
        columns[i].hollow = scan.hollow[i];
        columns[i].found |= is_void ? FOUND_UNFIT : 0;
    }
    /* A mod can give one to any block. */
    const nbt_tag *block_entities = chunk_list(finished, finished->layout->block_entities);
    NBT_EACH (entity, block_entities) {
        settle_position where = position_of(entity);
        note_made(&columns[section_index(where.x, 0, where.z)], where.y);
    }
}
