/* Whole villages on hard land. */
#include "land/clear.h"
#include "support/landscape.h"

enum { SEEDS = 8, TALLEST_BARE_CUT = 2 };

static const char *const BIOMES[SEEDS] = {"plains",  "taiga", "meadow",       "desert",
                                          "savanna", "swamp", "cherry_grove", "nether_wastes"};

typedef struct {
    landscape *world;
    settle_village *village;
    settle_canvas *canvas;
    scene view;
    uint32_t count;
    int houses_with_a_view;
} built;

static settle_state was_at(const built *made, settle_position where) {
    return area_holds(box_area(&LAND_BOX), where.x, where.z) && where.y >= LAND_BOTTOM && where.y <= LAND_TOP
               ? made->world->blocks[land_index(where)]
               : SETTLE_STATE_UNKNOWN;
}

/* Searches for a layout unless it is given one. */
static built build(landscape *world, uint64_t seed, const settle_site *sites, uint32_t count,
                   uint32_t omitted) {
    built made = {.world = world};
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = &seed;
    options.omitted = omitted;
    settle_fitness *fitness;
    assert_ok(settle_fitness_create(world->terrain, NULL, &fitness, &error));
    assert_ok(sites ? settle_village_create(fitness, sites, count, seed, &made.village, &error)
                    : settle_village_plan(world->terrain, &options, &made.village, &error));
    settle_fitness_free(fitness);
    assert_ok(settle_canvas_create(world->terrain, &made.canvas, &error));
    assert_ok(settle_village_build(made.village, &options, made.canvas, &error));
    settle_village_get_plots(made.village, &made.count);
    made.view = scene_read(made.canvas, LAND_BOX);
    const settle_building *worship = settle_village_get_building(made.village, 0);
    scene_walk_from(&made.view,
                    omitted ? worship->door : advance(worship->door, (direction)worship->facing, 3));
    scene_find_grounded(&made.view);
    return made;
}

static void built_free(built *made) {
    scene_free(&made->view);
    settle_canvas_free(made->canvas);
    settle_village_free(made->village);
    landscape_free(made->world);
}

static settle_box box_of(const settle_building *building) {
    settle_area walls = building->parts->walls;
    for (uint32_t i = 0; i < building->part_count; i++) walls = area_unite(walls, building->parts[i].walls);
    return (settle_box){
        at(walls.x0, building->door.y, walls.z0),
        at(walls.x1, building->door.y + building->parts->storeys * SETTLE_STOREY_HEIGHT - 2, walls.z1)};
}

/* Each corner goes down to the ground, through water too. */
static void check_foundations(const built *made, const settle_building *building) {
    for (uint32_t i = 0; i < 4 * building->part_count; i++) {
        settle_area walls = building->parts[i / 4].walls;
        settle_position corner =
            at(i & 1 ? walls.x1 : walls.x0, building->door.y - 1, i & 2 ? walls.z1 : walls.z0);
        bool is_outer = true;
        for (uint32_t j = 0; j < building->part_count; j++)
            is_outer &= j == i / 4 || !area_holds(building->parts[j].walls, corner.x, corner.z);
        for (; is_outer && nature_of(was_at(made, step(corner, UP))) != NATURE_GROUND; corner.y--)
            assert_at(shape_of(block_in(&made->view, corner)) == SHAPE_CUBE, &made->view, corner);
    }
}

static void check_rooms(const built *made, const settle_building *building) {
    const scene *view = &made->view;
    settle_box box = box_of(building);
    int beds = 0, workstations = 0;
    EACH_BLOCK(where, box) {
        settle_state state = block_in(view, where);
        if (shape_of(state) == SHAPE_DOOR && stl_state_get(state, PROPERTY_HALF) == VALUE_LOWER)
            assert_at(is_marked(view, where, MARK_WALKED), view, where);
        if (is_in_a_room(building, where, (where.y - building->door.y + 1) / SETTLE_STOREY_HEIGHT))
            assert_at(!holds_fluid(state) && (state == BLOCK_AIR || stl_canvas_is_built(made->canvas, where)),
                      view, where);
        beds += is_bed(state) && is_in_reach(view, where);
        workstations +=
            building->trade && id_of(state) == workstation_of(building->trade) && is_in_reach(view, where);
    }
    if (!building->trade) return;
    assert_true(workstations > 0);
    assert_int_equal(beds > 0, strcmp(settle_village_get_style(made->village), "bastion") != 0);
}

static bool has_view(const built *made, const settle_building *house) {
    settle_position top = settle_village_get_building(made->village, 0)->top;
    if (can_see(&made->view, step(step(house->door, UP), (direction)house->facing), top)) return true;
    settle_box box = box_of(house);
    EACH_BLOCK(where, box)
    for (direction side = NORTH; side <= WEST && strstr(kind_of(block_in(&made->view, where))->name, "glass");
         side++)
        if (block_in(&made->view, step(where, side)) == BLOCK_AIR &&
            can_see(&made->view, step(where, side), top))
            return true;
    return false;
}

static bool is_bared(const built *made, settle_position where, direction side) {
    settle_position dug = step(where, side);
    return nature_of(was_at(made, where)) == NATURE_GROUND &&
           block_in(&made->view, where) == was_at(made, where) &&
           nature_of(was_at(made, dug)) == NATURE_GROUND && block_in(&made->view, dug) == BLOCK_AIR;
}

static void check_edit(const built *made, settle_position where) {
    const scene *view = &made->view;
    settle_state state = block_in(view, where);
    if (state != BLOCK_AIR) {
        assert_supported(view, where);
        assert_at(is_marked(view, where, MARK_GROUNDED), view, where);
    }
    for (direction face = NORTH; face <= DOWN; face++) {
        settle_position next = step(where, face);
        if (was_at(made, next) == SETTLE_STATE_UNKNOWN) continue;
        assert_at(state != BLOCK_AIR || face == DOWN || !holds_fluid(block_in(view, next)), view, where);
        assert_at(!holds_fluid(state) || face == UP || block_in(view, next) != BLOCK_AIR, view, where);
        int bared = 0;
        while (face <= WEST && is_bared(made, advance(next, UP, bared), opposite(face))) bared++;
        assert_at(bared <= TALLEST_BARE_CUT, view, next);
    }
}

/* Returns how many still stand. */
static int check_trees(const built *made) {
    enum { STANDS = 1, FELL = 2 };
    uint8_t *fates = calloc((size_t)made->world->tree_count + 1, 1);
    EACH_BLOCK(where, LAND_BOX) {
        int tree = made->world->trees[land_index(where)];
        /* A vine or a pod may be picked where it hangs in the way. */
        bool hangs = id_of(was_at(made, where)) == BLOCK_VINE || id_of(was_at(made, where)) == BLOCK_COCOA;
        if (tree && (!hangs || block_in(&made->view, where) == was_at(made, where)))
            fates[tree] |= id_of(block_in(&made->view, where)) == id_of(was_at(made, where)) &&
                                   !stl_canvas_is_built(made->canvas, where)
                               ? STANDS
                               : FELL;
        if (fates[tree] == (STANDS | FELL))
            fail_msg("a tree is half felled, at its %s at %d %d %d", kind_of(was_at(made, where))->name,
                     where.x, where.y, where.z);
    }
    int standing = 0;
    for (int i = 0; i <= made->world->tree_count; i++) standing += fates[i] == STANDS;
    free(fates);
    return standing;
}

static void check_creatures(const built *made) {
    const extras *extra = &made->canvas->extra;
    uint32_t villagers = 0;
    for (const settle_entity *entity = extra->entities.items;
         entity < extra->entities.items + extra->entities.count; entity++) {
        settle_position feet = entity->position;
        villagers += entity->profession != NULL;
        assert_at(!is_passable(block_in(&made->view, step(feet, DOWN))), &made->view, feet);
        assert_at(shape_of(block_in(&made->view, feet)) != SHAPE_CUBE, &made->view, feet);
        if (entity->profession) assert_at(is_marked(&made->view, feet, MARK_WALKED), &made->view, feet);
    }
    assert_int_equal(villagers, made->count - 1);
}

static void check_village(built *made) {
    assert_int_equal(settle_village_count_stranded(made->village), 0);
    for (uint32_t i = 0; i < made->count; i++) {
        const settle_building *building = settle_village_get_building(made->village, i);
        check_foundations(made, building);
        check_rooms(made, building);
        made->houses_with_a_view += i && has_view(made, building);
    }
    bool seen[BLOCK_COUNT] = {false}, has_bell_in_reach = false;
    int kinds = 0;
    for (size_t i = 0; i < made->canvas->edits.count; i++) {
        const canvas_edit *edit = &made->canvas->edits.items[i];
        check_edit(made, edit->position);
        kinds += !seen[id_of(*edit->now)];
        seen[id_of(*edit->now)] = true;
        has_bell_in_reach |=
            id_of(*edit->now) == BLOCK_BELL && is_in_reach(&made->view, advance(edit->position, DOWN, 2));
    }
    assert_true(kinds >= 60 && has_bell_in_reach);
    check_creatures(made);
}

static void check_kind_of_land(land_kind kind) {
    for (uint64_t seed = 0; seed < count_seeds(SEEDS); seed++) {
        print_message("seed %d\n", (int)seed);
        built made = build(landscape_generate(kind, seed, BIOMES[(seed + kind) % SEEDS]), seed, NULL, 0, 0);
        check_village(&made);
        assert_true(10 * made.houses_with_a_view >= 9 * ((int)made.count - 1));
        assert_true(5 * check_trees(&made) >= 2 * made.world->tree_count);
        built_free(&made);
    }
}

TEST(among_cliffs) {
    check_kind_of_land(LAND_CLIFFS);
}

TEST(between_rivers) {
    check_kind_of_land(LAND_RIVERS);
}

TEST(between_ravines) {
    check_kind_of_land(LAND_RAVINES);
}

TEST(over_caves) {
    check_kind_of_land(LAND_CAVES);
}

TEST(in_dense_forest) {
    check_kind_of_land(LAND_FOREST);
}

TEST(among_lakes) {
    check_kind_of_land(LAND_LAKES);
}

typedef void (*shape_fn)(landscape *world, int x, int z);

static built build_on(shape_fn shape, uint64_t seed, const settle_site *sites, uint32_t count) {
    landscape *world = landscape_start();
    for (int i = 0; i < LAND_SIDE * LAND_SIDE; i++) shape(world, i % LAND_SIDE, i / LAND_SIDE);
    landscape_finish(world, BIOMES[seed % SEEDS]);
    built made = build(world, seed, sites, count, 0);
    check_village(&made);
    return made;
}

/* Blocks of two shapes on a line along the river. */
static int count_over_river(const built *made, int x, block_shape shape, block_shape or_shape) {
    int count = 0;
    settle_box line = {at(x, GROUND, 0), at(x, GROUND + 6, LAND_SIDE - 1)};
    EACH_BLOCK(where, line)
    count +=
        shape_of(block_in(&made->view, where)) == shape || shape_of(block_in(&made->view, where)) == or_shape;
    return count;
}

static void cut_by_a_river(landscape *world, int x, int z) {
    landscape_column(world, x, z, x >= 50 && x < 58 ? GROUND - 4 : GROUND, x >= 50 && x < 58 ? GROUND : 0);
}

TEST(a_river_drowns_no_room_and_gets_a_railed_bridge) {
    static const settle_site SITES[] = {{20, 40}, {43, 20}, {55, 70}, {70, 40}, {49, 90}};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        built made = build_on(cut_by_a_river, seed, SITES, LENGTH(SITES));
        built_free(&made);
        made = build_on(cut_by_a_river, seed, (const settle_site[]){SITES[0], SITES[3]}, 2);
        assert_true(count_over_river(&made, 54, SHAPE_FENCE, SHAPE_WALL) >= 2);
        built_free(&made);
    }
}

static void by_a_lake(landscape *world, int x, int z) {
    landscape_column(world, x, z, x >= 60 ? GROUND - 4 : GROUND, x >= 60 ? GROUND : 0);
}

TEST(a_house_with_two_corners_over_water_gets_a_terrace_and_a_jetty) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        built made = build_on(by_a_lake, seed, (const settle_site[]){{20, 40}, {54, 42}}, 2);
        assert_string_equal(settle_village_get_building(made.village, 1)->trade, "fisherman");
        int furthest = 0;
        EACH_BLOCK(where, LAND_BOX)
        if (is_marked(&made.view, where, MARK_WALKED)) furthest = max_int(furthest, where.x);
        assert_true(furthest >= box_of(settle_village_get_building(made.village, 1)).max.x + 6);
        built_free(&made);
    }
}

TEST(dams_in_open_water_do_not_eat_the_lake) {
    landscape *world = landscape_start();
    for (int i = 0; i < LAND_SIDE * LAND_SIDE; i++)
        landscape_column(world, i % LAND_SIDE, i / LAND_SIDE, GROUND - 20, GROUND);
    landscape_finish(world, "ocean");
    worksite site = {0};
    assert_ok(settle_canvas_create(world->terrain, &site.canvas, &error));
    stl_canvas_set(site.canvas, at(50, GROUND, 50), BLOCK_AIR);
    stl_clear_remnants(&site);
    assert_int_equal(settle_canvas_count_edits(site.canvas), 1 + SIDES);
    settle_canvas_free(site.canvas);
    landscape_free(world);
}

static void under_a_cliff(landscape *world, int x, int z) {
    landscape_column(world, x, z, x >= 60 ? GROUND + 12 : GROUND, 0);
}

TEST(without_paths_steps_still_lead_from_each_door_to_the_ground) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        built made =
            build(landscape_generate(LAND_RIVERS, seed, BIOMES[seed]), seed, NULL, 0, SETTLE_LAYER_ALL);
        for (uint32_t i = 1; i < made.count; i++) {
            memset(made.view.marks, 0, box_size(&LAND_BOX));
            scene_walk_from(&made.view, settle_village_get_building(made.village, i)->door);
            bool is_out = false;
            EACH_BLOCK(where, LAND_BOX)
            is_out |= is_marked(&made.view, where, MARK_WALKED) &&
                      block_in(&made.view, step(where, DOWN)) == was_at(&made, step(where, DOWN));
            assert_true(is_out);
        }
        built_free(&made);
    }
}

TEST(a_cliff_fills_no_room_and_blocks_no_door) {
    static const settle_site SITES[] = {{25, 40}, {50, 20}, {52, 40}, {55, 60}, {60, 80}};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        built made = build_on(under_a_cliff, seed, SITES, LENGTH(SITES));
        built_free(&made);
    }
}

static void one_in_three(landscape *world, int x, int z) {
    landscape_column(world, x, z, GROUND - 16 + x / 3, 0);
}

TEST(every_bed_and_workstation_is_in_reach_on_a_slope) {
    int tall_houses = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        built made = build_on(one_in_three, seed, NULL, 0);
        for (uint32_t i = 1; i < made.count; i++)
            tall_houses += settle_village_get_building(made.village, i)->parts->storeys > 1;
        EACH_BLOCK(where, LAND_BOX) {
            settle_state state = block_in(&made.view, where);
            if (is_bed(state) && stl_state_get(state, PROPERTY_PART) == VALUE_FOOT)
                assert_at(is_in_reach(&made.view, where), &made.view, where);
        }
        built_free(&made);
    }
    assert_true(tall_houses > SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_cliffs),
        cmocka_unit_test(between_rivers),
        cmocka_unit_test(between_ravines),
        cmocka_unit_test(over_caves),
        cmocka_unit_test(in_dense_forest),
        cmocka_unit_test(among_lakes),
        cmocka_unit_test(a_river_drowns_no_room_and_gets_a_railed_bridge),
        cmocka_unit_test(a_house_with_two_corners_over_water_gets_a_terrace_and_a_jetty),
        cmocka_unit_test(without_paths_steps_still_lead_from_each_door_to_the_ground),
        cmocka_unit_test(dams_in_open_water_do_not_eat_the_lake),
        cmocka_unit_test(a_cliff_fills_no_room_and_blocks_no_door),
        cmocka_unit_test(every_bed_and_workstation_is_in_reach_on_a_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
