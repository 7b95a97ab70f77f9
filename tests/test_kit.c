/* The data files, and their reader. */
#include "kit/kit.h"
#include "support/check.h"

static kit kit_of(const char *text) {
    kit style = {0};
    assert_ok(stl_kit_read(&style, "test", text, &error));
    return style;
}

TEST(each_form_of_drawing_puts_its_blocks_where_they_are_seen) {
    kit style = kit_of("# Keys.\rkeys a oak_log[axis=x] b stone v oak_stairs[facing=north]\r\n"
                       "front wall\r\n a.. ... | b\r\n ... ..b | .\r\n"
                       "plan floor\n a. ..\n .. ..\n .. .b\n"
                       "around tip\n b ...\n . .v.");
    const module *wall = stl_kit_drawing(&style, "wall", 0).items,
                 *floor = stl_kit_module(&style, "floor", 7), *tip = stl_kit_module(&style, "tip", 0);
    assert_true(wall->width == 3 && wall->height == 2 && wall->depth == 2 && wall[1].width == 1);
    assert_int_equal(module_state(wall, 0, 1, 0), state_of("oak_log[axis=x]"));
    assert_int_equal(module_state(wall, 2, 0, 1), BLOCK_STONE);
    assert_int_equal(module_state(&wall[1], 0, 1, 0), BLOCK_STONE);
    assert_true(floor->width == 2 && floor->height == 2 && floor->depth == 3);
    assert_int_equal(module_state(floor, 1, 1, 2), BLOCK_STONE);
    assert_int_equal(module_state(tip, 1, 1, 1), BLOCK_STONE);
    assert_int_equal(module_state(tip, 0, 0, 1), state_of("oak_stairs[facing=east]"));

    module_block turned = module_block_at(wall, (placement){at(10, 0, 10), EAST}, 6);
    assert_int_equal(turned.state, state_of("oak_log[axis=z]"));
    assert_true(
        positions_match(module_block_at(wall, (placement){at(10, 0, 10), EAST}, 5).position, at(11, 0, 8)));
    assert_int_equal(stl_kit_module(&style, "missing", 0)->width, 0);
    stl_kit_free(&style);
}

TEST(a_later_file_replaces_all_entries_of_a_name) {
    kit style = kit_of("keys a stone\nblocks floor stone\nblocks floor dirt\nwords hall church");
    assert_int_equal(nth_block(stl_kit_blocks(&style, "floor", 3), 0), BLOCK_DIRT);
    assert_ok(stl_kit_read(&style, "later", "blocks floor bricks\nfront post\n a", &error));
    assert_int_equal(stl_kit_count(&style, ENTRY_BLOCKS, "floor"), 1);
    assert_int_equal(kit_block(&style, "floor"), BLOCK_BRICKS);
    assert_string_equal(nth_word(stl_kit_words(&style, "hall"), 0), "church");
    stl_kit_free(&style);
}

TEST(a_mistake_names_its_line) {
    static const char *const CASES[][2] = {
        {"\nkeys a granit", "test, line 2: there is no block called 'granit'; did you mean granite?"},
        {"front a\n x", "test, line 2: no key says what 'x' is"},
        {"front a\n .. .", "test, line 2: '.' is not as wide as '..'"},
        {"front a\n .. ..\n ..", "test, line 3: expected a row of the same shape as the first"},
        {"front a\n . | .\n .", "test, line 3: expected as many modules as in the first row"},
        {"around a\n . ....", "test, line 2: expected each slice to be two wider than the last"},
        {"roof a gable 2 1", "test, line 1: a height is 1, but must be from 3 to 40"},
        {"tint a\n stone -> oak_slab",
         "test, line 2: oak_slab cannot stand in for stone: it has another shape"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        kit style = {0};
        assert_int_not_equal(stl_kit_read(&style, "test", CASES[i][0], &error), SETTLE_OK);
        assert_string_equal(error.message, CASES[i][1]);
        stl_kit_free(&style);
    }
}

/* The last resorts are stone for a whole block, and air for what has no shape. */
TEST(the_oldest_game_has_a_likeness_of_every_block) {
    assert_true(stl_style_count(NULL) >= 6);
    for (int number = 0; number < stl_style_count(NULL); number++) {
        kit style = {0};
        assert_ok(stl_kit_load(&style, NULL, number, &error));
        for (size_t i = 0; i < style.blocks.count * (style.tints.count + 1); i++) {
            size_t tint = i / style.blocks.count;
            settle_state state = palette_convert(tint ? &style.tints.items[tint - 1] : NULL,
                                                 style.blocks.items[i % style.blocks.count]);
            block_id old = id_of(stl_state_for_version(state, SETTLE_OLDEST_DATA_VERSION));
            if (old != id_of(state) && (old == BLOCK_AIR || old == BLOCK_STONE || old == BLOCK_STONE_STAIRS ||
                                        old == BLOCK_STONE_SLAB))
                fail_msg("%s has no likeness", kind_of(state)->name);
        }
        stl_kit_free(&style);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_drawing_puts_its_blocks_where_they_are_seen),
        cmocka_unit_test(a_later_file_replaces_all_entries_of_a_name),
        cmocka_unit_test(a_mistake_names_its_line),
        cmocka_unit_test(the_oldest_game_has_a_likeness_of_every_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
