#include "base/map.h"
#include "support/check.h"

static settle_village_options seeded(const uint64_t *seed) {
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = seed;
    return options;
}

static uint64_t hash_village(const settle_terrain *terrain, const uint64_t *seed, uint64_t *seed_used) {
    settle_village_options options = seeded(seed);
    settle_village *village;
    collection sent = {0};
    assert_ok(settle_village_generate(terrain, &options, collect, &sent, &village, &error));
    *seed_used = settle_village_get_seed(village);
    settle_village_free(village);
    free(sent.blocks.items);
    return sent.hash;
}

TEST(one_seed_gives_one_village_and_no_seed_a_new_one) {
    land shape = rough_land(128, 1);
    settle_terrain *terrain = land_finish(&shape);
    uint64_t first, second, again;
    uint64_t hash = hash_village(terrain, NULL, &first);
    assert_int_not_equal(hash_village(terrain, NULL, &second), hash);
    assert_int_equal(hash_village(terrain, &first, &again), hash);
    assert_int_equal(again, first);
    settle_terrain_free(terrain);
}

static void check_block(const settle_terrain *terrain, settle_canvas *canvas, const settle_block *block) {
    settle_position where = block->position;
    settle_column column;
    assert_ok(settle_terrain_get_column(terrain, where.x, where.z, &column, &error));
    assert_false(column.blocked);
    if (has_flag(block->state, FLAG_FALLS))
        assert_false(is_passable(block_on(canvas, where.x, where.y - 1, where.z)));
    for (direction face = NORTH; block->state == BLOCK_AIR && face <= UP; face++) {
        settle_position beside = step(where, face);
        assert_int_not_equal(id_of(block_on(canvas, beside.x, beside.y, beside.z)), BLOCK_WATER);
    }
}

TEST(villages_stand_on_rough_land_in_any_biome) {
    static const char *const BIOMES[] = {"desert",       "beach",        "badlands",
                                         "cherry_grove", "snowy_plains", "the_end"};
    for (uint64_t seed = 0; seed < 12; seed++) {
        land shape = rough_land(112, seed);
        shape.input.biome_names = &BIOMES[seed % LENGTH(BIOMES)];
        shape.input.biome_count = 1;
        shape.input.x = -50;
        settle_terrain *terrain = land_finish(&shape);
        settle_village_options options = seeded(&seed);
        settle_village *village;
        settle_canvas *canvas;
        collection sent = {0};
        assert_ok(settle_village_plan(terrain, &options, &village, &error));
        assert_ok(settle_canvas_create(terrain, &canvas, &error));
        assert_ok(settle_village_build(village, NULL, canvas, &error));
        assert_ok(settle_canvas_emit(canvas, SETTLE_NEWEST_DATA_VERSION, collect, &sent, &error));

        index_map positions = {0};
        int door_halves = 0;
        for (const settle_block *block = sent.blocks.items; block < sent.blocks.items + sent.blocks.count;
             block++) {
            uint64_t key = map_key(block->position.x, block->position.y, block->position.z);
            assert_true(stl_map_get(&positions, key) < 0 && stl_map_add(&positions, key, 0));
            door_halves += shape_of(block->state) == SHAPE_DOOR;
            check_block(terrain, canvas, block);
        }
        assert_true(door_halves >= 2 * 12);
        settle_position feet;
        settle_village_get_arrival(village, &feet);
        assert_int_equal(shape_of(block_on(canvas, feet.x, feet.y - 1, feet.z)), SHAPE_CUBE);
        assert_true(block_on(canvas, feet.x, feet.y, feet.z) == BLOCK_AIR &&
                    block_on(canvas, feet.x, feet.y + 1, feet.z) == BLOCK_AIR);

        stl_map_free(&positions);
        free(sent.blocks.items);
        settle_canvas_free(canvas);
        settle_village_free(village);
        settle_terrain_free(terrain);
    }
}

TEST(each_building_takes_the_palette_at_its_centre) {
    land shape = land_start(64, 64);
    shape.input.biome_names = (const char *const[]){"plains", "savanna", "taiga"};
    shape.input.biome_count = 3;
    shape.biome[(2 + 8) * 64 + 2 + 8] = 1;
    shape.biome[(40 + 5) * 64 + 30 + 5] = 2;
    settle_terrain *terrain = land_finish(&shape);
    settle_fitness *fitness;
    settle_village *village;
    settle_canvas *canvas;
    collection sent = {0};
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    assert_ok(settle_village_create(fitness, (const settle_site[]){{2, 2}, {30, 40}, {50, 2}}, 3, 1, &village,
                                    &error));
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    assert_ok(settle_village_build(village, NULL, canvas, &error));
    assert_ok(settle_canvas_emit(canvas, SETTLE_NEWEST_DATA_VERSION, collect, &sent, &error));
    int doors = 0;
    for (const settle_block *block = sent.blocks.items; block < sent.blocks.items + sent.blocks.count;
         block++) {
        if (shape_of(block->state) != SHAPE_DOOR) continue;
        int x = block->position.x;
        assert_int_equal(id_of(block->state), x < 20   ? BLOCK_ACACIA_DOOR
                                              : x < 45 ? BLOCK_SPRUCE_DOOR
                                                       : BLOCK_OAK_DOOR);
        doors++;
    }
    assert_true(doors >= 6);
    free(sent.blocks.items);
    settle_canvas_free(canvas);
    settle_village_free(village);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
}

/* A blocked band cuts off a strip that is just wide enough for houses. */
static settle_terrain *divided_terrain(void) {
    land shape = land_start(100, 100);
    for (int i = 0; i < 100 * 100; i++) {
        shape.blocked[i] = i % 100 == 70;
        if (i % 100 < 40) shape.height[i] += i / 100 % 2;
    }
    return land_finish(&shape);
}

TEST(a_village_keeps_to_one_side_of_blocked_land_or_says_that_it_cannot) {
    settle_terrain *terrain = divided_terrain();
    settle_village_options options = seeded(&(uint64_t){1});
    settle_village *village;
    settle_area area;
    assert_ok(settle_village_plan(terrain, &options, &village, &error));
    settle_village_get_area(village, &area);
    assert_true(area.x1 < 70 && settle_village_count_stranded(village) == 0);
    settle_village_free(village);

    settle_fitness *fitness;
    settle_canvas *canvas;
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    assert_ok(settle_village_create(fitness, (const settle_site[]){{45, 40}, {50, 10}, {80, 40}}, 3, 1,
                                    &village, &error));
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    assert_ok(settle_village_build(village, NULL, canvas, &error));
    assert_int_equal(settle_village_count_stranded(village), 1);
    settle_canvas_free(canvas);
    settle_village_free(village);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
}

TEST(an_invalid_layout_is_never_built) {
    settle_terrain *terrain = flat_terrain(40), *smaller = flat_terrain(20);
    collection sent = {0};
    settle_village *village;
    assert_refused(settle_village_generate(terrain, NULL, collect, &sent, &village, &error),
                   SETTLE_ERROR_NO_ROOM, "no room");
    assert_null(village);
    assert_int_equal(sent.blocks.count, 0);

    settle_fitness *fitness;
    settle_canvas *canvas;
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    assert_refused(
        settle_village_create(fitness, (const settle_site[]){{0, 0}, {19, 0}}, 2, 1, &village, &error),
        SETTLE_ERROR_NO_ROOM, "overlap is 1");
    assert_ok(settle_village_create(fitness, (const settle_site[]){{0, 0}, {20, 0}}, 2, 1, &village, &error));
    assert_ok(settle_canvas_create(smaller, &canvas, &error));
    assert_refused(settle_village_build(village, NULL, canvas, &error), SETTLE_ERROR_NO_ROOM,
                   "not free land");
    assert_int_equal(settle_canvas_count_edits(canvas), 0);
    settle_canvas_free(canvas);
    settle_village_free(village);
    settle_fitness_free(fitness);
    settle_terrain_free(smaller);
    settle_terrain_free(terrain);
}

TEST(a_village_is_built_neither_over_another_nor_on_other_land) {
    settle_terrain *terrain = flat_terrain(100);
    land shape = land_start(100, 100);
    for (int i = 0; i < 100 * 100; i++) shape.height[i]++;
    settle_terrain *higher = land_finish(&shape);
    settle_village *village;
    settle_canvas *canvas, *other;
    assert_ok(settle_village_plan(terrain, NULL, &village, &error));
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    assert_ok(settle_canvas_create(higher, &other, &error));
    assert_refused(settle_village_build(village, NULL, other, &error), SETTLE_ERROR_ARGUMENT, "not the land");
    assert_ok(settle_village_build(village, NULL, canvas, &error));
    assert_refused(settle_village_build(village, NULL, canvas, &error), SETTLE_ERROR_NO_ROOM,
                   "already built");
    settle_canvas_free(other);
    settle_canvas_free(canvas);
    settle_village_free(village);
    settle_terrain_free(higher);
    settle_terrain_free(terrain);
}

TEST(options_of_a_wrong_size_or_with_a_reserved_field_set_are_refused) {
    settle_village_options options = {0};
    settle_village_options_init(&options, sizeof(void *));
    assert_refused(settle_village_options_check(&options, &error), SETTLE_ERROR_ARGUMENT,
                   "that of a pointer");
    settle_search_options search;
    settle_search_options_init(&search, sizeof search);
    search.reserved = 1;
    options = seeded(&(uint64_t){1});
    options.search = &search;
    settle_terrain *terrain = flat_terrain(100);
    settle_village *village;
    assert_refused(settle_village_plan(terrain, &options, &village, &error), SETTLE_ERROR_ARGUMENT,
                   "reserved");
    settle_terrain_free(terrain);
}

static int32_t cancel_after_search(void *user, uint32_t done, uint32_t total) {
    bool was_over = *(bool *)user;
    *(bool *)user = done == total;
    return !was_over;
}

static int32_t refuse_batch(void *user, const settle_batch *batch) {
    *(int *)user += batch->block_count > 0;
    return 0;
}

static int32_t cancel(void *user, uint32_t done, uint32_t total) {
    (void)user;
    return done < total / 2;
}

TEST(zero_from_a_callback_stops_the_work) {
    settle_terrain *terrain = flat_terrain(100);
    settle_village_options options = seeded(&(uint64_t){1});
    int batches = 0;
    assert_refused(settle_village_generate(terrain, &options, refuse_batch, &batches, NULL, &error),
                   SETTLE_ERROR_CANCELLED, "sink");
    options.progress = cancel;
    assert_refused(settle_village_generate(terrain, &options, refuse_batch, &batches, NULL, &error),
                   SETTLE_ERROR_CANCELLED, "search");
    options.progress = cancel_after_search;
    options.progress_user = &(bool){false};
    assert_refused(settle_village_generate(terrain, &options, refuse_batch, &batches, NULL, &error),
                   SETTLE_ERROR_CANCELLED, "building");
    assert_int_equal(batches, 1);
    settle_terrain_free(terrain);
}

TEST(the_preview_shows_the_land_lit_from_the_south) {
    enum { SIDE = 64 };
    static uint8_t pixels[SIDE][SIDE][3];
    settle_terrain *terrain = flat_terrain(4);
    settle_canvas *canvas;
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    settle_box box = {{0, GROUND - 2, 0}, {3, GROUND, 3}};
    assert_ok(settle_preview_draw(canvas, &box, (uint8_t *)pixels, SIDE, SIDE, &error));
    const uint8_t *sky = pixels[0][0], *grass = pixels[26][32], *south = pixels[48][24],
                  *east = pixels[48][40];
    assert_true(sky[2] > sky[1] && sky[1] > sky[0]);
    assert_true(grass[1] > grass[0] && grass[1] > grass[2]);
    assert_true(south[0] > south[1] && south[0] > east[0]);
    assert_refused(settle_preview_draw(canvas, &box, (uint8_t *)pixels, 0, SIDE, &error),
                   SETTLE_ERROR_ARGUMENT, "width");
    settle_canvas_free(canvas);
    settle_terrain_free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_seed_gives_one_village_and_no_seed_a_new_one),
        cmocka_unit_test(villages_stand_on_rough_land_in_any_biome),
        cmocka_unit_test(each_building_takes_the_palette_at_its_centre),
        cmocka_unit_test(a_village_keeps_to_one_side_of_blocked_land_or_says_that_it_cannot),
        cmocka_unit_test(an_invalid_layout_is_never_built),
        cmocka_unit_test(a_village_is_built_neither_over_another_nor_on_other_land),
        cmocka_unit_test(options_of_a_wrong_size_or_with_a_reserved_field_set_are_refused),
        cmocka_unit_test(zero_from_a_callback_stops_the_work),
        cmocka_unit_test(the_preview_shows_the_land_lit_from_the_south),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
