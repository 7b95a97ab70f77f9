#include "format/block_entity.h"

#include "base/error.h"
#include "base/utf8.h"
#include "block/state.h"

/* DataVersions. */
enum { SIGNS_GAIN_A_BACK = 3439, TEXT_STOPS_BEING_JSON = 4290 };

enum { SECTION_SIGN = 0xa7 }; /* It starts a colour code, and cannot be escaped. */

static bool is_plain_text(const char *text) {
    while (*text) {
        int32_t character = stl_utf8_take(&text);
        if (character < ' ' || character == SECTION_SIGN) return false;
    }
    return true;
}

settle_status stl_sign_read(const settle_sign *given, sign_text *sign, settle_error *error) {
    sign->position = given->position;
    for (int i = 0; i < SIGN_LINES; i++) {
        const char *line = given->lines[i] ? given->lines[i] : "";
        if (strlen(line) > LONGEST_SIGN_LINE)
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "a sign's line is longer than %d bytes",
                        LONGEST_SIGN_LINE);
        if (!is_plain_text(line))
            return FAIL(error, SETTLE_ERROR_ARGUMENT,
                        "a sign's line is not UTF-8, or holds a control character or a section sign");
        memcpy(sign->lines[i], line, strlen(line) + 1);
    }
    return SETTLE_OK;
}

static void put_line(byte_buffer *out, const char *line, int32_t data_version) {
    char json[2 * LONGEST_SIGN_LINE + sizeof "\"\""], *end = json;
    *end++ = '"';
    for (const char *next = line; *next; *end++ = *next++)
        if (*next == '"' || *next == '\\') *end++ = '\\';
    memcpy(end, "\"", 2);
    stl_nbt_put_text(out, data_version < TEXT_STOPS_BEING_JSON ? json : line);
}

static void put_side(byte_buffer *out, const char *name, const sign_text *sign, int32_t data_version) {
    stl_nbt_put_header(out, NBT_COMPOUND, name);
    stl_nbt_put_list(out, "messages", NBT_STRING, SIGN_LINES);
    for (int i = 0; i < SIGN_LINES; i++) put_line(out, sign ? sign->lines[i] : "", data_version);
    stl_nbt_put_string(out, "color", "black");
    stl_nbt_put_int(out, NBT_BYTE, "has_glowing_text", 0);
    stl_nbt_end(out);
}

/* Waxed, so that no player's words end up on a sign that undo takes away. */
static void put_sign(byte_buffer *out, const sign_text *sign, int32_t data_version) {
    static const char *const OLD_NAMES[SIGN_LINES] = {"Text1", "Text2", "Text3", "Text4"};
    if (data_version >= SIGNS_GAIN_A_BACK) {
        put_side(out, "front_text", sign, data_version);
        put_side(out, "back_text", NULL, data_version);
        stl_nbt_put_int(out, NBT_BYTE, "is_waxed", 1);
        return;
    }
    for (int i = 0; i < SIGN_LINES; i++) {
        stl_nbt_put_header(out, NBT_STRING, OLD_NAMES[i]);
        put_line(out, sign ? sign->lines[i] : "", data_version);
    }
}

void stl_block_entity_write(nbt_list *list, settle_position position, settle_state state,
                            const sign_text *sign, int32_t data_version) {
    stl_nbt_add_item(list);
    stl_nbt_put_id(list->out, "id", stl_block_entity_id(state, data_version));
    stl_nbt_put_int(list->out, NBT_INT, "x", position.x);
    stl_nbt_put_int(list->out, NBT_INT, "y", position.y);
    stl_nbt_put_int(list->out, NBT_INT, "z", position.z);
    if (is_sign(state)) put_sign(list->out, sign, data_version);
    stl_nbt_end(list->out);
}

bool stl_block_entity_is_filled(const nbt_tag *entity) {
    static const char *const LISTS[] = {"Items", "Bees", "bees"}, *const ITEMS[] = {"Book", "RecordItem",
                                                                                    "item"};
    for (size_t i = 0; i < LENGTH(LISTS); i++)
        if (stl_nbt_find_compounds(entity, LISTS[i])) return true;
    for (size_t i = 0; i < LENGTH(ITEMS); i++)
        if (stl_nbt_find(entity, ITEMS[i], NBT_COMPOUND)) return true;
    return false;
}
