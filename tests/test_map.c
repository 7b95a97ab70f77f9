#include "base/geometry.h"
#include "support/check.h"

enum { SIDE = 200, SCALE = 4, WIDTH = SIDE * SCALE, HEIGHT = WIDTH + SETTLE_MAP_PANEL_HEIGHT };

static uint8_t pixels[HEIGHT][WIDTH][3];

static const uint8_t *over(int x, int z) {
    return pixels[z * SCALE + 1][x * SCALE + 1];
}

static int brightness(const uint8_t *pixel) {
    return pixel[0] + pixel[1] + pixel[2];
}

static bool is_red(const uint8_t *pixel) {
    return pixel[0] > 2 * pixel[1] && pixel[0] > 2 * pixel[2];
}

/* A lake and a blocked strip along the north, and a ridge along the south. */
static settle_terrain *varied_terrain(void) {
    land shape = land_start(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, z = i / SIDE;
        shape.wet[i] = z < 10 && x < 100;
        shape.blocked[i] = z < 10 && x >= 100;
        shape.height[i] += max_int(0, 10 - abs(z - 185));
    }
    return land_finish(&shape);
}

TEST(a_map_shows_relief_water_blocked_land_sites_and_a_chart) {
    settle_terrain *terrain = varied_terrain();
    settle_village *village;
    assert_ok(settle_village_plan(
        terrain, &(settle_village_options){sizeof(settle_village_options), 11, .seed = &(uint64_t){1}},
        &village, &error));
    assert_ok(settle_preview_draw_map(terrain, (const settle_village *[]){village}, 1, **pixels, WIDTH,
                                      HEIGHT, &error));
    assert_true(over(50, 1)[2] > over(50, 1)[0] + 80);
    assert_true(over(150, 1)[2] > over(150, 199)[2] && over(150, 1)[1] < over(150, 199)[1]);
    assert_true(brightness(over(50, 186 - 2)) > brightness(over(50, 186)) + 100);
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(is_red(over(plots[i].x + 5, plots[i].z + 5)), i > 0);
    int on_the_curve = 0;
    for (int y = HEIGHT - SETTLE_MAP_PANEL_HEIGHT; y < HEIGHT; y++)
        on_the_curve += is_red(pixels[y][WIDTH - 30]);
    assert_in_range(on_the_curve, 1, 6);
    settle_village_free(village);
    settle_terrain_free(terrain);
}

TEST(a_map_fills_a_picture_of_any_shape_and_no_more) {
    const int SIZES[][4] = {{1, 1, 16, 16}, {3000, 2, 16, 300}, {2, 3000, 801, 201}, {50, 50, 4000, 16}};
    for (size_t i = 0; i < LENGTH(SIZES); i++) {
        land shape = land_start(SIZES[i][0], SIZES[i][1]);
        settle_terrain *terrain = land_finish(&shape);
        size_t size = 3 * (size_t)SIZES[i][2] * (size_t)SIZES[i][3];
        uint8_t *bytes = memset(pixels, 0, sizeof pixels);
        assert_ok(settle_preview_draw_map(terrain, NULL, 0, bytes, SIZES[i][2], SIZES[i][3], &error));
        assert_ptr_equal(memchr(bytes, 0, sizeof pixels), bytes + size);
        assert_int_equal(bytes[size + 1] | bytes[size + 2], 0);
        assert_refused(settle_preview_draw_map(terrain, NULL, 1, bytes, 16, 16, &error),
                       SETTLE_ERROR_ARGUMENT, "villages");
        assert_refused(settle_preview_draw_map(terrain, NULL, 0, bytes, 15, 16, &error),
                       SETTLE_ERROR_ARGUMENT, "width");
        settle_terrain_free(terrain);
    }
}

static void add_square(settle_atlas *atlas, int x, int z, int side, bool is_wet) {
    land shape = land_start(side, side);
    shape.input.x = x;
    shape.input.z = z;
    memset(shape.wet, is_wet, (size_t)side * (size_t)side);
    settle_terrain *terrain = land_finish(&shape);
    assert_ok(settle_atlas_add_land(atlas, terrain, &error));
    settle_terrain_free(terrain);
}

static bool is_blue(const uint8_t *pixel) {
    return pixel[2] > pixel[0] + 80;
}

TEST(an_atlas_leaves_out_the_emptiness_and_keeps_its_land_as_it_grows_coarser) {
    settle_atlas *atlas;
    int32_t width, depth;
    assert_ok(settle_atlas_create(&atlas, &error));
    assert_refused(settle_atlas_measure(atlas, &width, &depth, &error), SETTLE_ERROR_ARGUMENT, "no land");
    add_square(atlas, -20000001, -501, 1000, true);
    add_square(atlas, 7, 9000000, 2000, false);
    add_square(atlas, 1507, 9001500, 500, true);
    assert_ok(settle_atlas_measure(atlas, &width, &depth, &error));
    assert_in_range(width, 3001, 3100);
    assert_int_equal(depth, width);
    assert_ok(settle_atlas_draw(atlas, NULL, 0, NULL, 0, **pixels, WIDTH, WIDTH + SETTLE_ATLAS_PANEL_HEIGHT,
                                &error));
    for (int i = 0; i < WIDTH; i++)
        if (abs(i - 262) > 2 && abs(i - 669) > 2) assert_int_equal(is_blue(pixels[i][i]), i < 262 || i > 669);
    assert_true(brightness(pixels[100][700]) > brightness(pixels[500][700]) + 100);
    settle_atlas_free(atlas);
}

TEST(an_atlas_shows_villages_and_the_road_between_them) {
    settle_terrain *terrain = varied_terrain();
    settle_village *villages[2];
    settle_fitness *fitness;
    settle_canvas *canvas;
    settle_road *road;
    settle_atlas *atlas;
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    for (int i = 0; i < 2; i++) {
        settle_site sites[] = {{20 + 140 * i, 60}, {20 + 140 * i, 90}};
        assert_ok(settle_village_create(fitness, sites, 2, 1, &villages[i], &error));
        assert_ok(settle_village_build(villages[i], NULL, canvas, &error));
    }
    assert_ok(settle_road_build(villages[0], villages[1], NULL, canvas, &road, &error));
    assert_ok(settle_atlas_create(&atlas, &error));
    assert_ok(settle_atlas_add_land(atlas, terrain, &error));
    assert_ok(settle_atlas_draw(atlas, (const settle_village *const *)villages, 2,
                                (const settle_road *[]){road}, 1, **pixels, WIDTH,
                                WIDTH + SETTLE_ATLAS_PANEL_HEIGHT, &error));
    assert_true(is_red(over(25, 95)) && is_red(over(165, 95)) && !is_red(over(25, 65)) &&
                is_blue(over(50, 1)));
    assert_true(brightness(over(28, 100)) > 300 && brightness(pixels[100 * SCALE + 3][28 * SCALE]) < 150);
    uint32_t count;
    const settle_position *course = settle_road_get_course(road, &count);
    assert_true(brightness(over(course[count / 2].x, course[count / 2].z)) < 150);
    settle_atlas_free(atlas);
    settle_road_free(road);
    for (int i = 0; i < 2; i++) settle_village_free(villages[i]);
    settle_canvas_free(canvas);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_shows_relief_water_blocked_land_sites_and_a_chart),
        cmocka_unit_test(a_map_fills_a_picture_of_any_shape_and_no_more),
        cmocka_unit_test(an_atlas_leaves_out_the_emptiness_and_keeps_its_land_as_it_grows_coarser),
        cmocka_unit_test(an_atlas_shows_villages_and_the_road_between_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
