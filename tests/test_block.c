#include "support/check.h"

enum { V1_18 = 2860, V1_19_4 = 3337, V1_20 = 3463, V1_20_3 = 3698, V1_21_8 = 4440 };

static const char *spell(const char *text, int32_t data_version) {
    static char spelt[SETTLE_STATE_TEXT_SIZE];
    assert_ok(settle_state_format(state_of(text), data_version, spelt, &error));
    return spelt;
}

TEST(missing_properties_take_the_games_defaults) {
    assert_string_equal(spell("oak_stairs[facing=east]", SETTLE_NEWEST_DATA_VERSION),
                        "minecraft:oak_stairs[facing=east,half=bottom,shape=straight,waterlogged=false]");
    assert_string_equal(spell("minecraft:oak_log", V1_18), "minecraft:oak_log[axis=y]");
    assert_string_equal(spell(" stone[] ", V1_18), "minecraft:stone");
    assert_int_equal(state_of("oak_slab[ waterlogged = true , type=top ]"),
                     state_of("oak_slab[type=top,waterlogged=true]"));
}

TEST(every_value_of_every_block_survives_text) {
    for (settle_state block = BLOCK_UNKNOWN + 1; block < BLOCK_COUNT; block++)
        for (int i = 0; i == 0 || i < kind_of(block)->field_count; i++)
            for (unsigned value = 0;
                 value < (kind_of(block)->field_count ? field_of(block, i)->value_count : 1U); value++) {
                settle_state state = block | (value ? value << field_of(block, i)->shift : 0);
                char text[SETTLE_STATE_TEXT_SIZE];
                assert_ok(settle_state_format(state, SETTLE_NEWEST_DATA_VERSION, text, &error));
                assert_int_equal(state_of(text), state);
            }
}

TEST(older_games_get_their_own_names) {
    assert_string_equal(spell("short_grass", V1_20), "minecraft:grass");
    assert_string_equal(spell("grass", V1_20_3), "minecraft:short_grass");
    assert_string_equal(spell("iron_chain[axis=x]", V1_21_8), "minecraft:chain[axis=x,waterlogged=false]");
    assert_string_equal(spell("oak_leaves", V1_18), "minecraft:oak_leaves[distance=7,persistent=false]");
}

TEST(a_block_that_was_only_experimental_is_substituted) {
    assert_string_equal(spell("cherry_log[axis=z]", V1_19_4), "minecraft:birch_log[axis=z]");
    assert_string_equal(spell("cherry_log[axis=z]", V1_20), "minecraft:cherry_log[axis=z]");
}

TEST(every_building_block_has_a_substitute_of_its_shape) {
    for (settle_state block = BLOCK_UNKNOWN + 1; block < BLOCK_COUNT; block++) {
        settle_state old = stl_state_for_version(block, SETTLE_OLDEST_DATA_VERSION);
        assert_true(kind_of(old)->since <= SETTLE_OLDEST_DATA_VERSION);
        if (shape_of(block) != SHAPE_OTHER) assert_int_equal(shape_of(old), shape_of(block));
    }
}

TEST(turning_moves_facing_and_axis) {
    assert_int_equal(stl_state_turn(state_of("oak_stairs[facing=west]"), 1),
                     state_of("oak_stairs[facing=north]"));
    assert_int_equal(stl_state_turn(state_of("oak_log[axis=x]"), 3), state_of("oak_log[axis=z]"));
    assert_int_equal(stl_state_turn(state_of("oak_log[axis=x]"), 2), state_of("oak_log[axis=x]"));
    assert_int_equal(stl_state_turn(state_of("barrel[facing=up]"), 1), state_of("barrel[facing=up]"));
}

TEST(bad_text_and_numbers_are_refused) {
    settle_state state;
    char text[SETTLE_STATE_TEXT_SIZE];
    assert_refused(settle_state_parse("oak_plank", &state, &error), SETTLE_ERROR_ARGUMENT, "'oak_plank'");
    assert_refused(settle_state_parse("mod:stone", &state, &error), SETTLE_ERROR_ARGUMENT, "no block");
    assert_refused(settle_state_parse("", &state, &error), SETTLE_ERROR_ARGUMENT, "no block");
    assert_refused(settle_state_parse("oak_log[axis=w]", &state, &error), SETTLE_ERROR_ARGUMENT, "axis=w");
    assert_refused(settle_state_parse("oak_log[axis=x", &state, &error), SETTLE_ERROR_ARGUMENT, "form");
    assert_refused(settle_state_parse("stone]", &state, &error), SETTLE_ERROR_ARGUMENT, "form");
    assert_refused(settle_state_format(BLOCK_STONE | 1 << 20, V1_18, text, &error), SETTLE_ERROR_ARGUMENT,
                   "no block");
    assert_refused(settle_state_format(BLOCK_COUNT, V1_18, text, &error), SETTLE_ERROR_ARGUMENT, "no block");
    assert_refused(settle_state_format(BLOCK_STONE, 1343, text, &error), SETTLE_ERROR_ARGUMENT,
                   "DataVersion");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(missing_properties_take_the_games_defaults),
        cmocka_unit_test(every_value_of_every_block_survives_text),
        cmocka_unit_test(older_games_get_their_own_names),
        cmocka_unit_test(a_block_that_was_only_experimental_is_substituted),
        cmocka_unit_test(every_building_block_has_a_substitute_of_its_shape),
        cmocka_unit_test(turning_moves_facing_and_axis),
        cmocka_unit_test(bad_text_and_numbers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
