/* Exports through the library. command/test_exports.py and real/ judge what is in them. */
#include "canvas/canvas.h"
#include "support/save.h"

static const settle_box BOTH = {{-3, 60, 5}, {20, 70, 6}};

static settle_canvas *two_blocks(void) {
    settle_canvas *canvas;
    assert_ok(settle_canvas_create(NULL, &canvas, &error));
    stl_canvas_set(canvas, BOTH.min, BLOCK_STONE);
    stl_canvas_set(canvas, BOTH.max, BLOCK_CHEST);
    return canvas;
}

TEST(the_extension_gives_the_format_and_the_edits_give_the_box) {
    static const struct {
        const char *name, *start, *function;
        uint32_t format;
    } FILES[] = {{"a.schem", "\x1f\x8b", "", SETTLE_EXPORT_SPONGE_2},
                 {"a.LITEMATIC", "\x1f\x8b", "", SETTLE_EXPORT_LITEMATIC},
                 {"Ёж.nbt", "\x1f\x8b", "", SETTLE_EXPORT_STRUCTURE},
                 {"Old Mill.zip", "PK", "old_mill:build", SETTLE_EXPORT_DATA_PACK}};
    settle_canvas *canvas = two_blocks();
    for (size_t i = 0; i < LENGTH(FILES); i++) {
        settle_export written;
        write_file(scratch_path(FILES[i].name), "old", 3);
        assert_ok(settle_export_write(canvas, NULL, scratch_path(FILES[i].name), &written, &error));
        assert_int_equal(written.format, FILES[i].format);
        assert_string_equal(written.function, FILES[i].function);
        assert_memory_equal(&written.box, &BOTH, sizeof BOTH);
        byte_buffer file = read_file(scratch_path(FILES[i].name));
        assert_memory_equal(file.items, FILES[i].start, 2);
        free(file.items);
    }
    settle_canvas_free(canvas);
}

TEST(a_refused_export_leaves_the_old_file) {
    settle_canvas *canvas = two_blocks();
    settle_export_options usual;
    settle_export_options_init(&usual, sizeof usual);
    settle_export_options wrong[] = {usual, usual, usual, usual};
    wrong[0].format = 9;
    wrong[1].data_version = 1343;
    wrong[2].box = &(settle_box){{0, 0, 0}, {4000, 200, 4000}};
    wrong[3].dimension = "x run op @a";
    write_file(scratch_path("a.zip"), "old", 3);
    for (size_t i = 0; i < LENGTH(wrong); i++)
        assert_int_not_equal(settle_export_write(canvas, &wrong[i], scratch_path("a.zip"), NULL, &error),
                             SETTLE_OK);
    byte_buffer file = read_file(scratch_path("a.zip"));
    assert_int_equal(file.count, 3);
    free(file.items);
    assert_refused(settle_export_options_check(NULL, "a.schematic", &error), SETTLE_ERROR_ARGUMENT, ".schem");
    assert_refused(settle_export_write(canvas, NULL, scratch_path("none/a.nbt"), NULL, &error),
                   SETTLE_ERROR_IO, "none");
    settle_canvas_free(canvas);
}

TEST(a_release_is_found_by_its_name) {
    int32_t version;
    assert_ok(settle_release_find("1.21.4", &version, &error));
    assert_int_equal(version, V1_21_4);
    assert_ok(settle_release_find("1.18.0", &version, &error));
    assert_int_equal(version, V1_18);
    assert_string_equal(settle_release_get_name(V1_21_4 + 1), "1.21.4");
    assert_refused(settle_release_find("1.12.2", &version, &error), SETTLE_ERROR_ARGUMENT, "from 1.16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_extension_gives_the_format_and_the_edits_give_the_box),
        cmocka_unit_test(a_refused_export_leaves_the_old_file),
        cmocka_unit_test(a_release_is_found_by_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
