#include "support/structure.h"

enum { SEEDS = 1000, MIDDLE = 8 };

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

/* Returns the number of lamps, and notes the length of each one's column. */
static int check_chandelier(const structure *built, unsigned *lengths_seen) {
    int lamps = 0;
    for (int y = 0; y < SETTLE_BUILDING_HEIGHT; y++)
        for (int i = 0; i < SETTLE_WORSHIP_SIDE * SETTLE_WORSHIP_SIDE; i++) {
            settle_position lamp = at(i % SETTLE_WORSHIP_SIDE, y, i / SETTLE_WORSHIP_SIDE),
                            link = step(lamp, UP);
            if (block_in(built, lamp) != BLOCK_SHROOMLIGHT) continue;
            lamps++;
            assert_true(abs(lamp.x - MIDDLE) <= 1 && abs(lamp.z - MIDDLE) <= 1 && lamp.y > 3);
            while (id_of(block_in(built, link)) == BLOCK_OAK_FENCE) link.y++;
            assert_true(link.y > lamp.y + 1);
            assert_int_equal(shape_of(block_in(built, link)), SHAPE_CUBE);
            assert_true(link.y >= built->outline.parts[0].storeys * SETTLE_STOREY_HEIGHT);
            *lengths_seen |= 1U << (link.y - lamp.y - 1);
        }
    return lamps;
}

static void check_shell(const structure *built) {
    for (int y = 1; y < 4 * SETTLE_STOREY_HEIGHT; y++)
        for (int z = 0; z < SETTLE_WORSHIP_SIDE; z++)
            for (int x = 0; x < SETTLE_WORSHIP_SIDE; x++)
                if (is_in_a_room(&built->outline, x, z, y / SETTLE_STOREY_HEIGHT))
                    assert_false(is_outdoors(built, at(x, y, z)));
    assert_int_equal(count_spaces(built, 1), 1);
    assert_true(built->bounds.min.x >= -1 && built->bounds.min.z >= -1 && built->bounds.max.x <= 17 &&
                built->bounds.max.z <= 17);
    assert_true(built->bounds.max.y < SETTLE_BUILDING_HEIGHT);
}

TEST(every_worship_place_is_sound) {
    static structure built;
    settle_worship_builder *builder;
    assert_ok(settle_worship_builder_create(&builder, &error));
    unsigned storeys_seen[SETTLE_MAX_PARTS] = {0}, lamps_seen = 0, lengths_seen = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        settle_building_options options;
        settle_building_options_init(&options, sizeof options);
        options.seed = seed;
        options.facing = seed % SIDES;
        settle_canvas *canvas;
        assert_ok(settle_canvas_create(NULL, &canvas, &error));
        assert_ok(settle_worship_build(builder, &options, canvas, &built.outline, &error));
        structure_read(&built, canvas);

        check_parts(&built.outline, storeys_seen);
        check_shell(&built);
        lamps_seen |= 1U << check_chandelier(&built, &lengths_seen);
        direction front = (direction)options.facing;
        assert_int_equal(block_in(&built, built.outline.door), facing(BLOCK_OAK_DOOR, front));
        assert_true(can_stand_at(&built, step(built.outline.door, opposite(front))));
        assert_true(is_outdoors(&built, step(built.outline.door, front)));
    }
    for (int i = 0; i < SETTLE_MAX_PARTS; i++)
        assert_int_equal(storeys_seen[i], 1U << 1 | 1U << 2 | 1U << 3 | 1U << 4);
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
