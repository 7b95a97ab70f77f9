#include "block/extras.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/utf8.h"

enum { SECTION_SIGN = 0xa7 }; /* It starts a colour code, and cannot be escaped. */
enum { MOST_PAGES = 100, LONGEST_ID = 64 };

/* The first of each is the default. */
static const char *const PROFESSIONS[] = {"none",          "armorer",   "butcher",     "cartographer",
                                          "cleric",        "farmer",    "fisherman",   "fletcher",
                                          "leatherworker", "librarian", "mason",       "nitwit",
                                          "shepherd",      "toolsmith", "weaponsmith", NULL};
static const char *const ATTIRES[] = {"plains", "desert", "jungle", "savanna",
                                      "snow",   "swamp",  "taiga",  NULL};

settle_status stl_text_check(const char *what, const char *text, bool may_break_lines, settle_error *error) {
    while (*text) {
        int32_t character = stl_utf8_take(&text);
        if (character < 0) return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s is not UTF-8", what);
        if (character == SECTION_SIGN)
            return FAIL(error, SETTLE_ERROR_ARGUMENT,
                        "%s holds a section sign, which the game would take for a colour code", what);
        if (character < ' ' && !(may_break_lines && character == '\n'))
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s holds a control character", what);
    }
    return SETTLE_OK;
}

size_t stl_text_length(const char *text) {
    size_t length = 0;
    while (*text) length += stl_utf8_take(&text) >= FIRST_PAIRED ? 2 : 1;
    return length;
}

/* Returns NULL, having freed the memory, if it cannot be kept. */
static void *own(extras *kept, void *memory) {
    if (memory && PUSH(kept->owned, memory)) return memory;
    free(memory);
    return NULL;
}

static settle_status keep_text(extras *kept, const char *what, size_t longest, const char **text,
                               settle_error *error) {
    if (!*text) *text = "";
    if (strlen(*text) > longest)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s is longer than %zu bytes", what, longest);
    TRY(stl_text_check(what, *text, longest == LONGEST_PAGE, error));
    *text = own(kept, stl_text_copy(*text));
    return *text ? SETTLE_OK : FAIL_MEMORY(error);
}

/* Gives the place in a list for a position: the one that it has, or else a new one at the end. */
static bool find_place(index_map *numbers, settle_position position, size_t *count, size_t *place) {
    int32_t number = stl_map_get(numbers, position_key(position));
    *place = number < 0 ? *count : (size_t)number;
    if (number < 0 && !stl_map_add(numbers, position_key(position), (int32_t)*count)) return false;
    *count += number < 0;
    return true;
}

static settle_status add_sign(extras *kept, settle_sign sign, settle_error *error) {
    TRY(check_position(sign.position, error));
    for (int i = 0; i < SIGN_LINES; i++)
        TRY(keep_text(kept, "a sign's line", LONGEST_SIGN_LINE, &sign.lines[i], error));
    size_t place;
    if (!RESERVE(kept->signs, 1) ||
        !find_place(&kept->sign_numbers, sign.position, &kept->signs.count, &place))
        return FAIL_MEMORY(error);
    kept->signs.items[place] = sign;
    return SETTLE_OK;
}

static settle_status keep_item(extras *kept, settle_item *item, settle_error *error) {
    REQUIRE(item->id, error);
    TRY(check_reserved(item->reserved, error));
    item->id = without_namespace(span_of(item->id)).text;
    if (!*item->id || item->id[strspn(item->id, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "'%s' is not the name of one of the game's items",
                    item->id);
    TRY(check_range("the count of an item", item->count, 1, LARGEST_STACK, error));
    return keep_text(kept, "the name of an item", LONGEST_ID, &item->id, error);
}

static settle_status add_chest(extras *kept, settle_chest chest, settle_error *error) {
    TRY(check_position(chest.position, error));
    TRY(check_range("the number of items in a chest", chest.item_count, 1, CHEST_SLOTS, error));
    REQUIRE(chest.items, error);
    settle_item *items = own(kept, malloc(chest.item_count * sizeof *items));
    if (!items) return FAIL_MEMORY(error);
    chest.items = memcpy(items, chest.items, chest.item_count * sizeof *items);
    for (uint32_t i = 0; i < chest.item_count; i++) TRY(keep_item(kept, &items[i], error));
    size_t place;
    if (!RESERVE(kept->chests, 1) ||
        !find_place(&kept->chest_numbers, chest.position, &kept->chests.count, &place))
        return FAIL_MEMORY(error);
    kept->chests.items[place] = chest;
    return SETTLE_OK;
}

static settle_status add_book(extras *kept, settle_book book, settle_error *error) {
    TRY(check_position(book.position, error));
    TRY(check_range("the number of pages in a book", book.page_count, 1, MOST_PAGES, error));
    REQUIRE(book.pages, error);
    TRY(keep_text(kept, "a book's title", LONGEST_SIGN_LINE, &book.title, error));
    TRY(check_range("the length of a book's title", (double)stl_text_length(book.title), 0, LONGEST_TITLE,
                    error));
    TRY(keep_text(kept, "a book's author", LONGEST_SIGN_LINE, &book.author, error));
    const char **pages = own(kept, malloc(book.page_count * sizeof *pages));
    if (!pages) return FAIL_MEMORY(error);
    book.pages = memcpy(pages, book.pages, book.page_count * sizeof *pages);
    for (uint32_t i = 0; i < book.page_count; i++)
        TRY(keep_text(kept, "a book's page", LONGEST_PAGE, &pages[i], error));
    size_t place;
    if (!RESERVE(kept->books, 1) ||
        !find_place(&kept->book_numbers, book.position, &kept->books.count, &place))
        return FAIL_MEMORY(error);
    kept->books.items[place] = book;
    return SETTLE_OK;
}

static settle_status choose(const char *const *names, const char *what, const char **name,
                            settle_error *error) {
    while (*name && *names && !span_is(without_namespace(span_of(*name)), *names)) names++;
    if (!*names) return FAIL(error, SETTLE_ERROR_ARGUMENT, "'%s' is no villager's %s", *name, what);
    *name = *names;
    return SETTLE_OK;
}

static settle_status add_entity(extras *kept, settle_entity entity, settle_error *error) {
    TRY(check_position(entity.position, error));
    REQUIRE(entity.id, error);
    const entity_kind *kind = stl_entity_find(span_of(entity.id));
    if (!kind || (kind->role != ROLE_CREATURE && kind->role != ROLE_SWIMMER))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no creature called '%s'", entity.id);
    entity.id = kind->name;
    if (!strcmp(entity.id, "villager")) {
        TRY(choose(PROFESSIONS, "profession", &entity.profession, error));
        TRY(choose(ATTIRES, "attire", &entity.attire, error));
    } else {
        entity.profession = entity.attire = NULL;
    }
    return PUSH(kept->entities, entity) ? SETTLE_OK : FAIL_MEMORY(error);
}

settle_status stl_extras_add(extras *kept, const settle_batch *batch, settle_error *error) {
    if ((batch->sign_count && !batch->signs) || (batch->chest_count && !batch->chests) ||
        (batch->book_count && !batch->books) || (batch->entity_count && !batch->entities))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "a batch counts items of a list that is NULL");
    for (uint32_t i = 0; i < batch->sign_count; i++) TRY(add_sign(kept, batch->signs[i], error));
    for (uint32_t i = 0; i < batch->chest_count; i++) TRY(add_chest(kept, batch->chests[i], error));
    for (uint32_t i = 0; i < batch->book_count; i++) TRY(add_book(kept, batch->books[i], error));
    for (uint32_t i = 0; i < batch->entity_count; i++) TRY(add_entity(kept, batch->entities[i], error));
    return SETTLE_OK;
}

void stl_extras_free(extras *kept) {
    for (size_t i = 0; i < kept->owned.count; i++) free(kept->owned.items[i]);
    free(kept->owned.items);
    free(kept->signs.items);
    free(kept->chests.items);
    free(kept->books.items);
    free(kept->entities.items);
    stl_map_free(&kept->sign_numbers);
    stl_map_free(&kept->chest_numbers);
    stl_map_free(&kept->book_numbers);
}

settle_batch stl_extras_batch(const extras *kept) {
    return (settle_batch){.size = sizeof(settle_batch),
                          .sign_count = (uint32_t)kept->signs.count,
                          .signs = kept->signs.items,
                          .chest_count = (uint32_t)kept->chests.count,
                          .chests = kept->chests.items,
                          .book_count = (uint32_t)kept->books.count,
                          .books = kept->books.items,
                          .entity_count = (uint32_t)kept->entities.count,
                          .entities = kept->entities.items};
}

const settle_sign *stl_extras_sign(const extras *kept, settle_position position) {
    int32_t number = stl_map_get(&kept->sign_numbers, position_key(position));
    return number < 0 ? NULL : &kept->signs.items[number];
}

const settle_chest *stl_extras_chest(const extras *kept, settle_position position) {
    int32_t number = stl_map_get(&kept->chest_numbers, position_key(position));
    return number < 0 ? NULL : &kept->chests.items[number];
}

const settle_book *stl_extras_book(const extras *kept, settle_position position) {
    int32_t number = stl_map_get(&kept->book_numbers, position_key(position));
    return number < 0 ? NULL : &kept->books.items[number];
}
