#include "support/check.h"

static const int32_t HEIGHTS[] = {1, 2, 3, 4, 5, -6};

static settle_terrain_input three_by_two(void) {
    settle_terrain_input input;
    settle_terrain_input_init(&input, sizeof input);
    input.x = -10;
    input.z = 20;
    input.width = 3;
    input.depth = 2;
    input.height = HEIGHTS;
    return input;
}

static settle_column column_at(const settle_terrain *terrain, int x, int z) {
    settle_column column;
    assert_ok(settle_terrain_get_column(terrain, x, z, &column, &error));
    return column;
}

TEST(heights_alone_are_dry_free_plains) {
    settle_terrain_input input = three_by_two();
    settle_terrain *terrain;
    assert_ok(settle_terrain_create(&input, &terrain, &error));
    settle_column column = column_at(terrain, -8, 21);
    assert_int_equal(column.height, -6);
    assert_false(column.wet || column.blocked);
    assert_string_equal(column.biome, "minecraft:plains");
    settle_area area;
    settle_terrain_get_area(terrain, &area);
    assert_memory_equal(&area, (&(settle_area){-10, 20, -8, 21}), sizeof area);
    assert_refused(settle_terrain_get_column(terrain, -7, 21, &column, &error), SETTLE_ERROR_ARGUMENT,
                   "off the terrain");
    settle_terrain_free(terrain);
}

TEST(the_arrays_are_copied) {
    uint8_t wet[] = {0, 255, 0, 0, 0, 0}, blocked[] = {0, 0, 0, 2, 0, 0};
    char name[] = "mod:moor";
    settle_terrain_input input = three_by_two();
    input.wet = wet;
    input.blocked = blocked;
    input.biome = (const uint16_t[]){0, 0, 1, 0, 0, 0};
    input.biome_names = (const char *const[]){"minecraft:desert", name};
    input.biome_count = 2;
    settle_terrain *terrain;
    assert_ok(settle_terrain_create(&input, &terrain, &error));
    wet[1] = blocked[3] = 0;
    name[0] = 'x';
    assert_int_equal(column_at(terrain, -9, 20).wet, 1);
    assert_int_equal(column_at(terrain, -10, 21).blocked, 1);
    assert_string_equal(column_at(terrain, -8, 20).biome, "mod:moor");
    settle_terrain_free(terrain);
}

TEST(an_area_can_be_blocked_later) {
    settle_terrain *terrain = flat_terrain(8);
    settle_terrain_block_area(terrain, &(settle_area){-100, 6, 1, 100});
    assert_true(column_at(terrain, 1, 6).blocked);
    assert_false(column_at(terrain, 2, 6).blocked || column_at(terrain, 1, 5).blocked);
    settle_terrain_free(terrain);
}

TEST(land_without_headroom_is_blocked) {
    land shape = land_start(2, 1);
    shape.height[0] = SETTLE_MAX_Y - SETTLE_HEADROOM + 1;
    shape.height[1] = shape.height[0] + 1;
    settle_terrain *terrain = land_finish(&shape);
    assert_true(!column_at(terrain, 0, 0).blocked && column_at(terrain, 1, 0).blocked);
    settle_terrain_free(terrain);
}

static void assert_input_refused(settle_terrain_input input, const char *words) {
    settle_terrain *terrain;
    assert_refused(settle_terrain_create(&input, &terrain, &error), SETTLE_ERROR_ARGUMENT, words);
    assert_null(terrain);
}

TEST(bad_input_is_named) {
    settle_terrain_input input = three_by_two();
    input.width = SETTLE_MAX_SIDE + 1;
    assert_input_refused(input, "width is 8193");
    input = three_by_two();
    input.x = INT32_MAX;
    assert_input_refused(input, "x is 2147483647");
    input = three_by_two();
    input.height = NULL;
    assert_input_refused(input, "height is NULL");
    input.height = (const int32_t[]){0, 0, 0, 0, 70000, 0};
    assert_input_refused(input, "x -9, z 21 is 70000");
    input = three_by_two();
    input.biome = (const uint16_t[]){0, 1, 0, 0, 0, 0};
    input.biome_names = (const char *const[]){"plains"};
    input.biome_count = 1;
    assert_input_refused(input, "no name");
    input.size = 0;
    assert_input_refused(input, "_init");
}

TEST(option_structs_of_other_ages_are_understood) {
    struct {
        settle_terrain_input known;
        uint64_t future;
    } newer = {three_by_two(), 0};
    settle_terrain *terrain;
    newer.known.size = sizeof newer;
    assert_ok(settle_terrain_create(&newer.known, &terrain, &error));
    settle_terrain_free(terrain);
    newer.future = 1;
    assert_refused(settle_terrain_create(&newer.known, &terrain, &error), SETTLE_ERROR_ARGUMENT,
                   "newer libsettle");

    settle_terrain_input older = three_by_two();
    older.wet = (const uint8_t[]){1, 1, 1, 1, 1, 1};
    older.size = offsetof(settle_terrain_input, wet);
    assert_ok(settle_terrain_create(&older, &terrain, &error));
    assert_false(column_at(terrain, -10, 20).wet);
    settle_terrain_free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_alone_are_dry_free_plains),
        cmocka_unit_test(the_arrays_are_copied),
        cmocka_unit_test(an_area_can_be_blocked_later),
        cmocka_unit_test(land_without_headroom_is_blocked),
        cmocka_unit_test(bad_input_is_named),
        cmocka_unit_test(option_structs_of_other_ages_are_understood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
