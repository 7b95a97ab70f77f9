/* The names of blocks, properties and values. */
#ifndef STL_TEXT_H
#define STL_TEXT_H

#include <string.h>

#include "block/facts.h"

#define NAMESPACE "minecraft:"

/* Text that need not end in a zero byte. */
typedef struct {
    const char *text;
    size_t length;
} text_span;

static inline text_span span_of(const char *text) {
    return (text_span){text, strlen(text)};
}

static inline bool spans_match(text_span a, text_span b) {
    return a.length == b.length && !memcmp(a.text, b.text, a.length);
}

static inline bool span_is(text_span span, const char *text) {
    return spans_match(span, span_of(text));
}

static inline bool span_ends_with(text_span span, const char *ending) {
    size_t length = strlen(ending);
    return span.length >= length && !memcmp(span.text + span.length - length, ending, length);
}

static inline text_span without_namespace(text_span name) {
    size_t length = sizeof NAMESPACE - 1;
    if (name.length < length || memcmp(name.text, NAMESPACE, length) != 0) return name;
    return (text_span){name.text + length, name.length - length};
}

/* The first block whose name is not before this one in order, or BLOCK_COUNT. Takes no namespace. */
block_id stl_block_seek(text_span name);

/* By its present or former name; BLOCK_UNKNOWN if there is none. */
block_id stl_block_find(text_span name);

/* Fails, and names the block that is nearest. */
settle_status stl_block_refuse(text_span name, settle_error *error);

/* Without its namespace. */
const char *stl_block_name(block_id block, int32_t data_version);

/* Returns false, and leaves the state alone, if the block has no such property or value. */
bool stl_state_set_named(settle_state *state, text_span property, text_span value);

/* The block must exist in that version. */
void stl_state_print(settle_state state, int32_t data_version, char text[SETTLE_STATE_TEXT_SIZE]);

settle_status stl_data_version_check(int32_t data_version, settle_error *error);

#endif
