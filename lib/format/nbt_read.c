#include "base/cpu.h"
#include "base/error.h"
#include "format/nbt.h"

static const uint8_t ELEMENT_SIZE[NBT_LONGS + 1] = {[NBT_BYTES] = 1, [NBT_INTS] = 4, [NBT_LONGS] = 8};

typedef struct {
    const uint8_t *end;
    nbt_index *index;
    int folded_depth;
    const char *fault; /* NULL when memory ran out. */
    bool past_limit;
} nbt_reader;

/* Each step returns where the next starts, or NULL after a fault. Only this one is a call, as most tags are
 * small. */
static const uint8_t *read_container(nbt_reader *reader, const uint8_t *payload, uint8_t type, int depth);

static const uint8_t *reject(nbt_reader *reader, const char *fault) {
    reader->fault = fault;
    return NULL;
}

static const uint8_t *reject_excess(nbt_reader *reader, const char *fault) {
    reader->past_limit = true;
    return reject(reader, fault);
}

static const uint8_t *skip(nbt_reader *reader, const uint8_t *from, uint64_t size) {
    return size <= (uint64_t)(reader->end - from) ? from + size : reject(reader, "ends too soon");
}

static const uint8_t *skip_string(nbt_reader *reader, const uint8_t *from) {
    return skip(reader, from, 2) ? skip(reader, from + 2, load_be16(from)) : NULL;
}

INLINE const uint8_t *read_payload(nbt_reader *reader, const uint8_t *payload, uint8_t type, int depth) {
    if (type == NBT_STRING) return skip_string(reader, payload);
    if (type == NBT_END || type > NBT_LONGS) return reject(reader, "holds a tag of unknown type");
    if (NBT_NUMBER_SIZE[type]) return skip(reader, payload, NBT_NUMBER_SIZE[type]);
    if (ELEMENT_SIZE[type])
        return skip(reader, payload, 4)
                   ? skip(reader, payload + 4, (uint64_t)load_be32(payload) * ELEMENT_SIZE[type])
                   : NULL;
    return read_container(reader, payload, type, depth);
}

INLINE const uint8_t *read_tag(nbt_reader *reader, const uint8_t *payload, uint8_t type, uint32_t name_length,
                               int depth) {
    nbt_index *index = reader->index;
    if (index->count == NBT_MAX_TAGS) return reject_excess(reader, "holds more tags than the limit");
    if (!RESERVE(*index, 1)) return reject(reader, NULL);
    size_t place = index->count++;
    const uint8_t *end = read_payload(reader, payload, type, depth);
    if (end)
        index->items[place] = (nbt_tag){payload, (uint32_t)(end - payload), (uint32_t)(index->count - place),
                                        (uint16_t)name_length, type};
    return end;
}

INLINE const uint8_t *read_member(nbt_reader *reader, const uint8_t *start, int depth) {
    const uint8_t *payload = skip_string(reader, start + 1);
    return payload ? read_tag(reader, payload, *start, load_be16(start + 1), depth) : NULL;
}

static const uint8_t *read_compound(nbt_reader *reader, const uint8_t *next, int depth) {
    while (next && next < reader->end && *next != NBT_END) next = read_member(reader, next, depth);
    return next ? skip(reader, next, 1) : NULL;
}

static const uint8_t *read_list(nbt_reader *reader, const uint8_t *payload, int depth) {
    const uint8_t *next = skip(reader, payload, 5);
    if (!next) return NULL;
    uint8_t type = payload[0];
    uint32_t length = load_be32(payload + 1);
    if (type <= NBT_LONGS && NBT_NUMBER_SIZE[type])
        return skip(reader, next, (uint64_t)length * NBT_NUMBER_SIZE[type]);
    for (; next && length > 0; length--) next = read_tag(reader, next, type, 0, depth);
    return next;
}

static const uint8_t *read_container(nbt_reader *reader, const uint8_t *payload, uint8_t type, int depth) {
    if (depth == NBT_MAX_DEPTH) return reject(reader, "is nested deeper than the game allows");
    size_t count = reader->index->count;
    const uint8_t *end =
        type == NBT_LIST ? read_list(reader, payload, depth + 1) : read_compound(reader, payload, depth + 1);
    if (depth == reader->folded_depth) reader->index->count = count;
    return end;
}

static settle_status report_fault(const nbt_reader *reader, settle_error *error) {
    if (!reader->fault) return FAIL_MEMORY(error);
    return FAIL(error, reader->past_limit ? SETTLE_ERROR_UNSUPPORTED : SETTLE_ERROR_DAMAGED, "its NBT %s",
                reader->fault);
}

settle_status stl_nbt_read_folded(const uint8_t *data, size_t size, int depth, nbt_index *index,
                                  settle_error *error) {
    index->count = 0;
    if (!size || data[0] != NBT_COMPOUND) return FAIL(error, SETTLE_ERROR_DAMAGED, "it is not NBT");
    nbt_reader reader = {.end = data + size, .index = index, .folded_depth = depth};
    return read_member(&reader, data, 0) ? SETTLE_OK : report_fault(&reader, error);
}

settle_status stl_nbt_read(const uint8_t *data, size_t size, nbt_index *index, settle_error *error) {
    return stl_nbt_read_folded(data, size, NBT_MAX_DEPTH, index, error);
}

settle_status stl_nbt_unfold(const nbt_tag *tag, nbt_index *index, settle_error *error) {
    index->count = 0;
    nbt_reader reader = {.end = tag->payload + tag->size, .index = index, .folded_depth = NBT_MAX_DEPTH};
    return read_tag(&reader, tag->payload, tag->type, tag->name_length, 0) ? SETTLE_OK
                                                                           : report_fault(&reader, error);
}

static const nbt_tag *find_any(const nbt_tag *compound, const char *name) {
    if (!compound || compound->type != NBT_COMPOUND) return NULL;
    size_t length = strlen(name);
    NBT_EACH (member, compound)
        if (member->name_length == length && !memcmp(nbt_name(member).text, name, length)) return member;
    return NULL;
}

const nbt_tag *stl_nbt_find(const nbt_tag *compound, const char *name, nbt_type type) {
    const nbt_tag *member = find_any(compound, name);
    return member && member->type == type ? member : NULL;
}

const nbt_tag *stl_nbt_find_compounds(const nbt_tag *compound, const char *name) {
    const nbt_tag *list = stl_nbt_find(compound, name, NBT_LIST);
    return nbt_is_list_of(list, NBT_COMPOUND) ? list : NULL;
}

int32_t stl_nbt_get_int(const nbt_tag *compound, const char *name, int32_t if_missing) {
    const nbt_tag *member = find_any(compound, name);
    switch (member ? member->type : NBT_END) {
    case NBT_BYTE: return (int8_t)member->payload[0];
    case NBT_SHORT: return (int16_t)load_be16(member->payload);
    case NBT_INT: return (int32_t)load_be32(member->payload);
    default: return if_missing;
    }
}

bool stl_nbt_get_position(const nbt_tag *compound, const char *name, settle_position *position) {
    const nbt_tag *array = stl_nbt_find(compound, name, NBT_INTS);
    if (nbt_length(array) != 3) return false;
    const uint8_t *ints = nbt_array(array);
    *position = (settle_position){(int32_t)load_be32(ints), (int32_t)load_be32(ints + 4),
                                  (int32_t)load_be32(ints + 8)};
    return true;
}
