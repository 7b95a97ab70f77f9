/* Villagers, goods, signs and the chronicle, and leaving layers out. */
#include <stdio.h>

#include "canvas/canvas.h"
#include "support/scene.h"

enum { SIDE = 110, HOUSES = 11 };

typedef struct {
    settle_terrain *terrain;
    settle_village *village;
    settle_canvas *canvas;
    const extras *extra;
} built;

static settle_village_options usual(void) {
    static const uint64_t SEED = 5;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = &SEED;
    return options;
}

static built build_in(const char *biome, const char *dimension, settle_village_options options) {
    land shape = land_start(SIDE, SIDE);
    shape.input.biome_names = &biome;
    shape.input.biome_count = 1;
    shape.input.dimension = dimension;
    built made = {.terrain = land_finish(&shape)};
    assert_ok(settle_village_plan(made.terrain, &options, &made.village, &error));
    assert_null(settle_village_get_name(made.village));
    assert_ok(settle_canvas_create(made.terrain, &made.canvas, &error));
    assert_ok(settle_village_build(made.village, &options, made.canvas, &error));
    made.extra = &made.canvas->extra;
    return made;
}

static void built_free(built *made) {
    settle_canvas_free(made->canvas);
    settle_village_free(made->village);
    settle_terrain_free(made->terrain);
}

static int count_blocks(const built *made, const char *ending) {
    int count = 0;
    for (size_t i = 0; i < made->canvas->edits.count; i++)
        count += span_ends_with(span_of(kind_of(*made->canvas->edits.items[i].now)->name), ending);
    return count;
}

static int count_creatures(const built *made, const char *id) {
    int count = 0;
    for (size_t i = 0; i < made->extra->entities.count; i++)
        count += !strcmp(made->extra->entities.items[i].id, id);
    return count;
}

static bool chronicle_says(const built *made, const char *words) {
    const settle_book *book = made->extra->books.items;
    for (uint32_t i = 0; i < book->page_count; i++)
        if (strstr(book->pages[i], words)) return true;
    return false;
}

TEST(the_biome_chooses_the_style_and_the_villagers) {
    static const char *const CASES[][3] = {
        {"plains", "timber", "plains"},         {"snowy_taiga", "log", "snow"},
        {"windswept_hills", "chalet", "taiga"}, {"badlands", "adobe", "desert"},
        {"savanna", "veranda", "savanna"},      {"mangrove_swamp", "stilt", "swamp"},
        {"bamboo_jungle", "flared", "jungle"},  {"warped_forest", "bastion", "plains"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        built made = build_in(CASES[i][0], NULL, usual());
        assert_string_equal(settle_village_get_style(made.village), CASES[i][1]);
        assert_int_equal(count_creatures(&made, "iron_golem"), 1);
        uint32_t house = 0;
        for (size_t j = 0; j < made.extra->entities.count; j++) {
            const settle_entity *entity = &made.extra->entities.items[j];
            if (!entity->profession) continue;
            const settle_building *home = settle_village_get_building(made.village, ++house);
            assert_string_equal(entity->attire, CASES[i][2]);
            assert_string_equal(entity->profession, home->trade);
            assert_true(is_within_walls(home, entity->position, 0));
        }
        assert_int_equal(house, HOUSES);
        built_free(&made);
    }
}

TEST(no_bed_is_put_where_it_would_explode) {
    static const char *const CASES[][2] = {{"crimson_forest", NULL},
                                           {"end_highlands", NULL},
                                           {"plains", "the_end"},
                                           {"mod:glimmer_forest", "minecraft:the_nether"}};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        built made = build_in(CASES[i][0], CASES[i][1], usual());
        assert_int_equal(count_blocks(&made, "_bed"), 0);
        assert_string_equal(settle_village_get_style(made.village), i == 2 ? "timber" : "bastion");
        built_free(&made);
    }
}

/* The sizes and heights of its parts and where they lie, whichever way the house is turned. */
static int64_t shape_of_house(const settle_building *house) {
    int64_t shape = 0;
    for (uint32_t i = 0; i < house->part_count; i++) {
        const settle_part *part = &house->parts[i];
        int64_t size = (int64_t)area_size(part->walls) * 4 + part->storeys;
        shape += size * size * size;
        for (uint32_t j = 0; j < i; j++) {
            settle_area shared = area_intersect(part->walls, house->parts[j].walls);
            shape += (int64_t)max_int(area_width(shared), 0) * max_int(area_depth(shared), 0);
        }
    }
    return shape;
}

TEST(no_two_houses_are_alike) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        settle_village_options options = usual();
        options.seed = &seed;
        built made = build_in(seed % 2 ? "desert" : "plains", NULL, options);
        for (uint32_t i = 1; i <= HOUSES; i++)
            for (uint32_t j = 1; j < i; j++) {
                const settle_building *a = settle_village_get_building(made.village, i),
                                      *b = settle_village_get_building(made.village, j);
                assert_string_not_equal(a->trade, b->trade);
                assert_int_not_equal(shape_of_house(a), shape_of_house(b));
            }
        built_free(&made);
    }
}

TEST(every_chest_holds_goods_of_its_trade) {
    built made = build_in("plains", NULL, usual());
    assert_int_equal(made.extra->chests.count, count_blocks(&made, "chest") + count_blocks(&made, "barrel"));
    const settle_building *librarian = NULL;
    for (uint32_t i = 1; i <= HOUSES; i++)
        if (!strcmp(settle_village_get_building(made.village, i)->trade, "librarian"))
            librarian = settle_village_get_building(made.village, i);
    assert_non_null(librarian);
    int found = 0;
    for (const settle_chest *chest = made.extra->chests.items;
         chest < made.extra->chests.items + made.extra->chests.count; chest++)
        for (uint32_t i = 0; i < chest->item_count && is_within_walls(librarian, chest->position, 0);
             i++, found++)
            assert_non_null(
                strstr("book paper ink_sac feather writable_book bookshelf leather", chest->items[i].id));
    assert_true(found >= 3);
    built_free(&made);
}

TEST(the_chronicle_tells_what_is_there) {
    built made = build_in("minecraft:sunflower_plains", NULL, usual());
    const settle_building *worship = settle_village_get_building(made.village, 0);
    char height[64];
    snprintf(height, sizeof height, "is %d blocks above", worship->top.y - worship->door.y + 1);
    assert_true(chronicle_says(&made, settle_village_get_name(made.village)) &&
                chronicle_says(&made, height) && chronicle_says(&made, "eleven houses") &&
                chronicle_says(&made, "sunflower plains"));
    for (uint32_t i = 1; i <= HOUSES; i++)
        assert_true(chronicle_says(&made, settle_village_get_building(made.village, i)->trade));
    assert_true(chronicle_says(&made, "wheat") && count_blocks(&made, "wheat") &&
                chronicle_says(&made, "sheep pen") && count_creatures(&made, "sheep"));
    assert_false(chronicle_says(&made, "fisherman") || chronicle_says(&made, "ater") ||
                 chronicle_says(&made, "felled") || chronicle_says(&made, "jett"));
    settle_position lectern = made.extra->books.items->position;
    assert_true(state_is(block_on(made.canvas, lectern.x, lectern.y, lectern.z), PROPERTY_HAS_BOOK));
    built_free(&made);
}

TEST(any_name_stays_text) {
    static const char *const CASES[][2] = {
        {" Upper \t Ashby\r\n", "Upper Ashby"},
        {"{\"text\":\"%s\\n\"}", "{\"text\":\"%s\\n\"}"},
        {"\xf0\x9f\x98\x80 \xe6\x9d\x91", "\xf0\x9f\x98\x80 \xe6\x9d\x91"},
        {"Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch",
         "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        settle_village_options options = usual();
        options.houses = 1;
        options.name = CASES[i][0];
        built made = build_in("plains", NULL, options);
        assert_string_equal(settle_village_get_name(made.village), CASES[i][1]);
        assert_true(chronicle_says(&made, CASES[i][1]));
        const char *const *lines = made.extra->signs.items->lines;
        char joined[256];
        snprintf(joined, sizeof joined, "%s%s%s%s", lines[0], lines[1], lines[2], lines[3]);
        assert_string_equal(joined, CASES[i][1]);
        built_free(&made);
    }
}

TEST(a_made_up_name_is_never_one_that_is_taken) {
    enum { COUNT = 125 }; /* More than the style has. */
    static char names[COUNT][64];
    const char *taken[COUNT + 1] = {NULL};
    settle_village_options options = usual();
    options.houses = 1;
    options.omitted = SETTLE_LAYER_ALL;
    options.taken_names = taken;
    built made = build_in("plains", NULL, options);
    for (int i = 0; i < COUNT; i++) {
        settle_canvas_free(made.canvas);
        assert_ok(settle_canvas_create(made.terrain, &made.canvas, &error));
        assert_ok(settle_village_build(made.village, &options, made.canvas, &error));
        snprintf(names[i], sizeof names[i], "%s", settle_village_get_name(made.village));
        for (int j = 0; j < i; j++) assert_string_not_equal(names[i], names[j]);
        taken[i] = names[i];
    }
    built_free(&made);
}

TEST(a_name_that_the_game_cannot_show_is_refused) {
    static const char *const CASES[][2] = {
        {" ", "empty"},
        {"\xc2\xa0\xe3\x80\x80", "empty"},
        {"a\xc2\xa7k", "section sign"},
        {"caf\xe9", "not UTF-8"},
        {"a\x1b", "control"},
        {"Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch Fawr", "longer than 60"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        settle_village_options options = usual();
        options.name = CASES[i][0];
        assert_refused(settle_village_options_check(&options, &error), SETTLE_ERROR_ARGUMENT, CASES[i][1]);
    }
}

/* A bit for each layer that shows. */
static uint32_t layers_of(const built *made) {
    return (count_blocks(made, "dirt_path") ? SETTLE_LAYER_PATHS : 0) |
           (count_blocks(made, "carved_pumpkin") ? SETTLE_LAYER_FARMS : 0) |
           (count_creatures(made, "sheep") ? SETTLE_LAYER_ANIMALS : 0) |
           (count_creatures(made, "villager") + count_creatures(made, "iron_golem") ? SETTLE_LAYER_VILLAGERS
                                                                                    : 0) |
           (made->extra->chests.count ? SETTLE_LAYER_GOODS : 0) |
           (count_blocks(made, "oak_log") ? SETTLE_LAYER_GARDENS : 0) |
           (count_blocks(made, "chain") ? SETTLE_LAYER_MARKET : 0) |
           (made->extra->books.count + (size_t)count_blocks(made, "sign") ? SETTLE_LAYER_STORY : 0);
}

TEST(each_layer_can_be_left_out) {
    for (uint32_t layer = 1; layer < SETTLE_LAYER_ALL; layer *= 2) {
        settle_village_options options = usual();
        options.houses = 4; /* And so no butcher, whose yard has a chain like the well's. */
        options.omitted = layer;
        built made = build_in("plains", NULL, options);
        assert_int_equal(layers_of(&made),
                         SETTLE_LAYER_ALL - layer - (layer == SETTLE_LAYER_FARMS ? SETTLE_LAYER_ANIMALS : 0));
        if (layer == SETTLE_LAYER_VILLAGERS) assert_false(chronicle_says(&made, "lives"));
        if (layer == SETTLE_LAYER_FARMS)
            assert_false(chronicle_says(&made, "sowed") || chronicle_says(&made, " pen "));
        if (layer == SETTLE_LAYER_PATHS) assert_false(chronicle_says(&made, "lanes"));
        built_free(&made);
    }
}

TEST(the_buildings_can_be_had_alone) {
    settle_village_options options = usual();
    options.omitted = SETTLE_LAYER_ALL;
    built made = build_in("plains", NULL, options);
    assert_true(extras_are_empty(made.extra));
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(made.village, &count);
    for (size_t i = 0; i < made.canvas->edits.count; i++) {
        settle_position where = made.canvas->edits.items[i].position;
        uint32_t plot = 0;
        while (plot < count &&
               !area_holds(area_grow(area_square(plots[plot].x, plots[plot].z, plots[plot].side), 2), where.x,
                           where.z))
            plot++;
        assert_true(plot < count);
    }
    built_free(&made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_biome_chooses_the_style_and_the_villagers),
        cmocka_unit_test(no_bed_is_put_where_it_would_explode),
        cmocka_unit_test(no_two_houses_are_alike),
        cmocka_unit_test(every_chest_holds_goods_of_its_trade),
        cmocka_unit_test(the_chronicle_tells_what_is_there),
        cmocka_unit_test(any_name_stays_text),
        cmocka_unit_test(a_made_up_name_is_never_one_that_is_taken),
        cmocka_unit_test(a_name_that_the_game_cannot_show_is_refused),
        cmocka_unit_test(each_layer_can_be_left_out),
        cmocka_unit_test(the_buildings_can_be_had_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
