/* Fails each allocation of a whole build in turn. The linker sends the library's allocations through here. */
#include "support/save.h"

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

static settle_status build_and_save(void) {
    static uint8_t pixels[64 * 64 * 3];
    settle_world_options writable = {sizeof writable, .writable = 1, .threads = 1};
    settle_search_options brief;
    settle_search_options_init(&brief, sizeof brief);
    brief.population = brief.generations = 2;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.houses = 1;
    options.seed = &(uint64_t){1};
    options.search = &brief;

    settle_world *world = NULL;
    settle_terrain *terrain = NULL;
    settle_village *village = NULL;
    settle_canvas *canvas = NULL;
    settle_status status = settle_world_open(save_path(""), &writable, &world, &error);
    if (!status) status = settle_world_survey(world, &(settle_area){0, 0, 31, 17}, &terrain, &error);
    if (!status) status = settle_village_plan(terrain, &options, &village, &error);
    if (!status) status = settle_canvas_create(terrain, &canvas, &error);
    if (!status) status = settle_village_build(village, NULL, canvas, &error);
    if (!status)
        status = settle_preview_draw(canvas, &(settle_box){{0, 64, 0}, {7, 70, 7}}, pixels, 64, 64, &error);
    if (!status) status = settle_schematic_write(canvas, NULL, scratch_path("a.schem"), &error);
    if (!status)
        status = settle_canvas_emit(canvas, FIXTURE_VERSION, settle_world_take_blocks, world, &error);
    if (!status) status = settle_world_save(world, &error);
    settle_canvas_free(canvas);
    settle_village_free(village);
    settle_terrain_free(terrain);
    settle_world_free(world);
    return status;
}

TEST(running_out_of_memory_is_a_status_and_changes_nothing) {
    settle_world_free(save_create(NULL));
    uint64_t before = save_fingerprint();
    long failures = 0;
    for (;; failures++) {
        until_failure = failures;
        settle_status status = build_and_save();
        bool failed = until_failure < 0;
        until_failure = -1;
        if (!failed) {
            assert_ok(status);
            break;
        }
        /* The world's source and sink can only say "stop". */
        assert_true(status == SETTLE_ERROR_MEMORY || status == SETTLE_ERROR_CANCELLED);
        assert_int_equal(save_fingerprint(), before);
    }
    assert_true(failures > 100);
    assert_int_not_equal(save_fingerprint(), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_is_a_status_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
