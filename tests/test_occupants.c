#include "support/game.h"

static const settle_box SHED = {{0, 65, 0}, {4, 70, 4}};

static void build_shed(void) {
    settle_world *world = save_open();
    save_fill(world, SHED, "bricks");
    assert_ok(settle_world_save(world, &error));
    settle_world_free(world);
}

static void assert_at(const nbt_tag *entity, double x, double y, double z) {
    point feet = game_feet(entity);
    assert_near(feet.x, x, 1e-9);
    assert_near(feet.y, y, 1e-9);
    assert_near(feet.z, z, 1e-9);
}

TEST(creatures_step_out_of_new_walls_and_others_stay) {
    for (int i = 0; i < 2; i++) {
        fixture_version = i ? V1_21_4 : V1_16;
        save_write(NULL);
        game_spawn((game_entity){"minecraft:cow", .feet = {3.2, 65, 1.5}});
        game_spawn((game_entity){"horse", .feet = {1.5, 65, 4.5}, .rider = "zombie"});
        game_spawn((game_entity){"sheep", .feet = {5.46, 65, 3.3}});
        game_spawn((game_entity){"pig", .feet = {-0.2, 65, 2.5}});
        game_spawn((game_entity){"marker", .feet = {2, 66, 2}});
        build_shed();
        assert_at(game_find(0, 0, "cow"), 5.5, 65, 1.5);
        const nbt_tag *horse = game_find(0, 0, "horse");
        assert_at(horse, 1.5, 65, 6.5);
        assert_at(stl_nbt_find_compounds(horse, "Passengers") + 1, 1.5, 66, 6.5);
        assert_at(game_find(0, 0, "sheep"), 5.46, 65, 3.3);
        assert_at(game_find(-1, 0, "pig"), -0.5, 65, 2.5);
        assert_at(game_find(0, 0, "marker"), 2, 66, 2);
    }
}

TEST(a_fish_is_moved_within_water_and_nobody_into_fire) {
    save_write(NULL);
    game_set(9, 64, 2, "water");
    game_set(5, 65, 1, "fire");
    game_set(5, 64, 0, "magma_block");
    game_spawn((game_entity){"cod", .feet = {2.5, 65, 2.5}});
    game_spawn((game_entity){"cow", .feet = {4.5, 65, 1.5}});
    build_shed();
    assert_at(game_find(0, 0, "cod"), 9.5, 64, 2.5);
    assert_at(game_find(0, 0, "cow"), 5.5, 65, 2.5);
}

TEST(one_too_large_for_any_floor_is_lifted_clear) {
    settle_world *world = save_create(NULL);
    game_spawn((game_entity){"happy_ghast", .feet = {8.5, 66, 8.5}});
    save_fill(world, (settle_box){{0, 65, 0}, {15, 66, 15}}, "oak_slab");
    assert_ok(settle_world_save(world, &error));
    assert_at(game_find(0, 0, "happy_ghast"), 8.5, 67, 8.5);
    settle_world_free(world);
}

TEST(an_item_frame_is_never_dislodged) {
    settle_world *world = save_create(NULL);
    game_spawn((game_entity){"item_frame", {5.03, 66.5, 2.5}, "Facing", .value = 5});
    uint64_t before = save_fingerprint();
    for (int x = 4; x <= 5; x++) {
        save_take(world, x, 66, 2, "bricks");
        assert_refused(settle_world_save(world, &error), SETTLE_ERROR_NO_ROOM, "item_frame");
    }
    assert_int_equal(save_fingerprint(), before);
    settle_world_free(world);
}

static const nbt_tag *player_in_level(void) {
    return stl_nbt_find(stl_nbt_find(save_file("level.dat"), "Data", NBT_COMPOUND), "Player", NBT_COMPOUND);
}

TEST(a_rider_is_moved_by_the_mount) {
    byte_buffer out = {0};
    stl_nbt_put_header(&out, NBT_COMPOUND, "");
    stl_nbt_put_feet(&out, "Pos", (point){4.5, 65.85, 2.5});
    stl_nbt_put_header(&out, NBT_COMPOUND, "RootVehicle");
    stl_nbt_put_header(&out, NBT_COMPOUND, "Entity");
    stl_nbt_put_id(&out, "id", "horse");
    stl_nbt_put_feet(&out, "Pos", (point){4.5, 65, 2.5});
    for (int i = 0; i < 2; i++) stl_nbt_end(&out);
    save_write(NULL);
    make_folders(save_path("playerdata"));
    write_nbt_file(save_path("playerdata/a.dat"), &out);
    build_shed();
    const nbt_tag *rider = save_file("playerdata/a.dat");
    assert_at(rider, 6.5, 65, 2.5);
    assert_near(load_double(stl_nbt_find(rider, "Pos", NBT_LIST)->payload + 5 + 8), 65.85, 1e-9);
}

TEST(undo_leaves_no_player_buried_or_falling) {
    settle_world *world = save_create(NULL);
    save_fill(world, (settle_box){{8, 60, 8}, {10, 64, 10}}, "air");
    save_fill(world, (settle_box){{2, 65, 2}, {2, 90, 2}}, "bricks");
    assert_ok(settle_world_save(world, &error));
    game_log_out("level.dat", "overworld", (point){9.5, 60, 9.5});
    game_log_out("playerdata/high.dat", "overworld", (point){2.5, 91, 2.5});
    game_log_out("playerdata/elsewhere.dat", "the_nether", (point){9.5, 60, 9.5});
    write_file(save_path("playerdata/damaged.dat"), "?", 1);
    assert_ok(settle_world_undo(world, &error));
    assert_at(player_in_level(), 9.5, 65, 9.5);
    assert_at(save_file("playerdata/high.dat"), 2.5, 65, 2.5);
    assert_at(save_file("playerdata/elsewhere.dat"), 9.5, 60, 9.5);
    settle_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creatures_step_out_of_new_walls_and_others_stay),
        cmocka_unit_test(a_fish_is_moved_within_water_and_nobody_into_fire),
        cmocka_unit_test(one_too_large_for_any_floor_is_lifted_clear),
        cmocka_unit_test(an_item_frame_is_never_dislodged),
        cmocka_unit_test(a_rider_is_moved_by_the_mount),
        cmocka_unit_test(undo_leaves_no_player_buried_or_falling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
