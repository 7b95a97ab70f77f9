#include "canvas/canvas.h"
#include "support/check.h"

/* The source is stone up to GROUND, with whatever a test has put on it. */
static LIST(settle_block) scenery;

static void put(int x, int y, int z, const char *text) {
    assert_true(PUSH(scenery, (settle_block){{x, y, z}, text ? state_of(text) : SETTLE_STATE_UNKNOWN, NULL}));
}

static int32_t read_scenery(void *user, const settle_box *box, settle_state *states) {
    for (size_t i = 0; i < box_size(box); i++)
        states[i] = box->min.y + (int)(i / area_size(box_area(box))) <= GROUND ? BLOCK_STONE : BLOCK_AIR;
    for (const settle_block *block = scenery.items; scenery.count && block < scenery.items + scenery.count;
         block++) {
        settle_position where = block->position;
        if (area_holds(box_area(box), where.x, where.z) && where.y >= box->min.y && where.y <= box->max.y)
            states[box_index(box, where.x, where.y, where.z)] = block->state;
    }
    return user == NULL;
}

static settle_terrain *terrain;
static settle_canvas *canvas;

static void start(void *stop) {
    land shape = land_start(32, 32);
    shape.blocked[0] = 1;
    shape.input.source = read_scenery;
    shape.input.source_user = stop;
    terrain = land_finish(&shape);
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
}

static void finish(void) {
    settle_canvas_free(canvas);
    settle_terrain_free(terrain);
    free(scenery.items);
    memset(&scenery, 0, sizeof scenery);
}

static void set(int x, int y, int z, const char *text) {
    stl_canvas_set(canvas, at(x, y, z), state_of(text));
}

#define assert_block(x, y, z, text)                                  \
    do {                                                             \
        assert_ok(stl_canvas_finish(canvas, &error));                \
        assert_int_equal(block_on(canvas, x, y, z), state_of(text)); \
    } while (0)

TEST(fences_panes_and_walls_join_across_sections) {
    start(NULL);
    set(15, 65, 5, "oak_fence");
    set(16, 65, 5, "spruce_fence");
    set(16, 65, 6, "oak_fence_gate[facing=east]");
    set(14, 65, 5, "glass_pane");
    set(13, 65, 5, "cobblestone_wall");
    set(12, 65, 5, "bricks");
    set(14, 65, 4, "oak_leaves[persistent=true]");
    assert_block(15, 65, 5, "oak_fence[east=true]");
    assert_block(16, 65, 5, "spruce_fence[west=true,south=true]");
    assert_block(14, 65, 5, "glass_pane[west=true]");
    assert_block(13, 65, 5, "cobblestone_wall[east=low,west=low,up=false]");
    finish();
}

TEST(stairs_turn_corners) {
    start(NULL);
    set(5, 65, 5, "oak_stairs[facing=north]");
    set(5, 65, 4, "oak_stairs[facing=west]");
    set(9, 65, 5, "oak_stairs[facing=north]");
    set(9, 65, 6, "oak_stairs[facing=east]");
    assert_block(5, 65, 5, "oak_stairs[facing=north,shape=outer_left]");
    assert_block(9, 65, 5, "oak_stairs[facing=north,shape=inner_right]");
    set(6, 65, 5, "oak_stairs[facing=north]");
    assert_block(5, 65, 5, "oak_stairs[facing=north,shape=straight]");
    finish();
}

TEST(sand_and_water_stay_where_they_are) {
    put(5, 66, 5, "red_sand");
    put(5, 65, 5, "dirt");
    put(9, 64, 5, "water");
    start(NULL);
    set(5, 65, 5, "air");
    set(7, 67, 5, "sand");
    set(7, 65, 7, "sand");
    set(10, 64, 5, "air");
    assert_block(5, 66, 5, "red_sandstone");
    assert_block(7, 67, 5, "sandstone");
    assert_block(7, 65, 7, "sand");
    assert_block(9, 64, 5, "cobblestone");
    assert_block(10, 64, 5, "air");
    finish();
}

TEST(a_waterfall_that_is_stopped_is_dammed_up_to_its_spring) {
    for (int y = 65; y <= 70; y++) put(5, y, 5, y == 70 ? "water[level=1]" : "water[level=8]");
    start(NULL);
    set(5, 66, 5, "oak_planks");
    for (int y = 67; y <= 70; y++) assert_block(5, y, 5, "cobblestone");
    finish();
}

TEST(sugar_cane_goes_with_the_last_water_beside_its_soil) {
    put(5, 64, 5, "sand");
    put(5, 65, 5, "sugar_cane");
    put(5, 66, 5, "sugar_cane");
    put(4, 64, 5, "water");
    put(6, 64, 5, "water");
    start(NULL);
    set(4, 64, 5, "oak_log");
    assert_block(5, 66, 5, "sugar_cane");
    set(6, 64, 5, "oak_log");
    assert_block(5, 66, 5, "air");
    finish();
}

TEST(growth_goes_with_what_held_it) {
    put(5, 65, 5, "sunflower[half=lower]");
    put(5, 66, 5, "sunflower[half=upper]");
    put(7, 65, 5, "tall_grass[half=lower]");
    put(7, 66, 5, "tall_grass[half=upper]");
    put(9, 64, 5, "grass_block[snowy=true]");
    put(9, 65, 5, "snow");
    start(NULL);
    set(5, 64, 5, "cobblestone");
    set(7, 66, 5, "cobblestone");
    set(9, 65, 5, "air");
    assert_block(5, 66, 5, "air");
    assert_block(7, 65, 5, "air");
    assert_block(9, 64, 5, "grass_block[snowy=false]");
    finish();
}

TEST(a_felled_trees_leaves_fall_and_its_neighbours_stay) {
    put(5, 70, 5, "oak_log");
    put(6, 70, 5, "oak_leaves[distance=1]");
    put(7, 70, 5, "oak_leaves[distance=2]");
    put(8, 70, 5, "oak_leaves[distance=1]");
    put(9, 70, 5, "oak_log");
    put(6, 71, 5, "snow");
    put(6, 70, 4, "oak_leaves[distance=2]");
    put(6, 70, 3, "oak_leaves[distance=1]"); /* The game leaves such wrong distances behind. */
    put(6, 70, 6, "vine[north=true]");
    put(6, 69, 6, "vine[north=true]");
    put(4, 70, 5, "cocoa[facing=east]");
    start(NULL);
    set(5, 70, 5, "air");
    assert_block(7, 70, 5, "oak_leaves[distance=2]");
    assert_int_equal(settle_canvas_count_edits(canvas), 8);
    assert_block(6, 69, 6, "air");
    finish();
}

TEST(made_unknown_and_blocked_places_are_left_alone) {
    put(5, 65, 5, "chest");
    put(6, 65, 5, NULL);
    put(7, 65, 5, "oak_leaves[persistent=true]");
    start(NULL);
    for (int x = 5; x <= 7; x++) set(x, 65, 5, "air");
    set(0, 64, 0, "air");
    set(0, 65, 0, "stone");
    set(-1, 65, 5, "stone");
    assert_int_equal(settle_canvas_count_edits(canvas), 0);
    finish();
}

TEST(a_tree_on_blocked_land_keeps_what_holds_a_players_block_or_a_fluid) {
    put(0, 65, 0, "oak_log");
    put(0, 66, 0, "oak_log");
    put(1, 65, 0, "wall_torch[facing=east]");
    put(0, 67, 0, "oak_log");
    put(1, 67, 0, "lava");
    start(NULL);
    assert_true(stl_canvas_remove(canvas, at(0, 66, 0)));
    assert_false(stl_canvas_remove(canvas, at(0, 65, 0)) || stl_canvas_remove(canvas, at(0, 67, 0)));
    finish();
}

TEST(a_house_is_built_whole_or_not_at_all) {
    for (int i = 0; i < 100; i++) put(10 + i % 10, 66, 10 + i / 10, NULL);
    start(NULL);
    settle_house_builder *builder;
    assert_ok(settle_house_builder_create(&builder, &error));
    for (int corner = 10; corner <= 28; corner += 18) {
        settle_building_options options = {sizeof options, .corner = {corner, GROUND, corner}};
        assert_refused(settle_house_build(builder, &options, canvas, NULL, &error), SETTLE_ERROR_NO_ROOM,
                       "no room to build at");
    }
    assert_int_equal(settle_canvas_count_edits(canvas), 0);
    settle_house_builder_free(builder);
    finish();
}

TEST(each_change_is_sent_once_in_an_order_that_stands) {
    start(NULL);
    set(5, 65, 5, "lantern[hanging=true]");
    set(5, 66, 5, "stone");
    set(5, 66, 5, "cherry_planks");
    set(6, 63, 5, "air");
    set(6, 64, 5, "air");
    set(7, 64, 5, "dirt");
    set(7, 64, 5, "stone");
    set(8, 65, 5, "bricks");
    collection sent = {0};
    assert_ok(settle_canvas_emit(canvas, 2860, collect, &sent, &error));
    const int heights[] = {64, 63, 65, 66, 65};
    const block_id blocks[] = {BLOCK_AIR, BLOCK_AIR, BLOCK_BRICKS, BLOCK_BIRCH_PLANKS, BLOCK_LANTERN};
    assert_int_equal(sent.blocks.count, LENGTH(blocks));
    for (size_t i = 0; i < LENGTH(blocks); i++) {
        assert_int_equal(sent.blocks.items[i].position.y, heights[i]);
        assert_int_equal(id_of(sent.blocks.items[i].state), blocks[i]);
    }
    free(sent.blocks.items);
    finish();
}

TEST(a_source_can_stop_the_work_and_its_numbers_are_checked) {
    start(&error);
    set(5, 65, 5, "stone");
    assert_refused(stl_canvas_finish(canvas, &error), SETTLE_ERROR_CANCELLED, "source");
    finish();

    put(5, 65, 5, "stone");
    scenery.items[0].state = UINT32_MAX;
    start(NULL);
    set(5, 66, 5, "stone");
    assert_refused(stl_canvas_finish(canvas, &error), SETTLE_ERROR_ARGUMENT, "no block state");
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fences_panes_and_walls_join_across_sections),
        cmocka_unit_test(stairs_turn_corners),
        cmocka_unit_test(sand_and_water_stay_where_they_are),
        cmocka_unit_test(sugar_cane_goes_with_the_last_water_beside_its_soil),
        cmocka_unit_test(a_waterfall_that_is_stopped_is_dammed_up_to_its_spring),
        cmocka_unit_test(growth_goes_with_what_held_it),
        cmocka_unit_test(a_felled_trees_leaves_fall_and_its_neighbours_stay),
        cmocka_unit_test(made_unknown_and_blocked_places_are_left_alone),
        cmocka_unit_test(a_tree_on_blocked_land_keeps_what_holds_a_players_block_or_a_fluid),
        cmocka_unit_test(a_house_is_built_whole_or_not_at_all),
        cmocka_unit_test(each_change_is_sent_once_in_an_order_that_stands),
        cmocka_unit_test(a_source_can_stop_the_work_and_its_numbers_are_checked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
