/* Roads between villages, walked from end to end. */
#include "canvas/canvas.h"
#include "support/landscape.h"

enum { SEEDS = 2, MOST_VILLAGES = 4, NEAR_AN_END = 50, DARKEST_STRETCH = 70 };

/* A landscape, repeated in mirror images. A village takes one tile. */
typedef struct {
    landscape *tile;
    settle_box box;
    settle_terrain *terrain;
    settle_canvas *canvas;
    settle_village *villages[MOST_VILLAGES + 1];
    int count;
} country;

/* Changes a column of a flat country. */
typedef void (*shape_fn)(land *shape, size_t index, int x, int z);

static int mirrored(int coordinate) {
    int within = coordinate % LAND_SIDE;
    return coordinate / LAND_SIDE % 2 ? LAND_SIDE - 1 - within : within;
}

static size_t index_in_tile(settle_position where) {
    return land_index(at(mirrored(where.x), where.y, mirrored(where.z)));
}

static settle_state was_at(const country *realm, settle_position where) {
    if (!area_holds(box_area(&realm->box), where.x, where.z)) return SETTLE_STATE_UNKNOWN;
    if (where.y > LAND_TOP || where.y < LAND_BOTTOM) return where.y > LAND_TOP ? BLOCK_AIR : BLOCK_BEDROCK;
    settle_state state = realm->tile->blocks[index_in_tile(where)];
    /* In a mirror image these would hang on nothing. */
    return id_of(state) == BLOCK_VINE || id_of(state) == BLOCK_COCOA ? BLOCK_AIR : state;
}

static int32_t read_country(void *realm, const settle_box *box, settle_state *states) {
    EACH_BLOCK(where, *box) *states++ = was_at(realm, where);
    return 1;
}

static int32_t read_canvas(void *canvas, const settle_box *box, settle_state *states) {
    return settle_canvas_read(canvas, box, states, NULL) == SETTLE_OK;
}

static settle_terrain *survey(const country *realm, settle_area area, shape_fn change,
                              settle_source_fn source, void *user) {
    land shape = land_start(area_width(area), area_depth(area));
    for (size_t i = 0; i < area_size(area); i++) {
        settle_position column = area_column(area, i);
        if (change) change(&shape, i, column.x, column.z);
        if (!realm->tile) continue;
        shape.height[i] = terrain_height(realm->tile->terrain, mirrored(column.x), mirrored(column.z));
        shape.wet[i] = terrain_is_wet(realm->tile->terrain, mirrored(column.x), mirrored(column.z));
    }
    shape.input.x = area.x0;
    shape.input.z = area.z0;
    shape.input.source = source;
    shape.input.source_user = user;
    return land_finish(&shape);
}

/* Without a tile it is flat, but for what `change` does. */
static country *country_make(landscape *tile, shape_fn change, int across, int down) {
    country *realm = calloc(1, sizeof *realm);
    realm->tile = tile;
    realm->box = (settle_box){LAND_BOX.min, at(across * LAND_SIDE - 1, LAND_TOP, down * LAND_SIDE - 1)};
    realm->terrain = survey(realm, box_area(&realm->box), change, tile ? read_country : NULL, realm);
    assert_ok(settle_canvas_create(realm->terrain, &realm->canvas, &error));
    return realm;
}

static void country_free(country *realm) {
    while (realm->count) settle_village_free(realm->villages[--realm->count]);
    settle_canvas_free(realm->canvas);
    settle_terrain_free(realm->terrain);
    if (realm->tile) landscape_free(realm->tile);
    free(realm);
}

static settle_village *settle(country *realm, int across, int down, const char *name, const char *style) {
    uint64_t seed = (uint64_t)realm->count;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.houses = 3;
    options.seed = &seed;
    options.name = name;
    options.style = style;
    settle_area area = area_grow(area_square(across * LAND_SIDE, down * LAND_SIDE, LAND_SIDE), -12);
    settle_terrain *terrain = survey(realm, area, NULL, NULL, NULL);
    settle_village **village = &realm->villages[realm->count++];
    assert_ok(settle_village_plan(terrain, &options, village, &error));
    assert_ok(settle_village_build(*village, &options, realm->canvas, &error));
    settle_terrain_free(terrain);
    return *village;
}

static country *two_villages(landscape *tile, shape_fn change, int across) {
    country *realm = country_make(tile, change, across, 1);
    settle(realm, 0, 0, "Weston", NULL);
    settle(realm, across - 1, 0, "Easton", NULL);
    return realm;
}

static settle_position doorstep_of(const settle_village *village) {
    const settle_building *worship = settle_village_get_building(village, 0);
    return step(worship->door, (direction)worship->facing);
}

/* The walker is walled in on both sides, so that no way round over the grass will do. */
static void walk_course(settle_canvas *canvas, const settle_road *road) {
    uint32_t count;
    const settle_position *course = settle_road_get_course(road, &count);
    for (uint32_t i = 1; i < count; i++) {
        assert_int_equal(abs(course[i].x - course[i - 1].x) + abs(course[i].z - course[i - 1].z), 1);
        settle_box box = {advance(course[i], DOWN, 2), advance(course[i], UP, 3)};
        box_include(&box, course[i - 1]);
        scene view = scene_read(canvas, box);
        scene_walk_from(&view, course[i - 1]);
        assert_at(is_marked(&view, course[i], MARK_WALKED), &view, course[i]);
        scene_free(&view);
    }
}

static int flat_distance(settle_position a, settle_position b) {
    return (int)hypot(a.x - b.x, a.z - b.z);
}

/* The nearest to a place of those that give directions to a village. */
static const settle_sign *find_sign(const settle_canvas *canvas, const char *name, settle_position place) {
    const settle_sign *nearest = NULL;
    for (size_t i = 0; i < canvas->extra.signs.count; i++) {
        const settle_sign *sign = &canvas->extra.signs.items[i];
        if (!strcmp(sign->lines[1], name) && strstr(sign->lines[2], "blocks") &&
            (!nearest || flat_distance(sign->position, place) < flat_distance(nearest->position, place)))
            nearest = sign;
    }
    return nearest;
}

static void check_signpost(const settle_canvas *canvas, const scene *view, const settle_road *road,
                           const settle_village *goal, bool leads_back) {
    uint32_t count;
    const settle_position *course = settle_road_get_course(road, &count);
    settle_position end = course[leads_back ? count - 1 : 0];
    const settle_sign *sign = find_sign(canvas, settle_village_get_name(goal), end);
    assert_non_null(sign);
    assert_in_range(flat_distance(sign->position, end), 0, NEAR_AN_END);
    assert_supported(view, sign->position);
    settle_position reader = step(sign->position, stl_state_facing(block_in(view, sign->position)));
    bool can_read = false;
    for (int down = 0; down <= 3; down++)
        can_read |= is_marked(view, advance(reader, DOWN, down), MARK_WALKED);
    assert_at(can_read, view, sign->position);
    int crow = flat_distance(sign->position, doorstep_of(goal));
    assert_in_range(strtol(sign->lines[2] + strspn(sign->lines[2], "<- "), NULL, 10), crow - 15, 2 * crow);
}

/* A fence or a wall beside an edit meets a whole block, and does not reach into the air. */
static void check_joins(const scene *view, settle_position where) {
    settle_state state = block_in(view, where);
    bool is_whole = shape_of(state) == SHAPE_CUBE && !has_flag(state, FLAG_SHUNS_JOINS);
    for (direction side = NORTH; side <= WEST && (is_whole || state == BLOCK_AIR); side++) {
        settle_state other = block_in(view, step(where, side));
        if (shape_of(other) != SHAPE_FENCE && shape_of(other) != SHAPE_WALL) continue;
        value_id join = stl_state_get(other, FACE_PROPERTY[opposite(side)]);
        assert_at((join != VALUE_FALSE && join != VALUE_NONE) == is_whole, view, where);
    }
}

static void check_edits(settle_canvas *canvas, size_t first) {
    settle_box box = {canvas->edits.items[first].position, canvas->edits.items[first].position};
    for (size_t i = first; i < canvas->edits.count; i++) box_include(&box, canvas->edits.items[i].position);
    scene view =
        scene_read(canvas, (settle_box){shifted(box.min, at(-1, -2, -1)), shifted(box.max, at(1, 1, 1))});
    scene_find_grounded(&view);
    for (size_t i = first; i < canvas->edits.count; i++) {
        const canvas_edit *edit = &canvas->edits.items[i];
        check_joins(&view, edit->position);
        if (*edit->now == BLOCK_AIR || *edit->now == edit->was) continue;
        assert_supported(&view, edit->position);
        assert_at(is_marked(&view, edit->position, MARK_GROUNDED), &view, edit->position);
    }
    scene_free(&view);
}

typedef LIST(settle_block) block_record;

static block_record note_buildings(settle_canvas *canvas) {
    block_record built = {0};
    for (const canvas_edit *edit = canvas->edits.items; edit < canvas->edits.items + canvas->edits.count;
         edit++)
        if (stl_canvas_is_built(canvas, edit->position))
            assert_true(PUSH(built, (settle_block){edit->position, *edit->now, NULL}));
    return built;
}

/* Builds it on a canvas that is the country's, or one over that, and checks all that holds for every road. */
static settle_road *join(country *realm, int from, int to, settle_canvas *canvas) {
    settle_road_options options;
    settle_road_options_init(&options, sizeof options);
    options.neighbours = (const settle_village *const *)realm->villages;
    size_t first = canvas->edits.count;
    block_record built = note_buildings(realm->canvas);
    settle_road *road;
    assert_ok(settle_road_build(realm->villages[from], realm->villages[to], &options, canvas, &road, &error));
    walk_course(canvas, road);
    scene view = scene_read(canvas, realm->box);
    scene_walk_from(&view, doorstep_of(realm->villages[from]));
    assert_true(is_marked(&view, doorstep_of(realm->villages[to]), MARK_WALKED));
    check_edits(canvas, first);
    for (const settle_block *block = built.items; block < built.items + built.count; block++)
        assert_at(id_of(block_in(&view, block->position)) == id_of(block->state), &view, block->position);
    check_signpost(canvas, &view, road, realm->villages[to], false);
    check_signpost(canvas, &view, road, realm->villages[from], true);
    free(built.items);
    scene_free(&view);
    return road;
}

static landscape *nth_landscape(uint32_t number) {
    print_message("land %u, seed %u\n", number % LAND_KINDS, number / LAND_KINDS);
    return landscape_generate((land_kind)(number % LAND_KINDS), number / LAND_KINDS, "plains");
}

TEST(a_road_crosses_hard_land_without_a_jump) {
    for (uint32_t i = 0; i < count_seeds(SEEDS) * LAND_KINDS; i++) {
        country *realm = two_villages(nth_landscape(i), NULL, 3);
        settle_road_free(join(realm, 0, 1, realm->canvas));
        country_free(realm);
    }
}

TEST(a_tree_goes_whole_or_stays) {
    enum { STANDS = 1, FELL = 2 };
    country *realm = two_villages(landscape_generate(LAND_FOREST, 5, "jungle"), NULL, 3);
    assert_ok(settle_road_build(realm->villages[0], realm->villages[1], NULL, realm->canvas, NULL, &error));
    settle_box middle = {at(LAND_SIDE, LAND_BOTTOM, 0), at(2 * LAND_SIDE - 1, LAND_TOP, LAND_SIDE - 1)};
    uint8_t *fates = calloc((size_t)realm->tile->tree_count + 1, 1);
    EACH_BLOCK(where, middle)
    if (was_at(realm, where) != BLOCK_AIR)
        fates[realm->tile->trees[index_in_tile(where)]] |=
            stl_canvas_get(realm->canvas, where) == was_at(realm, where) ? STANDS : FELL;
    int felled = 0;
    for (int tree = 1; tree <= realm->tile->tree_count; tree++) {
        assert_int_not_equal(fates[tree], STANDS | FELL);
        felled += fates[tree] == FELL;
    }
    assert_in_range(felled, 1, realm->tile->tree_count / 8);
    free(fates);
    country_free(realm);
}

TEST(a_fresh_canvas_over_the_villages_serves_as_well) {
    for (uint32_t i = 0; i < count_seeds(SEEDS) * LAND_KINDS; i++) {
        country *realm = two_villages(nth_landscape(i), NULL, 2);
        settle_area area;
        settle_road_get_area(realm->villages[0], realm->villages[1], &area);
        settle_terrain *terrain =
            survey(realm, area_intersect(area, box_area(&realm->box)), NULL, read_canvas, realm->canvas);
        settle_canvas *canvas;
        assert_ok(settle_canvas_create(terrain, &canvas, &error));
        settle_road_free(join(realm, 0, 1, canvas));
        settle_canvas_free(canvas);
        settle_terrain_free(terrain);
        country_free(realm);
    }
}

/* Each has a canvas of its own over the last, or all share the villages'. */
static void join_all_four(bool uses_fresh_canvases) {
    static const int PAIRS[][2] = {{0, 3}, {1, 2}, {0, 1}, {0, 2}, {3, 1}};
    enum { ROADS = LENGTH(PAIRS) };
    country *realm = country_make(landscape_generate(LAND_CAVES, 3, "plains"), NULL, 3, 3);
    static const char *const NAMES[] = {"Aston", "Barton", "Compton", "Dalton"};
    for (int i = 0; i < MOST_VILLAGES; i++) settle(realm, i % 2 * 2, i / 2 * 2, NAMES[i], NULL);
    settle_road *roads[ROADS];
    settle_terrain *terrains[ROADS] = {NULL};
    settle_canvas *canvases[ROADS] = {NULL}, *top = realm->canvas;
    for (int i = 0; i < ROADS; i++) {
        if (uses_fresh_canvases) {
            terrains[i] = survey(realm, box_area(&realm->box), NULL, read_canvas, top);
            assert_ok(settle_canvas_create(terrains[i], &canvases[i], &error));
            top = canvases[i];
        }
        roads[i] = join(realm, PAIRS[i][0], PAIRS[i][1], top);
    }
    for (int i = 0; i < ROADS; i++) walk_course(top, roads[i]);
    for (int i = ROADS; i-- > 0;) {
        settle_road_free(roads[i]);
        settle_canvas_free(canvases[i]);
        settle_terrain_free(terrains[i]);
    }
    country_free(realm);
}

TEST(roads_meet_and_cross_and_all_stay_open) {
    join_all_four(false);
    join_all_four(true);
}

TEST(a_long_road_has_lamps_and_signposts_that_point_the_way) {
    country *realm = two_villages(NULL, NULL, 7);
    settle_road *road = join(realm, 0, 1, realm->canvas);
    uint32_t count;
    const settle_position *course = settle_road_get_course(road, &count);
    int crow = flat_distance(course[0], course[count - 1]);
    assert_in_range(settle_road_get_length(road), max_int(crow, 500), crow * 11 / 10);
    for (uint32_t i = 0; i < count; i += 10) {
        int nearest = INT32_MAX;
        for (size_t j = 0; j < realm->canvas->edits.count; j++)
            if (id_of(*realm->canvas->edits.items[j].now) == BLOCK_LANTERN)
                nearest = min_int(nearest, flat_distance(realm->canvas->edits.items[j].position, course[i]));
        assert_in_range(nearest, 0, DARKEST_STRETCH / 2);
        for (int west = 0; west < 2; west++) {
            const settle_sign *sign = find_sign(realm->canvas, west ? "Weston" : "Easton", course[i]);
            assert_in_range(flat_distance(sign->position, course[i]), 0, 200);
            /* Whoever reads a sign that faces south has the east on the right. */
            direction front = stl_state_facing(stl_canvas_get(realm->canvas, sign->position));
            if (front == SOUTH || front == NORTH)
                assert_non_null(strstr(sign->lines[2], (front == SOUTH) != west ? "->" : "<-"));
        }
    }
    settle_road_free(road);
    country_free(realm);
}

enum { MIDDLE = 3 * LAND_SIDE / 2 };

static void river(land *shape, size_t index, int x, int z) {
    (void)z;
    shape->wet[index] = abs(x - MIDDLE) < 8;
}

TEST(a_river_gets_a_bridge_with_a_rail_on_each_side) {
    country *realm = two_villages(NULL, river, 3);
    settle_road_free(join(realm, 0, 1, realm->canvas));
    for (int x = MIDDLE - 6; x <= MIDDLE + 6; x++) {
        int rails = 0;
        settle_box across = {at(x, GROUND + 1, 0), at(x, GROUND + 3, LAND_SIDE - 1)};
        EACH_BLOCK(where, across) rails += shape_of(stl_canvas_get(realm->canvas, where)) == SHAPE_FENCE;
        assert_true(rails >= 2);
    }
    country_free(realm);
}

static void sea(land *shape, size_t index, int x, int z) {
    (void)z;
    shape->wet[index] = abs(x - MIDDLE) < 35;
}

static void cliff(land *shape, size_t index, int x, int z) {
    (void)z;
    if (abs(x - MIDDLE) < 20) shape->height[index] += 30;
}

static void wall(land *shape, size_t index, int x, int z) {
    (void)z;
    shape->blocked[index] = x == MIDDLE + 1;
}

TEST(a_sea_a_cliff_or_blocked_land_is_refused_with_nothing_drawn) {
    static const shape_fn BARRIERS[] = {sea, cliff, wall};
    for (size_t i = 0; i < LENGTH(BARRIERS); i++) {
        country *realm = two_villages(NULL, BARRIERS[i], 3);
        uint64_t edits = settle_canvas_count_edits(realm->canvas);
        settle_road *road;
        assert_refused(
            settle_road_build(realm->villages[0], realm->villages[1], NULL, realm->canvas, &road, &error),
            SETTLE_ERROR_NO_ROOM, "no road can join Weston and Easton: blocked land");
        assert_null(road);
        assert_int_equal(settle_canvas_count_edits(realm->canvas), edits);
        country_free(realm);
    }
}

static void wall_with_a_gap(land *shape, size_t index, int x, int z) {
    shape->blocked[index] = abs(x - MIDDLE) < 10 && (z < 12 || z > 20);
}

TEST(it_finds_the_gap_in_blocked_land) {
    country *realm = two_villages(NULL, wall_with_a_gap, 3);
    settle_road_free(join(realm, 0, 1, realm->canvas));
    country_free(realm);
}

static settle_position middle_of_first_road(void) {
    country *realm = two_villages(NULL, NULL, 3);
    settle_road *road;
    assert_ok(settle_road_build(realm->villages[0], realm->villages[1], NULL, realm->canvas, &road, &error));
    uint32_t count;
    const settle_position *course = settle_road_get_course(road, &count);
    settle_position middle = course[count / 2];
    settle_road_free(road);
    country_free(realm);
    return middle;
}

TEST(it_goes_round_a_work_that_the_terrain_does_not_block) {
    settle_position middle = middle_of_first_road();
    country *realm = two_villages(NULL, NULL, 3);
    settle_box fence = {advance(middle, NORTH, 6), advance(middle, SOUTH, 6)};
    EACH_BLOCK(where, fence) stl_canvas_build(realm->canvas, where, BLOCK_OAK_FENCE);
    settle_road_free(join(realm, 0, 1, realm->canvas));
    country_free(realm);
}

TEST(each_half_is_in_the_materials_of_its_village) {
    settle_palettes *palettes;
    assert_ok(settle_palettes_create(&palettes, &error));
    assert_ok(settle_palettes_add_modules(palettes, "log", "a.txt", "blocks track gold_block", &error));
    assert_ok(settle_palettes_add_modules(palettes, "adobe", "b.txt", "blocks track iron_block", &error));
    country *realm = country_make(NULL, NULL, 3, 1);
    settle(realm, 0, 0, NULL, "log");
    settle(realm, 2, 0, NULL, "adobe");
    settle_road *road;
    assert_ok(settle_road_build(realm->villages[0], realm->villages[1],
                                &(settle_road_options){sizeof(settle_road_options), .palettes = palettes},
                                realm->canvas, &road, &error));
    uint32_t count;
    const settle_position *course = settle_road_get_course(road, &count);
    assert_int_equal(stl_canvas_get(realm->canvas, step(course[count / 3], DOWN)), BLOCK_GOLD_BLOCK);
    assert_int_equal(stl_canvas_get(realm->canvas, step(course[2 * count / 3], DOWN)), BLOCK_IRON_BLOCK);
    settle_road_free(road);
    country_free(realm);
    settle_palettes_free(palettes);
}

TEST(a_name_is_plain_text_and_a_long_one_leaves_room_for_the_distance) {
    country *realm = country_make(NULL, NULL, 2, 1);
    settle(realm, 0, 0, "%s \"Ö\" {a}", NULL);
    settle(realm, 1, 0, "Llanfairpwllgwyngyllgogerychwyrndrobwllllantéysiliogogogoch", NULL);
    size_t first = realm->canvas->extra.signs.count;
    assert_ok(settle_road_build(realm->villages[0], realm->villages[1], NULL, realm->canvas, NULL, &error));
    const settle_sign *signs = realm->canvas->extra.signs.items + first;
    assert_string_equal(signs[0].lines[0], "Llanfairpwllgwy");
    assert_string_equal(signs[0].lines[2], "rndrobwllllant...");
    assert_non_null(strstr(signs[0].lines[3], "0 blocks"));
    assert_string_equal(signs[1].lines[1], "%s \"Ö\" {a}");
    country_free(realm);
}

TEST(without_the_story_there_are_no_signs) {
    country *realm = two_villages(NULL, NULL, 2);
    size_t first = realm->canvas->edits.count, signs = realm->canvas->extra.signs.count;
    assert_ok(
        settle_road_build(realm->villages[0], realm->villages[1],
                          &(settle_road_options){sizeof(settle_road_options), .omitted = SETTLE_LAYER_STORY},
                          realm->canvas, NULL, &error));
    assert_true(realm->canvas->edits.count > first);
    for (size_t i = first; i < realm->canvas->edits.count; i++)
        assert_false(is_sign(*realm->canvas->edits.items[i].now));
    assert_int_equal(realm->canvas->extra.signs.count, signs);
    country_free(realm);
}

TEST(bad_arguments_are_refused) {
    country *realm = two_villages(NULL, NULL, 12);
    settle_village *west = realm->villages[0], *east = realm->villages[1], *planned;
    assert_refused(settle_road_build(west, east, NULL, realm->canvas, NULL, &error), SETTLE_ERROR_NO_ROOM,
                   "too far apart");
    assert_refused(settle_road_build(west, west, NULL, realm->canvas, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "two different");
    assert_refused(settle_road_build(west, east, NULL, NULL, NULL, &error), SETTLE_ERROR_ARGUMENT, "canvas");
    settle_terrain *terrain = flat_terrain(LAND_SIDE);
    assert_ok(settle_village_plan(terrain, NULL, &planned, &error));
    assert_refused(settle_road_build(west, planned, NULL, realm->canvas, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "must be built");
    settle_village_free(planned);
    settle_terrain_free(terrain);
    country_free(realm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_road_crosses_hard_land_without_a_jump),
        cmocka_unit_test(a_tree_goes_whole_or_stays),
        cmocka_unit_test(a_fresh_canvas_over_the_villages_serves_as_well),
        cmocka_unit_test(roads_meet_and_cross_and_all_stay_open),
        cmocka_unit_test(a_long_road_has_lamps_and_signposts_that_point_the_way),
        cmocka_unit_test(a_river_gets_a_bridge_with_a_rail_on_each_side),
        cmocka_unit_test(a_sea_a_cliff_or_blocked_land_is_refused_with_nothing_drawn),
        cmocka_unit_test(it_finds_the_gap_in_blocked_land),
        cmocka_unit_test(it_goes_round_a_work_that_the_terrain_does_not_block),
        cmocka_unit_test(each_half_is_in_the_materials_of_its_village),
        cmocka_unit_test(a_name_is_plain_text_and_a_long_one_leaves_room_for_the_distance),
        cmocka_unit_test(without_the_story_there_are_no_signs),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
