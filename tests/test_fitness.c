/* Each expected value is worked out in the comment or expression beside it. */
#include "support/check.h"

enum { SIDE = 200 };
static const double EXACT = 1e-9;

#define SITES(...) (const settle_site[]){__VA_ARGS__}, LENGTH(((const settle_site[]){__VA_ARGS__}))

static double term_with(const settle_terrain *terrain, const settle_fitness_options *options, uint32_t which,
                        const settle_site *sites, uint32_t count) {
    settle_fitness *fitness;
    double alone, cost, all[SETTLE_TERM_COUNT];
    assert_ok(settle_fitness_create(terrain, options, &fitness, &error));
    assert_ok(settle_fitness_evaluate_term(fitness, which, sites, count, &alone, &error));
    assert_ok(settle_fitness_evaluate(fitness, sites, count, &cost, all, &error));
    assert_near(all[which], alone, 0);
    settle_fitness_free(fitness);
    return alone;
}

static double term(const settle_terrain *terrain, uint32_t which, const settle_site *sites, uint32_t count) {
    return term_with(terrain, NULL, which, sites, count);
}

static void raise_ground(land *shape, settle_area area, int height) {
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++) shape->height[z * SIDE + x] = height;
}

static settle_fitness_options usual(void) {
    settle_fitness_options options;
    settle_fitness_options_init(&options, sizeof options);
    return options;
}

TEST(earthwork) {
    land shape = land_start(SIDE, SIDE);
    raise_ground(&shape, (settle_area){50, 0, 52, 9}, 68);
    raise_ground(&shape, (settle_area){100, 0, 109, 9}, -2);
    raise_ground(&shape, (settle_area){100, 0, 109, 0}, -8);
    shape.wet[5 * SIDE + 5] = shape.wet[6 * SIDE + 5] = 1;
    settle_terrain *terrain = land_finish(&shape);
    /* 30 columns at 68 and 70 at 64 have a mean of 65.2, so level 65: 30 * 3 + 70 * 1. */
    assert_near(term(terrain, SETTLE_TERM_EARTHWORK, SITES({20, 20}, {50, 0})), 160, 0);
    /* A mean of -2.6 rounds to -3: 90 * 1 + 10 * 5. */
    assert_near(term(terrain, SETTLE_TERM_EARTHWORK, SITES({20, 20}, {100, 0})), 140, 0);
    /* Two wet columns need a deck; a plot that is outside adds nothing. */
    assert_near(term(terrain, SETTLE_TERM_EARTHWORK, SITES({0, 0}, {50, -1})), 2, 0);
    settle_fitness_options options = usual();
    options.wet_earthwork = 7;
    assert_near(term_with(terrain, &options, SETTLE_TERM_EARTHWORK, SITES({0, 0}, {50, -1})), 14, 0);
    settle_terrain_free(terrain);
}

TEST(overlap) {
    settle_terrain *terrain = flat_terrain(SIDE);
    /* The worship place covers 0 to 16, so 17, 18 and 19 must be free. */
    assert_near(term(terrain, SETTLE_TERM_OVERLAP, SITES({0, 0}, {20, 0}, {33, 12})), 0, 0);
    assert_near(term(terrain, SETTLE_TERM_OVERLAP, SITES({0, 0}, {19, 19})), 1, 0);
    assert_near(term(terrain, SETTLE_TERM_OVERLAP, SITES({0, 0}, {19, 20})), 0, 0);
    assert_near(term(terrain, SETTLE_TERM_OVERLAP, SITES({50, 50}, {38, 50}, {37, 30})), 1, 0);
    /* Four sites on one spot make six pairs. */
    assert_near(term(terrain, SETTLE_TERM_OVERLAP, SITES({5, 5}, {5, 5}, {5, 5}, {5, 5})), 6, 0);
    settle_fitness_options options = usual();
    options.gap = 0;
    assert_near(term_with(terrain, &options, SETTLE_TERM_OVERLAP, SITES({0, 0}, {17, 0}, {26, 0})), 1, 0);
    settle_terrain_free(terrain);
}

TEST(bounds) {
    land shape = land_start(SIDE, SIDE);
    shape.blocked[59 * SIDE + 59] = 1;
    settle_terrain *terrain = land_finish(&shape);
    assert_near(term(terrain, SETTLE_TERM_BOUNDS, SITES({183, 183}, {190, 0}, {0, 190}, {60, 50})), 0, 0);
    assert_near(term(terrain, SETTLE_TERM_BOUNDS, SITES({184, 0}, {-1, 0}, {0, 191}, {50, 50}, {0, 0})), 4,
                0);
    settle_terrain_free(terrain);
}

TEST(water) {
    land shape = land_start(SIDE, SIDE);
    shape.wet[0] = shape.wet[9] = 1;
    shape.wet[50] = shape.wet[59] = shape.wet[9 * SIDE + 59] = 1;
    settle_terrain *terrain = land_finish(&shape);
    assert_near(term(terrain, SETTLE_TERM_WATER, SITES({100, 100}, {0, 0})), 0, 0);
    assert_near(term(terrain, SETTLE_TERM_WATER, SITES({100, 100}, {0, 0}, {50, 0})), 1, 0);
    settle_fitness_options options = usual();
    options.wet_corners = 1;
    assert_near(term_with(terrain, &options, SETTLE_TERM_WATER, SITES({100, 100}, {0, 0}, {50, 0})), 2, 0);
    settle_terrain_free(terrain);
}

TEST(hierarchy) {
    land shape = land_start(SIDE, SIDE);
    raise_ground(&shape, (settle_area){50, 0, 59, 4}, 65); /* Half the plot: 64.5 rounds up. */
    raise_ground(&shape, (settle_area){70, 0, 79, 3}, 65); /* 64.4 rounds down. */
    raise_ground(&shape, (settle_area){90, 0, 99, 9}, 60);
    settle_terrain *terrain = land_finish(&shape);
    assert_near(term(terrain, SETTLE_TERM_HIERARCHY, SITES({0, 0}, {50, 0}, {70, 0}, {90, 0})), 1, 0);
    assert_near(term(terrain, SETTLE_TERM_HIERARCHY, SITES({-1, 0}, {50, 0})), 0, 0);
    settle_terrain_free(terrain);
}

TEST(proximity) {
    settle_terrain *terrain = flat_terrain(SIDE);
    /* The centres are 58.5, 58.5 and 70, 75; the second house is 30 away. */
    assert_near(term(terrain, SETTLE_TERM_PROXIMITY, SITES({50, 50}, {65, 70}, {84, 53})),
                24 - sqrt(11.5 * 11.5 + 16.5 * 16.5), EXACT);
    /* With plots of one size, these are 3-4-5 triangles: (24 - 5) + (24 - 20) + 0. */
    settle_fitness_options options = usual();
    options.worship_side = 10;
    assert_near(
        term_with(terrain, &options, SETTLE_TERM_PROXIMITY, SITES({50, 50}, {53, 54}, {38, 66}, {74, 50})),
        23, EXACT);
    settle_terrain_free(terrain);
}

TEST(clustering) {
    land shape = land_start(SIDE, SIDE);
    raise_ground(&shape, (settle_area){30, 0, 39, 9}, 66);
    settle_terrain *terrain = land_finish(&shape);
    /* Centres 8.5, 8.5 and 35, 5 and 5, 45; the first house is 2 higher, which counts as 6. */
    double pairs = (26.5 * 26.5 + 3.5 * 3.5 + 36) + (3.5 * 3.5 + 36.5 * 36.5) + (30 * 30 + 40 * 40 + 36);
    assert_near(term(terrain, SETTLE_TERM_CLUSTERING, SITES({0, 0}, {30, 0}, {0, 40})), pairs / 3, EXACT);
    /* A site that is outside has no height. */
    assert_near(term(terrain, SETTLE_TERM_CLUSTERING, SITES({-1, 0}, {30, 0})), 27.5 * 27.5 + 3.5 * 3.5,
                EXACT);
    settle_terrain_free(terrain);
}

TEST(octant) {
    settle_terrain *terrain = flat_terrain(SIDE);
    settle_fitness_options options = usual();
    options.worship_side = 10;
    /* A house on the first edge of each wedge fills it, and shares it with one a little further round. */
    const settle_site edges[] = {{30, 0},  {30, 30},   {0, 30},  {-30, 30},
                                 {-30, 0}, {-30, -30}, {0, -30}, {30, -30}};
    const settle_site inside[] = {{30, 9},   {9, 30},   {-9, 30}, {-30, 9},
                                  {-30, -9}, {-9, -30}, {9, -30}, {30, -9}};
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < 8; j++)
            assert_near(term_with(terrain, &options, SETTLE_TERM_OCTANT, SITES({0, 0}, edges[i], inside[j])),
                        i == j ? 7 : 6, 0);
    assert_near(term_with(terrain, &options, SETTLE_TERM_OCTANT, SITES({0, 0}, {0, 0}, {30, 9})), 7, 0);
    settle_terrain_free(terrain);
}

TEST(centroid) {
    settle_terrain *terrain = flat_terrain(SIDE);
    /* The houses' centres average 61.5, 62.5, which is 3 and 4 from 58.5, 58.5. */
    assert_near(term(terrain, SETTLE_TERM_CENTROID, SITES({50, 50}, {20, 30}, {93, 85})), 5, EXACT);
    settle_terrain_free(terrain);
}

TEST(lof) {
    settle_terrain *terrain = flat_terrain(SIDE);
    settle_fitness_options options = usual();
    options.worship_side = 10;
    /* On a line at 0, 10, 20, 30 and 100, the third neighbours are 30, 20, 20, 30 and 90 away. The
     * reachability distances add up to 70, 80, 80, 70 and 240, so the last site's LOF is 80 * (1/70 + 1/80 +
     * 1/80) = 22/7. The two at 10 and 20 have (80/3) * (2/70 + 1/80) = 1.095, under the threshold. */
    assert_near(
        term_with(terrain, &options, SETTLE_TERM_LOF, SITES({0, 0}, {10, 0}, {20, 0}, {30, 0}, {100, 0})),
        22.0 / 7 - 1.1, EXACT);
    /* Sites on one spot all have LOF 1, and so do two alone. */
    assert_near(term_with(terrain, &options, SETTLE_TERM_LOF, SITES({5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5})),
                0, 0);
    assert_near(term(terrain, SETTLE_TERM_LOF, SITES({0, 0}, {90, 90})), 0, 0);
    /* With one neighbour, the site at 20 is as near to 0 as to 40, and takes the one listed first. Through 0,
     * whose reach is 5, its LOF is 20/5; through 40, whose reach is 10, it is 20/10. */
    options.lof_neighbours = 1;
    assert_near(
        term_with(terrain, &options, SETTLE_TERM_LOF, SITES({20, 0}, {0, 0}, {-5, 0}, {40, 0}, {50, 0})),
        4 - 1.1, EXACT);
    assert_near(
        term_with(terrain, &options, SETTLE_TERM_LOF, SITES({20, 0}, {40, 0}, {50, 0}, {0, 0}, {-5, 0})),
        2 - 1.1, EXACT);
    settle_terrain_free(terrain);
}

TEST(the_cost_is_the_weighted_sum) {
    static const double WEIGHTS[] = {1, 10000, 10000, 10000, 200, 20, 0.1, 50, 5, 100};
    static const char *const NAMES[] = {"earthwork", "overlap",    "bounds", "water",    "hierarchy",
                                        "proximity", "clustering", "octant", "centroid", "lof"};
    land shape = land_start(SIDE, SIDE);
    raise_ground(&shape, (settle_area){30, 0, 37, 9}, 66);
    memset(shape.wet + (size_t)40 * SIDE, 1, (size_t)10 * SIDE);
    settle_terrain *terrain = land_finish(&shape);
    settle_fitness *fitness;
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    const settle_site sites[] = {{0, 0}, {30, 0}, {0, 40}, {10, 10}, {-5, 20}, {150, 150}};
    double cost, changed, terms[SETTLE_TERM_COUNT];
    assert_ok(settle_fitness_evaluate(fitness, sites, 6, &cost, terms, &error));
    for (uint32_t i = 0; i < SETTLE_TERM_COUNT; i++) {
        assert_string_equal(settle_fitness_get_term_name(fitness, i), NAMES[i]);
        assert_near(settle_fitness_get_weight(fitness, i), WEIGHTS[i], 0);
        assert_true(terms[i] > 0);
        assert_ok(settle_fitness_set_weight(fitness, i, 0, &error));
        assert_ok(settle_fitness_evaluate(fitness, sites, 6, &changed, NULL, &error));
        assert_near(cost - changed, WEIGHTS[i] * terms[i] * (i == SETTLE_TERM_CLUSTERING ? 6.0 / 12 : 1),
                    1e-6);
        cost = changed;
    }
    assert_near(cost, 0, 0);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
}

static int32_t scaled_level(void *user, const settle_plot *plots, uint32_t count, double *value) {
    *value = *(double *)user * plots[count - 1].level;
    return *(double *)user != 0;
}

TEST(a_caller_can_add_a_term) {
    settle_terrain *terrain = flat_terrain(SIDE);
    settle_fitness *fitness;
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    const settle_site sites[] = {{0, 0}, {30, 0}};
    double scale = -2, before, after, terms[SETTLE_TERM_COUNT + 1];
    assert_ok(settle_fitness_evaluate(fitness, sites, 2, &before, NULL, &error));
    assert_ok(settle_fitness_add_term(fitness, "view", 3, scaled_level, &scale, &error));
    assert_int_equal(settle_fitness_count_terms(fitness), 11);
    assert_ok(settle_fitness_evaluate(fitness, sites, 2, &after, terms, &error));
    assert_near(terms[SETTLE_TERM_COUNT], -128, 0);
    assert_near(after - before, -384, EXACT);
    assert_ok(settle_fitness_evaluate_term(fitness, SETTLE_TERM_COUNT, sites, 2, &after, &error));
    assert_near(after, -128, 0);

    assert_refused(settle_fitness_add_term(fitness, "lof", 1, scaled_level, NULL, &error),
                   SETTLE_ERROR_ARGUMENT, "already");
    scale = 0;
    assert_refused(settle_fitness_evaluate(fitness, sites, 2, &after, NULL, &error), SETTLE_ERROR_CANCELLED,
                   "'view'");
    scale = NAN;
    assert_refused(settle_fitness_evaluate(fitness, sites, 2, &after, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "finite");
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
}

TEST(bad_arguments_are_refused) {
    settle_terrain *terrain = flat_terrain(SIDE);
    settle_fitness *fitness;
    settle_fitness_options options = usual();
    options.lof_neighbours = 0;
    assert_refused(settle_fitness_create(terrain, &options, &fitness, &error), SETTLE_ERROR_ARGUMENT,
                   "lof_neighbours");
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    double cost;
    assert_refused(settle_fitness_set_weight(fitness, 0, NAN, &error), SETTLE_ERROR_ARGUMENT, "weight");
    assert_refused(settle_fitness_set_weight(fitness, 10, 1, &error), SETTLE_ERROR_ARGUMENT, "term");
    assert_refused(settle_fitness_evaluate(fitness, SITES({0, 0}), &cost, NULL, &error),
                   SETTLE_ERROR_ARGUMENT, "sites");
    assert_refused(settle_fitness_evaluate(fitness, SITES({0, 0}, {INT32_MAX, 0}), &cost, NULL, &error),
                   SETTLE_ERROR_ARGUMENT, "x is");
    assert_ok(settle_fitness_evaluate(fitness, SITES({-30000000, 30000000}, {30000000, -30000000}, {0, 0}),
                                      &cost, NULL, &error));
    assert_true(isfinite(cost));
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(earthwork),
        cmocka_unit_test(overlap),
        cmocka_unit_test(bounds),
        cmocka_unit_test(water),
        cmocka_unit_test(hierarchy),
        cmocka_unit_test(proximity),
        cmocka_unit_test(clustering),
        cmocka_unit_test(octant),
        cmocka_unit_test(centroid),
        cmocka_unit_test(lof),
        cmocka_unit_test(the_cost_is_the_weighted_sum),
        cmocka_unit_test(a_caller_can_add_a_term),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
