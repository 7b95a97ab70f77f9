#include "base/error.h"
#include "format/chunk.h"

enum { BIOME_CELLS = 64, OVERWORLD_LOWEST = -4, OVERWORLD_HIGHEST = 19, NETHER_HIGHEST = 15 };

/* `longs` is NULL, with `bits` above zero, where the data does not fit the palette. */
static packed_cells open_cells(const nbt_tag *container, nbt_type entry_type, int cells, int least_bits) {
    const nbt_tag *entries = stl_nbt_find(container, "palette", NBT_LIST),
                  *data = stl_nbt_find(container, "data", NBT_LONGS);
    if (!nbt_is_list_of(entries, entry_type) || nbt_length(entries) > (uint32_t)cells)
        return (packed_cells){.size = 1};
    packed_cells opened = {.entries = entries, .size = (int)nbt_length(entries)};
    opened.bits = bits_for_palette(opened.size, least_bits);
    if (data && nbt_length(data) == (uint32_t)longs_for_cells(cells, opened.bits))
        opened.longs = nbt_array(data);
    return opened;
}

packed_cells stl_section_blocks(const nbt_tag *section) {
    return open_cells(stl_nbt_find(section, "block_states", NBT_COMPOUND), NBT_COMPOUND, SECTION_SIZE,
                      LEAST_BLOCK_BITS);
}

packed_cells stl_section_biomes(const nbt_tag *section) {
    return open_cells(stl_nbt_find(section, "biomes", NBT_COMPOUND), NBT_STRING, BIOME_CELLS, 1);
}

/* Sections just above and below the world may be listed, with light alone. */
static settle_status index_sections(chunk *opened, settle_error *error) {
    const nbt_tag *sections = stl_nbt_find(opened->root, "sections", NBT_LIST);
    if (!nbt_is_list_of(sections, NBT_COMPOUND))
        return FAIL(error, SETTLE_ERROR_DAMAGED, "it has no sections");
    memset(opened->sections, 0, sizeof opened->sections);
    int lowest = INT8_MAX, highest = INT8_MIN;
    NBT_EACH (section, sections) {
        int y = stl_nbt_get_int(section, "Y", INT32_MAX);
        if (y < INT8_MIN || y > INT8_MAX || chunk_section(opened, y))
            return FAIL(error, SETTLE_ERROR_DAMAGED, "a section's Y is missing or repeated");
        opened->sections[y - LOWEST_SECTION] = section;
        if (!stl_nbt_find(section, "block_states", NBT_COMPOUND)) continue;
        packed_cells blocks = stl_section_blocks(section);
        if (!blocks.entries || (blocks.bits && !blocks.longs))
            return FAIL(error, SETTLE_ERROR_DAMAGED, "the blocks of section %d do not fit its palette", y);
        lowest = min_int(lowest, y);
        highest = max_int(highest, y);
    }
    /* The game lists every section, but editors leave out empty ones. */
    opened->lowest =
        clamp_int(stl_nbt_get_int(opened->root, "yPos", lowest), SETTLE_MIN_Y / 16, SETTLE_MAX_Y / 16);
    if (opened->lowest == OVERWORLD_LOWEST) highest = max_int(highest, OVERWORLD_HIGHEST);
    if (opened->lowest == 0) highest = max_int(highest, NETHER_HIGHEST);
    opened->highest = min_int(highest, SETTLE_MAX_Y / 16);
    return SETTLE_OK;
}

static chunk_state judge(const nbt_tag *root, int32_t data_version) {
    if (data_version > SETTLE_NEWEST_DATA_VERSION) return CHUNK_TOO_NEW;
    if (data_version < SETTLE_OLDEST_DATA_VERSION) return CHUNK_TOO_OLD;
    text_span status = without_namespace(nbt_text(stl_nbt_find(root, "Status", NBT_STRING)));
    if (span_is(status, "full")) return CHUNK_FINISHED;
    /* Optimize World leaves a finished old chunk like this, buildings and all, until the game next loads it.
     */
    return stl_nbt_find(root, "below_zero_retrogen", NBT_COMPOUND) ? CHUNK_TOO_OLD : CHUNK_UNFINISHED;
}

settle_status stl_chunk_open(chunk *opened, const nbt_tag *root, int chunk_x, int chunk_z,
                             settle_error *error) {
    opened->root = root;
    opened->data_version = stl_nbt_get_int(root, "DataVersion", 0);
    opened->state = judge(root, opened->data_version);
    if (opened->state != CHUNK_FINISHED) return SETTLE_OK;
    opened->state = CHUNK_DAMAGED;
    if (stl_nbt_get_int(root, "xPos", INT32_MAX) != chunk_x ||
        stl_nbt_get_int(root, "zPos", INT32_MAX) != chunk_z)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "it belongs somewhere else");
    TRY(index_sections(opened, error));
    opened->state = CHUNK_FINISHED;
    return SETTLE_OK;
}

/* A property that the newest version has lost reads as absent. The entry itself is written back unread. */
static settle_state read_entry(const nbt_tag *entry) {
    settle_state state = stl_block_find(nbt_text(stl_nbt_find(entry, "Name", NBT_STRING)));
    const nbt_tag *properties = stl_nbt_find(entry, "Properties", NBT_COMPOUND);
    NBT_EACH (property, properties) stl_state_set_named(&state, nbt_name(property), nbt_text(property));
    return state;
}

void stl_blocks_read_palette(packed_cells blocks, settle_state palette[SECTION_SIZE]) {
    *palette = BLOCK_AIR;
    NBT_EACH (entry, blocks.entries) *palette++ = read_entry(entry);
}

static inline void unpack(const uint8_t *longs, int bits, uint16_t *indexes) {
    int per_long = 64 / bits, mask = (1 << bits) - 1;
    for (int left = SECTION_SIZE; left > 0; left -= per_long, longs += 8) {
        uint64_t cells = load_be64(longs);
        for (int i = 0; i < min_int(per_long, left); i++, cells >>= bits)
            *indexes++ = (uint16_t)((int)cells & mask);
    }
}

void stl_blocks_unpack(packed_cells blocks, uint16_t indexes[SECTION_SIZE]) {
    if (!blocks.bits)
        memset(indexes, 0, SECTION_SIZE * sizeof *indexes);
    else if (blocks.bits == LEAST_BLOCK_BITS)
        unpack(blocks.longs, LEAST_BLOCK_BITS, indexes); /* Most; unrolled. */
    else
        unpack(blocks.longs, blocks.bits, indexes);
}

const nbt_tag *stl_biome_at(packed_cells biomes, int x, int y, int z) {
    int index = 0;
    if (biomes.bits && biomes.longs) {
        int cell = (y & 12) << 2 | (z & 12) | (x & 12) >> 2, per_long = 64 / biomes.bits;
        uint64_t cells = load_be64(biomes.longs + (size_t)(cell / per_long) * 8);
        index = (int)(cells >> cell % per_long * biomes.bits & ((1U << biomes.bits) - 1));
    }
    return biomes.entries && index < biomes.size ? biomes.entries + 1 + index : NULL;
}
