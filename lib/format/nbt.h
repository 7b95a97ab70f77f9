/* NBT. Reading makes an index over the original bytes, so that whatever is not understood can be copied. */
#ifndef STL_NBT_H
#define STL_NBT_H

#include "block/text.h"
#include "format/bytes.h"

typedef enum {
    NBT_END,
    NBT_BYTE,
    NBT_SHORT,
    NBT_INT,
    NBT_LONG,
    NBT_FLOAT,
    NBT_DOUBLE,
    NBT_BYTES,
    NBT_STRING,
    NBT_LIST,
    NBT_COMPOUND,
    NBT_INTS,
    NBT_LONGS
} nbt_type;

static const uint8_t NBT_NUMBER_SIZE[NBT_LONGS + 1] = {
    [NBT_BYTE] = 1, [NBT_SHORT] = 2, [NBT_INT] = 4, [NBT_LONG] = 8, [NBT_FLOAT] = 4, [NBT_DOUBLE] = 8};

enum { NBT_MAX_DEPTH = 512, NBT_MAX_TAGS = 1 << 22 };

/* A tag's children follow it in the index. The numbers in a list are not indexed. */
typedef struct {
    const uint8_t *payload; /* Its name lies just before. */
    uint32_t size;          /* Of the payload. */
    uint32_t span;          /* Itself and all beneath it. */
    uint16_t name_length;
    uint8_t type;
} nbt_tag;

typedef LIST(nbt_tag) nbt_index;

/* The first tag is the root compound. The index points into `data`, and can be used again. */
settle_status stl_nbt_read(const uint8_t *data, size_t size, nbt_index *index, settle_error *error);

/* The same, but what is beneath the tags at that depth is checked and left out. The root's depth is 0. */
settle_status stl_nbt_read_folded(const uint8_t *data, size_t size, int depth, nbt_index *index,
                                  settle_error *error);

/* Makes another index, of one tag and all that is beneath it. */
settle_status stl_nbt_unfold(const nbt_tag *tag, nbt_index *index, settle_error *error);

/* All that follow take NULL for a tag that is missing. */
const nbt_tag *stl_nbt_find(const nbt_tag *compound, const char *name, nbt_type type);

/* A list of compounds that is not empty. */
const nbt_tag *stl_nbt_find_compounds(const nbt_tag *compound, const char *name);

/* A member that is a byte, a short or an int. */
int32_t stl_nbt_get_int(const nbt_tag *compound, const char *name, int32_t if_missing);

#define NBT_EACH(child, parent)                                                                          \
    for (const nbt_tag *child = (parent) ? (parent) + 1 : NULL; /* NOLINT(bugprone-macro-parentheses) */ \
         (child) && (child) < (parent) + (parent)->span; (child) += (child)->span)

static inline text_span nbt_name(const nbt_tag *tag) {
    return (text_span){(const char *)tag->payload - tag->name_length, tag->name_length};
}

/* Empty for anything but a string. */
static inline text_span nbt_text(const nbt_tag *tag) {
    if (!tag || tag->type != NBT_STRING) return span_of("");
    return (text_span){(const char *)tag->payload + 2, tag->size - 2};
}

/* Of a list or an array. */
static inline uint32_t nbt_length(const nbt_tag *tag) {
    return tag ? load_be32(tag->payload + (tag->type == NBT_LIST)) : 0;
}

/* The numbers of a list or an array. */
static inline const uint8_t *nbt_array(const nbt_tag *tag) {
    return tag->payload + (tag->type == NBT_LIST) + 4;
}

static inline bool nbt_is_list_of(const nbt_tag *tag, nbt_type type) {
    return nbt_length(tag) && tag->payload[0] == type;
}

/* Reads an array of three ints. */
bool stl_nbt_get_position(const nbt_tag *compound, const char *name, settle_position *position);

/* Writing. A compound is opened by its header, or by nothing inside a list, and closed by stl_nbt_end().
 * Names and strings are UTF-8, short enough for NBT, and are stored in Java's modified form of it. */
void stl_nbt_put_header(byte_buffer *out, nbt_type type, const char *name);
void stl_nbt_put_int(byte_buffer *out, nbt_type type, const char *name, int32_t value);
void stl_nbt_put_string(byte_buffer *out, const char *name, const char *text);
void stl_nbt_put_id(byte_buffer *out, const char *name, const char *without_namespace);
void stl_nbt_put_uuid(byte_buffer *out, const uint8_t uuid[16]);
void stl_nbt_put_ints(byte_buffer *out, const char *name, const int32_t *ints, size_t count);
void stl_nbt_put_position(byte_buffer *out, const char *name, settle_position position);
void stl_nbt_end(byte_buffer *out);

/* Starts a list of numbers or strings, whose payloads follow. */
void stl_nbt_put_list(byte_buffer *out, const char *name, nbt_type type, uint32_t length);
void stl_nbt_put_text(byte_buffer *out, const char *text);

/* A list of compounds, whose length is filled in as each is announced. */
typedef struct {
    byte_buffer *out;
    size_t length_offset;
    uint32_t length;
} nbt_list;

nbt_list stl_nbt_open_list(byte_buffer *out, const char *name);
void stl_nbt_add_item(nbt_list *list);
void stl_nbt_copy_item(nbt_list *list, const nbt_tag *compound);

/* Adds the items of a list that ends another buffer. */
void stl_nbt_copy_items(nbt_list *list, const nbt_list *other);

/* Takes text as it is stored. */
void stl_nbt_copy_text(byte_buffer *out, const char *name, text_span stored);
void stl_nbt_copy_member(byte_buffer *out, const nbt_tag *member);

/* Copies a compound's members but for those named in a list that ends with NULL. */
void stl_nbt_copy_except(byte_buffer *out, const nbt_tag *compound, const char *const *names);

#endif
