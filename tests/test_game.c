/* A running game as a world, and the text that it speaks. command/test_game.py has one that changes. */
#include "format/snbt.h"
#include "support/still_game.h"

static settle_world *attach(void) {
    save_write(NULL);
    still_game_start();
    remove_tree(scratch_path("game"));
    make_folders(scratch_path("game"));
    settle_world_options options = {sizeof options, .writable = 1, .threads = 1};
    settle_world *world;
    assert_ok(settle_world_attach(&STILL_GAME, scratch_path("game"), &options, &world, &error));
    return world;
}

TEST(a_game_is_surveyed_and_sent_each_block_once) {
    settle_world *world = attach();
    assert_int_equal(save_column(world, (settle_area){0, 0, 31, 31}, 5, 5).height, GROUND);
    save_fill(world, (settle_box){{7, 65, 7}, {9, 66, 9}}, "dirt");
    save_fill(world, (settle_box){{7, 65, 7}, {9, 66, 9}}, "stone");
    assert_ok(settle_world_save(world, &error));
    assert_int_equal(still.blocks, 18);
    assert_int_equal(still.actions[SETTLE_GAME_MOVE], 1);
    settle_world_free(world);
}

TEST(a_refused_batch_is_a_partial_build_that_keeps_its_record) {
    settle_world *world = attach();
    still.batches_to_take = 1;
    save_fill(world, (settle_box){{10, 65, 10}, {39, 74, 39}}, "stone");
    assert_refused(settle_world_save(world, &error), SETTLE_ERROR_CANCELLED, "took 4096 of 9000 blocks");
    assert_int_equal(still.batches, 2);
    assert_ok(settle_world_undo(world, &error));
    settle_world_free(world);
}

TEST(nothing_is_sent_to_a_game_that_answers_with_nonsense) {
    settle_world *world = attach();
    still.chunks.count /= 2;
    save_take(world, 8, 65, 8, "stone");
    assert_int_not_equal(settle_world_save(world, &error), SETTLE_OK);
    assert_int_equal(still.batches, 0);
    settle_world_free(world);

    settle_game game = STILL_GAME;
    game.data_version = 1343;
    assert_int_not_equal(settle_world_attach(&game, scratch_path("game"), NULL, &world, &error), SETTLE_OK);
    assert_null(world);
}

static const char *rewritten(snbt_writer *writer, const char *text) {
    byte_buffer *out = stl_snbt_begin(writer);
    if (!stl_snbt_read(text, out)) return NULL;
    out->count--;
    return stl_snbt_finish(writer);
}

TEST(snbt_is_read_in_any_of_the_games_spellings) {
    snbt_writer writer = {0};
    assert_string_equal(
        rewritten(&writer, " { a : 1B, 'b c':[I; -1, 2], d:[6.5E1d, -0.5], e:[{f:2s}, 3], g:1x } "),
        "{a:1b,\"b c\":[I;-1,2],d:[65.000d,-0.500d],e:[{f:2s}],g:\"1x\"}");
    static const char *const MALFORMED[] = {"",      "[]",        "{a:1",   "{a:\"b}",
                                            "{a 1}", "{a:[1 2]}", "{a:1}x", "{a:'\\"};
    for (size_t i = 0; i < LENGTH(MALFORMED); i++) assert_null(rewritten(&writer, MALFORMED[i]));
    stl_nbt_put_string(stl_snbt_begin(&writer), "a", "\"\\\n😀");
    assert_string_equal(stl_snbt_finish(&writer), "{a:\"\\\"\\\\\\n😀\"}");
    stl_snbt_free(&writer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_surveyed_and_sent_each_block_once),
        cmocka_unit_test(a_refused_batch_is_a_partial_build_that_keeps_its_record),
        cmocka_unit_test(nothing_is_sent_to_a_game_that_answers_with_nonsense),
        cmocka_unit_test(snbt_is_read_in_any_of_the_games_spellings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
