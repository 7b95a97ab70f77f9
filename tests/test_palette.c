#include "palette/palettes.h"
#include "support/check.h"

static const char *const VANILLA_BIOMES[] = {
    "badlands",
    "bamboo_jungle",
    "basalt_deltas",
    "beach",
    "birch_forest",
    "cherry_grove",
    "cold_ocean",
    "crimson_forest",
    "dark_forest",
    "deep_cold_ocean",
    "deep_dark",
    "deep_frozen_ocean",
    "deep_lukewarm_ocean",
    "deep_ocean",
    "desert",
    "dripstone_caves",
    "end_barrens",
    "end_highlands",
    "end_midlands",
    "eroded_badlands",
    "flower_forest",
    "forest",
    "frozen_ocean",
    "frozen_peaks",
    "frozen_river",
    "grove",
    "ice_spikes",
    "jagged_peaks",
    "jungle",
    "lukewarm_ocean",
    "lush_caves",
    "mangrove_swamp",
    "meadow",
    "mushroom_fields",
    "nether_wastes",
    "ocean",
    "old_growth_birch_forest",
    "old_growth_pine_taiga",
    "old_growth_spruce_taiga",
    "pale_garden",
    "dappled_forest",
    "sulfur_caves",
    "plains",
    "river",
    "savanna",
    "savanna_plateau",
    "small_end_islands",
    "snowy_beach",
    "snowy_plains",
    "snowy_slopes",
    "snowy_taiga",
    "soul_sand_valley",
    "sparse_jungle",
    "stony_peaks",
    "stony_shore",
    "sunflower_plains",
    "swamp",
    "taiga",
    "the_end",
    "the_void",
    "warm_ocean",
    "warped_forest",
    "windswept_forest",
    "windswept_gravelly_hills",
    "windswept_hills",
    "windswept_savanna",
    "wooded_badlands",
};

static settle_palettes *built_in(void) {
    settle_palettes *table;
    assert_ok(settle_palettes_create(&table, &error));
    return table;
}

static settle_state convert(const settle_palettes *table, const char *biome, const char *text) {
    settle_state converted;
    assert_ok(settle_palettes_convert(table, settle_palettes_find(table, biome), state_of(text), &converted,
                                      &error));
    return converted;
}

TEST(there_are_at_least_24_and_no_two_are_alike) {
    settle_palettes *table = built_in();
    uint32_t count = settle_palettes_count(table);
    assert_true(count >= 24);
    assert_null(settle_palettes_get_name(table, count));
    const biome_palette *all = table->palettes.items;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < i; j++)
            assert_true(memcmp(all[i].swaps, all[j].swaps, sizeof all[i].swaps) != 0 ||
                        all[i].has_style != all[j].has_style || strcmp(all[i].attire, all[j].attire) != 0);
    settle_palettes_free(table);
}

TEST(the_briefs_palettes_and_swaps_are_there) {
    static const char *const NAMED[] = {"plains",          "taiga",          "jungle",        "cherry_grove",
                                        "mangrove_swamp",  "savanna",        "desert",        "badlands",
                                        "mushroom_fields", "crimson_forest", "warped_forest", "deep_dark"};
    settle_palettes *table = built_in();
    for (size_t i = 0; i < LENGTH(NAMED); i++)
        assert_string_equal(settle_palettes_find(table, NAMED[i]), NAMED[i]);
    assert_int_equal(convert(table, "minecraft:jungle", "oak_planks"), BLOCK_JUNGLE_PLANKS);
    assert_int_equal(convert(table, "minecraft:jungle", "cobblestone"), BLOCK_MOSSY_COBBLESTONE);
    assert_int_equal(convert(table, "minecraft:desert", "dirt"), BLOCK_SAND);
    settle_palettes_free(table);
}

TEST(every_vanilla_biome_is_listed_by_name) {
    settle_palettes *table = built_in();
    assert_int_equal(table->biomes.count, LENGTH(VANILLA_BIOMES));
    for (size_t i = 0; i < LENGTH(VANILLA_BIOMES); i++) {
        bool listed = false;
        for (size_t j = 0; j < table->biomes.count; j++)
            listed |= !strcmp(table->biomes.items[j].text, VANILLA_BIOMES[i]);
        if (!listed) fail_msg("%s has no palette", VANILLA_BIOMES[i]);
    }
    settle_palettes_free(table);
}

TEST(unknown_biomes_are_judged_by_their_words) {
    settle_palettes *table = built_in();
    assert_string_equal(settle_palettes_find(table, "mod:snowy_maple_forest"), "snowy");
    assert_string_equal(settle_palettes_find(table, "snow_mod:red_desert"), "desert");
    assert_string_equal(settle_palettes_find(table, "mod:rice_fields"), "plains");
    assert_string_equal(settle_palettes_find(table, "mod:seasonal_forest"), "forest");
    assert_string_equal(settle_palettes_find(table, "mod:deep_dark"), "deep_dark");
    assert_string_equal(settle_palettes_find(table, ""), "plains");
    assert_string_equal(settle_palettes_find(table, NULL), "plains");
    settle_palettes_free(table);
}

static void check_swap(const settle_palettes *table, const char *palette, settle_state from,
                       settle_state to) {
    assert_int_equal(shape_of(from), shape_of(to));
    assert_true(!has_flag(to, FLAG_FALLS) || has_flag(from, FLAG_SOIL));
    assert_false(has_flag(stl_state_for_version(to, SETTLE_OLDEST_DATA_VERSION), FLAG_FALLS) &&
                 !has_flag(to, FLAG_FALLS));
    for (int i = 0; i < kind_of(from)->field_count; i++)
        for (unsigned bits = 0; bits < field_of(from, i)->value_count; bits++) {
            property_id property = (property_id)field_of(from, i)->property;
            settle_state state = from | bits << field_of(from, i)->shift, converted;
            assert_ok(settle_palettes_convert(table, palette, state, &converted, &error));
            assert_int_equal(id_of(converted), to);
            if (shape_of(to) != SHAPE_CUBE || stl_state_get(to, property) != VALUE_ABSENT)
                assert_int_equal(stl_state_get(converted, property), stl_state_get(state, property));
        }
}

TEST(every_swap_keeps_shape_and_properties) {
    settle_palettes *table = built_in();
    int swaps = 0;
    for (uint32_t i = 0; i < settle_palettes_count(table); i++) {
        const char *palette = settle_palettes_get_name(table, i), *from, *to;
        for (uint32_t j = 0;; j++, swaps++) {
            assert_ok(settle_palettes_get_swap(table, palette, j, &from, &to, &error));
            if (!from) break;
            check_swap(table, palette, state_of(from), state_of(to));
        }
    }
    assert_true(swaps > 500);
    assert_int_equal(convert(table, "taiga", "oak_stairs[facing=west,half=top]"),
                     state_of("spruce_stairs[facing=west,half=top]"));
    settle_palettes_free(table);
}

TEST(a_caller_can_change_and_add) {
    settle_palettes *table = built_in();
    uint32_t count = settle_palettes_count(table);
    assert_ok(settle_palettes_add(table, "ruin", "jungle", &error));
    assert_ok(settle_palettes_set_swap(table, "ruin", "minecraft:oak_*", "minecraft:warped_*", &error));
    assert_ok(settle_palettes_set_swap(table, "plains", "cobblestone", "bricks", &error));
    assert_ok(settle_palettes_set_swap(table, "jungle", "cobblestone", "cobblestone", &error));
    assert_ok(settle_palettes_set_biome(table, "mod:ruins", "ruin", &error));
    assert_ok(settle_palettes_set_biome(table, "minecraft:desert", "ruin", &error));
    assert_string_equal(settle_palettes_get_name(table, count), "ruin");
    assert_int_equal(convert(table, "mod:ruins", "oak_door[open=true]"), state_of("warped_door[open=true]"));
    assert_int_equal(convert(table, "desert", "cobblestone"), BLOCK_MOSSY_COBBLESTONE);
    assert_int_equal(convert(table, "plains", "cobblestone"), BLOCK_BRICKS);
    assert_int_equal(convert(table, "jungle", "cobblestone"), BLOCK_COBBLESTONE);
    settle_palettes_free(table);
}

TEST(harmful_swaps_are_refused) {
    static const char *const CASES[][3] = {
        {"oak_planks", "sand", "would fall"},         {"oak_planks", "oak_leaves", "would decay"},
        {"oak_stairs", "oak_slab", "another shape"},  {"ladder", "torch", "other properties"},
        {"oak_planks", "fir_planks", "'fir_planks'"}, {"oak_*", "fir_*", "'fir_*'"},
    };
    settle_palettes *table = built_in();
    for (size_t i = 0; i < LENGTH(CASES); i++)
        assert_refused(settle_palettes_set_swap(table, "plains", CASES[i][0], CASES[i][1], &error),
                       SETTLE_ERROR_ARGUMENT, CASES[i][2]);
    assert_refused(settle_palettes_set_biome(table, "plains", "moon", &error), SETTLE_ERROR_ARGUMENT,
                   "'moon'");
    assert_refused(settle_palettes_add(table, "desert", NULL, &error), SETTLE_ERROR_ARGUMENT, "already");
    assert_refused(stl_palettes_read(table, "mine", "palette a\n\nstone = dirt", &error),
                   SETTLE_ERROR_DAMAGED, "mine, line 3");
    settle_palettes_free(table);
}

TEST(a_building_takes_the_biome_at_its_centre) {
    land shape = land_start(20, 20);
    shape.input.biome_names = (const char *const[]){"minecraft:plains", "minecraft:jungle"};
    shape.input.biome_count = 2;
    shape.biome[(4 + 5) * 20 + 3 + 5] = 1;
    settle_terrain *terrain = land_finish(&shape);
    settle_palettes *table = built_in();
    settle_house_builder *builder;
    assert_ok(settle_house_builder_create(&builder, &error));
    const struct {
        int x;
        const char *biome;
        block_id door;
    } cases[] = {{3, NULL, BLOCK_JUNGLE_DOOR}, {4, NULL, BLOCK_OAK_DOOR}, {3, "taiga", BLOCK_SPRUCE_DOOR}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        settle_building_options options = {
            sizeof options, {cases[i].x, GROUND, 4}, .palettes = table, .biome = cases[i].biome};
        settle_building house;
        settle_canvas *canvas;
        assert_ok(settle_canvas_create(terrain, &canvas, &error));
        assert_ok(settle_house_build(builder, &options, canvas, &house, &error));
        assert_int_equal(id_of(block_on(canvas, house.door.x, house.door.y, house.door.z)), cases[i].door);
        settle_canvas_free(canvas);
    }
    settle_house_builder_free(builder);
    settle_palettes_free(table);
    settle_terrain_free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_at_least_24_and_no_two_are_alike),
        cmocka_unit_test(the_briefs_palettes_and_swaps_are_there),
        cmocka_unit_test(every_vanilla_biome_is_listed_by_name),
        cmocka_unit_test(unknown_biomes_are_judged_by_their_words),
        cmocka_unit_test(every_swap_keeps_shape_and_properties),
        cmocka_unit_test(a_caller_can_change_and_add),
        cmocka_unit_test(harmful_swaps_are_refused),
        cmocka_unit_test(a_building_takes_the_biome_at_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
