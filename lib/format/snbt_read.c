#include <math.h>

#include "base/utf8.h"
#include "format/snbt.h"

#define DIGITS "0123456789"
static const char BLANKS[] = " \t\r\n",
                  WORD[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_-.+" DIGITS;

/* There are two levels more round an entity in a chunk. */
enum { DEEPEST = NBT_MAX_DEPTH - 4, LONGEST_NUMBER = 40 };

typedef struct {
    const char *next;
    byte_buffer *out;
} snbt_reader;

/* Each of these appends a payload and returns its type, or NBT_END if the text is malformed. */
static nbt_type read_value(snbt_reader *reader, int depth);

static bool take(snbt_reader *reader, char punctuation) {
    reader->next += strspn(reader->next, BLANKS);
    if (*reader->next != punctuation) return false;
    reader->next++;
    return true;
}

static nbt_type read_string(snbt_reader *reader) {
    bool is_quoted = take(reader, '"') || take(reader, '\'');
    const char *start = reader->next, *end = is_quoted ? start : start + strspn(start, WORD);
    for (; is_quoted && *end != start[-1]; end += 1 + (*end == '\\'))
        if (!*end || (*end == '\\' && !end[1])) return NBT_END;
    size_t length = end - start < UINT16_MAX ? (size_t)(end - start) : UINT16_MAX;
    bytes_append_be(reader->out, length, 2);
    bytes_append(reader->out, start, length);
    reader->next = end + is_quoted;
    return is_quoted || length ? NBT_STRING : NBT_END;
}

/* strtod() would go by the locale. */
static double take_digits(const char **next, int *count) {
    double sign = **next == '-' ? -1 : 1, value = 0;
    *next += **next == '-' || **next == '+';
    for (*count = 0; **next >= '0' && **next <= '9'; ++*count) value = value * 10 + (*(*next)++ - '0');
    return sign * value;
}

static nbt_type read_number(snbt_reader *reader) {
    static const char SUFFIXES[] = {
        [NBT_BYTE] = 'b', [NBT_SHORT] = 's', [NBT_LONG] = 'l', [NBT_FLOAT] = 'f', [NBT_DOUBLE] = 'd'};
    const char *next = reader->next, *end = next + strspn(next, WORD);
    int digits, places;
    double value = take_digits(&next, &digits);
    nbt_type type = *next == '.' ? NBT_DOUBLE : NBT_INT;
    if (*next == '.' && next++) {
        double fraction = take_digits(&next, &places);
        value += copysign(fraction / pow(10, places), value);
    }
    if (lower_case(*next) == 'e' && next++)
        value *= pow(10, fmin(take_digits(&next, &places), LONGEST_NUMBER));
    for (nbt_type marked = NBT_BYTE; marked <= NBT_DOUBLE && next + 1 == end; marked++)
        if (lower_case(*next) == SUFFIXES[marked]) type = marked, next++;
    if (!digits || next != end || end - reader->next > LONGEST_NUMBER) return read_string(reader);
    reader->next = end;
    uint8_t *added = bytes_extend(reader->out, NBT_NUMBER_SIZE[type]);
    if (added && type == NBT_DOUBLE) store_double(added, value);
    if (added && type == NBT_FLOAT) store_float(added, (float)fmax(fmin(value, 1e38), -1e38));
    if (added && type < NBT_FLOAT)
        store_be(added, (uint64_t)(int64_t)fmax(fmin(value, 9e18), -9e18), NBT_NUMBER_SIZE[type]);
    return type;
}

static void patch(byte_buffer *out, size_t offset, uint64_t value, int size) {
    if (!out->failed) store_be(out->items + offset, value, size);
}

static nbt_type read_compound(snbt_reader *reader, int depth) {
    for (bool is_first = true; !take(reader, '}'); is_first = false) {
        size_t header = reader->out->count;
        bytes_append_be(reader->out, 0, 1);
        if (!(is_first || take(reader, ',')) || !read_string(reader) || !take(reader, ':')) return NBT_END;
        nbt_type type = read_value(reader, depth);
        if (!type) return NBT_END;
        patch(reader->out, header, type, 1);
    }
    stl_nbt_end(reader->out);
    return NBT_COMPOUND;
}

static nbt_type read_list(snbt_reader *reader, int depth) {
    const char *mark = reader->next;
    nbt_type item = !*mark || mark[1] != ';' ? NBT_END
                    : *mark == 'B'           ? NBT_BYTE
                    : *mark == 'L'           ? NBT_LONG
                                             : NBT_INT;
    nbt_type whole = !item ? NBT_LIST : item == NBT_BYTE ? NBT_BYTES : item == NBT_INT ? NBT_INTS : NBT_LONGS;
    reader->next += item ? 2 : 0;
    bytes_append_be(reader->out, 0, item ? 4 : 5);
    size_t first = reader->out->count, length = 0;
    for (bool is_first = true; !take(reader, ']'); is_first = false) {
        size_t start = reader->out->count;
        nbt_type type = is_first || take(reader, ',') ? read_value(reader, depth) : NBT_END;
        if (!type) return NBT_END;
        if (!item) item = type;
        length += type == item;
        if (type != item) reader->out->count = start;
    }
    if (whole == NBT_LIST) patch(reader->out, first - 5, item, 1);
    patch(reader->out, first - 4, length, 4);
    return whole;
}

static nbt_type read_value(snbt_reader *reader, int depth) {
    if (depth == DEEPEST) return NBT_END;
    if (take(reader, '{')) return read_compound(reader, depth + 1);
    return take(reader, '[') ? read_list(reader, depth + 1) : read_number(reader);
}

bool stl_snbt_read(const char *text, byte_buffer *out) {
    snbt_reader reader = {text, out};
    return read_value(&reader, 0) == NBT_COMPOUND && !reader.next[strspn(reader.next, BLANKS)];
}
