#include "support/scene.h"

enum { SEEDS = 400, MIDDLE = 8, LEAST_LIGHT = 8, LOWEST_LANDMARK = 18 };

static const settle_box BOX = {{-3, -1, -3},
                               {SETTLE_WORSHIP_SIDE + 2, SETTLE_BUILDING_HEIGHT, SETTLE_WORSHIP_SIDE + 2}};

static void check_parts(const settle_building *outline, unsigned storeys_seen[SETTLE_MAX_PARTS]) {
    static const settle_area WALLS[SETTLE_MAX_PARTS] = {
        {3, 3, 13, 13}, {1, 1, 4, 4},    {12, 1, 15, 4},  {12, 12, 15, 15}, {1, 12, 4, 15},
        {6, 0, 10, 3},  {13, 6, 16, 10}, {6, 13, 10, 16}, {0, 6, 3, 10},
    };
    assert_int_equal(outline->part_count, SETTLE_MAX_PARTS);
    for (int i = 0; i < SETTLE_MAX_PARTS; i++) {
        assert_memory_equal(&outline->parts[i].walls, &WALLS[i], sizeof WALLS[i]);
        storeys_seen[i] |= 1U << outline->parts[i].storeys;
    }
}

static bool is_lamp(const scene *view, settle_position where) {
    return block_in(view, where) == BLOCK_SHROOMLIGHT &&
           id_of(block_in(view, step(where, UP))) == BLOCK_OAK_FENCE;
}

/* Returns the number of lamps, and notes the length of each one's column. */
static int check_chandelier(const scene *view, const settle_building *outline, unsigned *lengths_seen) {
    settle_position eye = advance(step(outline->door, UP), opposite((direction)outline->facing), 4);
    int lamps = 0, in_view = 0;
    EACH_BLOCK(lamp, BOX) {
        if (!is_lamp(view, lamp)) continue;
        lamps++;
        assert_true(abs(lamp.x - MIDDLE) <= 1 && abs(lamp.z - MIDDLE) <= 1 && lamp.y > 2);
        settle_position link = step(lamp, UP);
        while (id_of(block_in(view, link)) == BLOCK_OAK_FENCE) link.y++;
        assert_int_equal(shape_of(block_in(view, link)), SHAPE_CUBE);
        assert_true(link.y >= outline->parts[0].storeys * SETTLE_STOREY_HEIGHT);
        *lengths_seen |= 1U << (link.y - lamp.y - 1);
        in_view += can_see(view, eye, lamp);
    }
    assert_true(in_view > 0);
    return lamps;
}

static void check_shell(const scene *view, const settle_building *outline) {
    int bells = 0, lecterns = 0;
    EACH_BLOCK(where, BOX) {
        settle_state state = block_in(view, where);
        if (where.y > 0 && is_in_a_room(outline, where, where.y / SETTLE_STOREY_HEIGHT)) {
            assert_at(!is_marked(view, where, MARK_OUTDOORS), view, where);
            if (where.y == 1 && state == BLOCK_AIR)
                assert_at(is_marked(view, where, MARK_WALKED) && light_at(view, where) >= LEAST_LIGHT, view,
                          where);
        }
        if (state == BLOCK_AIR) continue;
        assert_at(area_holds(area_grow(area_square(0, 0, SETTLE_WORSHIP_SIDE), 1), where.x, where.z) &&
                      where.y <= outline->top.y,
                  view, where);
        assert_supported(view, where);
        assert_at(is_marked(view, where, MARK_GROUNDED), view, where);
        bells += id_of(state) == BLOCK_BELL;
        lecterns += id_of(state) == BLOCK_LECTERN && is_in_reach(view, where);
    }
    assert_true(bells == 1 && lecterns == 1);
    assert_in_range(outline->top.y, LOWEST_LANDMARK, SETTLE_BUILDING_HEIGHT - 2);
}

TEST(every_worship_place_is_sound) {
    settle_worship_builder *builder;
    assert_ok(settle_worship_builder_create(&builder, &error));
    unsigned storeys_seen[SETTLE_MAX_PARTS] = {0}, lamps_seen = 0, lengths_seen = 0;
    for (uint32_t seed = 0, style = 0; seed < SEEDS;
         seed++, style = settle_palettes_get_style_name(NULL, style + 1) ? style + 1 : 0) {
        settle_building_options options;
        settle_building_options_init(&options, sizeof options);
        options.seed = seed;
        options.style = settle_palettes_get_style_name(NULL, style);
        options.facing = seed / 11 % SIDES;
        settle_canvas *canvas;
        settle_building outline;
        assert_ok(settle_canvas_create(NULL, &canvas, &error));
        assert_ok(settle_worship_build(builder, &options, canvas, &outline, &error));
        scene view = scene_read(canvas, BOX);
        settle_canvas_free(canvas);
        scene_let_wind_in(&view);
        scene_walk_from(&view, outline.door);
        scene_light(&view);
        scene_find_grounded(&view);

        check_parts(&outline, storeys_seen);
        check_shell(&view, &outline);
        lamps_seen |= 1U << check_chandelier(&view, &outline, &lengths_seen);
        assert_int_equal(block_in(&view, outline.door), facing(BLOCK_OAK_DOOR, (direction)options.facing));
        assert_true(is_marked(&view, step(outline.door, (direction)options.facing), MARK_WALKED));
        scene_free(&view);
    }
    /* The hall and the towers. */
    for (int i = 0; i <= SIDES; i++) assert_int_equal(storeys_seen[i], 1U << 1 | 1U << 2 | 1U << 3 | 1U << 4);
    assert_int_equal(lamps_seen, 1U << 3 | 1U << 4 | 1U << 5 | 1U << 6 | 1U << 7);
    assert_true(__builtin_popcount(lengths_seen) > 3);
    settle_worship_builder_free(builder);
}

TEST(bad_options_are_refused) {
    settle_worship_builder *builder;
    settle_canvas *canvas;
    assert_ok(settle_worship_builder_create(&builder, &error));
    assert_ok(settle_canvas_create(NULL, &canvas, &error));
    settle_building_options options;
    settle_building_options_init(&options, sizeof options);
    options.facing = 4;
    assert_refused(settle_worship_build(builder, &options, canvas, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "facing");
    options.facing = SETTLE_EAST;
    options.corner.y = SETTLE_MAX_Y;
    assert_refused(settle_worship_build(builder, &options, canvas, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "y is 2031");
    assert_int_equal(settle_canvas_count_edits(canvas), 0);
    settle_canvas_free(canvas);
    settle_worship_builder_free(builder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_worship_place_is_sound),
        cmocka_unit_test(bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
