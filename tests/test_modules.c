/* A caller's own modules, however odd. */
#include <stdio.h>

#include "base/random.h"
#include "kit/kit.h"
#include "support/check.h"

enum { TEXT_SIZE = 1 << 17 };

static settle_palettes *new_table(void) {
    settle_palettes *table;
    assert_ok(settle_palettes_create(&table, &error));
    return table;
}

static size_t count_in_house(const settle_palettes *table, const char *style, uint64_t seed,
                             block_id wanted) {
    settle_building_options options = {sizeof options, .seed = seed, .palettes = table, .style = style};
    settle_house_builder *builder;
    settle_canvas *canvas;
    collection sent = {0};
    assert_ok(settle_house_builder_create(&builder, &error));
    assert_ok(settle_canvas_create(NULL, &canvas, &error));
    assert_ok(settle_house_build(builder, &options, canvas, NULL, &error));
    assert_ok(settle_canvas_emit(canvas, SETTLE_NEWEST_DATA_VERSION, collect, &sent, &error));
    size_t count = 0;
    for (size_t i = 0; i < sent.blocks.count; i++) count += id_of(sent.blocks.items[i].state) == wanted;
    free(sent.blocks.items);
    settle_canvas_free(canvas);
    settle_house_builder_free(builder);
    return count;
}

static int count_golden_houses(const settle_palettes *table, const char *style) {
    int count = 0;
    for (uint64_t seed = 0; seed < 20; seed++)
        count += count_in_house(table, style, seed, BLOCK_GOLD_BLOCK) > 0;
    return count;
}

TEST(an_entry_replaces_ours_in_one_style_or_all_and_a_plus_adds_to_them) {
    settle_palettes *table = new_table();
    assert_int_equal(count_golden_houses(table, "timber"), 0);
    assert_ok(settle_palettes_add_modules(table, "log", "a.txt", "blocks +house_floor gold_block", &error));
    assert_in_range(count_golden_houses(table, "log"), 1, 19);
    assert_ok(settle_palettes_add_modules(table, "log", "b.txt", "blocks house_floor gold_block", &error));
    assert_int_equal(count_golden_houses(table, "log"), 20);
    assert_int_equal(count_golden_houses(table, "timber"), 0);
    assert_ok(settle_palettes_add_modules(table, NULL, "c.txt", "blocks house_floor gold_block", &error));
    assert_int_equal(count_golden_houses(table, "timber"), 20);
    settle_palettes_free(table);
}

TEST(a_refused_file_names_its_mistake_and_leaves_the_table_as_it_was) {
    static const struct {
        const char *line, *words;
    } MISTAKES[] = {
        {"blocks house_flor stone", "did you mean house_floor?"},
        {"blocks house_floor stnoe", "stone"},
        {"words storeys 1 two", "'two'"},
        {"words storeys 0", "from 1 to 3"},
        {"words stilts 40", "from 0 to 3"},
        {"words clearing 99999999999", "from 0 to 8"},
        {"words mason_goods brick 20 stone", "each followed by"},
        {"words mason_goods brick 65", "from 1 to 64"},
        {"words mason_goods Brick 5", "Brick"},
        {"words animals cow \"pig\"", "pig"},
        {"words name Caf\xe9", "UTF-8"},
        {"words name Llanfairpwllgwyngyllgogerychwyr", "from 1 to 30"},
        {"words name", "at least one"},
    };
    settle_palettes *table = new_table();
    for (size_t i = 0; i < LENGTH(MISTAKES); i++) {
        char text[200];
        snprintf(text, sizeof text, "blocks house_floor gold_block\n%s", MISTAKES[i].line);
        assert_int_not_equal(settle_palettes_add_modules(table, NULL, "mine.txt", text, &error), SETTLE_OK);
        if (!strstr(error.message, "mine.txt, line 2") || !strstr(error.message, MISTAKES[i].words))
            fail_msg("%s: %s", MISTAKES[i].line, error.message);
    }
    assert_refused(settle_palettes_add_modules(table, "mine", "mine.txt", "words storeys 1", &error),
                   SETTLE_ERROR_ARGUMENT, "makes a new style");
    assert_null(settle_palettes_get_style_name(table, (uint32_t)stl_style_count(NULL)));
    assert_int_equal(count_golden_houses(table, "timber"), 0);
    settle_palettes_free(table);
}

typedef struct {
    char text[TEXT_SIZE];
    size_t size;
    random_stream random;
    int one_in;
} scribble;

static void append(scribble *file, const char *text) {
    file->size += (size_t)snprintf(file->text + file->size, TEXT_SIZE - file->size, "%s", text);
    assert_true(file->size < TEXT_SIZE);
}

static int draw_side(scribble *file, int most) {
    return random_between(&file->random, 1, random_below(&file->random, 4) ? 3 : most);
}

static void scribble_drawing(scribble *file) {
    static const char KEYS[] = "....abcdefghijkl";
    int modules = random_between(&file->random, 1, 2), rows = draw_side(file, SETTLE_BUILDING_HEIGHT);
    int slices = draw_side(file, 14), width = draw_side(file, 14);
    for (rows *= random_below(&file->random, 4) > 0; rows-- > 0;) {
        for (int i = 0; i < modules * slices; i++) {
            append(file, !i ? "\n " : i % slices ? " " : " | ");
            for (int j = 0; j < width; j++)
                append(file, (char[]){KEYS[random_below(&file->random, LENGTH(KEYS) - 1)], '\0'});
        }
    }
}

/* Replaces one in so many of our entries with nonsense that is well formed. */
static settle_status scribble_over(void *context, const text_line *line, settle_error *unused) {
    static const char *const BLOCKS[] = {"", " air", " water", " oak_door sand",
                                         " chest stone stone torch rail"};
    static const char *const ROOFS[] = {" flat", " gable 0 40", " hip 39 40 curled", " gablet 0 1",
                                        " half-hip 0 9"};
    (void)unused;
    scribble *file = context;
    entry_kind kind;
    if (!stl_kit_names_entry(line, &kind) || kind == ENTRY_WORDS || kind == ENTRY_TINT ||
        random_below(&file->random, file->one_in) || file->size > TEXT_SIZE / 2)
        return SETTLE_OK;
    append(file, kind == ENTRY_DRAWING ? "\nfront " : kind == ENTRY_ROOF ? "\nroof " : "\nblocks ");
    append(file, line->words[1]);
    if (kind == ENTRY_DRAWING)
        scribble_drawing(file);
    else
        append(file, (kind == ENTRY_ROOF ? ROOFS : BLOCKS)[random_below(&file->random, LENGTH(ROOFS))]);
    return SETTLE_OK;
}

static settle_palettes *scribbled_table(uint64_t seed, int style) {
    static scribble file;
    file = (scribble){.random = random_open(seed, STREAM_NAME, 0), .one_in = 4 << seed % 5};
    append(&file,
           "keys a air b stone c chest d oak_door e red_bed f lantern g oak_stairs h glass_pane\n"
           "keys i oak_sign j lectern k bell l sand\nwords stilts 0 3\nwords clearing 8\nwords storeys 1 3");
    /* Nonsense indoors mostly gets the village refused, and then the later stages would not see the rest. */
    for (const data_file *ours = stl_kit_files; ours->name; ours++)
        if (seed % 4 == 3 || (strcmp(ours->name, "furniture") != 0 && strcmp(ours->name, "trades") != 0))
            assert_ok(stl_lines_read(ours->name, ours->text, scribble_over, &file, &error));
    assert_ok(stl_lines_read("style", stl_style_files[style].text, scribble_over, &file, &error));
    settle_palettes *table = new_table();
    assert_ok(settle_palettes_add_modules(table, NULL, "scribble.txt", file.text, &error));
    return table;
}

TEST(nonsense_that_is_well_formed_never_builds_on_blocked_land) {
    land shape = rough_land(96, 3);
    settle_terrain *terrain = land_finish(&shape);
    uint32_t built = 0, seeds = count_seeds(32);
    for (uint64_t seed = 0; seed < seeds; seed++) {
        int style = (int)(seed % (uint64_t)stl_style_count(NULL));
        settle_palettes *table = scribbled_table(seed, style);
        settle_village_options options = {sizeof options,
                                          4,
                                          &seed,
                                          .palettes = table,
                                          .data_version = SETTLE_NEWEST_DATA_VERSION,
                                          .style = settle_palettes_get_style_name(NULL, (uint32_t)style)};
        collection sent = {0};
        settle_status status = settle_village_generate(terrain, &options, collect, &sent, NULL, &error);
        if (status != SETTLE_OK && status != SETTLE_ERROR_NO_ROOM)
            fail_msg("%d: %s", (int)seed, error.message);
        built += status == SETTLE_OK;
        for (size_t i = 0; i < sent.blocks.count; i++) {
            settle_position where = sent.blocks.items[i].position;
            settle_column column;
            assert_ok(settle_terrain_get_column(terrain, where.x, where.z, &column, &error));
            assert_false(column.blocked);
        }
        free(sent.blocks.items);
        settle_palettes_free(table);
    }
    print_message("%u of %u were built\n", built, seeds);
    assert_true(2 * built > seeds);
    settle_terrain_free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_replaces_ours_in_one_style_or_all_and_a_plus_adds_to_them),
        cmocka_unit_test(a_refused_file_names_its_mistake_and_leaves_the_table_as_it_was),
        cmocka_unit_test(nonsense_that_is_well_formed_never_builds_on_blocked_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
