/* Opens a chunk, and checks its structure. */
#include "base/error.h"
#include "format/chunk.h"

/* DataVersions. The snapshots between the two layouts mix them, and those of 26.3 have either form of entry.
 */
enum { FIRST_1_17 = 2724, LAST_NESTED = 2730, FIRST_FLAT = 2844, LAST_WITH_NAMES = 4903 };

enum { OVERWORLD_LOWEST = -4, OVERWORLD_SECTIONS = 24, USUAL_SECTIONS = 16, BIOMES_IN_SECTION = 64 };

static const chunk_layout NESTED = {"Level",        NULL,        "Palette",     "BlockStates", "Sections",
                                    "TileEntities", "TileTicks", "LiquidTicks", "Entities"};
static const chunk_layout FLAT = {NULL,          "block_states", "palette",
                                  "data",        "sections",     "block_entities",
                                  "block_ticks", "fluid_ticks",  "entities"};

/* Sections just above and below the world may be listed, with light alone. */
static bool holds_blocks(const chunk *opened, const nbt_tag *section) {
    const chunk_layout *layout = opened->layout;
    return layout->blocks ? stl_nbt_find(section, layout->blocks, NBT_COMPOUND)
                          : stl_nbt_find(section, layout->indexes, NBT_LONGS);
}

/* Notes the lowest and highest sections that hold blocks. */
static settle_status index_sections(chunk *opened, settle_error *error) {
    const nbt_tag *sections = chunk_list(opened, opened->layout->sections);
    if (!sections && opened->layout == &FLAT) return FAIL(error, SETTLE_ERROR_DAMAGED, "it has no sections");
    memset(opened->sections, 0, sizeof opened->sections);
    opened->lowest = INT8_MAX;
    opened->highest = INT8_MIN;
    NBT_EACH (section, sections) {
        int y = stl_nbt_get_int(section, "Y", INT32_MAX);
        if (y < INT8_MIN || y > INT8_MAX || chunk_section(opened, y))
            return FAIL(error, SETTLE_ERROR_DAMAGED, "a section's Y is missing or repeated");
        opened->sections[y - LOWEST_SECTION] = section;
        packed_cells blocks = stl_chunk_blocks(opened, y);
        if (!blocks.entries && !holds_blocks(opened, section)) continue;
        if (!blocks.entries || (blocks.bits && !blocks.longs))
            return FAIL(error, SETTLE_ERROR_DAMAGED, "the blocks of section %d do not fit its palette", y);
        opened->lowest = min_int(opened->lowest, y);
        opened->highest = max_int(opened->highest, y);
        int32_t version = opened->form.data_version;
        if (version > LAST_WITH_NAMES && version < FIRST_WITH_IDS)
            opened->form.has_ids = !stl_nbt_find(blocks.entries + 1, "Name", NBT_STRING);
    }
    return SETTLE_OK;
}

/* The game lists every section, but editors leave out empty ones. */
static void measure_flat(chunk *opened) {
    opened->lowest = stl_nbt_get_int(opened->body, "yPos", opened->lowest);
    int usual = opened->lowest == OVERWORLD_LOWEST ? OVERWORLD_SECTIONS : USUAL_SECTIONS;
    if (opened->lowest == OVERWORLD_LOWEST || opened->lowest == 0)
        opened->highest = max_int(opened->highest, opened->lowest + usual - 1);
}

/* From 1.17 a data pack can change the height. Empty sections are left out, but the biomes span it all. */
static void measure_nested(chunk *opened) {
    opened->numbered_biomes = stl_nbt_find(opened->body, "Biomes", NBT_INTS);
    int count = min_int((int)(nbt_length(opened->numbered_biomes) / BIOMES_IN_SECTION), SECTION_SLOTS);
    if (opened->form.data_version < FIRST_1_17 || !count) count = USUAL_SECTIONS;
    if (opened->form.data_version < FIRST_1_17 || opened->lowest >= 0 ||
        opened->highest - opened->lowest >= count)
        opened->lowest = 0;
    else if (count == OVERWORLD_SECTIONS)
        opened->lowest = min_int(opened->lowest, OVERWORLD_LOWEST);
    opened->highest = opened->lowest + count - 1;
}

static bool status_is(const nbt_tag *compound, const char *name, const char *status) {
    return span_is(without_namespace(nbt_text(stl_nbt_find(compound, name, NBT_STRING))), status);
}

static chunk_state judge(const chunk *opened) {
    int32_t version = opened->form.data_version;
    if (version > SETTLE_NEWEST_DATA_VERSION) return CHUNK_TOO_NEW;
    if (!opened->body) return CHUNK_DAMAGED;
    if (version < SETTLE_OLDEST_DATA_VERSION || (version > LAST_NESTED && version < FIRST_FLAT))
        return CHUNK_TOO_OLD;
    if (status_is(opened->body, "Status", "full")) return CHUNK_FINISHED;
    if (stl_nbt_find(opened->body, "below_zero_retrogen", NBT_COMPOUND)) return CHUNK_UPGRADING;
    return stl_nbt_find(opened->body, "Status", NBT_STRING) ? CHUNK_UNFINISHED : CHUNK_DAMAGED;
}

settle_status stl_chunk_open(chunk *opened, const nbt_tag *root, int chunk_x, int chunk_z,
                             settle_error *error) {
    int32_t version = stl_nbt_get_int(root, "DataVersion", 0);
    opened->form = entry_form_for(version);
    opened->layout = version < FIRST_FLAT ? &NESTED : &FLAT;
    opened->root = root;
    opened->body = opened->layout->body ? stl_nbt_find(root, opened->layout->body, NBT_COMPOUND) : root;
    opened->numbered_biomes = NULL;
    chunk_state state = opened->state = judge(opened);
    if (state == CHUNK_DAMAGED) return FAIL(error, SETTLE_ERROR_DAMAGED, "it has no status");
    if (!chunk_has_blocks(opened)) return SETTLE_OK;

    opened->state = CHUNK_DAMAGED;
    if (stl_nbt_get_int(opened->body, "xPos", INT32_MAX) != chunk_x ||
        stl_nbt_get_int(opened->body, "zPos", INT32_MAX) != chunk_z)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "it belongs somewhere else");
    TRY(index_sections(opened, error));
    (opened->layout == &FLAT ? measure_flat : measure_nested)(opened);
    opened->lowest = clamp_int(opened->lowest, SETTLE_MIN_Y / 16, SETTLE_MAX_Y / 16);
    opened->highest = min_int(opened->highest, SETTLE_MAX_Y / 16);
    opened->state = state;
    return SETTLE_OK;
}
