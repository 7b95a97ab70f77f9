#include <stdlib.h>
#include <xxhash.h>

#include "base/error.h"
#include "format/file.h"
#include "format/record.h"

/* An index of all the palettes would be larger than the record, so sections are unfolded one at a time. */
enum { SECTION_DEPTH = 2, LARGEST_PALETTE = 2 * SECTION_SIZE };

typedef struct {
    build_record *record;
    nbt_index outline, part;
    index_map entry_numbers; /* By the hash of their bytes. */
} record_reader;

static settle_status malformed(const char *part, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_DAMAGED, "%s is malformed", part);
}

static bool is_within_world(settle_position position, int scale) {
    return llabs(position.x) * scale <= SETTLE_MAX_COORDINATE &&
           llabs(position.z) * scale <= SETTLE_MAX_COORDINATE &&
           (int64_t)position.y * scale >= SETTLE_MIN_Y && (int64_t)position.y * scale <= SETTLE_MAX_Y;
}

static bool is_entry(const build_record *record, int32_t number, const nbt_tag *entry) {
    const nbt_tag *known = record->entry_tags.items + record->entries.items[number].first_tag;
    return known->size == entry->size && !memcmp(known->payload, entry->payload, entry->size);
}

static settle_status read_entry(record_reader *reader, const nbt_tag *entry, settle_error *error) {
    build_record *record = reader->record;
    uint64_t hash = XXH3_64bits(entry->payload, entry->size);
    int32_t number = stl_map_get(&reader->entry_numbers, hash);
    if (number < 0 || !is_entry(record, number, entry)) {
        if (!nbt_text(stl_nbt_find(entry, "Name", NBT_STRING)).length) return malformed("a palette", error);
        nbt_index *tags = &record->entry_tags;
        if ((number < 0 && !stl_map_add(&reader->entry_numbers, hash, (int32_t)record->entries.count)) ||
            !RESERVE(*tags, entry->span) ||
            !PUSH(record->entries, (recorded_entry){stl_entry_state(entry), (uint32_t)tags->count}))
            return FAIL_MEMORY(error);
        memcpy(tags->items + tags->count, entry, entry->span * sizeof *entry);
        tags->count += entry->span;
        number = (int32_t)record->entries.count - 1;
    }
    return PUSH(record->palettes, (uint32_t)number) ? SETTLE_OK : FAIL_MEMORY(error);
}

static settle_status read_section(record_reader *reader, const nbt_tag *section, settle_error *error) {
    build_record *record = reader->record;
    const nbt_tag *entries = stl_nbt_find_compounds(section, "Palette"),
                  *changes = stl_nbt_find(section, "Changes", NBT_LIST);
    settle_position place;
    uint32_t size = nbt_length(entries), count = nbt_length(changes) / 3, least_cell = 0;
    if (!stl_nbt_get_position(section, "Pos", &place) || !is_within_world(place, 16) ||
        size > LARGEST_PALETTE || !nbt_is_list_of(changes, NBT_SHORT) || nbt_length(changes) % 3)
        return malformed("a section", error);
    settle_position corner = cell_position(place, 0);
    if (set_section_at(&record->positions, corner))
        return FAIL(error, SETTLE_ERROR_DAMAGED, "it lists a section twice");
    set_section *cells = stl_set_open_section(&record->positions, corner);
    if (!cells || !PUSH(record->sections, (recorded_section){nbt_array(changes), record->palettes.count}))
        return FAIL_MEMORY(error);
    NBT_EACH (entry, entries) TRY(read_entry(reader, entry, error));
    record->block_count += count;
    for (const uint8_t *change = nbt_array(changes); count--; change += CHANGE_SIZE) {
        uint32_t cell = load_be16(change), was = load_be16(change + 2), built = load_be16(change + 4);
        if (cell < least_cell || cell >= SECTION_SIZE || was >= size || built >= size)
            return malformed("a change", error);
        least_cell = cell + 1;
        section_add(cells, (int)cell);
    }
    return SETTLE_OK;
}

static int compare_uuids(const void *first, const void *second) {
    return memcmp(((const recorded_entity *)first)->uuid, ((const recorded_entity *)second)->uuid, UUID_SIZE);
}

static settle_status read_entities(record_reader *reader, const nbt_tag *folded, settle_error *error) {
    if (!nbt_length(folded)) return SETTLE_OK;
    build_record *record = reader->record;
    TRY(stl_nbt_unfold(folded, &reader->part, error));
    NBT_EACH (entity, reader->part.items) {
        recorded_entity read = {.uuid = stl_entity_uuid(entity)};
        if (!read.uuid || !stl_nbt_get_position(entity, "Pos", &read.position) ||
            !is_within_world(read.position, 1))
            return malformed("an entity", error);
        if (!PUSH(record->entities, read)) return FAIL_MEMORY(error);
    }
    if (record->entities.count)
        qsort(record->entities.items, record->entities.count, sizeof(recorded_entity), compare_uuids);
    return SETTLE_OK;
}

const recorded_entity *stl_record_find_entity(const build_record *record, const nbt_tag *entity) {
    recorded_entity wanted = {.uuid = stl_entity_uuid(entity)};
    if (!wanted.uuid || !record->entities.count) return NULL;
    return bsearch(&wanted, record->entities.items, record->entities.count, sizeof wanted, compare_uuids);
}

static settle_status read_stock(build_record *record, const nbt_tag *folded, settle_error *error) {
    if (!folded) return SETTLE_OK;
    TRY(stl_nbt_unfold(folded, &record->stock, error));
    NBT_EACH (entry, record->stock.items) {
        settle_position position;
        if (!stl_nbt_get_position(entry, "Pos", &position) || stl_record_stock(record, position) ||
            nbt_length(stl_nbt_find_compounds(entry, "Items")) > CHEST_SLOTS)
            return malformed("the stock", error);
        if (!stl_map_add(&record->stock_numbers, position_key(position),
                         (int32_t)(entry - record->stock.items)))
            return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

const nbt_tag *stl_record_stock(const build_record *record, settle_position position) {
    int32_t number = stl_map_get(&record->stock_numbers, position_key(position));
    return number < 0 ? NULL : &record->stock.items[number];
}

static settle_status read_record(record_reader *reader, settle_error *error) {
    build_record *record = reader->record;
    const nbt_tag *root = reader->outline.items;
    int32_t format = stl_nbt_get_int(root, "Format", 0);
    if (format > RECORD_FORMAT)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "it is of format %d, from a newer libsettle", format);
    record->dimension = nbt_text(stl_nbt_find(root, "Dimension", NBT_STRING));
    const nbt_tag *sections = stl_nbt_find(root, "Sections", NBT_LIST);
    if (format < 1 || !record->dimension.length || !sections) return malformed("its head", error);
    TRY(read_entities(reader, stl_nbt_find(root, "Entities", NBT_LIST), error));
    TRY(read_stock(record, stl_nbt_find(root, "Stock", NBT_LIST), error));
    NBT_EACH (section, sections) {
        TRY(stl_nbt_unfold(section, &reader->part, error));
        TRY(read_section(reader, reader->part.items, error));
    }
    stl_set_number(&record->positions);
    return SETTLE_OK;
}

settle_status stl_record_read(const uint8_t *plain, size_t size, build_record *record, settle_error *error) {
    record_reader reader = {.record = record};
    settle_status status = stl_nbt_read_folded(plain, size, SECTION_DEPTH, &reader.outline, error);
    if (status == SETTLE_OK) status = read_record(&reader, error);
    free(reader.outline.items);
    free(reader.part.items);
    stl_map_free(&reader.entry_numbers);
    return status;
}

settle_status stl_record_load(const char *path, byte_buffer *plain, settle_error *error) {
    codec state = {0};
    byte_buffer packed = {0};
    /* Twice the limit, as what does not compress grows a little. */
    settle_status status = stl_file_read_whole(path, 2 * (size_t)LARGEST_RECORD, &packed, error);
    if (status == SETTLE_OK)
        status = stl_decompress_up_to(&state, COMPRESSION_GZIP, &packed, LARGEST_RECORD, plain, error);
    free(packed.items);
    stl_codec_free(&state);
    return status;
}

void stl_record_free(build_record *record) {
    stl_set_free(&record->positions);
    free(record->sections.items);
    free(record->palettes.items);
    free(record->entries.items);
    free(record->entry_tags.items);
    free(record->entities.items);
    free(record->stock.items);
    stl_map_free(&record->stock_numbers);
}
