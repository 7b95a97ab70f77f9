/* The blocks and biomes in a chunk's sections. */
#include "base/cpu.h"
#include "block/registry.h"
#include "format/chunk.h"

enum { BIOME_CELLS = 64 };

/* `longs` is NULL, with `bits` above zero, where the data does not fit the palette. */
static packed_cells open_cells(const chunk *opened, const nbt_tag *container, int cells, int least_bits) {
    const nbt_tag *entries = stl_nbt_find(container, opened->layout->palette, NBT_LIST),
                  *data = stl_nbt_find(container, opened->layout->indexes, NBT_LONGS);
    if (!(nbt_is_list_of(entries, NBT_COMPOUND) || nbt_is_list_of(entries, NBT_STRING)) ||
        nbt_length(entries) > (uint32_t)cells)
        return (packed_cells){.size = 1};
    packed_cells packed = {.entries = entries, .size = (int)nbt_length(entries)};
    packed.bits = bits_for_palette(packed.size, least_bits);
    if (data && nbt_length(data) == (uint32_t)longs_for_cells(cells, packed.bits))
        packed.longs = nbt_array(data);
    return packed;
}

packed_cells stl_chunk_blocks(const chunk *opened, int section_y) {
    const nbt_tag *container = chunk_section(opened, section_y);
    if (opened->layout->blocks) container = stl_nbt_find(container, opened->layout->blocks, NBT_COMPOUND);
    return open_cells(opened, container, SECTION_SIZE, LEAST_BLOCK_BITS);
}

void stl_blocks_read_palette(packed_cells blocks, settle_state palette[SECTION_SIZE]) {
    *palette = BLOCK_AIR;
    NBT_EACH (entry, blocks.entries) *palette++ = stl_entry_state(entry);
}

/* A long holds at most LANES cells. Each is unpacked as if it held that many, and the next overwrites the
 * rest. */
INLINE void unpack(const uint8_t *longs, int bits, uint16_t *indexes) {
    int per_long = 64 / bits, cell = 0;
    uint64_t mask = (1U << bits) - 1, shifts[LANES];
    EACH_LANE (lane) shifts[lane] = (uint64_t)(lane * bits & 63);
    for (; cell + LANES <= SECTION_SIZE; cell += per_long, longs += 8) {
        uint64_t cells = load_be64(longs);
        EACH_LANE (lane) indexes[cell + lane] = (uint16_t)(cells >> shifts[lane] & mask);
    }
    for (int i = 0; cell + i < SECTION_SIZE; i++)
        indexes[cell + i] = (uint16_t)(load_be64(longs + i / per_long * 8) >> shifts[i % per_long] & mask);
}

KERNEL(unpack, (const uint8_t *longs, int bits, uint16_t *indexes), (longs, bits, indexes));

void stl_blocks_unpack(packed_cells blocks, uint16_t indexes[SECTION_SIZE]) {
    if (blocks.bits)
        unpack_on[stl_cpu_find_widest()](blocks.longs, blocks.bits, indexes);
    else
        memset(indexes, 0, SECTION_SIZE * sizeof *indexes);
}

/* NULL where the palette has none for that cell. */
static const nbt_tag *entry_at(packed_cells packed, int cell) {
    int index = 0;
    if (packed.bits && packed.longs) {
        int per_long = 64 / packed.bits;
        uint64_t cells = load_be64(packed.longs + (size_t)(cell / per_long) * 8);
        index = (int)(cells >> cell % per_long * packed.bits & ((1U << packed.bits) - 1));
    }
    NBT_EACH (entry, packed.entries)
        if (!index--) return entry;
    return NULL;
}

settle_state stl_chunk_block_at(const chunk *opened, settle_position position) {
    if (position.y >> 4 < opened->lowest || position.y >> 4 > opened->highest) return SETTLE_STATE_UNKNOWN;
    packed_cells blocks = stl_chunk_blocks(opened, position.y >> 4);
    if (!blocks.entries) return BLOCK_AIR;
    return stl_entry_state(entry_at(blocks, section_index(position.x, position.y, position.z)));
}

text_span stl_chunk_biome_at(const chunk *opened, settle_position position) {
    int cell = (position.y & 12) << 2 | (position.z & 12) | (position.x & 12) >> 2;
    uint32_t numbered_cell = (uint32_t)(((position.y >> 4) - opened->lowest) * BIOME_CELLS + cell);
    if (numbered_cell < nbt_length(opened->numbered_biomes)) {
        uint32_t number = load_be32(nbt_array(opened->numbered_biomes) + 4 * (size_t)numbered_cell);
        if (number < NUMBERED_BIOMES && stl_numbered_biomes[number])
            return span_of(stl_numbered_biomes[number]);
    }
    const nbt_tag *biomes = stl_nbt_find(chunk_section(opened, position.y >> 4), "biomes", NBT_COMPOUND);
    text_span name = nbt_text(entry_at(open_cells(opened, biomes, BIOME_CELLS, 1), cell));
    return name.length ? name : span_of(NAMESPACE "plains");
}
