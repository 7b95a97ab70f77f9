/* The goods and books that a build brings, and what undo makes of them. */
#include "support/game.h"

static const int32_t VERSIONS[] = {V1_16, V1_20, V1_21_4, V26_1};
static const settle_item GOODS[] = {{"minecraft:bread", 5, 0}, {"wheat", 64, 0}, {"bread", 2, 0}};
static const char *const PAGES[] = {"One\n\"two\"", "Three"};
static const settle_chest CHEST = {{0, 65, 0}, LENGTH(GOODS), GOODS};
static const settle_book BOOK = {{1, 65, 0}, LENGTH(PAGES), PAGES, "Annals", "The villagers"};

static settle_status stock(settle_world *world, settle_chest chest, settle_book book) {
    save_take(world, 0, 65, 0, "chest");
    save_take(world, 1, 65, 0, "lectern[has_book=true]");
    settle_world_take_blocks(world,
                             BATCH(.chest_count = 1, .chests = &chest, .book_count = 1, .books = &book));
    return settle_world_save(world, &error);
}

static void start(int32_t version) {
    fixture_version = version;
    settle_world *world = save_create(NULL);
    assert_ok(stock(world, CHEST, BOOK));
    settle_world_free(world);
}

static const nbt_tag *holder_at(int x) {
    const chunk *middle = &save_chunk("region", 0, 0)->chunk;
    NBT_EACH (entity, chunk_list(middle, middle->layout->block_entities))
        if (position_of(entity).x == x) return entity;
    return NULL;
}

static const nbt_tag *member(const nbt_tag *compound, const char *name) {
    return stl_nbt_find(compound, name, NBT_COMPOUND);
}

static void assert_text(const nbt_tag *tag, const char *text) {
    assert_true(span_is(nbt_text(tag), text));
}

TEST(items_and_books_take_each_versions_form) {
    for (size_t i = 0; i < LENGTH(VERSIONS); i++) {
        start(VERSIONS[i]);
        bool is_old = VERSIONS[i] <= V1_20;
        const nbt_tag *items = stl_nbt_find_compounds(holder_at(0), "Items"),
                      *second = items + 1 + items[1].span;
        assert_int_equal(nbt_length(items), 3);
        assert_text(stl_nbt_find(second, "id", NBT_STRING), "minecraft:wheat");
        assert_int_equal(stl_nbt_get_int(second, "Slot", 0), 1);
        assert_non_null(stl_nbt_find(second, is_old ? "Count" : "count", is_old ? NBT_BYTE : NBT_INT));

        const nbt_tag *book = member(holder_at(1), "Book");
        const nbt_tag *content = is_old
                                     ? member(book, "tag")
                                     : member(member(book, "components"), "minecraft:written_book_content");
        const nbt_tag *page = stl_nbt_find(content, "pages", NBT_LIST) + 1;
        assert_text(is_old ? stl_nbt_find(content, "title", NBT_STRING)
                           : stl_nbt_find(member(content, "title"), "raw", NBT_STRING),
                    "Annals");
        assert_text(is_old ? page : stl_nbt_find(page, "raw", NBT_STRING),
                    VERSIONS[i] <= V1_21_4 ? "\"One\\n\\\"two\\\"\"" : PAGES[0]);
    }
}

static uint64_t count_kept_by_undo(void) {
    settle_world *world = save_open();
    assert_ok(settle_world_undo(world, &error));
    uint64_t kept = settle_world_get_undo(world)->kept_count;
    settle_world_free(world);
    return kept;
}

TEST(undo_takes_its_own_stock_and_keeps_a_players) {
    static const struct {
        const char *id;
        int count, kept;
    } LEFT[] = {{"bread", 7, 0}, {"bread", 8, 1}, {"wheat", 1, 0}, {"diamond", 1, 1}};
    for (size_t i = 0; i < LENGTH(VERSIONS); i++) {
        start(VERSIONS[i]);
        assert_int_equal(count_kept_by_undo(), 0);
        start(VERSIONS[i]);
        game_store(0, 65, 0, LEFT[i].id, LEFT[i].count);
        assert_int_equal(count_kept_by_undo(), LEFT[i].kept);
    }
}

TEST(undo_keeps_a_lectern_with_another_book) {
    for (size_t i = 0; i < LENGTH(VERSIONS); i++) {
        start(VERSIONS[i]);
        settle_book diary = BOOK;
        *(i % 2 ? &diary.title : &diary.author) = "Mine";
        game_lay_book(diary);
        assert_int_equal(count_kept_by_undo(), 1);
    }
}

TEST(bad_stock_is_refused) {
    fixture_version = V1_21_4;
    settle_world *world = save_create(NULL);
    uint64_t before = save_fingerprint();
    assert_refused(stock(world, (settle_chest){{2, 65, 0}, 1, GOODS}, BOOK), SETTLE_ERROR_ARGUMENT,
                   "no chest");
    assert_refused(stock(world, (settle_chest){{0, 65, 0}, 1, &(settle_item){"Bread", 1, 0}}, BOOK),
                   SETTLE_ERROR_ARGUMENT, "'Bread'");
    assert_refused(stock(world, (settle_chest){{0, 65, 0}, 1, &(settle_item){"bread", 65, 0}}, BOOK),
                   SETTLE_ERROR_ARGUMENT, "count");
    settle_book book = BOOK;
    book.title = "A title that is too long for any book";
    assert_refused(stock(world, CHEST, book), SETTLE_ERROR_ARGUMENT, "title");
    assert_int_equal(save_fingerprint(), before);
    settle_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_and_books_take_each_versions_form),
        cmocka_unit_test(undo_takes_its_own_stock_and_keeps_a_players),
        cmocka_unit_test(undo_keeps_a_lectern_with_another_book),
        cmocka_unit_test(bad_stock_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
