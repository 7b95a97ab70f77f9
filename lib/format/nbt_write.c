#include "format/nbt.h"

static void put_text(byte_buffer *out, const char *text) {
    bytes_append_be(out, strlen(text), 2);
    bytes_append(out, text, strlen(text));
}

void stl_nbt_put_header(byte_buffer *out, nbt_type type, const char *name) {
    bytes_append_be(out, type, 1);
    put_text(out, name);
}

void stl_nbt_put_int(byte_buffer *out, nbt_type type, const char *name, int32_t value) {
    stl_nbt_put_header(out, type, name);
    bytes_append_be(out, (uint32_t)value, type == NBT_BYTE ? 1 : type == NBT_SHORT ? 2 : 4);
}

void stl_nbt_put_string(byte_buffer *out, const char *name, const char *text) {
    stl_nbt_put_header(out, NBT_STRING, name);
    put_text(out, text);
}

void stl_nbt_put_position(byte_buffer *out, const char *name, settle_position position) {
    stl_nbt_put_header(out, NBT_INTS, name);
    const int32_t ints[] = {3, position.x, position.y, position.z};
    for (size_t i = 0; i < LENGTH(ints); i++) bytes_append_be(out, (uint32_t)ints[i], 4);
}

void stl_nbt_end(byte_buffer *out) {
    bytes_append_be(out, NBT_END, 1);
}

nbt_list stl_nbt_open_list(byte_buffer *out, const char *name) {
    stl_nbt_put_header(out, NBT_LIST, name);
    bytes_append_be(out, NBT_END, 1);
    nbt_list list = {out, out->count, 0};
    bytes_append_be(out, 0, 4);
    return list;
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
