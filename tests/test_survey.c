#include "support/game.h"

static const settle_area WHOLE = {-16, -16, 47, 47};

static void stack(settle_world *world, int x, int z, int y, const char *const *texts) {
    for (; *texts; texts++) save_take(world, x, y++, z, *texts);
}

TEST(height_and_wetness_come_from_the_blocks) {
    static const struct {
        const char *blocks[6];
        int height, wet, blocked;
    } CASES[] = {
        {{"short_grass"}, 64, 0, 0},
        {{"dirt", "snow[layers=8]"}, 65, 0, 0},
        {{"snow_block", "packed_ice"}, 66, 0, 0},
        {{"oak_log", "oak_log", "oak_leaves[distance=1]", "snow"}, 64, 0, 0},
        {{"mushroom_stem", "red_mushroom_block"}, 64, 0, 0},
        {{"water", "seagrass", "lily_pad"}, 66, 1, 0},
        {{"water", "ice"}, 66, 1, 0},
        {{"mangrove_roots[waterlogged=true]", "mangrove_roots"}, 65, 1, 0},
        {{"air", "air", "stone"}, 67, 0, 0},
        {{"lava"}, 65, 1, 1},
    };
    settle_world *world = save_create(NULL);
    for (int i = 0; i < (int)LENGTH(CASES); i++) stack(world, 5 * i - 8, 3, 65, CASES[i].blocks);
    for (int i = 0; i < (int)LENGTH(CASES); i++) {
        settle_column column = save_column(world, WHOLE, 5 * i - 8, 3);
        assert_int_equal(column.height, CASES[i].height);
        assert_int_equal(column.wet, CASES[i].wet);
        assert_int_equal(column.blocked, CASES[i].blocked);
    }
    assert_string_equal(save_column(world, WHOLE, -9, 3).biome, "minecraft:savanna");
    assert_string_equal(save_column(world, WHOLE, -8, 3).biome, "minecraft:taiga");
    assert_int_equal(settle_world_get_data_version(world), fixture_version);
    assert_null(settle_world_get_warning(world));
    settle_world_free(world);
}

TEST(void_and_the_top_of_the_world_are_blocked) {
    settle_world *world = save_create(NULL);
    for (int y = -64; y <= 64; y++) save_take(world, 0, y, 0, "air");
    save_take(world, 1, 319 - SETTLE_HEADROOM + 2, 0, "stone");
    save_take(world, 2, 319 - SETTLE_HEADROOM + 1, 0, "stone");
    assert_true(save_column(world, WHOLE, 0, 0).blocked && save_column(world, WHOLE, 1, 0).blocked);
    assert_false(save_column(world, WHOLE, 2, 0).blocked);
    settle_world_free(world);
}

TEST(lava_keeps_buildings_three_columns_off) {
    settle_world *world = save_create(NULL);
    save_take(world, 0, 64, 0, "lava");
    assert_true(save_column(world, WHOLE, 3, -3).blocked);
    assert_false(save_column(world, WHOLE, 4, 0).blocked);
    settle_world_free(world);
}

TEST(land_whose_entities_cannot_be_read_is_blocked) {
    settle_world *world = save_create(NULL);
    game_spawn((game_entity){"pig", .feet = {5, 65, 5}});
    assert_false(save_column(world, WHOLE, 5, 5).blocked);
    game_damage("entities", 0, 0);
    assert_true(save_column(world, WHOLE, 23, 5).blocked);
    assert_non_null(strstr(settle_world_get_warning(world), "entities/r.0.0.mca is damaged"));
    settle_world_free(world);
}

TEST(an_area_of_several_tiles_has_no_seams) {
    settle_world *world = save_create(NULL);
    save_take(world, 15, 65, 16, "torch");
    settle_area large = {-1008, -1008, 47, 47};
    assert_true(save_column(world, large, 23, 8).blocked && save_column(world, large, -500, -500).blocked);
    settle_column column = save_column(world, large, 24, 16);
    assert_true(!column.blocked && column.height == 64 && !strcmp(column.biome, "minecraft:taiga"));
    settle_world_free(world);
}

TEST(the_nether_and_its_like_are_surveyed_under_their_roof) {
    settle_world *world = save_create(NULL);
    for (int x = 0; x < 2; x++) save_take(world, x, 127, 0, "bedrock");
    save_take(world, 0, 120, 0, "netherrack");
    save_take(world, 1, 105, 0, "netherrack");
    save_take(world, 1, 80, 0, "netherrack");
    assert_ok(settle_world_save(world, &error));
    settle_world_free(world);
    static const char *const PLACES[][2] = {
        {"DIM-1", "nether"}, {"dimensions/mod/cavern", "mod:cavern"}, {"DIM1", "end"}};
    for (int i = 0; i < 3; i++) {
        make_folders(save_path(PLACES[i][0]));
        assert_ok(stl_file_rename(stl_path("%s/region", save_path(i ? PLACES[i - 1][0] : ".")).text,
                                  stl_path("%s/region", save_path(PLACES[i][0])).text, &error));
        settle_world_options options = {sizeof options, .writable = 1, .dimension = PLACES[i][1],
                                        .threads = 1};
        assert_ok(settle_world_open(save_path(""), &options, &world, &error));
        bool has_roof = i < 2;
        assert_int_equal(save_column(world, WHOLE, 0, 0).height, has_roof ? 64 : 127);
        assert_int_equal(save_column(world, WHOLE, 1, 0).blocked, has_roof);
        settle_world_free(world);
    }
}

static void mixed(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x == -1 && chunk_z == -1) recipe->status = NULL;
    if (chunk_x == 0 && chunk_z == -1) recipe->status = "minecraft:carvers";
    if (chunk_x == 2 && chunk_z == 2) recipe->data_version = 2230;
    if (chunk_x == -1 && chunk_z == 2) recipe->data_version = 5119;
}

TEST(chunks_that_cannot_be_edited_are_blocked_and_explained) {
    settle_world *world = save_create(mixed);
    assert_true(save_column(world, WHOLE, -1, -1).blocked && save_column(world, WHOLE, 15, -1).blocked);
    assert_false(save_column(world, WHOLE, 0, 0).blocked);
    assert_true(save_column(world, WHOLE, 24, 24).blocked);
    assert_non_null(strstr(settle_world_get_warning(world), "2 chunks: chunk -1, 2 of"));
    settle_terrain *terrain;
    assert_refused(settle_world_survey(world, &(settle_area){-16, -16, 15, -1}, &terrain, &error),
                   SETTLE_ERROR_NO_LAND, "not finished");
    assert_refused(settle_world_survey(world, &(settle_area){32, 32, 47, 47}, &terrain, &error),
                   SETTLE_ERROR_UNSUPPORTED, "older than 1.16");
    assert_refused(settle_world_survey(world, &(settle_area){-16, 32, -1, 47}, &terrain, &error),
                   SETTLE_ERROR_UNSUPPORTED, "newer");
    assert_refused(settle_world_survey(world, &(settle_area){0, 0, 8192, 1}, &terrain, &error),
                   SETTLE_ERROR_ARGUMENT, "limit");
    assert_refused(settle_world_survey(world, &(settle_area){5, 0, 4, 1}, &terrain, &error),
                   SETTLE_ERROR_ARGUMENT, "backward");
    assert_int_equal(save_block(world, 0, 64, -1), SETTLE_STATE_UNKNOWN);
    settle_world_free(world);
}

static void half_upgraded(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    recipe->half_upgraded = chunk_x == 0 && chunk_z == 0;
    if (recipe->half_upgraded) recipe->status = "minecraft:empty";
}

TEST(a_half_upgraded_chunk_may_hold_buildings) {
    settle_world *world = save_create(half_upgraded);
    settle_terrain *terrain;
    assert_true(save_column(world, WHOLE, 23, 0).blocked);
    assert_refused(settle_world_survey(world, &(settle_area){0, 0, 15, 15}, &terrain, &error),
                   SETTLE_ERROR_UNSUPPORTED, "visit that land");
    settle_world_free(world);
}

typedef LIST(settle_area) area_list;

static int32_t keep_area(void *user, const settle_area *area) {
    return PUSH(*(area_list *)user, *area);
}

TEST(areas_are_offered_from_the_spawn_outward) {
    settle_world *world = save_create(NULL);
    area_list areas = {0};
    assert_ok(settle_world_visit_areas(world, 64, keep_area, &areas, &error));
    assert_int_equal(areas.count, 9);
    assert_memory_equal(&areas.items[0], &WHOLE, sizeof WHOLE);
    for (int i = 1; i < 9; i++)
        assert_int_equal(abs(areas.items[i].x0 - WHOLE.x0) + abs(areas.items[i].z0 - WHOLE.z0),
                         i < 5 ? 32 : 64);
    free(areas.items);
    settle_world_free(world);
}

static void ragged(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x < 0 || chunk_z < 0 || (chunk_x == 2 && chunk_z > 0) || chunk_z == 2) recipe->status = NULL;
}

TEST(a_region_is_offered_as_the_bounds_of_its_chunks) {
    settle_world *world = save_create(ragged);
    area_list areas = {0};
    assert_ok(settle_world_visit_regions(world, keep_area, &areas, &error));
    assert_int_equal(areas.count, 1);
    assert_memory_equal(areas.items, (&(settle_area){0, 0, 47, 31}), sizeof WHOLE);
    free(areas.items);
    settle_world_free(world);
}

TEST(reading_sees_the_last_block_taken_and_undo_restores_the_first) {
    settle_world *world = save_create(NULL);
    uint64_t before = save_hash_blocks(world);
    save_take(world, -1, 64, 16, "stone");
    assert_int_equal(save_block(world, -1, 64, 16), state_of("stone"));
    save_take(world, -1, 64, 16, "oak_planks");
    save_take(world, 20, 80, -3, "glass");
    assert_int_equal(save_block(world, -1, 64, 16), state_of("oak_planks"));
    assert_int_equal(save_block(world, -2, 64, 16), state_of("grass_block"));
    save_take(world, 5, 64, 5, "stone");
    save_take(world, 5, 64, 5, "grass_block");
    uint64_t changes;
    assert_ok(settle_world_count_changes(world, &changes, &error));
    assert_int_equal(changes, 2);
    uint64_t taken = save_hash_blocks(world);
    assert_ok(settle_world_save(world, &error));
    assert_true(save_hash_blocks(world) == taken && taken != before);
    assert_ok(settle_world_undo(world, &error));
    assert_true(save_hash_blocks(world) == before);
    settle_world_free(world);
}

TEST(an_abandoned_world_leaves_no_lock_and_cannot_be_saved) {
    settle_world *world = save_create(NULL);
    save_take(world, 0, 65, 0, "stone");
    settle_world_abandon(world);
    assert_int_equal(stl_path_kind(save_path("session.lock"), NULL), PATH_ABSENT);
    assert_refused(settle_world_save(world, &error), SETTLE_ERROR_ARGUMENT, "writing");
    settle_world_free(save_open());
    settle_world_free(world);
}

static void take_signs(settle_world *world) {
    for (int x = 0; x < 3; x++) {
        save_take(world, x, 65, 0, "oak_sign");
        settle_sign sign = {{x, 65, 0}, {(const char *[]){"first", "second", "third"}[x]}};
        assert_true(settle_world_take_blocks(world, BATCH(.sign_count = 1, .signs = &sign)));
    }
}

TEST(a_sign_that_is_built_over_loses_its_text) {
    settle_world *world = save_create(NULL);
    take_signs(world);
    save_take(world, 1, 65, 0, "stone");
    save_take(world, 2, 65, 0, "oak_sign[rotation=4]");
    assert_ok(settle_world_save(world, &error));
    const byte_buffer *plain = &save_chunk("region", 0, 0)->plain;
    int kept[3] = {0};
    for (size_t i = 0; i + 5 <= plain->count; i++)
        for (int x = 0; x < 3; x++) kept[x] += !memcmp(plain->items + i, &"firstseconthird"[5 * x], 5);
    assert_memory_equal(kept, ((int[]){1, 0, 1}), sizeof kept);
    settle_world_free(world);
}

static int32_t count_signs(void *user, const settle_batch *batch) {
    *(uint32_t *)user += batch->sign_count;
    return 1;
}

TEST(what_was_taken_moves_to_a_canvas_even_off_its_terrain) {
    settle_world *world = save_create(NULL);
    uint64_t before = save_hash_blocks(world);
    take_signs(world);
    save_take(world, 40, 64, 40, "stone");
    save_take(world, 40, 64, 40, "grass_block");
    settle_terrain *terrain;
    settle_canvas *canvas;
    assert_ok(settle_world_survey(world, &(settle_area){20, 20, 29, 29}, &terrain, &error));
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    assert_ok(settle_world_move_to_canvas(world, canvas, &error));
    uint32_t signs = 0;
    assert_ok(settle_canvas_emit(canvas, fixture_version, count_signs, &signs, &error));
    assert_true(settle_canvas_count_edits(canvas) == 3 && signs == 3 && save_hash_blocks(world) == before);
    settle_canvas_free(canvas);
    settle_terrain_free(terrain);
    settle_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(height_and_wetness_come_from_the_blocks),
        cmocka_unit_test(void_and_the_top_of_the_world_are_blocked),
        cmocka_unit_test(lava_keeps_buildings_three_columns_off),
        cmocka_unit_test(land_whose_entities_cannot_be_read_is_blocked),
        cmocka_unit_test(an_area_of_several_tiles_has_no_seams),
        cmocka_unit_test(the_nether_and_its_like_are_surveyed_under_their_roof),
        cmocka_unit_test(chunks_that_cannot_be_edited_are_blocked_and_explained),
        cmocka_unit_test(a_half_upgraded_chunk_may_hold_buildings),
        cmocka_unit_test(areas_are_offered_from_the_spawn_outward),
        cmocka_unit_test(a_region_is_offered_as_the_bounds_of_its_chunks),
        cmocka_unit_test(reading_sees_the_last_block_taken_and_undo_restores_the_first),
        cmocka_unit_test(an_abandoned_world_leaves_no_lock_and_cannot_be_saved),
        cmocka_unit_test(a_sign_that_is_built_over_loses_its_text),
        cmocka_unit_test(what_was_taken_moves_to_a_canvas_even_off_its_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
