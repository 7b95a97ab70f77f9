/* Towns: their cost, their search, and what is built. */
#include "canvas/canvas.h"
#include "search/town.h"
#include "support/scene.h"

typedef struct {
    settle_terrain *terrain;
    settle_fitness *fitness;
} problem;

static problem problem_on(land shape, int neighbours) {
    problem made = {.terrain = land_finish(&shape)};
    settle_fitness_options options;
    settle_fitness_options_init(&options, sizeof options);
    options.lof_neighbours = neighbours;
    assert_ok(settle_fitness_create(made.terrain, &options, &made.fitness, &error));
    return made;
}

static void problem_free(problem made) {
    settle_fitness_free(made.fitness);
    settle_terrain_free(made.terrain);
}

static double distance(const settle_plot *a, const settle_plot *b) {
    double dx = a->x - b->x + (a->side - b->side) / 2.0, dz = a->z - b->z + (a->side - b->side) / 2.0;
    return sqrt(dx * dx + dz * dz);
}

/* This and the next are straight from the definitions. */
static double plain_lof(const settle_plot *plots, int count, int k) {
    static int near[MAX_SITES][MAX_LOF_NEIGHBOURS];
    static double reach[MAX_SITES];
    for (int i = 0; i < count; i++) {
        bool is_taken[MAX_SITES] = {false};
        is_taken[i] = true;
        for (int rank = 0; rank < k; rank++) {
            int best = -1;
            for (int j = 0; j < count; j++)
                if (!is_taken[j] &&
                    (best < 0 || distance(&plots[i], &plots[j]) < distance(&plots[i], &plots[best])))
                    best = j;
            is_taken[near[i][rank] = best] = true;
        }
    }
    for (int i = 0; i < count; i++) {
        double sum = 0;
        for (const int *j = near[i]; j < near[i] + k; j++)
            sum += fmax(distance(&plots[i], &plots[*j]), distance(&plots[*j], &plots[near[*j][k - 1]]));
        reach[i] = fmax(sum / k, 1);
    }
    double excess = 0;
    for (int i = 0; i < count; i++) {
        double factor = 0;
        for (int rank = 0; rank < k; rank++) factor += reach[i] / reach[near[i][rank]] / k;
        excess += fmax(factor - 1.1, 0);
    }
    return excess;
}

static void plain_terms(const settle_plot *plots, int count, int k, double *terms) {
    double east = 0, south = 0;
    unsigned wedges = 0;
    for (const settle_plot *a = plots; a < plots + count; a++) {
        terms[SETTLE_TERM_EARTHWORK] += a->earthwork;
        terms[SETTLE_TERM_BOUNDS] += a->outside;
        terms[SETTLE_TERM_WATER] += a->drowned;
        for (const settle_plot *b = plots; b < a; b++) {
            double climb = a->outside || b->outside ? 0 : 3 * (a->level - b->level);
            terms[SETTLE_TERM_OVERLAP] += plots_overlap(a, b, 3);
            terms[SETTLE_TERM_CLUSTERING] +=
                (pow(distance(a, b), 2) + climb * climb) * 2 / (count * (count - 1));
        }
        if (a == plots) continue;
        double dx = a->x - plots->x - 3.5, dz = a->z - plots->z - 3.5;
        terms[SETTLE_TERM_HIERARCHY] += !a->outside && !plots->outside && a->level > plots->level;
        terms[SETTLE_TERM_PROXIMITY] += fmax(24 - distance(a, plots), 0);
        wedges |= 1U << (int)floor(atan2(dz, dx) / atan(1) + 8 + 1e-12) % 8;
        east += dx, south += dz;
    }
    terms[SETTLE_TERM_OCTANT] = 8 - __builtin_popcount(wedges);
    terms[SETTLE_TERM_CENTROID] = hypot(east, south) / (count - 1);
    terms[SETTLE_TERM_LOF] = plain_lof(plots, count, k);
}

/* Heaped, on a grid with many ties, spread out, or with a few sites a world away. */
static settle_site random_site(random_stream *random, uint64_t seed) {
    int span = seed % 4 == 0                                ? 4
               : seed % 4 == 1                              ? 20
               : seed % 4 == 3 && !random_below(random, 30) ? 20000000
                                                            : 1200;
    int x = random_below(random, span), z = random_below(random, span), pitch = span == 20 ? 13 : 1;
    return (settle_site){x * pitch - 20, z * pitch - 20};
}

TEST(all_ten_terms_are_as_defined) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        random_stream random = {seed};
        int k = 1 + (int)seed / 3,
            count = seed == 6 ? MAX_SITES : random_between(&random, VILLAGE_SITES - 1, 200);
        problem made = problem_on(rough_land(200, seed), k);
        static settle_site sites[MAX_SITES];
        static settle_plot plots[MAX_SITES];
        for (int i = 0; i < count; i++) sites[i] = random_site(&random, seed);
        double cost, terms[SETTLE_TERM_COUNT], plain[SETTLE_TERM_COUNT] = {0};
        assert_ok(settle_fitness_evaluate(made.fitness, sites, (uint32_t)count, &cost, terms, &error));
        assert_ok(stl_fitness_survey(made.fitness, sites, (uint32_t)count, plots, &error));
        plain_terms(plots, count, k, plain);
        for (int term = 0; term < SETTLE_TERM_COUNT; term++)
            assert_near(terms[term], plain[term], 1e-9 * (1 + plain[term]));
        problem_free(made);
    }
}

TEST(lof_keeps_up_with_each_move) {
    static crowd sites;
    for (uint64_t seed = 0; seed < 8; seed++) {
        enum { COUNT = 90 };
        problem made = problem_on(land_start(1, 1), 1 + (int)seed);
        random_stream random = {seed};
        settle_plot plots[COUNT];
        for (int move = -COUNT; move < 150; move++) {
            int site = move < 0 ? move + COUNT : random_between(&random, 1, COUNT - 1);
            settle_site corner = random_site(&random, seed);
            plots[site] = (settle_plot){corner.x, corner.z, .side = side_of_site(made.fitness, site)};
            if (move == -1) stl_crowd_start(&sites, &made.fitness->options, plots, COUNT);
            if (move == -1) stl_crowd_measure(&sites);
            if (move < 0) continue;
            stl_crowd_move(&sites, site, &plots[site]);
            double plain = plain_lof(plots, COUNT, 1 + (int)seed);
            assert_near(sites.excess, plain, 1e-7 * (1 + plain));
        }
        problem_free(made);
    }
}

static settle_search *search_town(const problem *made, uint32_t houses, uint64_t seed, uint32_t threads,
                                  uint64_t moves) {
    settle_search_options options;
    settle_search_options_init(&options, sizeof options);
    options.threads = threads;
    options.moves = moves;
    settle_search *search;
    assert_ok(settle_search_create(made->fitness, houses, seed, &options, &search, &error));
    assert_ok(settle_search_run(search, NULL, NULL, &error));
    return search;
}

static int32_t lean_west(void *user, const settle_plot *plots, uint32_t count, double *value) {
    (void)user;
    *value = -1e5;
    for (uint32_t i = 1; i < count; i++) *value += plots[i].x - plots->x;
    return 1;
}

TEST(annealing_lowers_the_cost_that_a_full_evaluation_finds) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        problem made = problem_on(rough_land(260, seed), 3);
        if (seed % 2) assert_ok(settle_fitness_add_term(made.fitness, "west", 1, lean_west, NULL, &error));
        settle_search *search = search_town(&made, 50, seed, 1, 0);
        genome *member = search->parents;
        const town_lots *lots = search->towns;
        while (lots->worship.x != member->plots->x || lots->worship.z != member->plots->z) lots++;
        double first = member->score.cost;
        assert_ok(stl_anneal_town(search, lots, &search->random, member, 8000, 0.01, &error));
        double running = member->score.cost;
        assert_ok(search_score(search, member, &error));
        assert_true(member->score.valid && running < first - 1);
        assert_near(running, member->score.cost, 1e-6);
        settle_search_free(search);
        problem_free(made);
    }
}

TEST(threads_do_not_change_a_town) {
    problem made = problem_on(rough_land(300, 2), 3);
    settle_site sites[2][81];
    for (uint32_t i = 0; i < 2; i++) {
        settle_search *search = search_town(&made, 80, 9, 1 + 6 * i, 600);
        assert_ok(settle_search_get_best(search, sites[i], NULL, &error));
        settle_search_free(search);
    }
    assert_memory_equal(sites[0], sites[1], sizeof *sites);
    problem_free(made);
}

TEST(a_cramped_town_does_without_streets_until_there_is_no_room) {
    static const struct {
        int width, depth;
        uint32_t houses;
        settle_status status;
    } CASES[] = {{1000, 20, 60, SETTLE_OK},        {150, 150, 70, SETTLE_OK},
                 {127, 127, 88, SETTLE_OK},        {127, 127, 100, SETTLE_ERROR_NO_ROOM},
                 {8, 8, 40, SETTLE_ERROR_NO_ROOM}, {450, 450, SETTLE_MAX_HOUSES, SETTLE_OK}};
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        problem made = problem_on(land_start(CASES[i].width, CASES[i].depth), 3);
        settle_search *search = search_town(&made, CASES[i].houses, 1, 1, 60);
        assert_int_equal(settle_search_get_place(search, 0, NULL, NULL, &error), CASES[i].status);
        settle_search_free(search);
        problem_free(made);
    }
}

TEST(a_town_does_not_spill_over_blocked_land) {
    for (uint32_t houses = 60; houses <= 130; houses += 70) {
        land shape = land_start(270, 130);
        for (int i = 0; i < 270 * 130; i++) shape.blocked[i] = i % 270 == 135;
        problem made = problem_on(shape, 3);
        settle_search *search = search_town(&made, houses, 1, 1, 60);
        settle_place place;
        assert_int_equal(settle_search_get_place(search, 0, NULL, &place, &error),
                         houses == 60 ? SETTLE_OK : SETTLE_ERROR_NO_ROOM);
        assert_true(houses > 60 || place.area.x1 < 145 || place.area.x0 > 125);
        settle_search_free(search);
        problem_free(made);
    }
}

typedef struct {
    settle_terrain *terrain;
    settle_village *village;
    settle_canvas *canvas;
    settle_position centre;
    uint32_t houses;
} town;

static town build_town(land shape, uint32_t houses, int house_side, uint64_t seed) {
    town made = {land_finish(&shape), .houses = houses};
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = &seed;
    options.houses = houses;
    settle_fitness_options figures;
    settle_fitness_options_init(&figures, sizeof figures);
    figures.house_side = house_side;
    settle_fitness *fitness;
    assert_ok(settle_fitness_create(made.terrain, &figures, &fitness, &error));
    options.fitness = fitness;
    assert_ok(settle_village_plan(made.terrain, &options, &made.village, &error));
    settle_fitness_free(fitness);
    assert_ok(settle_canvas_create(made.terrain, &made.canvas, &error));
    assert_ok(settle_village_build(made.village, &options, made.canvas, &error));
    made.centre = settle_village_get_building(made.village, 0)->top;
    return made;
}

static void town_free(town made) {
    settle_canvas_free(made.canvas);
    settle_village_free(made.village);
    settle_terrain_free(made.terrain);
}

static double from_centre(const town *made, settle_position where) {
    return hypot(where.x - made->centre.x, where.z - made->centre.z);
}

/* Gives the number of such houses, and their mean distance. NULL stands for any trade. */
static int count_trade(const town *made, const char *trade, double *mean) {
    int count = 0;
    double sum = 0;
    for (uint32_t i = 1; i <= made->houses; i++) {
        const settle_building *house = settle_village_get_building(made->village, i);
        if (trade && strcmp(trade, house->trade) != 0) continue;
        count++;
        sum += from_centre(made, house->door);
    }
    *mean = sum / count;
    return count;
}

static bool is_cobbled(const town *made, settle_position where) {
    settle_state state = block_on(made->canvas, where.x, GROUND, where.z);
    return state == BLOCK_COBBLESTONE || state == BLOCK_GRAVEL;
}

/* Those that cross a square ring around the centre, and are five columns wide there. */
static int count_main_streets(const town *made, int radius) {
    int count = 0;
    for (direction side = NORTH; side <= WEST; side++)
        for (int along = -radius, width = 0; along < radius; along++) {
            width = is_cobbled(made, advance(advance(made->centre, side, radius), turn(side, 1), along))
                        ? width + 1
                        : 0;
            count += width == 5;
        }
    return count;
}

TEST(a_town_has_main_streets_wells_trades_and_fields_at_its_edge) {
    town made = build_town(land_start(380, 380), 150, 10, 3);
    double houses, farmers, librarians, fields = 0;
    count_trade(&made, NULL, &houses);
    assert_in_range(count_trade(&made, "farmer", &farmers), 30, 45);
    assert_in_range(count_trade(&made, "librarian", &librarians), 5, 12);
    assert_true(librarians < houses * 0.6 && farmers > houses * 1.15);
    assert_true(count_main_streets(&made, 70) >= 4);
    assert_int_equal(settle_village_count_crowded(made.village), 0);
    int wells = 0, wheat = 0;
    for (const canvas_edit *edit = made.canvas->edits.items;
         edit < made.canvas->edits.items + made.canvas->edits.count; edit++) {
        wells +=
            *edit->now == BLOCK_WATER &&
            id_of(stl_canvas_get(made.canvas, advance(edit->position, UP, 3))) == id_of(state_of("chain"));
        if (id_of(*edit->now) == BLOCK_WHEAT) wheat++, fields += from_centre(&made, edit->position);
    }
    assert_in_range(wells, 3, 10);
    assert_true(wheat > 500 && fields / wheat > houses * 1.4);
    town_free(made);
}

TEST(houses_on_larger_plots_still_have_their_streets) {
    town made = build_town(land_start(300, 300), 50, 17, 1);
    assert_true(count_main_streets(&made, 50) >= 3);
    town_free(made);
}

TEST(a_cramped_town_counts_its_houses_off_the_streets) {
    town made = build_town(land_start(110, 110), 50, 10, 1);
    assert_in_range(settle_village_count_crowded(made.village), 11, 50);
    town_free(made);
}

TEST(every_door_of_a_town_is_reached_without_a_jump) {
    for (uint64_t seed = 0; seed < count_seeds(3); seed++) {
        town made = build_town(rough_land(240, seed), 32 + (uint32_t)seed % 3 * 14, 10, seed);
        settle_box box;
        assert_ok(settle_canvas_get_bounds(made.canvas, &box, &error));
        scene view = scene_read(made.canvas, box);
        scene_walk_from(&view, settle_village_get_building(made.village, 0)->door);
        for (uint32_t i = 1; i <= made.houses; i++) {
            settle_position door = settle_village_get_building(made.village, i)->door;
            assert_at(is_marked(&view, door, MARK_WALKED), &view, door);
        }
        scene_free(&view);
        town_free(made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_ten_terms_are_as_defined),
        cmocka_unit_test(lof_keeps_up_with_each_move),
        cmocka_unit_test(annealing_lowers_the_cost_that_a_full_evaluation_finds),
        cmocka_unit_test(threads_do_not_change_a_town),
        cmocka_unit_test(a_cramped_town_does_without_streets_until_there_is_no_room),
        cmocka_unit_test(a_town_does_not_spill_over_blocked_land),
        cmocka_unit_test(a_town_has_main_streets_wells_trades_and_fields_at_its_edge),
        cmocka_unit_test(houses_on_larger_plots_still_have_their_streets),
        cmocka_unit_test(a_cramped_town_counts_its_houses_off_the_streets),
        cmocka_unit_test(every_door_of_a_town_is_reached_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
