#include "block/text.h"

#include <stdio.h>

#include "base/error.h"
#include "base/suggest.h"
#include "block/state.h"

static bool is_before(const char *name, text_span span) {
    size_t i = 0;
    while (i < span.length && name[i] && name[i] == span.text[i]) i++;
    return i < span.length && (unsigned char)name[i] <= (unsigned char)span.text[i];
}

block_id stl_block_seek(text_span name) {
    int low = BLOCK_UNKNOWN + 1, high = BLOCK_COUNT;
    while (low < high) {
        int middle = (low + high) / 2;
        if (is_before(stl_block_kinds[middle].name, name))
            low = middle + 1;
        else
            high = middle;
    }
    return (block_id)low;
}

block_id stl_block_find(text_span name) {
    name = without_namespace(name);
    block_id block = stl_block_seek(name);
    if (block < BLOCK_COUNT && span_is(name, stl_block_kinds[block].name)) return block;
    for (const block_rename *rename = stl_block_renames; rename->former; rename++)
        if (span_is(name, rename->former)) return (block_id)rename->block;
    return BLOCK_UNKNOWN;
}

const char *stl_block_name(block_id block, int32_t data_version) {
    for (const block_rename *rename = stl_block_renames; rename->former; rename++)
        if (rename->block == block && data_version < rename->until) return rename->former;
    return stl_block_kinds[block].name;
}

bool stl_state_set_named(settle_state *state, text_span property, text_span value) {
    for (int i = 0; i < kind_of(*state)->field_count; i++) {
        const block_field *field = field_of(*state, i);
        if (!span_is(property, stl_property_names[field->property])) continue;
        for (int j = 0; j < field->value_count; j++) {
            value_id candidate = (value_id)stl_field_values[field->first_value + j];
            if (!span_is(value, stl_value_names[candidate])) continue;
            *state = stl_state_with(*state, (property_id)field->property, candidate);
            return true;
        }
    }
    return false;
}

static char *append(char *end, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(end, text, length + 1) + length;
}

void stl_state_print(settle_state state, int32_t data_version, char text[SETTLE_STATE_TEXT_SIZE]) {
    char *end = append(append(text, NAMESPACE), stl_block_name(id_of(state), data_version));
    int printed = 0;
    for (int i = 0; i < kind_of(state)->field_count; i++) {
        const block_field *field = field_of(state, i);
        if (field->since > data_version) continue;
        end = append(append(end, printed++ ? "," : "["), stl_property_names[field->property]);
        end = append(append(end, "="), stl_value_names[field_value(field, state)]);
    }
    if (printed) append(end, "]");
}

settle_status stl_data_version_check(int32_t data_version, settle_error *error) {
    return check_range("the DataVersion", data_version, SETTLE_OLDEST_DATA_VERSION,
                       SETTLE_NEWEST_DATA_VERSION, error);
}

static const char BLANKS[] = " \t";

/* Takes the next word, and stops on the punctuation after it. */
static text_span take_word(const char **cursor) {
    text_span word = {*cursor + strspn(*cursor, BLANKS), 0};
    word.length = strcspn(word.text, "[]=, \t");
    *cursor = word.text + word.length + strspn(word.text + word.length, BLANKS);
    return word;
}

static bool take(const char **cursor, char punctuation) {
    if (**cursor != punctuation) return false;
    *cursor += 1 + strspn(*cursor + 1, BLANKS);
    return true;
}

static settle_status malformed(const char *text, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "'%s' is not of the form block[property=value,...]", text);
}

typedef struct {
    char text[64];
} short_name;

static short_name shorten(text_span span) {
    short_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)span.length, span.text);
    return name;
}

settle_status stl_block_refuse(text_span name, settle_error *error) {
    short_name typed = shorten(without_namespace(name));
    suggestion found = {.typed = typed.text};
    for (int block = BLOCK_UNKNOWN + 1; error && block < BLOCK_COUNT; block++)
        consider(&found, stl_block_kinds[block].name);
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no block called '%s'; did you mean %s?",
                shorten(name).text, found.nearest ? found.nearest : "");
}

static settle_status refuse_property(settle_state state, text_span property, text_span value,
                                     settle_error *error) {
    short_name typed[] = {shorten(property), shorten(value)};
    suggestion names = {.typed = typed[0].text}, values = {.typed = typed[1].text};
    for (int i = 0; i < kind_of(state)->field_count; i++)
        consider(&names, stl_property_names[field_of(state, i)->property]);
    for (int i = 0; i < kind_of(state)->field_count; i++) {
        const block_field *field = field_of(state, i);
        for (int j = 0; stl_property_names[field->property] == names.nearest && j < field->value_count; j++)
            consider(&values, stl_value_names[stl_field_values[field->first_value + j]]);
    }
    if (!values.nearest)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s cannot have %s=%s; it has no properties",
                    kind_of(state)->name, typed[0].text, typed[1].text);
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s cannot have %s=%s; did you mean %s=%s?",
                kind_of(state)->name, typed[0].text, typed[1].text, names.nearest, values.nearest);
}

settle_status settle_state_parse(const char *text, settle_state *state, settle_error *error) {
    REQUIRE(text, error);
    REQUIRE(state, error);
    const char *cursor = text;
    text_span name = take_word(&cursor);
    settle_state parsed = stl_block_find(name);
    if (parsed == BLOCK_UNKNOWN) return stl_block_refuse(name, error);
    if (take(&cursor, '[') && !take(&cursor, ']')) {
        do {
            text_span property = take_word(&cursor);
            if (!take(&cursor, '=')) return malformed(text, error);
            text_span value = take_word(&cursor);
            if (!stl_state_set_named(&parsed, property, value))
                return refuse_property(parsed, property, value, error);
        } while (take(&cursor, ','));
        if (!take(&cursor, ']')) return malformed(text, error);
    }
    if (*cursor) return malformed(text, error);
    *state = parsed;
    return SETTLE_OK;
}

settle_status settle_state_format(settle_state state, int32_t data_version, char text[SETTLE_STATE_TEXT_SIZE],
                                  settle_error *error) {
    REQUIRE(text, error);
    TRY(stl_data_version_check(data_version, error));
    if (!stl_state_is_known(state)) return FAIL(error, SETTLE_ERROR_ARGUMENT, "%u is no block state", state);
    stl_state_print(stl_state_for_version(state, data_version), data_version, text);
    return SETTLE_OK;
}
