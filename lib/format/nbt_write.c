#include "format/nbt.h"

#include <stdio.h>

#include "base/utf8.h"

/* Java writes a character past U+FFFF as two surrogates of three bytes each. The game rejects a chunk that
 * has the four bytes of UTF-8. */
void stl_nbt_put_text(byte_buffer *out, const char *text) {
    size_t room = 2 * strlen(text);
    uint8_t *length = bytes_extend(out, 2 + room);
    if (!length) return;
    char *start = (char *)length + 2, *end = start;
    while (*text) {
        int32_t character = (uint8_t)*text < 0x80 ? *text++ : stl_utf8_take(&text);
        if (character >= FIRST_PAIRED) {
            end = stl_utf8_put(end, HIGH_SURROGATE + ((character - FIRST_PAIRED) >> 10));
            character = LOW_SURROGATE + (character & 0x3ff);
        }
        end = stl_utf8_put(end, character < 0 ? '?' : character);
    }
    store_be(length, (uint64_t)(end - start), 2);
    out->count -= room - (size_t)(end - start);
}

void stl_nbt_put_header(byte_buffer *out, nbt_type type, const char *name) {
    bytes_append_be(out, type, 1);
    stl_nbt_put_text(out, name);
}

void stl_nbt_put_int(byte_buffer *out, nbt_type type, const char *name, int32_t value) {
    stl_nbt_put_header(out, type, name);
    bytes_append_be(out, (uint32_t)value, type == NBT_BYTE ? 1 : type == NBT_SHORT ? 2 : 4);
}

void stl_nbt_put_string(byte_buffer *out, const char *name, const char *text) {
    stl_nbt_put_header(out, NBT_STRING, name);
    stl_nbt_put_text(out, text);
}

void stl_nbt_put_id(byte_buffer *out, const char *name, const char *without_namespace) {
    char id[SETTLE_STATE_TEXT_SIZE];
    snprintf(id, sizeof id, NAMESPACE "%s", without_namespace);
    stl_nbt_put_string(out, name, id);
}

void stl_nbt_put_uuid(byte_buffer *out, const uint8_t uuid[16]) {
    stl_nbt_put_header(out, NBT_INTS, "UUID");
    bytes_append_be(out, 4, 4);
    bytes_append(out, uuid, 16);
}

void stl_nbt_put_ints(byte_buffer *out, const char *name, const int32_t *ints, size_t count) {
    stl_nbt_put_header(out, NBT_INTS, name);
    bytes_append_be(out, count, 4);
    for (size_t i = 0; i < count; i++) bytes_append_be(out, (uint32_t)ints[i], 4);
}

void stl_nbt_put_position(byte_buffer *out, const char *name, settle_position position) {
    stl_nbt_put_ints(out, name, (const int32_t[]){position.x, position.y, position.z}, 3);
}

void stl_nbt_end(byte_buffer *out) {
    bytes_append_be(out, NBT_END, 1);
}

void stl_nbt_put_list(byte_buffer *out, const char *name, nbt_type type, uint32_t length) {
    stl_nbt_put_header(out, NBT_LIST, name);
    bytes_append_be(out, type, 1);
    bytes_append_be(out, length, 4);
}

nbt_list stl_nbt_open_list(byte_buffer *out, const char *name) {
    stl_nbt_put_list(out, name, NBT_END, 0);
    return (nbt_list){out, out->count - 4, 0};
}

void stl_nbt_add_item(nbt_list *list) {
    if (list->out->failed) return;
    uint8_t *length = list->out->items + list->length_offset;
    length[-1] = NBT_COMPOUND;
    store_be(length, ++list->length, 4);
}

void stl_nbt_copy_item(nbt_list *list, const nbt_tag *compound) {
    stl_nbt_add_item(list);
    bytes_append(list->out, compound->payload, compound->size);
}

void stl_nbt_copy_items(nbt_list *list, const nbt_list *other) {
    list->out->failed |= other->out->failed;
    if (list->out->failed) return;
    for (uint32_t i = 0; i < other->length; i++) stl_nbt_add_item(list);
    size_t start = other->length_offset + 4;
    bytes_append(list->out, other->out->items + start, other->out->count - start);
}

void stl_nbt_copy_text(byte_buffer *out, const char *name, text_span stored) {
    stl_nbt_put_header(out, NBT_STRING, name);
    bytes_append_be(out, stored.length, 2);
    bytes_append(out, stored.text, stored.length);
}

void stl_nbt_copy_member(byte_buffer *out, const nbt_tag *member) {
    size_t header = 3 + (size_t)member->name_length;
    bytes_append(out, member->payload - header, header + member->size);
}

void stl_nbt_copy_except(byte_buffer *out, const nbt_tag *compound, const char *const *names) {
    NBT_EACH (member, compound) {
        const char *const *name = names;
        while (*name && !span_is(nbt_name(member), *name)) name++;
        if (!*name) stl_nbt_copy_member(out, member);
    }
}
