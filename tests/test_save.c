#include <stdio.h>

#include "base/random.h"
#include "support/game.h"

static const nbt_tag *stored(const char *store, int chunk_x, int chunk_z) {
    return save_chunk(store, chunk_x, chunk_z)->index.items;
}

static const nbt_tag *section_of(const nbt_tag *root, int y) {
    const nbt_tag *sections = stl_nbt_find(root, "sections", NBT_LIST);
    NBT_EACH (section, sections)
        if (stl_nbt_get_int(section, "Y", 0) == y) return section;
    return NULL;
}

static int count_light_tags(const nbt_tag *root) {
    static const char *const NAMES[] = {"isLightOn", "SkyLight", "BlockLight", "starlight.light_version",
                                        "starlight.skylight_state"};
    int count = 0;
    for (uint32_t i = 0; i < root->span; i++)
        for (size_t j = 0; j < LENGTH(NAMES); j++) count += span_is(nbt_name(root + i), NAMES[j]);
    return count;
}

static void each_compression(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    recipe->kind = (compression)(chunk_x + 2);
    recipe->ballast = chunk_z == 0 ? 100000 : 0;
}

TEST(random_blocks_come_back_in_every_compression) {
    enum { EDITS = 3000 };
    static settle_block blocks[EDITS];
    settle_world *world = save_create(each_compression);
    random_stream random = {1};
    for (int i = 0; i < EDITS; i++) {
        int column = i * 7 % 4096;
        settle_state state =
            stl_state_for_version((settle_state)random_between(&random, 1, BLOCK_COUNT - 1), fixture_version);
        blocks[i] = (settle_block){
            {column % 64 - 16, i % 2 ? random_between(&random, -64, 319) : 70, column / 64 - 16},
            state,
            NULL};
        save_take(world, blocks[i].position.x, blocks[i].position.y, blocks[i].position.z, "bell");
    }
    assert_true(settle_world_take_blocks(world, BATCH(.block_count = EDITS, .blocks = blocks)));
    assert_ok(settle_world_save(world, &error));
    for (int i = 0; i < EDITS; i++)
        assert_int_equal(save_block(world, blocks[i].position.x, blocks[i].position.y, blocks[i].position.z),
                         blocks[i].state);
    for (int x = -1; x <= 2; x++) assert_int_equal(save_chunk("region", x, 0)->kind, x + 2);
    settle_world_free(world);
}

TEST(packed_arrays_are_as_wide_as_the_game_expects) {
    static const int LONGS_FOR[][2] = {{2, 256}, {16, 256}, {17, 342}, {33, 410}, {1, 0}};
    settle_world *world = save_create(NULL);
    for (size_t i = 0; i < LENGTH(LONGS_FOR); i++) {
        for (int cell = 0; cell < 33; cell++) {
            settle_state note =
                stl_state_with(BLOCK_NOTE_BLOCK | (cell >= 25 ? state_of("note_block[powered=true]") : 0),
                               PROPERTY_NOTE, (value_id)(cell % 25));
            settle_block block = {
                {cell % 16, 0, cell / 16}, cell + 1 < LONGS_FOR[i][0] ? note : BLOCK_STONE, NULL};
            assert_true(settle_world_take_blocks(world, BATCH(.block_count = 1, .blocks = &block)));
        }
        assert_ok(settle_world_save(world, &error));
        const nbt_tag *states =
            stl_nbt_find(section_of(stored("region", 0, 0), 0), "block_states", NBT_COMPOUND);
        assert_int_equal(nbt_length(stl_nbt_find(states, "palette", NBT_LIST)), LONGS_FOR[i][0]);
        assert_int_equal(nbt_length(stl_nbt_find(states, "data", NBT_LONGS)), LONGS_FOR[i][1]);
    }
    settle_world_free(world);
}

TEST(stale_light_goes_and_unknown_tags_stay) {
    settle_world *world = save_create(NULL);
    int lit = count_light_tags(stored("region", 0, 0));
    save_take(world, 15, 65, 0, "lantern");
    assert_ok(settle_world_save(world, &error));
    for (int z = -1; z <= 2; z++)
        for (int x = -1; x <= 2; x++) {
            const nbt_tag *root = stored("region", x, z);
            assert_int_equal(count_light_tags(root), x == 2 || z == 2 ? lit : 0);
            assert_int_equal(stl_nbt_find(root, "Heightmaps", NBT_COMPOUND)->span, x == 0 && z == 0 ? 1 : 2);
            assert_true(span_is(nbt_text(stl_nbt_find(root, "mod:note", NBT_STRING)),
                                "a lone surrogate: \355\240\275"));
            assert_int_equal(stl_nbt_get_int(root, "DataVersion", 0), fixture_version);
            assert_int_equal(stl_nbt_get_int(section_of(root, 4), "mod:section", 0), 4);
            assert_int_equal(stl_nbt_get_int(section_of(root, -5), "mod:section", 0), -5);
            assert_non_null(stl_nbt_find(section_of(root, 4), "biomes", NBT_COMPOUND));
        }
    settle_world_free(world);
}

TEST(block_entities_ticks_and_poi_follow_the_blocks) {
    settle_world *world = save_create(NULL);
    save_take(world, 0, FIXTURE_MARK_Y, 0, "soul_campfire");
    assert_ok(settle_world_save(world, &error));
    game_store(5, FIXTURE_MARK_Y, 0, "diamond", 1); /* An entry left behind by a chest that is gone. */
    save_take(world, 5, FIXTURE_MARK_Y, 0, "bricks");
    save_take(world, 0, FIXTURE_MARK_Y, 0, "soul_campfire[lit=false]");
    assert_ok(settle_world_save(world, &error));

    const nbt_tag *root = stored("region", 0, 0), *entities = stl_nbt_find(root, "block_entities", NBT_LIST);
    const nbt_tag *ticks = stl_nbt_find(root, "block_ticks", NBT_LIST);
    assert_int_equal(nbt_length(entities), 1);
    assert_true(span_is(nbt_text(stl_nbt_find(entities + 1, "id", NBT_STRING)), "minecraft:campfire"));
    assert_int_equal(stl_nbt_get_int(entities + 1, "y", 0), FIXTURE_MARK_Y);
    assert_true(nbt_length(ticks) == 1 && stl_nbt_get_int(ticks + 1, "x", 0) == 1);

    for (int x = 0; x < 2; x++) {
        const nbt_tag *sections = stl_nbt_find(stored("poi", x, 0), "Sections", NBT_COMPOUND);
        const nbt_tag *edited = stl_nbt_find(sections, "3", NBT_COMPOUND);
        assert_int_equal(stl_nbt_get_int(edited, "Valid", -1), x);
        assert_int_equal(nbt_length(stl_nbt_find(edited, "Records", NBT_LIST)), 1 + x);
        assert_int_equal(stl_nbt_get_int(stl_nbt_find(sections, "-2", NBT_COMPOUND), "Valid", -1), 1);
    }
    settle_world_free(world);
}

static void mixed(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x == -1 && chunk_z == -1) recipe->status = NULL;
    if (chunk_x == 0 && chunk_z == -1) recipe->status = "minecraft:carvers";
    if (chunk_x == 1) recipe->data_version = 2860;
}

TEST(each_chunk_gets_the_blocks_of_its_own_version) {
    settle_world *world = save_create(mixed);
    for (int x = 15; x <= 16; x++) save_take(world, x, 65, 0, "cherry_stairs[facing=east]");
    save_take(world, 16, 0, 0, "short_grass");
    assert_ok(settle_world_save(world, &error));
    assert_int_equal(save_block(world, 15, 65, 0), state_of("cherry_stairs[facing=east]"));
    assert_int_equal(save_block(world, 16, 65, 0), state_of("birch_stairs[facing=east]"));
    const nbt_tag *entry = stl_chunk_blocks(&save_chunk("region", 1, 0)->chunk, 0).entries + 1;
    assert_true(span_is(nbt_text(stl_nbt_find(entry + entry->span, "Name", NBT_STRING)), "minecraft:grass"));
    assert_true(count_light_tags(stored("region", 0, -1)) > 0);
    settle_world_free(world);
}

TEST(one_block_that_cannot_be_placed_leaves_every_file_alone) {
    static const struct {
        settle_position where;
        settle_status status;
        const char *words;
    } CASES[] = {
        {{-1, 65, -1}, SETTLE_ERROR_NO_LAND, "x -1, z -1"},
        {{0, 65, -1}, SETTLE_ERROR_NO_LAND, "not finished"},
        {{9000, 65, 9000}, SETTLE_ERROR_NO_LAND, "not finished"},
        {{0, 320, 0}, SETTLE_ERROR_ARGUMENT, "y 320"},
        {{0, -65, 0}, SETTLE_ERROR_ARGUMENT, "y -65"},
        {{7, 65, 7}, SETTLE_ERROR_ARGUMENT, "the chest at x 7, y 65, z 7 may not"},
        {{8, 65, 7}, SETTLE_ERROR_ARGUMENT, "the unknown block at x 8"},
    };
    settle_world *world = save_create(mixed);
    game_set(7, 65, 7, "chest");
    game_set_named(8, 65, 7, "mod:machine", NULL, NULL);
    uint64_t before = save_fingerprint();
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        save_take(world, -5, FIXTURE_MARK_Y, 5, "bricks");
        save_take(world, CASES[i].where.x, CASES[i].where.y, CASES[i].where.z, "bricks");
        assert_refused(settle_world_save(world, &error), CASES[i].status, CASES[i].words);
        assert_int_equal(save_fingerprint(), before);
    }
    make_folders(save_path("region/r.0.0.mca.settle-new"));
    save_take(world, 0, FIXTURE_MARK_Y, 0, "bricks");
    assert_refused(settle_world_save(world, &error), SETTLE_ERROR_IO, "r.0.0.mca");
    assert_int_equal(save_fingerprint(), before);
    settle_world_free(world);
}

TEST(what_a_sink_cannot_take_is_explained_on_saving) {
    static const settle_block SIGN = {{0, 65, 0}, BLOCK_OAK_SIGN, NULL},
                              TOO_HIGH = {{0, INT32_MAX, 0}, BLOCK_STONE, NULL};
    const struct {
        const settle_batch *batch;
        const char *words;
    } CASES[] = {
        {BATCH(.block_count = 1, .blocks = &TOO_HIGH), "y is"},
        {BATCH(.block_count = 1, .blocks = &(settle_block){.state = 0xffff}), "no block state"},
        {BATCH(.block_count = 1), "NULL"},
        {BATCH(.sign_count = 1, .signs = &(settle_sign){SIGN.position, {"\xff"}}), "not UTF-8"},
        {BATCH(.sign_count = 1, .signs = &(settle_sign){SIGN.position, {"a\nb"}}), "control character"},
        {BATCH(.sign_count = 1, .signs = &(settle_sign){{1, 65, 0}, {"a"}}), "no sign is placed"},
        {BATCH(.entity_count = 1, .entities = &(settle_entity){.id = "tnt"}), "no creature called 'tnt'"},
        {BATCH(.entity_count = 1, .entities = &(settle_entity){.id = "villager", .profession = "spy"}),
         "'spy'"},
        {BATCH(.entity_count = 1, .entities = &(settle_entity){{16, 65, 0}, .id = "camel"}), "had no camel"},
        {BATCH(.entity_count = 1, .entities = &(settle_entity){{-1, 65, -1}, .id = "pig"}), "not finished"},
    };
    settle_world *world = save_create(mixed);
    uint64_t before = save_fingerprint();
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        assert_true(settle_world_take_blocks(world, BATCH(.block_count = 1, .blocks = &SIGN)));
        settle_world_take_blocks(world, CASES[i].batch);
        assert_refused(settle_world_save(world, &error),
                       i + 1 < LENGTH(CASES) ? SETTLE_ERROR_ARGUMENT : SETTLE_ERROR_NO_LAND, CASES[i].words);
        assert_int_equal(save_fingerprint(), before);
    }
    settle_world_free(world);
}

/* An empty chunk there would become a hole into the void. */
TEST(missing_and_unfinished_neighbours_stay_untouched) {
    settle_world *world = save_create(mixed);
    byte_buffer unfinished = read_file(save_path("region/r.0.-1.mca"));
    save_take(world, 0, 65, 0, "lantern");
    assert_ok(settle_world_save(world, &error));
    byte_buffer now = read_file(save_path("region/r.0.-1.mca"));
    size_t slot = 4 * (size_t)region_slot(0, -1),
           start = (size_t)(load_be32(unfinished.items + slot) >> 8) * SECTOR;
    assert_memory_equal(now.items + slot, unfinished.items + slot, 4);
    assert_memory_equal(now.items + start, unfinished.items + start, SECTOR);
    assert_int_equal(save_chunk("region", -1, -1)->chunk.state, CHUNK_ABSENT);
    free(unfinished.items);

    free(now.items);
    settle_world_free(world);
}

static void oversized(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x == 1 && chunk_z == 1) recipe->ballast = 1200000;
}

TEST(an_oversized_chunk_goes_to_a_file_of_its_own) {
    settle_world *world = save_create(oversized);
    for (int y = 65; y <= 66; y++) {
        save_take(world, 20, y, 20, "bricks");
        assert_ok(settle_world_save(world, &error));
        assert_int_equal(stl_path_kind(save_path("region/c.1.1.mcc"), NULL), PATH_FILE);
        assert_true(save_block(world, 20, 65, 20) == BLOCK_BRICKS &&
                    save_block(world, 20, y, 20) == BLOCK_BRICKS);
        assert_int_equal(nbt_length(stl_nbt_find(stored("region", 1, 1), "mod:ballast", NBT_BYTES)), 1200000);
    }
    settle_world_free(world);
}

TEST(a_damaged_chunk_is_named_and_keeps_its_bytes) {
    settle_world *world = save_create(NULL);
    game_damage("region", 1, 0);
    byte_buffer before = read_file(save_path("region/r.0.0.mca"));
    size_t slot = 4 * (size_t)region_slot(1, 0),
           start = (size_t)(load_be32(before.items + slot) >> 8) * SECTOR;

    settle_terrain *terrain;
    assert_ok(settle_world_survey(world, &(settle_area){0, 0, 47, 47}, &terrain, &error));
    assert_non_null(strstr(settle_world_get_warning(world), "r.0.0.mca is damaged"));
    settle_terrain_free(terrain);
    save_take(world, 16, 65, 0, "bricks");
    assert_refused(settle_world_save(world, &error), SETTLE_ERROR_DAMAGED, "chunk 1, 0 of");
    save_take(world, 15, 65, 0, "bricks");
    assert_ok(settle_world_save(world, &error));

    byte_buffer after = read_file(save_path("region/r.0.0.mca"));
    assert_memory_equal(after.items + slot, before.items + slot, 4);
    assert_memory_equal(after.items + start, before.items + start, SECTOR);
    assert_int_equal(after.count % SECTOR, 0);
    free(before.items);
    free(after.items);
    settle_world_free(world);
}

TEST(damaged_points_of_interest_are_named_and_left_for_the_game_to_rebuild) {
    settle_world *world = save_create(NULL);
    game_damage("poi", 0, 0);
    save_take(world, 0, FIXTURE_MARK_Y, 0, "bell");
    assert_ok(settle_world_save(world, &error));
    assert_non_null(strstr(settle_world_get_warning(world), "poi/r.0.0.mca is damaged"));
    settle_world_free(world);
}

TEST(a_region_cut_short_keeps_what_it_has) {
    static const size_t SIZES[] = {100, REGION_HEADER, REGION_HEADER + 3 * SECTOR + 20};
    for (size_t i = 0; i < LENGTH(SIZES); i++) {
        settle_world *world = save_create(NULL);
        byte_buffer whole = read_file(save_path("region/r.0.0.mca"));
        assert_true(whole.count > SIZES[i]);
        write_file(save_path("region/r.0.0.mca"), whole.items, SIZES[i]);
        free(whole.items);
        save_take(world, 0, 65, 20, "bricks");
        assert_refused(settle_world_save(world, &error), SETTLE_ERROR_DAMAGED, "r.0.0.mca is damaged");
        save_take(world, -1, 65, 5, "bricks");
        assert_ok(settle_world_save(world, &error));
        for (int j = 0; j < 9; j++)
            assert_int_equal(save_chunk("region", j % 3, j / 3)->chunk.state,
                             i == 2 && j < 3 ? CHUNK_FINISHED : CHUNK_DAMAGED);
        settle_world_free(world);
    }
}

TEST(only_one_writer_has_a_world_at_a_time) {
    settle_world *world = save_create(NULL), *second;
    settle_world_options options = {sizeof options, .writable = 1, .threads = 1};
    assert_refused(settle_world_open(save_path(""), &options, &second, &error), SETTLE_ERROR_BUSY,
                   "another build");
    assert_ok(settle_world_open(save_path(""), NULL, &second, &error));
    save_take(second, 0, 65, 0, "bricks");
    assert_refused(settle_world_save(second, &error), SETTLE_ERROR_ARGUMENT, "not opened for writing");
    settle_world_free(second);
    settle_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_blocks_come_back_in_every_compression),
        cmocka_unit_test(packed_arrays_are_as_wide_as_the_game_expects),
        cmocka_unit_test(stale_light_goes_and_unknown_tags_stay),
        cmocka_unit_test(block_entities_ticks_and_poi_follow_the_blocks),
        cmocka_unit_test(each_chunk_gets_the_blocks_of_its_own_version),
        cmocka_unit_test(one_block_that_cannot_be_placed_leaves_every_file_alone),
        cmocka_unit_test(what_a_sink_cannot_take_is_explained_on_saving),
        cmocka_unit_test(missing_and_unfinished_neighbours_stay_untouched),
        cmocka_unit_test(an_oversized_chunk_goes_to_a_file_of_its_own),
        cmocka_unit_test(a_damaged_chunk_is_named_and_keeps_its_bytes),
        cmocka_unit_test(damaged_points_of_interest_are_named_and_left_for_the_game_to_rebuild),
        cmocka_unit_test(a_region_cut_short_keeps_what_it_has),
        cmocka_unit_test(only_one_writer_has_a_world_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
