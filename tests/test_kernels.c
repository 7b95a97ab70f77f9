/* The quick ways to a cost agree with the plain one, on every instruction set that this processor has. */
#include <pthread.h>

#include "search/anneal.h"
#include "support/check.h"

enum { SIDE = 150 };

typedef struct {
    settle_terrain *terrain;
    settle_fitness *fitness;
} problem;

/* Seed 0 has the default figures and weights. */
static problem random_problem(uint64_t seed) {
    random_stream random = {seed};
    land shape = rough_land(SIDE, seed);
    shape.input.x = -SETTLE_MAX_COORDINATE;
    problem made = {.terrain = land_finish(&shape)};
    settle_fitness_options options;
    settle_fitness_options_init(&options, sizeof options);
    if (seed) {
        options.house_side = random_between(&random, 1, 12);
        options.worship_side = random_between(&random, 1, 34);
        options.gap = random_below(&random, 5);
        options.wet_earthwork = random_below(&random, 2) ? 1000 : 2;
        options.wet_corners = random_below(&random, 5);
        options.lof_neighbours = random_between(&random, 1, MAX_LOF_NEIGHBOURS);
        options.quiet_radius = random_below(&random, 40);
        options.climb = random_below(&random, 6);
    }
    assert_ok(settle_fitness_create(made.terrain, &options, &made.fitness, &error));
    for (uint32_t term = 0; seed && term < SETTLE_TERM_COUNT; term++)
        made.fitness->weights[term] *= random_below(&random, 4);
    return made;
}

static void problem_free(problem made) {
    settle_fitness_free(made.fitness);
    settle_terrain_free(made.terrain);
}

#define EACH_INSTRUCTION_SET(fitness)                                                              \
    for ((fitness)->instructions = ISA_BASELINE; (fitness)->instructions <= stl_cpu_find_widest(); \
         (fitness)->instructions++)

/* Straight from the definition. */
static settle_plot plain_survey(const settle_fitness *fitness, int x, int z, int side) {
    const settle_terrain *terrain = fitness->terrain;
    settle_plot plot = {x, z, side, 0, 0, 0, 0};
    double sum = 0;
    for (int i = 0; i < side * side; i++) {
        if (!terrain_is_free(terrain, x + i % side, z + i / side))
            return (settle_plot){x, z, side, 0, 0, 1, 0};
        sum += terrain_height(terrain, x + i % side, z + i / side);
    }
    plot.level = (int)floor(sum / (side * side) + 0.5);
    for (int i = 0; i < side * side; i++)
        plot.earthwork +=
            abs(terrain_height(terrain, x + i % side, z + i / side) - plot.level) +
            terrain_is_wet(terrain, x + i % side, z + i / side) * fitness->options.wet_earthwork;
    int wet = 0;
    for (int i = 0; i < 4; i++)
        wet += terrain_is_wet(terrain, x + i % 2 * (side - 1), z + i / 2 * (side - 1));
    plot.drowned = wet > fitness->options.wet_corners;
    return plot;
}

static void assert_table_is_right(settle_fitness *fitness, int side) {
    settle_area around = area_grow(fitness->terrain->area, 1);
    EACH_INSTRUCTION_SET (fitness) {
        site_table table;
        assert_true(stl_table_open(&table, fitness, side));
        for (size_t i = 0; i < area_size(around); i += 7) {
            settle_position corner = area_column(around, i);
            settle_plot found = table_plot(&table, corner.x, corner.z),
                        plain = plain_survey(fitness, corner.x, corner.z, side);
            assert_memory_equal(&found, &plain, sizeof plain);
        }
        stl_table_close(&table);
    }
}

TEST(tables_hold_what_a_survey_finds) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        problem made = random_problem(seed);
        assert_table_is_right(made.fitness, made.fitness->options.house_side);
        assert_table_is_right(made.fitness, made.fitness->options.worship_side);
        problem_free(made);
    }
}

TEST(tables_survive_the_roughest_land_and_the_narrowest) {
    for (int width = 20; width <= 140; width += 60) {
        land shape = land_start(width, 70);
        random_stream random = {1};
        for (int i = 0; i < width * 70; i++) shape.height[i] = random_below(&random, 9) ? SETTLE_MIN_Y : 1900;
        problem made = {.terrain = land_finish(&shape)};
        assert_ok(settle_fitness_create(made.terrain, NULL, &made.fitness, &error));
        assert_table_is_right(made.fitness, 17);
        assert_table_is_right(made.fitness, LARGEST_PLOT);
        problem_free(made);
    }
}

static double cost_of(const settle_fitness *fitness, settle_plot *plots, int count, precision wanted) {
    scored_layout layout = {.plots = plots};
    assert_ok(stl_fitness_score(fitness, &layout, 1, count, wanted, NULL, &error));
    return layout.score.cost;
}

TEST(a_cost_has_the_same_bits_on_every_instruction_set_and_in_a_batch) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        problem made = random_problem(seed);
        random_stream random = {seed};
        int count = random_between(&random, 2, MAX_SITES);
        settle_plot plots[LARGEST_BATCH][MAX_SITES];
        scored_layout batch[LARGEST_BATCH];
        double alone[LARGEST_BATCH];
        for (int i = 0; i < LARGEST_BATCH; i++) {
            for (int site = 0; site < count; site++) {
                int x = made.terrain->area.x0 + random_below(&random, 120), z = random_below(&random, 120);
                plots[i][site] = plain_survey(made.fitness, x, z, side_of_site(made.fitness, site));
            }
            batch[i].plots = plots[i];
            alone[i] = cost_of(made.fitness, plots[i], count, QUICK);
        }
        double exact = cost_of(made.fitness, *plots, count, EXACT);
        assert_near(*alone, exact, 0.01);
        EACH_INSTRUCTION_SET (made.fitness) {
            assert_near(cost_of(made.fitness, *plots, count, EXACT), exact, 0);
            assert_ok(stl_fitness_score(made.fitness, batch, LARGEST_BATCH, count, QUICK, NULL, &error));
            for (int i = 0; i < LARGEST_BATCH; i++) assert_near(batch[i].score.cost, alone[i], 0);
        }
        problem_free(made);
    }
}

/* Negative, and at odds with the built-in terms. */
static int32_t spread_out(void *user, const settle_plot *plots, uint32_t count, double *value) {
    *value = -abs(plots[count - 1].z - plots[1].z);
    return pthread_equal(pthread_self(), *(pthread_t *)user);
}

TEST(the_running_cost_of_annealing_is_the_full_evaluation) {
    pthread_t caller = pthread_self();
    int improved = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        problem made = random_problem(seed);
        if (seed % 4 == 3)
            assert_ok(settle_fitness_add_term(made.fitness, "spread", 9, spread_out, &caller, &error));
        settle_search_options options;
        settle_search_options_init(&options, sizeof options);
        options.moves = 0;
        settle_search *search;
        assert_ok(
            settle_search_create(made.fitness, 1 + (uint32_t)seed % 24, seed, &options, &search, &error));
        assert_ok(settle_search_step(search, &error));
        genome *member = &search->parents[search->living - 1];
        assert_true(member->score.valid);
        double first = member->score.cost;
        for (int64_t moves = 1; moves < 3000; moves *= 3) {
            assert_ok(stl_anneal(search, &search->random, member, moves, 0.5, &error));
            settle_site sites[MAX_SITES];
            for (int i = 0; i < search->sites; i++)
                sites[i] = (settle_site){member->plots[i].x, member->plots[i].z};
            double cost, terms[SETTLE_TERM_COUNT + 1];
            assert_ok(
                settle_fitness_evaluate(made.fitness, sites, (uint32_t)search->sites, &cost, terms, &error));
            assert_near(member->score.cost, cost, 0.002);
            assert_near(terms[SETTLE_TERM_OVERLAP] + terms[SETTLE_TERM_BOUNDS] + terms[SETTLE_TERM_WATER], 0,
                        0);
        }
        improved += member->score.cost < first - 1;
        settle_search_free(search);
        problem_free(made);
    }
    assert_in_range(improved, 30, 40);
}

static uint64_t hash_of_village(const problem *made, uint32_t method, uint32_t threads) {
    settle_search_options search;
    settle_search_options_init(&search, sizeof search);
    search.method = method;
    search.threads = threads;
    search.effort = 0.3;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = &(uint64_t){5};
    options.search = &search;
    options.fitness = made->fitness;
    collection got = {0};
    assert_ok(settle_village_generate(made->terrain, &options, collect, &got, NULL, &error));
    assert_true(got.blocks.count > 1000);
    free(got.blocks.items);
    return got.hash;
}

TEST(one_seed_gives_one_village_on_any_thread_count_and_instruction_set) {
    problem made = random_problem(0);
    for (uint32_t method = 0; method < 2; method++) {
        made.fitness->instructions = ISA_BASELINE;
        uint64_t hash = hash_of_village(&made, method, 1);
        EACH_INSTRUCTION_SET (made.fitness)
            assert_int_equal(hash_of_village(&made, method, 2 + 7 * made.fitness->instructions), hash);
    }
    problem_free(made);
}

TEST(a_callers_term_stays_on_the_callers_thread) {
    problem made = random_problem(0);
    pthread_t caller = pthread_self();
    assert_ok(settle_fitness_add_term(made.fitness, "spread", 1, spread_out, &caller, &error));
    assert_int_equal(hash_of_village(&made, SETTLE_SEARCH_MEMETIC, 8),
                     hash_of_village(&made, SETTLE_SEARCH_MEMETIC, 1));
    problem_free(made);
}

TEST(the_portable_logarithm_has_seven_digits) {
    for (int i = 1; i < 4000; i++) {
        double value = pow(1.01, -i), near_one = 1 - value;
        assert_near(portable_log(value), log(value), 1e-7 * fabs(log(value)));
        assert_near(portable_log(near_one), log(near_one), 1e-7 * fabs(log(near_one)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_hold_what_a_survey_finds),
        cmocka_unit_test(tables_survive_the_roughest_land_and_the_narrowest),
        cmocka_unit_test(a_cost_has_the_same_bits_on_every_instruction_set_and_in_a_batch),
        cmocka_unit_test(the_running_cost_of_annealing_is_the_full_evaluation),
        cmocka_unit_test(one_seed_gives_one_village_on_any_thread_count_and_instruction_set),
        cmocka_unit_test(a_callers_term_stays_on_the_callers_thread),
        cmocka_unit_test(the_portable_logarithm_has_seven_digits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
