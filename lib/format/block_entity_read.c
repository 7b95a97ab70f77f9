/* Tells what players have stored from what a build stocked. */
#include "format/block_entity.h"

static text_span text_of(const nbt_tag *compound, const char *name) {
    return nbt_text(stl_nbt_find(compound, name, NBT_STRING));
}

static int64_t count_items(const nbt_tag *holder, text_span id) {
    const nbt_tag *items = stl_nbt_find_compounds(holder, "Items");
    int64_t count = 0;
    NBT_EACH (item, items)
        if (spans_match(text_of(item, "id"), id))
            count += stl_nbt_get_int(item, "count", stl_nbt_get_int(item, "Count", 1));
    return count;
}

/* An old game gives each tool a tag that says it is undamaged. */
static bool is_plain(const nbt_tag *item) {
    const nbt_tag *tag = stl_nbt_find(item, "tag", NBT_COMPOUND);
    return !stl_nbt_find(item, "components", NBT_COMPOUND) &&
           (!tag || (tag->span == 2 && stl_nbt_get_int(tag, "Damage", 1) == 0));
}

static bool has_other_items(const nbt_tag *entity, const nbt_tag *stock) {
    const nbt_tag *items = stl_nbt_find_compounds(entity, "Items");
    if (items && (!stock || nbt_length(items) > CHEST_SLOTS)) return true;
    NBT_EACH (item, items)
        if (!is_plain(item) ||
            count_items(entity, text_of(item, "id")) > count_items(stock, text_of(item, "id")))
            return true;
    return false;
}

static bool has_other_book(const nbt_tag *entity, const nbt_tag *stock) {
    const nbt_tag *book = stl_nbt_find(entity, "Book", NBT_COMPOUND);
    if (!book) return false;
    const nbt_tag *content =
        stl_nbt_find(stl_nbt_find(book, "components", NBT_COMPOUND), BOOK_COMPONENT, NBT_COMPOUND);
    if (!content) content = stl_nbt_find(book, "tag", NBT_COMPOUND);
    const nbt_tag *filterable = stl_nbt_find(content, "title", NBT_COMPOUND);
    return !stl_nbt_find(stock, "author", NBT_STRING) || !stl_nbt_find(content, "author", NBT_STRING) ||
           !spans_match(text_of(content, "author"), text_of(stock, "author")) ||
           !spans_match(filterable ? text_of(filterable, "raw") : text_of(content, "title"),
                        text_of(stock, "title"));
}

bool stl_block_entity_is_filled(const nbt_tag *entity, const nbt_tag *stock) {
    return has_other_items(entity, stock) || has_other_book(entity, stock) ||
           stl_nbt_find_compounds(entity, "Bees") || stl_nbt_find_compounds(entity, "bees") ||
           stl_nbt_find(entity, "RecordItem", NBT_COMPOUND) || stl_nbt_find(entity, "item", NBT_COMPOUND);
}
