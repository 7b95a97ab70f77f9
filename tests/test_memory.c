/* Fails each allocation of the public calls in turn. The linker sends the library's allocations through here.
 */
#include "support/game.h"
#include "support/still_game.h"

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size),
    *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size), *__wrap_calloc(size_t count, size_t size),
    *__wrap_realloc(void *old, size_t size);

static long until_failure = -1;

void *__wrap_malloc(size_t size) {
    return until_failure-- == 0 ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return until_failure-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size) {
    return until_failure-- == 0 ? NULL : __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static const settle_area LAND = {0, 0, 31, 17};

static int32_t stop_at_first(void *user, const settle_area *area) {
    (void)user, (void)area;
    return 0;
}

static settle_village_options brief_village(settle_search_options *search) {
    static const uint64_t SEED = 1;
    settle_search_options_init(search, sizeof *search);
    search->population = search->generations = 2;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.houses = 1;
    options.seed = &SEED;
    options.search = search;
    return options;
}

static settle_status open_by_title(settle_world **world) {
    settle_world_options options = {sizeof options, .writable = 1, .threads = 1, .saves = scratch_folder()};
    return settle_world_open("Fixture 🏠", &options, world, &error);
}

static settle_status build_and_save(void) {
    static uint8_t pixels[64 * 64 * 3];
    settle_search_options search;
    settle_village_options options = brief_village(&search);
    settle_world *world = NULL;
    settle_terrain *terrain = NULL;
    settle_village *village = NULL;
    settle_canvas *canvas = NULL;
    settle_status status = open_by_title(&world);
    if (!status) status = settle_world_visit_areas(world, 64, stop_at_first, NULL, &error);
    if (!status) status = settle_world_survey(world, &LAND, &terrain, &error);
    if (!status) status = settle_village_plan(terrain, &options, &village, &error);
    if (!status) status = settle_canvas_create(terrain, &canvas, &error);
    if (!status) status = settle_village_build(village, NULL, canvas, &error);
    if (!status)
        status = settle_preview_draw(canvas, &(settle_box){{0, 64, 0}, {7, 70, 7}}, pixels, 64, 64, &error);
    if (!status) status = settle_export_write(canvas, NULL, scratch_path("a.schem"), NULL, &error);
    if (!status)
        status = settle_canvas_emit(canvas, fixture_version, settle_world_take_blocks, world, &error);
    if (!status) {
        settle_block sign = {{40, 65, 40}, BLOCK_OAK_SIGN, NULL};
        settle_world_take_blocks(world, BATCH(1, &sign, 1, 1, &(settle_sign){sign.position, {"a"}},
                                              &(settle_entity){{41, 65, 40}, .id = "villager"}));
        status = settle_world_save(world, &error);
    }
    settle_canvas_free(canvas);
    settle_village_free(village);
    settle_terrain_free(terrain);
    settle_world_free(world);
    return status;
}

static settle_status open_and_undo(void) {
    settle_world *world;
    settle_status status = open_by_title(&world);
    if (!status && !settle_world_get_undo(world)) status = settle_world_undo(world, &error);
    settle_world_free(world);
    return status;
}

static int32_t discard(void *user, const settle_batch *batch) {
    (void)user, (void)batch;
    return 1;
}

static int32_t flat_term(void *user, const settle_plot *plots, uint32_t count, double *value) {
    (void)user, (void)plots;
    *value = count;
    return 1;
}

static settle_status search_by_steps(const settle_terrain *terrain, uint32_t method) {
    settle_search_options options;
    brief_village(&options);
    options.method = method;
    settle_fitness *fitness = NULL;
    settle_search *search = NULL;
    settle_village *village = NULL;
    settle_site sites[] = {{0, 0}, {30, 30}};
    double cost;
    settle_status status = settle_fitness_create(terrain, NULL, &fitness, &error);
    if (!status) status = settle_fitness_add_term(fitness, "flat", 1, flat_term, NULL, &error);
    if (!status) status = settle_fitness_evaluate(fitness, sites, 2, &cost, NULL, &error);
    if (!status) status = settle_fitness_evaluate_term(fitness, 0, sites, 2, &cost, &error);
    if (!status) status = settle_village_create(fitness, sites, 2, 1, &village, &error);
    if (!status) status = settle_search_create(fitness, 1, 1, &options, &search, &error);
    if (!status) status = settle_search_step(search, &error);
    if (!status) status = settle_search_run(search, NULL, NULL, &error);
    settle_search_free(search);
    settle_village_free(village);
    settle_fitness_free(fitness);
    return status;
}

static settle_status build_alone(void) {
    settle_palettes *palettes = NULL;
    settle_house_builder *house = NULL;
    settle_worship_builder *worship = NULL;
    settle_canvas *canvas = NULL;
    settle_status status = settle_palettes_create(&palettes, &error);
    if (!status) status = settle_palettes_add(palettes, "mine", "desert", &error);
    if (!status) status = settle_palettes_set_swap(palettes, "mine", "oak_*", "birch_*", &error);
    if (!status) status = settle_palettes_set_biome(palettes, "mod:dunes", "mine", &error);
    if (!status) status = settle_palettes_add_modules(palettes, "log", "a.txt", "words animals cow", &error);
    if (!status) status = settle_canvas_create(NULL, &canvas, &error);
    if (!status) status = settle_house_builder_create(&house, &error);
    if (!status) status = settle_house_build(house, NULL, canvas, NULL, &error);
    if (!status) status = settle_worship_builder_create(&worship, &error);
    if (!status) status = settle_worship_build(worship, NULL, canvas, NULL, &error);
    if (!status)
        status =
            settle_export_write(canvas,
                                &(settle_export_options){sizeof(settle_export_options), .data_version = V1_18,
                                                         .box = &(settle_box){{0, 0, 0}, {20, 3, 3}}},
                                scratch_path("a.schem"), NULL, &error);
    static const char *const FILES[] = {"a.litematic", "a.nbt", "a.zip"};
    for (size_t i = 0; !status && i < LENGTH(FILES); i++)
        status = settle_export_write(canvas, NULL, scratch_path(FILES[i]), NULL, &error);
    settle_canvas_free(canvas);
    settle_worship_builder_free(worship);
    settle_house_builder_free(house);
    settle_palettes_free(palettes);
    return status;
}

static settle_status generate(void) {
    static const int32_t HEIGHTS[48 * 48];
    settle_terrain_input input = {sizeof input, .width = 48, .depth = 48, .height = HEIGHTS};
    settle_search_options search;
    settle_village_options options = brief_village(&search);
    settle_terrain *terrain;
    settle_status status = settle_terrain_create(&input, &terrain, &error);
    if (!status) status = search_by_steps(terrain, SETTLE_SEARCH_MEMETIC);
    if (!status) status = search_by_steps(terrain, SETTLE_SEARCH_CLASSIC);
    if (!status) status = settle_village_generate(terrain, &options, discard, NULL, NULL, &error);
    settle_terrain_free(terrain);
    return status;
}

/* Too small for its streets, so that each rule for lots is tried. */
static settle_status found_town(void) {
    static const int32_t HEIGHTS[100 * 100];
    settle_terrain_input input = {sizeof input, .width = 100, .depth = 100, .height = HEIGHTS};
    settle_search_options search;
    settle_village_options options = brief_village(&search);
    options.houses = 32;
    options.omitted = SETTLE_LAYER_ALL & ~SETTLE_LAYER_PATHS;
    search.population = 3;
    search.moves = 10;
    settle_terrain *terrain;
    settle_status status = settle_terrain_create(&input, &terrain, &error);
    if (!status) status = settle_village_generate(terrain, &options, discard, NULL, NULL, &error);
    settle_terrain_free(terrain);
    return status;
}

static settle_status join_villages(void) {
    static const int32_t HEIGHTS[160 * 48];
    settle_terrain *terrain;
    settle_village *villages[2];
    /* Only the road's allocations fail. */
    long pending = until_failure;
    until_failure = -1;
    settle_terrain_input input = {sizeof input, .width = 160, .depth = 48, .height = HEIGHTS};
    settle_fitness *fitness;
    settle_canvas *canvas;
    assert_ok(settle_terrain_create(&input, &terrain, &error));
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    for (int i = 0; i < 2; i++) {
        settle_site sites[] = {{4 + 120 * i, 4}, {4 + 120 * i, 34}};
        assert_ok(settle_village_create(fitness, sites, 2, 1, &villages[i], &error));
        assert_ok(settle_village_build(villages[i], NULL, canvas, &error));
    }
    until_failure = pending;
    settle_road *road;
    settle_status status = settle_road_build(villages[0], villages[1], NULL, canvas, &road, &error);
    settle_road_free(road);
    for (int i = 0; i < 2; i++) settle_village_free(villages[i]);
    settle_canvas_free(canvas);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
    return status;
}

static settle_status build_in_a_game(void) {
    settle_world_options options = {sizeof options, .writable = 1, .threads = 1};
    settle_world *world = NULL;
    settle_terrain *terrain = NULL;
    settle_block sign = {{8, 65, 8}, BLOCK_OAK_SIGN, NULL};
    settle_status status = settle_world_attach(&STILL_GAME, scratch_path("game"), &options, &world, &error);
    if (!status) status = settle_world_survey(world, &LAND, &terrain, &error);
    if (!status) {
        settle_world_take_blocks(world, BATCH(1, &sign, 1, 1, &(settle_sign){sign.position, {"a"}},
                                              &(settle_entity){{9, 65, 8}, .id = "villager"}));
        status = settle_world_save(world, &error);
    }
    if (!status) status = settle_world_undo(world, &error);
    settle_terrain_free(terrain);
    settle_world_free(world);
    return status;
}

/* Leaks are found when this runs under AddressSanitizer. */
static void fail_each(const char *name, settle_status (*job)(void), bool uses_save) {
    uint64_t before = uses_save ? save_fingerprint() : 0;
    long failures = 0;
    for (;; failures++) {
        until_failure = failures;
        settle_status status = job();
        bool failed = until_failure < 0;
        until_failure = -1;
        if (!failed) {
            assert_ok(status);
            break;
        }
        /* The world's source and sink can only say "stop". */
        assert_true(status == SETTLE_ERROR_MEMORY || (uses_save && status == SETTLE_ERROR_CANCELLED));
        if (uses_save) assert_int_equal(save_fingerprint(), before);
    }
    print_message("%s survived %ld failed allocations\n", name, failures);
    assert_true(failures > 100);
    if (uses_save) assert_int_not_equal(save_fingerprint(), before);
}

TEST(running_out_of_memory_is_a_status) {
    fail_each("The generator", generate, false);
    fail_each("The builders", build_alone, false);
    fail_each("A town", found_town, false);
    fail_each("A road", join_villages, false);
}

TEST(and_changes_nothing_in_a_world) {
    save_write(NULL);
    game_spawn((game_entity){"cow", .feet = {40.5, 65, 40.5}});
    game_log_out("playerdata/a.dat", "overworld", (point){40.5, 65, 40.5});
    fail_each("A build", build_and_save, true);
    game_set(40, 65, 40, "chest");
    fail_each("An undo", open_and_undo, true);
}

TEST(nor_does_it_bring_down_a_game) {
    save_write(NULL);
    make_folders(scratch_path("game"));
    still_game_start();
    fail_each("A build in a game", build_in_a_game, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_is_a_status),
        cmocka_unit_test(and_changes_nothing_in_a_world),
        cmocka_unit_test(nor_does_it_bring_down_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
