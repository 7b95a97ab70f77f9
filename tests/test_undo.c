#include <stdio.h>
#include <stdlib.h>

#include "format/chunk_write.h"
#include "format/record.h"

#include "support/game.h"

static const settle_entity VILLAGERS[] = {{{2, 65, 2}, "villager", "farmer", NULL},
                                          {{3, 65, 2}, "villager", "mason", NULL}};

/* The build that tests/samples/record-1.dat records, in a fixture of 1.16. Never change it. */
static void build_sample(settle_world *world) {
    save_fill(world, (settle_box){{-2, 63, -2}, {4, 64, 4}}, "oak_planks");
    save_fill(world, (settle_box){{-2, 65, -2}, {4, 67, -2}}, "bricks");
    save_take(world, 6, 64, 0, "air");
    save_take(world, 7, 64, 0, "dirt_path");
    save_take(world, 8, 64, 0, "dirt");
    save_take(world, 0, 65, 0, "chest[facing=south]");
    save_take(world, 1, 65, 0, "barrel");
    save_take(world, 4, 65, 4, "oak_door[half=lower]");
    save_take(world, 4, 66, 4, "oak_door[half=upper]");
    assert_true(settle_world_take_blocks(world, BATCH(.entity_count = 2, .entities = VILLAGERS)));
    assert_ok(settle_world_save(world, &error));
}

static uint64_t untouched;

static void start(int32_t version) {
    fixture_version = version;
    save_write(NULL);
    game_set(0, 65, 0, "short_grass");
    settle_world *world = save_open();
    untouched = save_hash_blocks(world);
    build_sample(world);
    settle_world_free(world);
}

static settle_world *undone(void) {
    settle_world *world = save_open();
    assert_ok(settle_world_undo(world, &error));
    return world;
}

static void assert_kept(const settle_world *world, int x, int y, int z, int32_t reason, const char *name) {
    const settle_undo *undo = settle_world_get_undo(world);
    for (uint64_t i = 0; i < undo->kept_count; i++)
        if (positions_match(undo->kept[i].position, at(x, y, z))) {
            assert_int_equal(undo->kept[i].reason, reason);
            assert_string_equal(undo->kept[i].name, name);
            return;
        }
    fail_msg("nothing was kept at %d %d %d", x, y, z);
}

static void assert_all_undone(settle_world *world) {
    assert_int_equal(settle_world_get_undo(world)->kept_count, 0);
    assert_int_equal(save_hash_blocks(world), untouched);
    const chunk *middle = &save_chunk("region", 0, 0)->chunk;
    assert_null(chunk_list(middle, middle->layout->block_entities));
    assert_false(stl_chunk_is_lit(middle));
    assert_null(game_find(0, 0, "villager"));
    assert_int_equal(stl_path_kind(save_path("settle"), NULL), PATH_ABSENT);
    settle_world_free(world);
}

TEST(builds_are_undone_from_the_last_one_back) {
    start(V1_21_4);
    settle_world *world = save_open();
    uint64_t first = save_hash_blocks(world);
    save_fill(world, (settle_box){{3, 64, 3}, {9, 64, 9}}, "stone_bricks");
    assert_ok(settle_world_save(world, &error));
    assert_ok(settle_world_undo(world, &error));
    const settle_undo *undo = settle_world_get_undo(world);
    assert_true(undo->blocks_restored == 49 && undo->builds_left == 1 && !undo->entities_removed &&
                !undo->was_unfinished);
    assert_memory_equal(&undo->area, (&(settle_area){3, 3, 9, 9}), sizeof undo->area);
    assert_int_equal(save_hash_blocks(world), first);
    assert_ok(settle_world_undo(world, &error));
    assert_int_equal(settle_world_get_undo(world)->entities_removed, 2);
    assert_refused(settle_world_undo(world, &error), SETTLE_ERROR_NO_BUILD, "no build to undo");
    assert_all_undone(world);
}

TEST(the_sample_record_opens_whole) {
    start(V1_16);
    byte_buffer sample = read_file("samples/record-1.dat");
    write_file(save_path("settle/build-1.dat"), sample.items, sample.count);
    free(sample.items);
    static const uint8_t UUID[] = {0xbb, 0x53, 0x2b, 0x0a, 0x66, 0xbe, 0x45, 0x96,
                                   0xac, 0xdf, 0x98, 0xa0, 0x12, 0xca, 0x40, 0x8a};
    game_clear_entities(0, 0);
    game_spawn((game_entity){"villager", {2, 65, 2}, .uuid = UUID});
    settle_world *world = undone();
    assert_int_equal(settle_world_get_undo(world)->blocks_restored, 126);
    assert_all_undone(world);
}

static void half_upgraded(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    (void)chunk_z;
    recipe->half_upgraded = chunk_x == 0;
    if (recipe->half_upgraded) recipe->status = "minecraft:empty";
}

TEST(it_works_after_the_game_has_upgraded_the_chunks) {
    static const int32_t LATER[] = {V1_17, V1_21_4, V26_3};
    for (size_t i = 0; i < LENGTH(LATER); i++) {
        start(V1_16);
        game_upgrade(LATER[i], NULL);
        settle_world *world = undone();
        const nbt_tag *entries = stl_chunk_blocks(&save_chunk("region", 0, 0)->chunk, 4).entries;
        NBT_EACH (entry, entries)
            if (stl_entry_state(entry) == BLOCK_SHORT_GRASS)
                assert_true(span_is(nbt_text(entry + 1), i ? "minecraft:short_grass" : "minecraft:grass"));
        assert_all_undone(world);
    }
    start(V1_16);
    game_upgrade(V1_20, half_upgraded);
    settle_world_free(undone());
    assert_int_equal(stl_chunk_block_at(&save_chunk("region", 0, 0)->chunk, at(1, 64, 1)), BLOCK_GRASS_BLOCK);
}

TEST(weather_growth_and_use_are_no_changes) {
    start(V1_21_4);
    game_set(4, 65, 4, "oak_door[half=lower,open=true]");
    game_set(6, 64, 0, "snow");
    game_set(7, 64, 0, "dirt");
    game_set(8, 64, 0, "grass_block[snowy=true]");
    game_set(0, 68, -2, "snow");
    assert_all_undone(undone());
}

TEST(what_players_have_done_is_kept_and_reported) {
    for (int i = 0; i < 2; i++) {
        start(i ? V1_21_4 : V1_16);
        game_set(2, 64, 2, "diamond_block");
        game_set(3, 64, 3, "air");
        game_set(4, 67, -2, "air");
        game_set_named(1, 63, 1, "mod:pipe", NULL, NULL);
        game_set(1, 65, 0, "barrel[facing=up]");
        game_store(0, 65, 0, "diamond", 1);
        game_set(-1, 66, -1, "wall_torch[facing=south]");
        game_set(2, 68, -2, "lantern");
        game_spawn((game_entity){"item_frame", {3.5, 66.5, -2.03}, "Facing", .value = 2});
        settle_world *world = undone();
        assert_kept(world, 2, 64, 2, SETTLE_KEPT_CHANGED, "diamond_block");
        assert_kept(world, 3, 64, 3, SETTLE_KEPT_CHANGED, "air");
        assert_kept(world, 1, 63, 1, SETTLE_KEPT_CHANGED, "unknown block");
        assert_kept(world, 1, 65, 0, SETTLE_KEPT_CHANGED, "barrel");
        assert_kept(world, 0, 65, 0, SETTLE_KEPT_FILLED, "chest");
        assert_kept(world, -1, 66, -2, SETTLE_KEPT_SUPPORT, "bricks");
        assert_kept(world, 2, 67, -2, SETTLE_KEPT_SUPPORT, "bricks");
        assert_kept(world, 3, 66, -2, SETTLE_KEPT_SUPPORT, "bricks");
        const settle_undo *undo = settle_world_get_undo(world);
        assert_int_equal(undo->kept_count, 8);
        for (const settle_kept *kept = undo->kept; kept < undo->kept + undo->kept_count; kept++)
            assert_int_equal(id_of(save_block(world, kept->position.x, kept->position.y, kept->position.z)),
                             stl_block_find(span_of(kept->name)));
        assert_true(save_block(world, 0, 66, -2) == BLOCK_AIR &&
                    save_block(world, 0, 64, 0) == BLOCK_GRASS_BLOCK);
        const chunk *middle = &save_chunk("region", 0, 0)->chunk;
        int filled = 0;
        NBT_EACH (entity, chunk_list(middle, middle->layout->block_entities))
            filled += stl_block_entity_is_filled(entity, NULL);
        assert_int_equal(filled, 1);
        settle_world_free(world);
    }
}

TEST(villagers_are_found_where_they_have_wandered_unless_claimed) {
    start(V1_16);
    uint8_t uuids[2][UUID_SIZE];
    const nbt_tag *first = game_find(0, 0, "villager");
    memcpy(uuids[0], stl_entity_uuid(first), UUID_SIZE);
    memcpy(uuids[1], stl_entity_uuid(first + first->span), UUID_SIZE);
    game_upgrade(V1_21_4, NULL);
    game_spawn((game_entity){"villager", {40, 65, 40}, "Xp", 1, .uuid = uuids[0]});
    game_spawn((game_entity){"villager", {40, 65, 20}, "Xp", 9, .uuid = uuids[1]});
    game_spawn((game_entity){"villager", {2, 65, 2}, .uuid = (uint8_t[UUID_SIZE]){1}});
    settle_world *world = undone();
    assert_int_equal(settle_world_get_undo(world)->entities_removed, 1);
    assert_kept(world, 40, 65, 20, SETTLE_KEPT_CLAIMED, "villager");
    assert_true(!game_find(2, 2, "villager") && game_find(2, 1, "villager") && game_find(0, 0, "villager"));
    settle_world_free(world);
}

TEST(a_property_that_a_mod_added_comes_back) {
    fixture_version = V1_21_4;
    save_write(NULL);
    game_set_named(0, 65, 0, "minecraft:oak_leaves", "season", "autumn");
    settle_world *world = save_open();
    save_take(world, 0, 65, 0, "bricks");
    save_take(world, 1, 65, 0, "oak_leaves");
    assert_ok(settle_world_save(world, &error));
    for (int round = 0; round < 2; round++) {
        int modded = 0;
        const nbt_tag *entries = stl_chunk_blocks(&save_chunk("region", 0, 0)->chunk, 4).entries;
        NBT_EACH (entry, entries) modded += !stl_entry_read(entry, &(settle_state){0});
        assert_int_equal(modded, round);
        if (!round) assert_ok(settle_world_undo(world, &error));
    }
    settle_world_free(world);
}

TEST(what_cannot_be_read_is_named_and_can_be_undone_once_mended) {
    static const char *const FILES[] = {"region/r.-1.-1.mca", "region/r.-1.-1.mca", "entities/r.-1.-1.mca"};
    for (size_t i = 0; i < LENGTH(FILES); i++) {
        start(V1_21_4);
        game_spawn((game_entity){"cow", .feet = {-9, 65, -9}});
        byte_buffer sound = read_file(save_path(FILES[i]));
        if (i)
            game_damage(i == 1 ? "region" : "entities", -1, -1);
        else
            assert_ok(stl_file_rename(save_path(FILES[i]), NULL, &error));
        settle_world *world = undone();
        assert_kept(world, -1, 64, -1, SETTLE_KEPT_UNREADABLE, i < 2 ? "unknown block" : "oak_planks");
        assert_non_null(strstr(settle_world_get_warning(world), FILES[i]));
        assert_non_null(settle_world_get_undo(world)->kept_record);
        assert_int_equal(save_block(world, 1, 64, 1), BLOCK_GRASS_BLOCK);
        settle_world_free(world);
        write_file(save_path(FILES[i]), sound.items, sound.count);
        free(sound.items);
        assert_all_undone(undone());
    }
}

TEST(nothing_of_a_players_is_left_to_fall_spill_or_be_buried) {
    fixture_version = V1_21_4;
    save_write(NULL);
    game_set(9, 65, 9, "tall_grass[half=lower]");
    game_set(9, 66, 9, "tall_grass[half=upper]");
    settle_world *world = save_open();
    save_fill(world, (settle_box){{0, 65, 0}, {6, 66, 0}}, "sand");
    save_fill(world, (settle_box){{9, 63, 9}, {9, 66, 9}}, "air");
    assert_ok(settle_world_save(world, &error));
    settle_world_free(world);
    static const char *const ON_TOP[] = {"lava", "gravel", "cactus"};
    for (int i = 0; i < 3; i++) game_set(2 * i, 67, 0, ON_TOP[i]);
    game_set(9, 65, 9, "bricks");
    game_spawn((game_entity){"shulker", .feet = {9.5, 63, 9.5}});
    world = undone();
    for (int i = 0; i < 6; i++) assert_kept(world, i / 2 * 2, 65 + i % 2, 0, SETTLE_KEPT_SUPPORT, "sand");
    assert_kept(world, 9, 63, 9, SETTLE_KEPT_SUPPORT, "air");
    assert_int_equal(settle_world_get_undo(world)->kept_count, 8);
    assert_int_equal(save_block(world, 9, 66, 9), BLOCK_AIR);
    settle_world_free(world);
}

static void assert_undo_refused(settle_status status, const char *words) {
    settle_world *world = save_open();
    uint64_t before = save_fingerprint();
    assert_refused(settle_world_undo(world, &error), status, words);
    assert_int_equal(save_fingerprint(), before);
    settle_world_free(world);
}

static void one_too_new(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x == 0 && chunk_z == 0) recipe->data_version = 5119;
}

TEST(a_record_that_cannot_be_used_is_not_spent) {
    start(V1_21_4);
    fixture_write(save_path(""), (settle_area){-1, -1, 2, 2}, one_too_new);
    assert_undo_refused(SETTLE_ERROR_UNSUPPORTED, "newer than 26.3");
    remove_tree(save_path("region"));
    assert_undo_refused(SETTLE_ERROR_DAMAGED, "none of the build can be read");

    byte_buffer newer = {0};
    stl_nbt_put_header(&newer, NBT_COMPOUND, "");
    stl_nbt_put_int(&newer, NBT_INT, "Format", 2);
    write_nbt_file(save_path("settle/build-1.dat"), &newer);
    assert_undo_refused(SETTLE_ERROR_UNSUPPORTED, "from a newer libsettle");
    write_file(save_path("settle/build-1.dat"), "?", 1);
    assert_undo_refused(SETTLE_ERROR_DAMAGED, "build-1.dat is damaged");
}

TEST(a_rollback_keeps_what_was_played_after_the_crash) {
    start(V1_21_4);
    assert_ok(
        stl_file_rename(save_path("settle/build-1.dat"), save_path("settle/build-1.unfinished"), &error));
    /* The crash came before this region was replaced, and a player has since laid the same plank. */
    fixture_write(scratch_path("old"), (settle_area){-1, -1, -1, -1}, NULL);
    assert_ok(
        stl_file_rename(scratch_path("old/region/r.-1.-1.mca"), save_path("region/r.-1.-1.mca"), &error));
    game_set(-1, 64, -1, "oak_planks");
    game_set(9, 65, 9, "beacon");
    settle_world *world;
    assert_ok(settle_world_open(save_path(""), NULL, &world, &error));
    assert_true(settle_world_get_undo(world)->was_unfinished);
    assert_int_equal(save_block(world, -1, 64, -1), BLOCK_OAK_PLANKS);
    assert_true(save_block(world, 9, 65, 9) == BLOCK_BEACON &&
                save_block(world, 1, 64, 1) == BLOCK_GRASS_BLOCK);
    settle_world_free(save_open());
    settle_world_free(world);
}

typedef struct {
    int calls_left;
    uint32_t done, total;
} patience;

static int32_t lose_patience(void *user, uint32_t done, uint32_t total) {
    patience *left = user;
    assert_true(done >= left->done && done <= total);
    *left = (patience){left->calls_left - 1, done, total};
    return left->calls_left >= 0;
}

static settle_status build_in_four_regions(settle_world *world, settle_error *failure) {
    save_fill(world, (settle_box){{-2, 64, -2}, {4, 64, 4}}, "oak_planks");
    assert_true(settle_world_take_blocks(world, BATCH(.entity_count = 2, .entities = VILLAGERS)));
    return settle_world_save(world, failure);
}

static void cancel_at_each_step(settle_status (*change)(settle_world *, settle_error *)) {
    patience left;
    settle_world_options options = {sizeof options, .writable = 1, .progress = lose_patience,
                                    .progress_user = &left, .threads = 2};
    settle_world *world;
    assert_ok(settle_world_open(save_path(""), &options, &world, &error));
    uint64_t before = save_fingerprint();
    for (int calls = 0;; calls++) {
        left = (patience){.calls_left = calls};
        settle_status status = change(world, &error);
        if (left.calls_left >= 0) {
            assert_ok(status);
            assert_true(calls > 4 && left.done == left.total);
            break;
        }
        assert_int_equal(status, SETTLE_ERROR_CANCELLED);
        assert_int_equal(save_fingerprint(), before);
    }
    settle_world_free(world);
}

TEST(a_save_or_an_undo_that_is_cancelled_changes_nothing) {
    fixture_version = V1_21_4;
    save_write(NULL);
    remove_tree(save_path("entities"));
    cancel_at_each_step(build_in_four_regions);
    assert_non_null(game_find(0, 0, "villager"));
    cancel_at_each_step(settle_world_undo);
    assert_null(game_find(0, 0, "villager"));
}

TEST(a_record_is_refused_unless_it_could_be_read_back) {
    byte_buffer plain = {0}, packed = {0};
    codec state = {0};
    nbt_list sections = stl_record_open(&plain, "minecraft:overworld", &(extras){0}, NULL);
    for (int i = 0; i < NBT_MAX_TAGS; i++) {
        stl_nbt_add_item(&sections);
        stl_nbt_end(&plain);
    }
    assert_int_equal(stl_record_pack(&state, &plain, &packed, &error), SETTLE_ERROR_UNSUPPORTED);
    assert_non_null(strstr(error.message, "too large for its undo record"));
    assert_non_null(bytes_extend(&plain, LARGEST_RECORD));
    assert_int_equal(stl_record_pack(&state, &plain, &packed, &error), SETTLE_ERROR_UNSUPPORTED);
    assert_non_null(strstr(error.message, "whose limit is 256 MiB"));
    stl_codec_free(&state);
    free(plain.items);
    free(packed.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(builds_are_undone_from_the_last_one_back),
        cmocka_unit_test(the_sample_record_opens_whole),
        cmocka_unit_test(it_works_after_the_game_has_upgraded_the_chunks),
        cmocka_unit_test(weather_growth_and_use_are_no_changes),
        cmocka_unit_test(what_players_have_done_is_kept_and_reported),
        cmocka_unit_test(villagers_are_found_where_they_have_wandered_unless_claimed),
        cmocka_unit_test(a_property_that_a_mod_added_comes_back),
        cmocka_unit_test(what_cannot_be_read_is_named_and_can_be_undone_once_mended),
        cmocka_unit_test(nothing_of_a_players_is_left_to_fall_spill_or_be_buried),
        cmocka_unit_test(a_record_that_cannot_be_used_is_not_spent),
        cmocka_unit_test(a_rollback_keeps_what_was_played_after_the_crash),
        cmocka_unit_test(a_save_or_an_undo_that_is_cancelled_changes_nothing),
        cmocka_unit_test(a_record_is_refused_unless_it_could_be_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
