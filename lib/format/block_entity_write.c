#include "format/block_entity.h"

#include "block/state.h"

/* DataVersions. */
enum { SIGNS_GAIN_A_BACK = 3439, ITEMS_GAIN_COMPONENTS = 3818, TEXT_STOPS_BEING_JSON = 4290 };

static void put_component(byte_buffer *out, const char *text, int32_t data_version) {
    char json[2 * LONGEST_PAGE + sizeof "\"\""], *end = json;
    *end++ = '"';
    for (const char *next = text; *next; next++) {
        if (strchr("\"\\\n", *next)) *end++ = '\\';
        *end++ = (char)(*next == '\n' ? 'n' : *next);
    }
    memcpy(end, "\"", 2);
    stl_nbt_put_text(out, data_version >= TEXT_STOPS_BEING_JSON ? text : json);
}

static void put_side(byte_buffer *out, const char *name, const settle_sign *sign, int32_t data_version) {
    stl_nbt_put_header(out, NBT_COMPOUND, name);
    stl_nbt_put_list(out, "messages", NBT_STRING, SIGN_LINES);
    for (int i = 0; i < SIGN_LINES; i++) put_component(out, sign ? sign->lines[i] : "", data_version);
    stl_nbt_put_string(out, "color", "black");
    stl_nbt_put_int(out, NBT_BYTE, "has_glowing_text", 0);
    stl_nbt_end(out);
}

/* Waxed, so that no player's words end up on a sign that undo takes away. */
static void put_sign(byte_buffer *out, const settle_sign *sign, int32_t data_version) {
    static const char *const OLD_NAMES[SIGN_LINES] = {"Text1", "Text2", "Text3", "Text4"};
    if (data_version >= SIGNS_GAIN_A_BACK) {
        put_side(out, "front_text", sign, data_version);
        put_side(out, "back_text", NULL, data_version);
        stl_nbt_put_int(out, NBT_BYTE, "is_waxed", 1);
        return;
    }
    for (int i = 0; i < SIGN_LINES; i++) {
        stl_nbt_put_header(out, NBT_STRING, OLD_NAMES[i]);
        put_component(out, sign ? sign->lines[i] : "", data_version);
    }
}

static void put_item(byte_buffer *out, settle_item item, int32_t data_version) {
    bool is_old = data_version < ITEMS_GAIN_COMPONENTS;
    stl_nbt_put_id(out, "id", item.id);
    stl_nbt_put_int(out, is_old ? NBT_BYTE : NBT_INT, is_old ? "Count" : "count", (int32_t)item.count);
}

static void put_items(byte_buffer *out, const settle_chest *chest, int32_t data_version) {
    nbt_list list = stl_nbt_open_list(out, "Items");
    for (uint32_t slot = 0; slot < chest->item_count; slot++) {
        stl_nbt_add_item(&list);
        stl_nbt_put_int(out, NBT_BYTE, "Slot", (int32_t)slot);
        put_item(out, chest->items[slot], data_version);
        stl_nbt_end(out);
    }
}

static void put_old_book(byte_buffer *out, const settle_book *book, int32_t data_version) {
    stl_nbt_put_header(out, NBT_COMPOUND, "tag");
    stl_nbt_put_string(out, "title", book->title);
    stl_nbt_put_string(out, "author", book->author);
    stl_nbt_put_int(out, NBT_BYTE, "resolved", 1);
    stl_nbt_put_list(out, "pages", NBT_STRING, book->page_count);
    for (uint32_t i = 0; i < book->page_count; i++) put_component(out, book->pages[i], data_version);
    stl_nbt_end(out);
}

static void put_new_book(byte_buffer *out, const settle_book *book, int32_t data_version) {
    stl_nbt_put_header(out, NBT_COMPOUND, "components");
    stl_nbt_put_header(out, NBT_COMPOUND, BOOK_COMPONENT);
    stl_nbt_put_header(out, NBT_COMPOUND, "title");
    stl_nbt_put_string(out, "raw", book->title);
    stl_nbt_end(out);
    stl_nbt_put_string(out, "author", book->author);
    stl_nbt_put_int(out, NBT_BYTE, "resolved", 1);
    nbt_list pages = stl_nbt_open_list(out, "pages");
    for (uint32_t i = 0; i < book->page_count; i++) {
        stl_nbt_add_item(&pages);
        stl_nbt_put_header(out, NBT_STRING, "raw");
        put_component(out, book->pages[i], data_version);
        stl_nbt_end(out);
    }
    stl_nbt_end(out);
    stl_nbt_end(out);
}

static void put_book(byte_buffer *out, const settle_book *book, int32_t data_version) {
    stl_nbt_put_int(out, NBT_INT, "Page", 0);
    stl_nbt_put_header(out, NBT_COMPOUND, "Book");
    put_item(out, (settle_item){.id = "written_book", .count = 1}, data_version);
    (data_version < ITEMS_GAIN_COMPONENTS ? put_old_book : put_new_book)(out, book, data_version);
    stl_nbt_end(out);
}

void stl_block_entity_put(byte_buffer *out, settle_position position, settle_state state, const extras *given,
                          int32_t data_version) {
    const settle_chest *chest = stl_extras_chest(given, position);
    const settle_book *book = stl_extras_book(given, position);
    if (is_sign(state)) put_sign(out, stl_extras_sign(given, position), data_version);
    if (chest) put_items(out, chest, data_version);
    if (book) put_book(out, book, data_version);
}

void stl_stock_write(byte_buffer *out, const extras *given) {
    nbt_list list = stl_nbt_open_list(out, "Stock");
    for (size_t i = 0; i < given->chests.count; i++) {
        stl_nbt_add_item(&list);
        stl_nbt_put_position(out, "Pos", given->chests.items[i].position);
        put_items(out, &given->chests.items[i], ITEMS_GAIN_COMPONENTS);
        stl_nbt_end(out);
    }
    for (size_t i = 0; i < given->books.count; i++) {
        stl_nbt_add_item(&list);
        stl_nbt_put_position(out, "Pos", given->books.items[i].position);
        stl_nbt_put_string(out, "title", given->books.items[i].title);
        stl_nbt_put_string(out, "author", given->books.items[i].author);
        stl_nbt_end(out);
    }
}
