#include <math.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "format/snbt.h"

static int32_t three_byte_character(const uint8_t *bytes) {
    return (bytes[0] & 15) << 12 | (bytes[1] & 63) << 6 | (bytes[2] & 63);
}

/* A line break occurs only in the text of versions that have an escape for it. */
static void put_quoted(byte_buffer *out, text_span stored) {
    const uint8_t *next = (const uint8_t *)stored.text, *end = next + stored.length;
    bytes_append(out, "\"", 1);
    while (next < end) {
        if (end - next >= 6 && next[0] == 0xed && (next[1] & 0xf0) == 0xa0) {
            char whole[4];
            stl_utf8_put(whole, FIRST_PAIRED + ((three_byte_character(next) - HIGH_SURROGATE) << 10) +
                                    three_byte_character(next + 3) - LOW_SURROGATE);
            bytes_append(out, whole, sizeof whole);
            next += 6;
            continue;
        }
        if (*next == '"' || *next == '\\' || *next == '\n') bytes_append(out, "\\", 1);
        bytes_append_be(out, *next == '\n' ? 'n' : *next, 1);
        next++;
    }
    bytes_append(out, "\"", 1);
}

/* To three places, which is more than we use, and with a point whatever the locale. */
static void put_real(byte_buffer *out, double value, char suffix) {
    double thousandths = round(fabs(value) * 1000);
    stl_bytes_print(out, "%s%.0f.%03d%c", value < 0 ? "-" : "", floor(thousandths / 1000),
                    (int)fmod(thousandths, 1000), suffix);
}

/* Returns the size of the number, or 0 if that is no type that we write. */
static size_t put_number(byte_buffer *out, uint8_t type, const uint8_t *payload) {
    switch (type) {
    case NBT_BYTE: stl_bytes_print(out, "%db", (int8_t)*payload); return 1;
    case NBT_SHORT: stl_bytes_print(out, "%ds", (int16_t)load_be16(payload)); return 2;
    case NBT_INT: stl_bytes_print(out, "%d", (int32_t)load_be32(payload)); return 4;
    case NBT_FLOAT: put_real(out, load_float(payload), 'f'); return 4;
    case NBT_DOUBLE: put_real(out, load_double(payload), 'd'); return 8;
    default: return 0;
    }
}

static void put_tag(byte_buffer *out, const nbt_tag *tag) {
    static const char PLAIN[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    if (tag->type == NBT_STRING) put_quoted(out, nbt_text(tag));
    if (tag->type == NBT_STRING || put_number(out, tag->type, tag->payload)) return;
    bool is_compound = tag->type == NBT_COMPOUND;
    stl_bytes_print(out, "%s", is_compound ? "{" : tag->type == NBT_INTS ? "[I;" : "[");
    NBT_EACH (child, tag) {
        if (child != tag + 1) bytes_append(out, ",", 1);
        text_span name = nbt_name(child);
        size_t plain = 0;
        while (plain < name.length && strchr(PLAIN, name.text[plain])) plain++;
        if (plain == name.length)
            bytes_append(out, name.text, name.length);
        else
            put_quoted(out, name);
        if (is_compound) bytes_append(out, ":", 1);
        put_tag(out, child);
    }
    if (!is_compound && tag->span == 1) {
        const uint8_t *next = nbt_array(tag);
        for (uint32_t i = 0; i < nbt_length(tag); i++) {
            if (i) bytes_append(out, ",", 1);
            next += put_number(out, tag->type == NBT_INTS ? NBT_INT : tag->payload[0], next);
        }
    }
    bytes_append(out, is_compound ? "}" : "]", 1);
}

byte_buffer *stl_snbt_begin(snbt_writer *writer) {
    bytes_clear(&writer->nbt);
    stl_nbt_put_header(&writer->nbt, NBT_COMPOUND, "");
    return &writer->nbt;
}

const char *stl_snbt_finish(snbt_writer *writer) {
    stl_nbt_end(&writer->nbt);
    writer->failed |= writer->nbt.failed ||
                      stl_nbt_read(writer->nbt.items, writer->nbt.count, &writer->index, NULL) != SETTLE_OK;
    if (writer->failed || writer->index.count == 1) return "";
    bytes_clear(&writer->text);
    put_tag(&writer->text, writer->index.items);
    bytes_append(&writer->text, "", 1);
    writer->failed = writer->text.failed;
    return writer->failed ? "" : (const char *)writer->text.items;
}

void stl_snbt_free(snbt_writer *writer) {
    free(writer->nbt.items);
    free(writer->text.items);
    free(writer->index.items);
}
