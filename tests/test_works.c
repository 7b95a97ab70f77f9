#include "support/game.h"

static const settle_area WHOLE = {-16, -16, 47, 47};

static bool is_blocked(settle_world *world, settle_area area, int x, int z) {
    return save_column(world, area, x, z).blocked;
}

/* Whether the land is blocked for 8 columns round x 15, z 15, and no further. Frees the world. */
static bool claims_margin(settle_world *world) {
    bool blocked = is_blocked(world, WHOLE, 7, 23);
    assert_int_equal(is_blocked(world, (settle_area){23, 0, 40, 7}, 23, 7), blocked);
    assert_false(is_blocked(world, WHOLE, 24, 15) || is_blocked(world, WHOLE, 15, 6));
    settle_world_free(world);
    return blocked;
}

TEST(what_is_man_made_blocks_eight_columns_around) {
    static const struct {
        const char *block;
        int lowest, highest, blocked;
    } CASES[] = {
        {"torch", 65, 65, 1},   {"farmland", 64, 64, 1},        {"cobblestone", 120, 120, 1},
        {"chest", 55, 55, 1},   {"oak_sapling", 65, 65, 1},     {"oak_leaves[persistent=true]", 65, 65, 1},
        {"oak_log", 65, 66, 1}, {"oak_log[axis=x]", 65, 65, 0}, {"rail", 20, 20, 0},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        settle_world *world = save_create(NULL);
        save_fill(world, (settle_box){{15, CASES[i].lowest, 15}, {15, CASES[i].highest, 15}}, CASES[i].block);
        assert_int_equal(claims_margin(world), CASES[i].blocked);
    }
}

TEST(unknown_blocks_and_block_entities_are_man_made) {
    save_write(NULL);
    game_set_named(15, 64, 15, "mod:soil", NULL, NULL);
    assert_true(claims_margin(save_open()));
    save_write(NULL);
    game_store(15, 64, 15, "diamond", 1);
    assert_true(claims_margin(save_open()));
}

TEST(fixtures_players_and_pets_claim_their_land_and_wild_animals_do_not) {
    static const struct {
        const char *id;
        double y;
        bool blocked;
    } CASES[] = {{"minecraft:item_frame", 65, true},
                 {"armor_stand", 65, true},
                 {"boat", 65, true},
                 {"mod:contraption", 65, true},
                 {"chest_minecart", 20, false},
                 {"cow", 65, false},
                 {"item", 65, false}};
    for (size_t i = 0; i < 2 * LENGTH(CASES); i++) {
        fixture_version = i % 2 ? V1_21_4 : V1_16;
        save_write(NULL);
        game_spawn((game_entity){CASES[i / 2].id, .feet = {15.5, CASES[i / 2].y, 15.5}});
        assert_int_equal(claims_margin(save_open()), CASES[i / 2].blocked);
    }
    static const char *const FILES[] = {"level.dat", "playerdata/a.dat", "players/data/a.dat",
                                        "playerdata/b.dat_old"};
    for (size_t i = 0; i < 2 * LENGTH(FILES); i++) {
        save_write(NULL);
        game_log_out(FILES[i / 2], i % 2 ? "overworld" : "the_nether", (point){15.5, 65, 15.5});
        if (strstr(FILES[i / 2], "_old")) write_file(save_path("playerdata/b.dat"), "?", 1);
        assert_int_equal(claims_margin(save_open()), i % 2);
    }
    save_write(NULL);
    game_spawn((game_entity){"wolf", {15.5, 65, 15.5}, "Owner", .value = 1});
    assert_true(claims_margin(save_open()));
}

/* Five by five, with a doorway and two windows, across a chunk border. */
static void raise_hut(settle_world *world, const char *wall, bool has_roof) {
    save_fill(world, (settle_box){{13, 65, 13}, {17, 67 + has_roof, 17}}, wall);
    save_fill(world, (settle_box){{14, 65, 14}, {16, 67, 16}}, "air");
    save_fill(world, (settle_box){{15, 65, 13}, {15, 66, 13}}, "air");
    for (int x = 13; x <= 17; x += 4) save_take(world, x, 66, 15, "air");
}

static bool blocks_around_hut(settle_world *world) {
    bool blocked = is_blocked(world, WHOLE, 5, 25);
    assert_false(is_blocked(world, WHOLE, 27, 15));
    settle_world_free(world);
    return blocked;
}

TEST(a_hut_of_natural_blocks_is_man_made) {
    static const char *const WALLS[] = {"oak_log",           "spruce_log[axis=x]", "dirt",
                                        "mossy_cobblestone", "sandstone",          "snow_block"};
    for (size_t i = 0; i < LENGTH(WALLS); i++) {
        settle_world *world = save_create(NULL);
        raise_hut(world, WALLS[i], true);
        save_fill(world, (settle_box){{10, 69, 10}, {20, 70, 20}}, "oak_leaves[distance=1]");
        assert_true(blocks_around_hut(world));
    }
}

TEST(so_is_one_that_is_round_or_has_no_upright_walls) {
    for (int shape = 0; shape < 4; shape++) {
        settle_world *world = save_create(NULL);
        settle_box box = {{11, 65, 11}, {19, 69, 19}};
        for (size_t i = 0; i < box_size(&box); i++) {
            settle_position where = box_position(&box, i);
            int dx = where.x - 15, dy = where.y - 65, dz = where.z - 15;
            bool in_dome = lround(hypot(hypot(dx, dz), dy)) == 4,
                 in_a_frame = abs(dx) + dy == 4 || (abs(dz) == 4 && abs(dx) + dy < 4);
            if (shape < 2 ? in_dome : in_a_frame)
                save_take(world, where.x, where.y, where.z, shape % 2 ? "oak_log" : "snow_block");
        }
        save_fill(world, (settle_box){{10, 72, 10}, {20, 72, 20}}, "oak_leaves[distance=1]");
        assert_true(is_blocked(world, WHOLE, 15, 15) && is_blocked(world, WHOLE, 22, 22));
        settle_world_free(world);
    }
}

TEST(so_are_low_beams_right_under_a_canopy) {
    settle_world *world = save_create(NULL);
    save_fill(world, (settle_box){{13, 67, 14}, {16, 67, 17}}, "oak_log[axis=x]");
    save_fill(world, (settle_box){{10, 68, 10}, {20, 68, 20}}, "oak_leaves[distance=1]");
    assert_true(blocks_around_hut(world));
}

TEST(so_are_a_wall_a_dugout_and_a_row_of_crops) {
    static const struct {
        settle_box box;
        const char *block;
    } CASES[] = {
        {{{13, 65, 17}, {17, 66, 17}}, "dirt"},
        {{{13, 60, 14}, {17, 62, 17}}, "air"},
        {{{13, 65, 13}, {13, 66, 17}}, "sugar_cane"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        settle_world *world = save_create(NULL);
        save_fill(world, CASES[i].box, CASES[i].block);
        assert_true(blocks_around_hut(world));
    }
}

TEST(so_are_the_usual_farms_of_cactus_cane_and_bamboo) {
    static const char *const CROPS[] = {"cactus", "sugar_cane", "bamboo"};
    for (int crop = 0; crop < 3; crop++) {
        settle_world *world = save_create(NULL);
        for (int z = 11; z <= 17; z++)
            for (int x = 11; x <= 17; x++)
                if (crop == 0 ? (x + z) % 2 == 0 : crop == 2 || (x + 2 * z) % 5)
                    save_take(world, x, 65, z, CROPS[crop]);
        assert_true(blocks_around_hut(world));
    }
}

TEST(thick_trees_boulders_and_caves_are_not) {
    settle_world *world = save_create(NULL);
    save_fill(world, (settle_box){{12, 65, 14}, {13, 71, 15}}, "dark_oak_log");
    save_fill(world, (settle_box){{14, 65, 14}, {15, 72, 15}}, "dark_oak_log");
    save_fill(world, (settle_box){{10, 73, 12}, {17, 73, 17}}, "dark_oak_leaves[distance=1]");
    save_fill(world, (settle_box){{13, 65, 17}, {15, 66, 19}}, "mossy_cobblestone");
    settle_box cave = {{9, 54, 11}, {17, 62, 19}};
    for (size_t i = 0; i < box_size(&cave); i++) {
        settle_position where = box_position(&cave, i);
        if (hypot(hypot(where.x - 13, where.z - 15), where.y - 58) < 4)
            save_take(world, where.x, where.y, where.z, "air");
    }
    assert_false(is_blocked(world, WHOLE, 13, 15));
    settle_world_free(world);
}

TEST(a_pasture_is_blocked_to_its_middle) {
    for (int gap = 4; gap <= 5; gap++) {
        settle_world *world = save_create(NULL);
        save_fill(world, (settle_box){{-5, 65, -5}, {35, 65, 35}}, "oak_fence");
        save_fill(world, (settle_box){{-4, 65, -4}, {34, 65, 34}}, "air");
        save_fill(world, (settle_box){{10, 65, 35}, {9 + gap, 65, 35}}, "air");
        assert_int_equal(is_blocked(world, WHOLE, 15, 15), gap == 4);
        assert_false(is_blocked(world, WHOLE, 44, 15));
        settle_world_free(world);
    }
}

TEST(a_base_in_a_hillside_keeps_its_doorstep_free) {
    settle_world *world = save_create(NULL);
    save_fill(world, (settle_box){{0, 65, 0}, {15, 110, 31}}, "stone");
    save_take(world, 15, 65, 15, "oak_door");
    assert_true(claims_margin(world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_man_made_blocks_eight_columns_around),
        cmocka_unit_test(unknown_blocks_and_block_entities_are_man_made),
        cmocka_unit_test(fixtures_players_and_pets_claim_their_land_and_wild_animals_do_not),
        cmocka_unit_test(a_hut_of_natural_blocks_is_man_made),
        cmocka_unit_test(so_is_one_that_is_round_or_has_no_upright_walls),
        cmocka_unit_test(so_are_low_beams_right_under_a_canopy),
        cmocka_unit_test(so_are_a_wall_a_dugout_and_a_row_of_crops),
        cmocka_unit_test(so_are_the_usual_farms_of_cactus_cane_and_bamboo),
        cmocka_unit_test(thick_trees_boulders_and_caves_are_not),
        cmocka_unit_test(a_pasture_is_blocked_to_its_middle),
        cmocka_unit_test(a_base_in_a_hillside_keeps_its_doorstep_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
