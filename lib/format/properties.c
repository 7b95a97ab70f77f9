#include "format/properties.h"

#include <stdlib.h>

#include "base/utf8.h"

static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf", BLANKS[] = " \t\f";

/* Reads the \uXXXX at the cursor, or returns -1. */
static int32_t take_unit(const char **cursor) {
    if (strncmp(*cursor, "\\u", 2) != 0 || strspn(*cursor + 2, "0123456789abcdefABCDEF") < 4) return -1;
    char digits[5] = "";
    memcpy(digits, *cursor + 2, 4);
    *cursor += 6;
    return (int32_t)strtol(digits, NULL, 16);
}

/* A byte that is not UTF-8 is Latin-1, as Java once had it. */
static int32_t take_character(const char **cursor) {
    int32_t unit = take_unit(cursor);
    if (unit >= HIGH_SURROGATE && unit < LOW_SURROGATE) {
        int32_t low = take_unit(cursor);
        bool pairs = low >= LOW_SURROGATE && low <= LAST_SURROGATE;
        return pairs ? FIRST_PAIRED + ((unit - HIGH_SURROGATE) << 10) + low - LOW_SURROGATE : '?';
    }
    if (unit >= 0) return unit;
    if (**cursor == '\\' && (*cursor)[1]) ++*cursor;
    uint8_t byte = (uint8_t) * *cursor;
    int32_t character = stl_utf8_take(cursor);
    return character < 0 ? byte : character;
}

static void read_line(const char *line, const char *key, path_text *value) {
    line += strspn(line, BLANKS);
    if (!spans_match((text_span){line, strcspn(line, "=: \t\f")}, span_of(key))) return;
    line += strlen(key) + strspn(line + strlen(key), BLANKS);
    if (*line == '=' || *line == ':') line += 1 + strspn(line + 1, BLANKS);
    char *end = value->text;
    while (*line && end + 4 < value->text + sizeof value->text)
        end = stl_utf8_put(end, take_character(&line));
    *end = '\0';
}

path_text stl_properties_get(text_span file, const char *key) {
    path_text value = {""};
    size_t mark = sizeof BYTE_ORDER_MARK - 1;
    size_t start = file.length >= mark && !memcmp(file.text, BYTE_ORDER_MARK, mark) ? mark : 0;
    for (size_t end = start; start < file.length; start = ++end) {
        while (end < file.length && file.text[end] != '\n' && file.text[end] != '\r') end++;
        if (end > start) read_line(stl_path("%.*s", (int)(end - start), file.text + start).text, key, &value);
    }
    return value;
}
