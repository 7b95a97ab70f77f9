#include <stdlib.h>

#include "base/error.h"
#include "format/record.h"

enum { CHANGE_SIZE = 6, LARGEST_PALETTE = 2 * SECTION_SIZE };

typedef struct {
    const nbt_tag *entry;
    settle_state state;
} palette_block;

static settle_status malformed(const char *part, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_DAMAGED, "%s is malformed", part);
}

static bool is_within_world(settle_position position, int scale) {
    return llabs(position.x) * scale <= SETTLE_MAX_COORDINATE &&
           llabs(position.z) * scale <= SETTLE_MAX_COORDINATE &&
           (int64_t)position.y * scale >= SETTLE_MIN_Y && (int64_t)position.y * scale <= SETTLE_MAX_Y;
}

static settle_status read_section(const nbt_tag *section, palette_block *palette, build_record *record,
                                  settle_error *error) {
    const nbt_tag *entries = stl_nbt_find_compounds(section, "Palette"),
                  *changes = stl_nbt_find(section, "Changes", NBT_LIST);
    settle_position place;
    if (!stl_nbt_get_position(section, "Pos", &place) || !is_within_world(place, 16) ||
        nbt_length(entries) > LARGEST_PALETTE || !nbt_is_list_of(changes, NBT_SHORT) ||
        nbt_length(changes) % 3)
        return malformed("a section", error);
    uint32_t size = 0, count = nbt_length(changes) / 3, least_cell = 0;
    NBT_EACH (entry, entries) {
        if (!nbt_text(stl_nbt_find(entry, "Name", NBT_STRING)).length) return malformed("a palette", error);
        palette[size++] = (palette_block){entry, stl_entry_state(entry)};
    }
    settle_box box = section_box(at(place.x * 16, place.y * 16, place.z * 16));
    for (const uint8_t *change = nbt_array(changes); count--; change += CHANGE_SIZE) {
        uint32_t cell = load_be16(change), was = load_be16(change + 2), built = load_be16(change + 4);
        if (cell < least_cell || cell >= SECTION_SIZE || was >= size || built >= size)
            return malformed("a change", error);
        least_cell = cell + 1;
        if (!PUSH(record->blocks, (recorded_block){box_position(&box, cell), palette[was].state,
                                                   palette[built].state, palette[was].entry}))
            return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

static settle_status read_entities(const nbt_tag *entities, build_record *record, settle_error *error) {
    NBT_EACH (entity, entities) {
        recorded_entity read = {.uuid = stl_entity_uuid(entity)};
        if (!read.uuid || !stl_nbt_get_position(entity, "Pos", &read.position) ||
            !is_within_world(read.position, 1))
            return malformed("an entity", error);
        if (!PUSH(record->entities, read)) return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

static settle_status read_stock(const nbt_tag *stock, build_record *record, settle_error *error) {
    NBT_EACH (entry, stock) {
        settle_position position;
        if (!stl_nbt_get_position(entry, "Pos", &position) || stl_record_stock(record, position) ||
            nbt_length(stl_nbt_find_compounds(entry, "Items")) > CHEST_SLOTS)
            return malformed("the stock", error);
        if (!stl_map_add(&record->stock_offsets, position_key(position), (int32_t)(entry - record->root)))
            return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

const nbt_tag *stl_record_stock(const build_record *record, settle_position position) {
    int32_t offset = stl_map_get(&record->stock_offsets, position_key(position));
    return offset < 0 ? NULL : record->root + offset;
}

settle_status stl_record_read(const nbt_tag *root, build_record *record, settle_error *error) {
    int32_t format = stl_nbt_get_int(root, "Format", 0);
    if (format > RECORD_FORMAT)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "it is of format %d, from a newer libsettle", format);
    record->dimension = nbt_text(stl_nbt_find(root, "Dimension", NBT_STRING));
    const nbt_tag *sections = stl_nbt_find(root, "Sections", NBT_LIST);
    if (format < 1 || !record->dimension.length || !sections) return malformed("its head", error);
    TRY(read_entities(stl_nbt_find(root, "Entities", NBT_LIST), record, error));
    record->root = root;
    TRY(read_stock(stl_nbt_find(root, "Stock", NBT_LIST), record, error));

    palette_block *palette = malloc(LARGEST_PALETTE * sizeof *palette);
    settle_status status = palette ? SETTLE_OK : FAIL_MEMORY(error);
    NBT_EACH (section, sections)
        if (status == SETTLE_OK) status = read_section(section, palette, record, error);
    free(palette);
    return status;
}

void stl_record_free(build_record *record) {
    free(record->blocks.items);
    free(record->entities.items);
    stl_map_free(&record->stock_offsets);
}
