#include "build/floorplan.h"
#include "build/trades.h"
#include "palette/styles.h"
#include "support/scene.h"

enum { SEEDS = 1600, LEAST_LIGHT = 8 };

static const settle_box BOX = {{-3, -1, -3},
                               {SETTLE_HOUSE_SIDE + 2, SETTLE_HEADROOM + 1, SETTLE_HOUSE_SIDE + 2}};

typedef struct {
    int by_parts[4], by_storeys[4], side_by_side, tables, shrines, chimneys, balconies, porches;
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

typedef struct {
    int beds, workstations, chests, walked, panes;
} inventory;

static void check_place(const scene *view, const settle_building *house, settle_position where,
                        inventory *found, census *seen) {
    settle_state state = block_in(view, where), above = block_in(view, step(where, UP));
    assert_at(!is_passable(block_in(view, step(where, DOWN))) || state == BLOCK_AIR ||
                  shape_of(state) == SHAPE_STAIRS,
              view, where);
    if (is_marked(view, where, MARK_WALKED) && shape_of(state) != SHAPE_DOOR)
        assert_at(light_at(view, where) >= LEAST_LIGHT, view, where);
    found->walked += is_marked(view, where, MARK_WALKED);
    bool is_needed = is_storage(state) || id_of(state) == workstation_of(house->trade) ||
                     (is_bed(state) && stl_state_get(state, PROPERTY_PART) == VALUE_FOOT);
    if (is_needed) assert_at(is_in_reach(view, where), view, where);
    /* A villager gets into bed from above. */
    if (is_bed(state))
        assert_at(above == BLOCK_AIR && block_in(view, advance(where, UP, 2)) == BLOCK_AIR, view, where);
    if (id_of(state) == BLOCK_CHEST) assert_at(shape_of(above) != SHAPE_CUBE, view, where);
    for (int i = 0; i < TRADES; i++)
        assert_at(id_of(state) != workstation_of(stl_trades[i]) || !strcmp(stl_trades[i], house->trade), view,
                  where);
    found->beds += is_bed(state);
    found->workstations += id_of(state) == workstation_of(house->trade);
    found->chests += id_of(state) == BLOCK_CHEST;
    seen->shrines += state == BLOCK_PRISMARINE && id_of(above) == BLOCK_CANDLE;
    seen->tables += id_of(state) == BLOCK_OAK_FENCE && above == BLOCK_STONE_PRESSURE_PLATE;
}

static void check_floors(const scene *view, const settle_building *house, census *seen) {
    int beds = 0;
    for (int floor = 0; floor < house->parts->storeys; floor++) {
        settle_box layer = {at(0, floor * SETTLE_STOREY_HEIGHT + 1, 0),
                            at(SETTLE_HOUSE_SIDE, floor * SETTLE_STOREY_HEIGHT + 1, SETTLE_HOUSE_SIDE)};
        inventory found = {0};
        EACH_BLOCK(where, layer) {
            if (is_within_walls(house, where, floor)) check_place(view, house, where, &found, seen);
            assert_at(!is_in_a_room(house, where, floor) || !is_marked(view, where, MARK_OUTDOORS), view,
                      where);
            found.panes += shape_of(block_in(view, step(where, UP))) == SHAPE_PANE;
        }
        assert_true(found.walked >= 3 && found.chests && found.panes && (floor || found.workstations));
        beds += found.beds;
    }
    assert_true(beds >= 2);
}

static void check_outside(const scene *view, const settle_building *house, census *seen) {
    direction front = (direction)house->facing;
    assert_int_equal(stl_state_facing(block_in(view, house->door)), front);
    assert_true(is_marked(view, step(house->door, front), MARK_OUTDOORS));
    seen->porches += !is_passable(block_in(view, step(advance(house->door, front, 2), DOWN)));
    EACH_BLOCK(where, BOX) {
        settle_state state = block_in(view, where);
        if (state == BLOCK_AIR) continue;
        /* Only the eaves leave the plot. */
        assert_at(area_holds(area_grow(area_square(0, 0, SETTLE_HOUSE_SIDE), 1), where.x, where.z) &&
                      where.y >= 0 && where.y < SETTLE_HEADROOM,
                  view, where);
        assert_supported(view, where);
        assert_at(is_marked(view, where, MARK_GROUNDED), view, where);
        seen->chimneys += (id_of(state) == BLOCK_CAMPFIRE || id_of(state) == BLOCK_SOUL_CAMPFIRE) &&
                          is_marked(view, where, MARK_OUTDOORS);
        if (shape_of(state) != SHAPE_DOOR || stl_state_get(state, PROPERTY_HALF) != VALUE_LOWER) continue;
        assert_at(is_marked(view, where, MARK_WALKED), view, where);
        assert_at(!is_passable(block_in(view, step(step(where, stl_state_facing(state)), DOWN))), view,
                  where);
        for (int y = 0; y < 2; y++)
            assert_at(shape_of(block_in(view, advance(step(where, stl_state_facing(state)), UP, y))) !=
                          SHAPE_CUBE,
                      view, where);
        seen->balconies += where.y > 1;
    }
}

TEST(every_house_is_sound) {
    settle_house_builder *builder;
    assert_ok(settle_house_builder_create(&builder, &error));
    census seen = {.tables = 0};
    for (uint32_t seed = 0; seed < count_seeds(SEEDS); seed++) {
        settle_building_options options;
        settle_building_options_init(&options, sizeof options);
        options.seed = seed;
        options.style = settle_palettes_get_style_name(NULL, seed % (uint32_t)stl_style_count(NULL));
        options.facing = seed / (uint32_t)stl_style_count(NULL) % SIDES;
        settle_canvas *canvas;
        settle_building house;
        assert_ok(settle_canvas_create(NULL, &canvas, &error));
        assert_ok(settle_house_build(builder, &options, canvas, &house, &error));
        scene view = scene_read(canvas, BOX);
        settle_canvas_free(canvas);
        scene_let_wind_in(&view);
        scene_walk_from(&view, house.door);
        scene_light(&view);
        scene_find_grounded(&view);

        assert_int_equal(house.facing, options.facing);
        check_rectangles(&house, &seen);
        check_floors(&view, &house, &seen);
        check_outside(&view, &house, &seen);
        scene_free(&view);
    }
    assert_true(seen.by_parts[2] > SEEDS / 3 && seen.by_parts[3] > SEEDS / 5);
    assert_true(seen.by_storeys[1] > SEEDS / 2 && seen.by_storeys[2] > SEEDS / 3 &&
                seen.by_storeys[3] > SEEDS / 20);
    assert_true(seen.side_by_side > SEEDS / 100);
    assert_true(seen.tables > SEEDS / 2 && seen.shrines > SEEDS);
    assert_true(seen.chimneys > SEEDS * 9 / 10 && seen.balconies > SEEDS / 4 && seen.porches > SEEDS / 4);
    settle_house_builder_free(builder);
}

TEST(an_unknown_style_or_trade_is_refused) {
    settle_house_builder *builder;
    settle_canvas *canvas;
    assert_ok(settle_house_builder_create(&builder, &error));
    assert_ok(settle_canvas_create(NULL, &canvas, &error));
    settle_building_options options;
    settle_building_options_init(&options, sizeof options);
    options.style = "gothic";
    assert_refused(settle_house_build(builder, &options, canvas, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "There are timber, log");
    options.style = NULL;
    options.trade = "nitwit";
    assert_refused(settle_house_build(builder, &options, canvas, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "'nitwit'");
    options.trade = "minecraft:mason";
    settle_building house;
    assert_ok(settle_house_build(builder, &options, canvas, &house, &error));
    assert_string_equal(house.trade, "mason");
    settle_canvas_free(canvas);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_house_is_sound),
        cmocka_unit_test(an_unknown_style_or_trade_is_refused),
        cmocka_unit_test(the_wall_between_side_by_side_rooms_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
