#include "build/floorplan.h"
#include "build/modules.h"
#include "support/structure.h"

enum { SEEDS = 4000 };

typedef struct {
    int by_parts[4], by_storeys[4], side_by_side, tables, shrines;
} census;

static void check_rectangles(const settle_building *house, census *seen) {
    assert_in_range(house->part_count, 2, 3);
    seen->by_parts[house->part_count]++;
    for (uint32_t i = 0; i < house->part_count; i++) {
        const settle_part *part = &house->parts[i];
        int width = area_width(part->walls) - 2, depth = area_depth(part->walls) - 2;
        int size = max_int(width, depth) * 10 + min_int(width, depth), tallest_before = 0, tallest_joined = 0;
        assert_true(size == 43 || size == 55 || size == 74);
        assert_in_range(part->storeys, 1, 3);
        assert_true(part->walls.x0 >= 0 && part->walls.z0 >= 0 && part->walls.x1 < 10 && part->walls.z1 < 10);
        seen->by_storeys[part->storeys]++;
        for (uint32_t j = 0; j < i; j++) {
            settle_area shared = area_intersect(part->walls, house->parts[j].walls);
            int narrow = min_int(area_width(shared), area_depth(shared)),
                wide = max_int(area_width(shared), area_depth(shared));
            /* Touching at all, they share more than corner walls. */
            if (narrow >= 0) assert_true(wide > 2);
            seen->side_by_side += narrow == 1;
            tallest_before = max_int(tallest_before, house->parts[j].storeys);
            if (narrow > 0) tallest_joined = max_int(tallest_joined, house->parts[j].storeys);
        }
        if (i) assert_true(tallest_joined > 0);
        if (part->storeys == 3) assert_int_equal(tallest_joined, tallest_before);
    }
}

static bool is_beside_a_walkway(const structure *built, settle_position cell) {
    for (direction side = NORTH; side <= WEST; side++)
        if (can_stand_at(built, step(cell, side)) &&
            shape_of(block_in(built, step(cell, opposite(side)))) == SHAPE_CUBE)
            return true;
    return false;
}

static void check_furniture(const structure *built, settle_position cell, census *seen) {
    settle_state state = block_in(built, cell), above = block_in(built, step(cell, UP));
    if (shape_of(state) == SHAPE_AIR || id_of(state) == BLOCK_LADDER) return;
    assert_true(is_beside_a_walkway(built, cell));
    if (state == BLOCK_PRISMARINE) {
        seen->shrines += id_of(above) == BLOCK_CANDLE;
    } else if (id_of(state) == BLOCK_OAK_STAIRS) {
        /* A chair has its back to the open end, and a table before it with a second chair beyond. */
        direction back = stl_state_facing(state);
        settle_position table = step(cell, opposite(back));
        assert_int_equal(id_of(block_in(built, table)), BLOCK_OAK_FENCE);
        assert_int_equal(stl_state_facing(block_in(built, step(table, opposite(back)))), opposite(back));
    } else {
        assert_int_equal(id_of(state), BLOCK_OAK_FENCE);
        assert_int_equal(above, BLOCK_STONE_PRESSURE_PLATE);
        seen->tables++;
    }
}

static void check_ladder(const structure *built, settle_position foot) {
    direction out = stl_state_facing(block_in(built, foot));
    for (settle_position rung = foot; rung.y < foot.y + SETTLE_STOREY_HEIGHT; rung.y++) {
        assert_int_equal(block_in(built, rung), block_in(built, foot));
        assert_int_equal(shape_of(block_in(built, step(rung, opposite(out)))), SHAPE_CUBE);
    }
    assert_true(can_stand_at(built, at(foot.x, foot.y + SETTLE_STOREY_HEIGHT, foot.z)));
}

static void check_floor(const structure *built, int floor, bool is_top, census *seen) {
    int y = floor * SETTLE_STOREY_HEIGHT + 1, ladders = 0, lanterns = 0;
    /* One space on each floor, the top one included, leaves no room for a second peak. */
    assert_int_equal(count_spaces(built, y), 1);
    for (int z = 0; z < SETTLE_HOUSE_SIDE; z++)
        for (int x = 0; x < SETTLE_HOUSE_SIDE; x++) {
            if (!is_in_a_room(&built->outline, x, z, floor)) continue;
            for (int above = 0; above < SETTLE_STOREY_HEIGHT - 1; above++)
                assert_false(is_outdoors(built, at(x, y + above, z)));
            assert_int_not_equal(shape_of(block_in(built, at(x, y + 2, z))), SHAPE_CUBE);
            settle_state under = block_in(built, at(x, y - 1, z));
            assert_true(under == BLOCK_OAK_PLANKS || (floor && id_of(under) == BLOCK_LADDER));
            check_furniture(built, at(x, y, z), seen);
            lanterns += id_of(block_in(built, at(x, y + 3, z))) == BLOCK_LANTERN &&
                        shape_of(block_in(built, at(x, y + 4, z))) == SHAPE_CUBE;
        }
    for (int i = 0; i < SETTLE_HOUSE_SIDE * SETTLE_HOUSE_SIDE; i++) {
        settle_position cell = at(i % SETTLE_HOUSE_SIDE, y, i / SETTLE_HOUSE_SIDE);
        if (id_of(block_in(built, cell)) != BLOCK_LADDER) continue;
        check_ladder(built, cell);
        ladders++;
    }
    assert_int_equal(ladders, !is_top);
    assert_true(lanterns > 0);
}

static void check_door(const structure *built, direction front) {
    settle_position door = built->outline.door, outside = step(door, front);
    assert_int_equal(block_in(built, door), facing(BLOCK_OAK_DOOR, front));
    assert_int_equal(block_in(built, step(door, UP)),
                     stl_state_with(block_in(built, door), PROPERTY_HALF, VALUE_UPPER));
    assert_true(can_stand_at(built, step(door, opposite(front))));
    assert_true(is_outdoors(built, outside) && block_in(built, outside) == BLOCK_AIR);
}

TEST(every_house_is_sound) {
    static structure built;
    settle_house_builder *builder;
    assert_ok(settle_house_builder_create(&builder, &error));
    census seen = {.tables = 0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        settle_building_options options;
        settle_building_options_init(&options, sizeof options);
        options.seed = seed;
        options.facing = seed % SIDES;
        settle_canvas *canvas;
        assert_ok(settle_canvas_create(NULL, &canvas, &error));
        assert_ok(settle_house_build(builder, &options, canvas, &built.outline, &error));
        structure_read(&built, canvas);

        check_rectangles(&built.outline, &seen);
        int floors = 0;
        for (uint32_t i = 0; i < built.outline.part_count; i++)
            floors = max_int(floors, built.outline.parts[i].storeys);
        for (int floor = 0; floor < floors; floor++) check_floor(&built, floor, floor == floors - 1, &seen);
        assert_int_equal(count_spaces(&built, floors * SETTLE_STOREY_HEIGHT + 1), 0);
        check_door(&built, (direction)options.facing);
        /* Only the eaves leave the plot. */
        assert_true(built.bounds.min.x >= -1 && built.bounds.min.z >= -1 && built.bounds.max.x <= 10 &&
                    built.bounds.max.z <= 10);
        assert_int_equal(built.bounds.min.y, 0);
    }
    assert_true(seen.by_parts[2] > SEEDS / 3 && seen.by_parts[3] > SEEDS / 3);
    assert_true(seen.by_storeys[1] > SEEDS / 10 && seen.by_storeys[2] > SEEDS / 10 &&
                seen.by_storeys[3] > SEEDS / 10);
    assert_true(seen.side_by_side > SEEDS / 100);
    assert_true(seen.tables > SEEDS && seen.shrines > SEEDS / 2);
    settle_house_builder_free(builder);
}

TEST(the_wall_between_side_by_side_rooms_goes) {
    const settle_part parts[] = {{{0, 0, 4, 5}, 2}, {{4, 2, 9, 6}, 1}};
    floorplan plan;
    stl_floorplan_draw(&plan, SETTLE_HOUSE_SIDE, parts, 2, 0);
    for (int z = 0; z <= 6; z++)
        assert_int_equal(cell_at(&plan, at(4, 0, z)), z == 3 || z == 4 ? CELL_FREE : CELL_WALL);
    assert_true(stl_floorplan_is_connected(&plan));
    stl_floorplan_draw(&plan, SETTLE_HOUSE_SIDE, parts, 2, 1);
    assert_int_equal(cell_at(&plan, at(4, 0, 3)), CELL_WALL);

    const settle_part by_a_corner[] = {{{0, 0, 4, 5}, 1}, {{4, 5, 9, 9}, 1}};
    stl_floorplan_draw(&plan, SETTLE_HOUSE_SIDE, by_a_corner, 2, 0);
    assert_false(stl_floorplan_is_connected(&plan));
}

TEST(modules_are_read_and_turned) {
    module_set set = {0};
    assert_ok(stl_modules_read(
        &set, "test",
        "# Two rows.\r\nkey a oak_log[axis=x] \r\nkey b stone\r\nmodule furniture\r\n a.. ...\r\n ... ..b",
        &error));
    const module *piece = stl_module_pick(&set, USE_FURNITURE, 2, 3, 5);
    assert_int_equal(stl_module_block(&set, piece, 0, 0, 0, 0), state_of("oak_log[axis=x]"));
    assert_int_equal(stl_module_block(&set, piece, 1, 1, 0, 0), state_of("oak_log[axis=z]"));
    assert_int_equal(stl_module_block(&set, piece, 1, 0, 1, 2), BLOCK_STONE);
    assert_int_equal(stl_module_block(&set, piece, 3, 1, 1, 0), BLOCK_STONE);
    assert_null(stl_module_pick(&set, USE_GROUND, 2, 3, 0));
    stl_modules_free(&set);
}

TEST(a_mistake_in_a_module_names_its_line) {
    static const char *const CASES[][2] = {
        {"\nkey a granit", "test, line 2: there is no block called 'granit'"},
        {"module furniture\nx", "test, line 2: no key says what 'x' is"},
        {"module furniture\n.. ..\n.. .", "test, line 3: '.' is not 2 blocks wide like the first"},
        {"module ground\n.. ..", "test, line 2: the row has 2 layers, but needs 5"},
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        module_set set = {0};
        assert_int_not_equal(stl_modules_read(&set, "test", CASES[i][0], &error), SETTLE_OK);
        assert_string_equal(error.message, CASES[i][1]);
        stl_modules_free(&set);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_house_is_sound),
        cmocka_unit_test(the_wall_between_side_by_side_rooms_goes),
        cmocka_unit_test(modules_are_read_and_turned),
        cmocka_unit_test(a_mistake_in_a_module_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
