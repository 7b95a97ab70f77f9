#include "canvas/canvas.h"
#include "support/game.h"

static const int32_t VERSIONS[] = {V1_16, 2586, V1_17, V1_18, V1_20, V1_21_4, 4325, V26_1, V26_2, V26_3};

static const nbt_tag *block_entity_at(int x, int y, int z) {
    const chunk *holder = &save_chunk("region", x >> 4, z >> 4)->chunk;
    const nbt_tag *list = chunk_list(holder, holder->layout->block_entities);
    NBT_EACH (entity, list)
        if (positions_match(position_of(entity), at(x, y, z))) return entity;
    return NULL;
}

static bool chunk_mentions(const char *bytes) {
    const byte_buffer *plain = &save_chunk("region", 0, 0)->plain;
    for (size_t i = 0; i + strlen(bytes) <= plain->count; i++)
        if (!memcmp(plain->items + i, bytes, strlen(bytes))) return true;
    return false;
}

static int32_t keep_first(void *first, const settle_area *area) {
    *(settle_area *)first = *area;
    return 0;
}

TEST(every_version_gets_a_village_and_loses_it_again) {
    for (size_t i = 0; i < LENGTH(VERSIONS); i++) {
        fixture_version = VERSIONS[i];
        settle_world *world = save_create(NULL);
        uint64_t before = save_hash_blocks(world);
        settle_area area;
        assert_ok(settle_world_visit_areas(world, 64, keep_first, &area, &error));
        assert_memory_equal(&area, (&(settle_area){-16, -16, 47, 47}), sizeof area);
        settle_terrain *terrain;
        assert_ok(settle_world_survey(world, &area, &terrain, &error));
        for (int x = 7; x <= 8; x++) {
            settle_column column;
            assert_ok(settle_terrain_get_column(terrain, x, 0, &column, &error));
            assert_true(column.height == 64 && !column.blocked);
            assert_string_equal(column.biome, x == 7 ? "minecraft:savanna" : "minecraft:taiga");
        }
        settle_village_options options;
        settle_village_options_init(&options, sizeof options);
        options.houses = 2;
        options.seed = &(uint64_t){i};
        settle_village *village;
        assert_ok(
            settle_village_generate(terrain, &options, settle_world_take_blocks, world, &village, &error));
        assert_ok(settle_world_save(world, &error));
        assert_int_not_equal(save_hash_blocks(world), before);
        assert_int_equal(save_chunk("region", 0, 0)->chunk.form.data_version, VERSIONS[i]);
        assert_ok(settle_world_undo(world, &error));
        assert_int_equal(settle_world_get_undo(world)->kept_count, 0);
        assert_int_equal(save_hash_blocks(world), before);
        settle_village_free(village);
        settle_terrain_free(terrain);
        settle_world_free(world);
    }
}

TEST(a_chunk_gets_only_what_its_version_has) {
    for (size_t i = 0; i < LENGTH(VERSIONS); i++) {
        int32_t version = fixture_version = VERSIONS[i];
        settle_world *world = save_create(NULL);
        const char *const blocks[] = {"red_candle[lit=true]", "red_bed", "dirt_path", "iron_chain[axis=x]",
                                      "note_block[instrument=trumpet]"};
        for (int x = 0; x < 5; x++) save_take(world, x, 65, 0, blocks[x]);
        assert_ok(settle_world_save(world, &error));
        assert_int_equal(chunk_mentions("candle"), version >= V1_17);
        assert_int_equal(chunk_mentions("minecraft:torch"), version < V1_17);
        assert_int_equal(chunk_mentions("grass_path"), version < V1_17);
        assert_int_equal(chunk_mentions("axis"), version > V1_16);
        assert_int_equal(chunk_mentions("iron_chain"), version >= V26_1);
        assert_int_equal(chunk_mentions("trumpet"), version >= V26_1);
        assert_int_equal(chunk_mentions("Name") || chunk_mentions("Properties"), version < V26_3);
        assert_int_equal(chunk_mentions("block_states"), version >= V1_18);
        assert_false(chunk_mentions("Light") || chunk_mentions("WORLD_SURFACE"));
        assert_int_equal(block_entity_at(1, 65, 0) != NULL, version < V26_2);
        settle_world_free(world);
    }
}

TEST(before_1_18_a_section_of_one_block_has_indexes) {
    fixture_version = V1_16;
    settle_world *world = save_create(NULL);
    save_fill(world, (settle_box){{0, 112, 0}, {15, 127, 15}}, "bricks");
    assert_ok(settle_world_save(world, &error));
    const nbt_tag *section = chunk_section(&save_chunk("region", 0, 0)->chunk, 7);
    assert_int_equal(nbt_length(stl_nbt_find(section, "Palette", NBT_LIST)), 1);
    assert_int_equal(nbt_length(stl_nbt_find(section, "BlockStates", NBT_LONGS)), 256);
    settle_world_free(world);
}

static void bare_slabs(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x == 0 && chunk_z == 0) recipe->surface = "minecraft:oak_slab";
}

TEST(the_palettes_of_26_3_are_read_in_all_three_forms) {
    fixture_version = V26_3;
    settle_world *world = save_create(bare_slabs);
    for (int round = 0; round < 2; round++) {
        assert_int_equal(save_block(world, 0, 63, 0), BLOCK_STONE);
        assert_int_equal(save_block(world, 0, 64, 0), state_of("oak_slab[type=bottom,waterlogged=false]"));
        assert_int_equal(save_block(world, 16, 64, 0), BLOCK_GRASS_BLOCK);
        for (int y = 63; y <= 64; y++) save_take(world, 1, y, 0, "oak_slab[type=top]");
        assert_ok(settle_world_save(world, &error));
        assert_int_equal(save_block(world, 1, 63, 0), state_of("oak_slab[type=top]"));
    }
    settle_world_free(world);
}

static void custom_heights(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    (void)chunk_z;
    recipe->data_version = chunk_x < 1 ? V1_17 : V1_20;
    recipe->lowest_section = -8;
    recipe->sections = 64;
}

TEST(a_custom_height_is_usable_to_both_ends) {
    fixture_version = V1_20;
    settle_world *world = save_create(custom_heights);
    for (int x = 0; x <= 16; x += 16)
        for (int y = -129; y <= 896; y += y == -128 ? 1023 : 1) {
            save_take(world, x, y, 0, "bricks");
            bool inside = y == -128 || y == 895;
            assert_int_equal(settle_world_save(world, &error), inside ? SETTLE_OK : SETTLE_ERROR_ARGUMENT);
            assert_int_equal(save_block(world, x, y, 0), inside ? BLOCK_BRICKS : SETTLE_STATE_UNKNOWN);
        }
    settle_world_free(world);
}

TEST(a_signs_text_stays_text) {
    static const char LINE[] = "\"a\\\" \xf0\x9f\x98\x80", STORED[] = "\"a\\\" \xed\xa0\xbd\xed\xb8\x80",
                      AS_JSON[] = "\"\\\"a\\\\\\\" \xed\xa0\xbd\xed\xb8\x80\"";
    for (size_t i = 0; i < LENGTH(VERSIONS); i++) {
        int32_t version = fixture_version = VERSIONS[i];
        settle_world *world = save_create(NULL);
        save_take(world, 0, 65, 0, "oak_sign");
        assert_true(settle_world_take_blocks(
            world, BATCH(.sign_count = 1, .signs = &(settle_sign){{0, 65, 0}, {LINE}})));
        assert_ok(settle_world_save(world, &error));
        const nbt_tag *sign = block_entity_at(0, 65, 0);
        const nbt_tag *lines =
            stl_nbt_find(stl_nbt_find(sign, "front_text", NBT_COMPOUND), "messages", NBT_LIST);
        assert_int_equal(nbt_length(lines), version < V1_20 ? 0 : 4);
        assert_true(span_is(nbt_text(lines ? lines + 1 : stl_nbt_find(sign, "Text1", NBT_STRING)),
                            version <= V1_21_4 ? AS_JSON : STORED));
        assert_true(span_is(nbt_text(lines ? lines + 4 : stl_nbt_find(sign, "Text4", NBT_STRING)),
                            version <= V1_21_4 ? "\"\"" : ""));
        settle_world_free(world);
    }
}

TEST(villagers_go_where_each_version_looks) {
    static const settle_entity PAIR[] = {{{1, 65, 1}, "minecraft:villager", "mason", "snow"},
                                         {{1, 65, 1}, "iron_golem", NULL, NULL}};
    for (size_t i = 0; i < LENGTH(VERSIONS); i++) {
        fixture_version = VERSIONS[i];
        settle_world *world = save_create(NULL);
        assert_true(settle_world_take_blocks(world, BATCH(.entity_count = 2, .entities = PAIR)));
        assert_ok(settle_world_save(world, &error));
        assert_int_equal(save_chunk("entities", 0, 0)->chunk.state,
                         VERSIONS[i] < V1_17 ? CHUNK_ABSENT : CHUNK_FINISHED);
        const nbt_tag *villager = game_find(0, 0, "villager"),
                      *data = stl_nbt_find(villager, "VillagerData", NBT_COMPOUND);
        assert_true(span_is(nbt_text(stl_nbt_find(data, "profession", NBT_STRING)), "minecraft:mason"));
        assert_true(game_feet(villager).x == 1.5 && stl_nbt_get_int(villager, "Xp", 0) == 1);
        assert_memory_not_equal(stl_entity_uuid(villager), stl_entity_uuid(villager + villager->span),
                                UUID_SIZE);
        assert_true(chunk_mentions("isLightOn"));
        settle_world_free(world);
    }
}

/* The game does not work joins out on loading. */
TEST(joins_across_a_chunk_border_are_stored) {
    fixture_version = V1_16;
    settle_world *world = save_create(NULL);
    settle_terrain *terrain;
    settle_canvas *canvas;
    assert_ok(settle_world_survey(world, &(settle_area){0, 0, 31, 31}, &terrain, &error));
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    for (int i = 0; i < 3; i++) {
        stl_canvas_set(canvas, at(15 + (i > 0), 65, 1 + (i > 1)), BLOCK_OAK_FENCE);
        stl_canvas_set(canvas, at(15 + (i > 0), 65, 5 + (i > 1)), BLOCK_COBBLESTONE_WALL);
        stl_canvas_set(canvas, at(14 + i, 65, 9), BLOCK_GLASS_PANE);
    }
    assert_ok(stl_canvas_finish(canvas, &error));
    assert_ok(settle_canvas_emit(canvas, V1_16, settle_world_take_blocks, world, &error));
    assert_ok(settle_world_save(world, &error));
    assert_int_equal(save_block(world, 15, 65, 1), state_of("oak_fence[east=true]"));
    assert_int_equal(save_block(world, 16, 65, 1), state_of("oak_fence[west=true,south=true]"));
    assert_int_equal(save_block(world, 16, 65, 5), state_of("cobblestone_wall[west=low,south=low,up=true]"));
    assert_int_equal(save_block(world, 15, 65, 9), state_of("glass_pane[west=true,east=true]"));
    assert_int_equal(save_block(world, 16, 65, 9), state_of("glass_pane[west=true]"));
    settle_canvas_free(canvas);
    settle_terrain_free(terrain);
    settle_world_free(world);
}

TEST(worlds_outside_the_range_are_refused) {
    settle_world *world;
    fixture_version = 2230;
    save_write(NULL);
    assert_refused(settle_world_open(save_path(""), NULL, &world, &error), SETTLE_ERROR_UNSUPPORTED,
                   "To upgrade it");
    fixture_version = 5119;
    save_write(NULL);
    assert_refused(settle_world_open(save_path(""), NULL, &world, &error), SETTLE_ERROR_UNSUPPORTED,
                   "newer than 26.3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_gets_a_village_and_loses_it_again),
        cmocka_unit_test(a_chunk_gets_only_what_its_version_has),
        cmocka_unit_test(before_1_18_a_section_of_one_block_has_indexes),
        cmocka_unit_test(the_palettes_of_26_3_are_read_in_all_three_forms),
        cmocka_unit_test(a_custom_height_is_usable_to_both_ends),
        cmocka_unit_test(a_signs_text_stays_text),
        cmocka_unit_test(villagers_go_where_each_version_looks),
        cmocka_unit_test(joins_across_a_chunk_border_are_stored),
        cmocka_unit_test(worlds_outside_the_range_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
