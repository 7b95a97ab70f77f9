/* The classic search is watched through a term of our own, which sees every genome that is scored. */
#include "support/check.h"

enum { HOUSES = 11, SITES = HOUSES + 1, SIDE = 200, BITS = 8 };

typedef struct {
    settle_site sites[SITES];
} genes;

typedef struct {
    settle_terrain *terrain;
    settle_fitness *fitness;
    settle_search *search;
    LIST(genes) seen;
} trial;

static int32_t watch(void *user, const settle_plot *plots, uint32_t count, double *value) {
    trial *run = user;
    genes genome = {{{0, 0}}};
    for (uint32_t i = 0; i < count; i++) genome.sites[i] = (settle_site){plots[i].x, plots[i].z};
    *value = plots[0].x;
    return PUSH(run->seen, genome);
}

static settle_search_options options_for(uint32_t method) {
    settle_search_options options;
    settle_search_options_init(&options, sizeof options);
    options.method = method;
    return options;
}

static void start(trial *run, settle_terrain *terrain, settle_search_options options, uint64_t seed) {
    *run = (trial){.terrain = terrain};
    assert_ok(settle_fitness_create(terrain, NULL, &run->fitness, &error));
    assert_ok(settle_search_create(run->fitness, HOUSES, seed, &options, &run->search, &error));
}

/* The cost is then the worship place's x alone. */
static void run_watched(trial *run, settle_search_options options) {
    start(run, flat_terrain(SIDE), options, 1);
    for (uint32_t term = 0; term < SETTLE_TERM_COUNT; term++)
        assert_ok(settle_fitness_set_weight(run->fitness, term, 0, &error));
    assert_ok(settle_fitness_add_term(run->fitness, "watch", 1, watch, run, &error));
    assert_ok(settle_search_run(run->search, NULL, NULL, &error));
}

static void finish(trial *run) {
    settle_search_free(run->search);
    settle_fitness_free(run->fitness);
    settle_terrain_free(run->terrain);
    free(run->seen.items);
}

static settle_search_progress progress_of(const trial *run) {
    settle_search_progress progress;
    settle_search_get_progress(run->search, &progress);
    return progress;
}

static int bits_between(settle_site a, settle_site b) {
    return __builtin_popcount((unsigned)(a.x ^ b.x)) + __builtin_popcount((unsigned)(a.z ^ b.z));
}

TEST(classic_has_50_genomes_for_1000_generations_in_just_enough_bits) {
    trial run;
    run_watched(&run, options_for(SETTLE_SEARCH_CLASSIC));
    assert_int_equal(progress_of(&run).generation, 1000);
    /* The one genome that is kept need not be scored again. */
    assert_int_equal(run.seen.count, 50 + 999 * 49);
    int bits_used = 0;
    for (size_t i = 0; i < run.seen.count; i++)
        for (int site = 0; site < SITES; site++)
            bits_used |= run.seen.items[i].sites[site].x | run.seen.items[i].sites[site].z;
    assert_int_equal(bits_used, (1 << BITS) - 1);
    finish(&run);
}

static void assert_flip_rate(double rate) {
    enum { POPULATION = 2000 };
    settle_search_options options = options_for(SETTLE_SEARCH_CLASSIC);
    if (rate != 0.01) options.mutation = rate;
    options.population = POPULATION;
    options.generations = 2;
    options.elite = 0;
    options.crossover = 0;
    trial run;
    run_watched(&run, options);
    /* Random genomes differ in about half their bits, so the nearest is the parent. */
    double flips = 0, bits = POPULATION * SITES * 2.0 * BITS;
    for (int child = POPULATION; child < 2 * POPULATION; child++) {
        int fewest = INT32_MAX;
        for (int parent = 0; parent < POPULATION && fewest > 40; parent++) {
            int different = 0;
            for (int site = 0; site < SITES; site++)
                different +=
                    bits_between(run.seen.items[child].sites[site], run.seen.items[parent].sites[site]);
            fewest = min_int(fewest, different);
        }
        flips += fewest;
    }
    assert_near(flips / bits, rate, 4 * sqrt(rate / bits));
    finish(&run);
}

TEST(classic_flips_bits_at_the_stated_rate) {
    assert_flip_rate(0.01);
    assert_flip_rate(0.08);
    assert_flip_rate(0);
}

TEST(classic_takes_each_section_whole_from_either_parent) {
    enum { POPULATION = 400 };
    settle_search_options options = options_for(SETTLE_SEARCH_CLASSIC);
    options.population = POPULATION;
    options.generations = 2;
    options.elite = 0;
    options.mutation = 0;
    trial run;
    run_watched(&run, options);
    double from_main_parent = 0;
    for (int child = POPULATION; child < 2 * POPULATION; child++) {
        unsigned shared[POPULATION] = {0}, main = 0;
        for (int parent = 0; parent < POPULATION; parent++) {
            for (int site = 0; site < SITES; site++)
                shared[parent] |= (unsigned)!bits_between(run.seen.items[child].sites[site],
                                                          run.seen.items[parent].sites[site])
                                  << site;
            if (__builtin_popcount(shared[parent]) > __builtin_popcount(main)) main = shared[parent];
        }
        bool two_parents_explain_it = false;
        for (int parent = 0; parent < POPULATION; parent++)
            two_parents_explain_it |= (main | shared[parent]) == (1U << SITES) - 1;
        assert_true(two_parents_explain_it);
        from_main_parent += __builtin_popcount(main);
    }
    /* The larger share of 12 tosses of a coin averages 7.35. */
    assert_near(from_main_parent / POPULATION, 7.35, 0.25);
    finish(&run);
}

TEST(classic_selects_by_tournament) {
    for (uint32_t rivals = 1; rivals <= 3; rivals++) {
        settle_search_options options = options_for(SETTLE_SEARCH_CLASSIC);
        assert_int_equal(options.tournament, 3);
        options.tournament = rivals;
        options.population = 8000;
        options.generations = 2;
        trial run;
        run_watched(&run, options);
        /* The least of n uniform draws averages 1 / (n + 1) of their range. */
        assert_near(progress_of(&run).mean_cost, 256.0 / (rivals + 1), 6);
        finish(&run);
    }
}

TEST(classic_keeps_its_best_genome) {
    settle_search_options options = options_for(SETTLE_SEARCH_CLASSIC);
    options.population = 2;
    options.generations = 30;
    options.mutation = 0.5;
    trial run;
    run_watched(&run, options);
    int least = INT32_MAX, last = run.seen.items[run.seen.count - 1].sites[0].x;
    for (size_t i = 0; i + 1 < run.seen.count; i++) least = min_int(least, run.seen.items[i].sites[0].x);
    assert_near(progress_of(&run).mean_cost, (least + last) / 2.0, 0);
    finish(&run);
}

static int32_t stop_at_five(void *user, uint32_t done, uint32_t total) {
    assert_int_equal(progress_of(user).generation, done);
    assert_int_equal(total, 12);
    return done != 5;
}

TEST(stepping_cancelling_and_running_end_alike) {
    for (uint32_t method = 0; method < 2; method++) {
        settle_search_options options = options_for(method);
        options.generations = 12;
        land shapes[] = {rough_land(128, 1), rough_land(128, 1)};
        trial stepped, resumed;
        start(&stepped, land_finish(&shapes[0]), options, 7);
        start(&resumed, land_finish(&shapes[1]), options, 7);
        for (int i = 0; i < 12; i++) {
            double before = progress_of(&stepped).best_cost;
            assert_ok(settle_search_step(stepped.search, &error));
            assert_true(progress_of(&stepped).best_cost <= before);
        }
        assert_refused(settle_search_run(resumed.search, stop_at_five, &resumed, &error),
                       SETTLE_ERROR_CANCELLED, "cancelled");
        assert_int_equal(progress_of(&resumed).generation, 5);
        assert_ok(settle_search_run(resumed.search, stop_at_five, &resumed, &error));
        assert_near(progress_of(&resumed).best_cost, progress_of(&stepped).best_cost, 0);
        assert_near(progress_of(&resumed).mean_cost, progress_of(&stepped).mean_cost, 0);
        finish(&stepped);
        finish(&resumed);
    }
}

/* Returns the cost of the best layout, having checked that it is valid and rightly scored. */
static double run_to_valid(trial *run) {
    settle_site sites[SITES];
    double reported, cost, terms[SETTLE_TERM_COUNT + 1];
    assert_ok(settle_search_run(run->search, NULL, NULL, &error));
    assert_ok(settle_search_get_best(run->search, sites, &reported, &error));
    assert_ok(settle_fitness_evaluate(run->fitness, sites, SITES, &cost, terms, &error));
    assert_near(cost, reported, 0);
    assert_near(terms[SETTLE_TERM_OVERLAP] + terms[SETTLE_TERM_BOUNDS] + terms[SETTLE_TERM_WATER], 0, 0);
    finish(run);
    return cost;
}

TEST(both_methods_end_valid_and_memetic_is_cheaper) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        double costs[2];
        for (uint32_t method = 0; method < 2; method++) {
            land shape = rough_land(160, seed);
            shape.input.x = -9999000;
            trial run;
            start(&run, land_finish(&shape), options_for(method), seed);
            costs[method] = run_to_valid(&run);
        }
        assert_true(costs[SETTLE_SEARCH_MEMETIC] < costs[SETTLE_SEARCH_CLASSIC]);
    }
}

TEST(a_layout_is_valid_even_when_invalid_ones_are_cheaper) {
    trial run;
    start(&run, flat_terrain(128), options_for(SETTLE_SEARCH_MEMETIC), 1);
    assert_ok(settle_fitness_set_weight(run.fitness, SETTLE_TERM_OVERLAP, 0, &error));
    run_to_valid(&run);
}

TEST(memetic_fills_land_that_only_just_has_room) {
    /* A strip that holds the worship place and eleven houses in one row, and not a column more. */
    land shape = land_start(17 + 11 * 13, 17);
    trial run;
    start(&run, land_finish(&shape), options_for(SETTLE_SEARCH_MEMETIC), 1);
    run_to_valid(&run);
}

TEST(memetic_follows_a_callers_term) {
    trial run;
    start(&run, flat_terrain(SIDE), options_for(SETTLE_SEARCH_MEMETIC), 1);
    assert_ok(settle_fitness_add_term(run.fitness, "west", 1000, watch, &run, &error));
    assert_true(run_to_valid(&run) < 1000);
}

static int32_t distance_from_a_far_place(void *user, const settle_plot *plots, uint32_t count,
                                         double *value) {
    (void)user, (void)count;
    *value = abs(plots[0].x - 400) + abs(plots[0].z - 400);
    return 1;
}

TEST(memetic_starts_where_a_callers_term_wants) {
    trial run;
    start(&run, flat_terrain(512), options_for(SETTLE_SEARCH_MEMETIC), 1);
    assert_ok(settle_fitness_add_term(run.fitness, "far", 20, distance_from_a_far_place, NULL, &error));
    assert_true(run_to_valid(&run) < 300);
}

/* Rough land, with three level clearings of which each is a little worse than the one before. */
static settle_terrain *three_clearings(void) {
    land shape = land_start(480, 200);
    for (int i = 0; i < 480 * 200; i++) {
        int x = i % 480, z = i / 480, speckle = (x * 7 + z * 13) % 50;
        bool is_clear = abs(x % 160 - 80) < 45 && abs(z - 100) < 45;
        shape.height[i] += is_clear ? speckle < 2 * (x / 160) : speckle % 9;
    }
    return land_finish(&shape);
}

TEST(the_best_places_are_distinct_valid_and_in_order) {
    trial run;
    start(&run, three_clearings(), options_for(SETTLE_SEARCH_MEMETIC), 1);
    assert_ok(settle_search_run(run.search, NULL, NULL, &error));
    uint32_t count = settle_search_count_places(run.search);
    assert_in_range(count, 3, SETTLE_MAX_PLACES);
    settle_place places[SETTLE_MAX_PLACES];
    for (uint32_t rank = 0; rank < count; rank++) {
        settle_site sites[SITES];
        settle_village *village;
        settle_area plots;
        assert_ok(settle_search_get_place(run.search, rank, sites, &places[rank], &error));
        assert_ok(settle_village_create(run.fitness, sites, SITES, 0, &village, &error));
        assert_near(places[rank].cost, settle_village_get_cost(village), 0);
        settle_village_get_area(village, &plots);
        assert_true(area_covers(places[rank].area, plots));
        settle_village_free(village);
        if (rank < 3) assert_int_equal(sites->x / 160, rank);
        for (uint32_t better = 0; better < rank; better++) {
            assert_true(places[better].cost <= places[rank].cost);
            assert_false(area_holds(places[better].area, sites->x + 8, sites->z + 8));
            assert_false(
                area_holds(places[rank].area, places[better].worship.x + 8, places[better].worship.z + 8));
        }
    }
    assert_refused(settle_search_get_place(run.search, count, NULL, places, &error), SETTLE_ERROR_ARGUMENT,
                   "rank");
    finish(&run);
}

TEST(effort_scales_the_work) {
    for (uint32_t method = 0; method < 2; method++) {
        double scored[2];
        for (int more = 0; more < 2; more++) {
            settle_search_options options = options_for(method);
            options.effort = more ? 2 : 0.2;
            trial run;
            run_watched(&run, options);
            scored[more] = (double)run.seen.count;
            finish(&run);
        }
        assert_near(scored[1] / scored[0], 10, 1);
    }
}

TEST(memetic_finds_the_one_narrow_basin_of_a_large_area) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        land shape = rough_land(700, seed);
        settle_area clearing = area_square(103 + 200 * (int)seed, 511, 72);
        for (size_t i = 0; i < area_size(clearing); i++) {
            int column = area_column(clearing, i).z * 700 + area_column(clearing, i).x;
            shape.height[column] = 100;
            shape.wet[column] = shape.blocked[column] = 0;
        }
        trial run;
        start(&run, land_finish(&shape), options_for(SETTLE_SEARCH_MEMETIC), seed);
        /* A ring on level ground costs about 130. */
        assert_true(run_to_valid(&run) < 135);
    }
}

TEST(memetic_follows_a_callers_weights) {
    trial run;
    settle_site sites[SITES];
    start(&run, three_clearings(), options_for(SETTLE_SEARCH_MEMETIC), 1);
    assert_ok(settle_fitness_set_weight(run.fitness, SETTLE_TERM_PROXIMITY, 0, &error));
    assert_ok(settle_fitness_set_weight(run.fitness, SETTLE_TERM_CLUSTERING, 1e6, &error));
    assert_ok(settle_search_run(run.search, NULL, NULL, &error));
    assert_ok(settle_search_get_best(run.search, sites, NULL, &error));
    double clustering;
    assert_ok(
        settle_fitness_evaluate_term(run.fitness, SETTLE_TERM_CLUSTERING, sites, SITES, &clustering, &error));
    /* It is about 1,250 with the usual weights, and 706 for twelve houses in a block. */
    assert_true(clustering < 850);
    finish(&run);
}

TEST(memetic_finds_room_on_islets_far_apart) {
    land shape = land_start(1000, 300);
    for (int i = 0; i < 1000 * 300; i++) shape.blocked[i] = i % 1000 % 250 >= 17 || i / 1000 % 100 >= 17;
    trial run;
    start(&run, land_finish(&shape), options_for(SETTLE_SEARCH_MEMETIC), 1);
    run_to_valid(&run);
}

TEST(no_room_is_an_error) {
    for (uint32_t method = 0; method < 2; method++)
        for (int flooded = 0; flooded < 2; flooded++) {
            int side = flooded ? 100 : 40;
            land shape = land_start(side, side);
            memset(shape.wet, flooded, (size_t)side * (size_t)side);
            trial run;
            settle_site sites[SITES];
            start(&run, land_finish(&shape), options_for(method), 1);
            assert_ok(settle_search_run(run.search, NULL, NULL, &error));
            assert_refused(settle_search_get_best(run.search, sites, NULL, &error), SETTLE_ERROR_NO_ROOM,
                           flooded ? "100% are water" : "40 by 40");
            finish(&run);
        }
}

TEST(bad_figures_are_refused) {
    trial run;
    start(&run, flat_terrain(64), options_for(SETTLE_SEARCH_CLASSIC), 1);
    settle_search *search;
    settle_site sites[SITES];
    assert_refused(settle_search_get_best(run.search, sites, NULL, &error), SETTLE_ERROR_ARGUMENT,
                   "generation");
    settle_search_options options = options_for(2);
    assert_refused(settle_search_create(run.fitness, 1, 0, &options, &search, &error), SETTLE_ERROR_ARGUMENT,
                   "method");
    options = options_for(SETTLE_SEARCH_CLASSIC);
    options.mutation = 1.5;
    assert_refused(settle_search_create(run.fitness, 1, 0, &options, &search, &error), SETTLE_ERROR_ARGUMENT,
                   "mutation");
    options = options_for(SETTLE_SEARCH_MEMETIC);
    options.effort = 0;
    assert_refused(settle_search_create(run.fitness, 1, 0, &options, &search, &error), SETTLE_ERROR_ARGUMENT,
                   "effort");
    assert_refused(settle_search_create(run.fitness, 0, 0, NULL, &search, &error), SETTLE_ERROR_ARGUMENT,
                   "houses");
    assert_refused(settle_search_create(run.fitness, SETTLE_MAX_HOUSES + 1, 0, NULL, &search, &error),
                   SETTLE_ERROR_ARGUMENT, "houses");
    finish(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_has_50_genomes_for_1000_generations_in_just_enough_bits),
        cmocka_unit_test(classic_flips_bits_at_the_stated_rate),
        cmocka_unit_test(classic_takes_each_section_whole_from_either_parent),
        cmocka_unit_test(classic_selects_by_tournament),
        cmocka_unit_test(classic_keeps_its_best_genome),
        cmocka_unit_test(stepping_cancelling_and_running_end_alike),
        cmocka_unit_test(both_methods_end_valid_and_memetic_is_cheaper),
        cmocka_unit_test(a_layout_is_valid_even_when_invalid_ones_are_cheaper),
        cmocka_unit_test(memetic_fills_land_that_only_just_has_room),
        cmocka_unit_test(memetic_follows_a_callers_term),
        cmocka_unit_test(memetic_starts_where_a_callers_term_wants),
        cmocka_unit_test(the_best_places_are_distinct_valid_and_in_order),
        cmocka_unit_test(effort_scales_the_work),
        cmocka_unit_test(memetic_finds_the_one_narrow_basin_of_a_large_area),
        cmocka_unit_test(memetic_follows_a_callers_weights),
        cmocka_unit_test(memetic_finds_room_on_islets_far_apart),
        cmocka_unit_test(no_room_is_an_error),
        cmocka_unit_test(bad_figures_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
