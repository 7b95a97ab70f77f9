/* Times the library's calls on generated terrain. */
#include <stdio.h>
#include <time.h>

#include "support/check.h"

static settle_terrain *terrain;
static settle_fitness *fitness;
static settle_palettes *palettes;
static settle_house_builder *house;
static settle_worship_builder *worship;
static settle_site sites[12];
static uint32_t houses;

static void one_term(uint64_t round) {
    double value;
    assert_ok(settle_fitness_evaluate_term(fitness, (uint32_t)round % SETTLE_TERM_COUNT, sites, LENGTH(sites),
                                           &value, &error));
}

static void whole_cost(uint64_t round) {
    double cost;
    sites[0].x = (int32_t)(round % 64);
    assert_ok(settle_fitness_evaluate(fitness, sites, LENGTH(sites), &cost, NULL, &error));
}

static void palette_lookup(uint64_t round) {
    settle_state state;
    const char *palette = settle_palettes_find(palettes, round % 2 ? "minecraft:savanna" : "minecraft:taiga");
    assert_ok(settle_palettes_convert(palettes, palette, BLOCK_OAK_STAIRS, &state, &error));
}

static void one_building(uint64_t round) {
    settle_building_options options = {sizeof options, .seed = round, .palettes = palettes};
    settle_canvas *canvas;
    assert_ok(settle_canvas_create(NULL, &canvas, &error));
    assert_ok(houses ? settle_house_build(house, &options, canvas, NULL, &error)
                     : settle_worship_build(worship, &options, canvas, NULL, &error));
    settle_canvas_free(canvas);
}

static int32_t discard(void *user, const settle_batch *batch) {
    (void)user;
    return batch->block_count > 0;
}

static void whole_village(uint64_t round) {
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = &round;
    options.houses = houses;
    assert_ok(settle_village_generate(terrain, &options, discard, NULL, NULL, &error));
}

static void measure(const char *name, void (*call)(uint64_t)) {
    clock_t start = clock();
    uint64_t done = 0;
    for (uint64_t rounds = 1; clock() - start < CLOCKS_PER_SEC / 2; rounds *= 2)
        while (done < rounds) call(done++);
    printf("| %s | %.3g ms |\n", name, (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC / (double)done);
}

static void measure_village(int side, uint32_t house_count) {
    char name[64];
    snprintf(name, sizeof name, "A village of %u houses on %d by %d", house_count, side, side);
    land shape = rough_land(side, 1);
    terrain = land_finish(&shape);
    houses = house_count;
    measure(name, whole_village);
    settle_terrain_free(terrain);
}

int main(void) {
    land shape = rough_land(256, 1);
    terrain = land_finish(&shape);
    for (int i = 0; i < (int)LENGTH(sites); i++) sites[i] = (settle_site){20 + i % 4 * 21, 20 + i / 4 * 23};
    assert_ok(settle_fitness_create(terrain, NULL, &fitness, &error));
    assert_ok(settle_palettes_create(&palettes, &error));
    assert_ok(settle_house_builder_create(&house, &error));
    assert_ok(settle_worship_builder_create(&worship, &error));
    puts("| Call | CPU time |\n|---|---|");
    measure("A palette lookup", palette_lookup);
    measure("One term of 12 sites", one_term);
    measure("The whole cost of 12 sites", whole_cost);
    measure("A worship place", one_building);
    houses = 1;
    measure("A house", one_building);
    settle_worship_builder_free(worship);
    settle_house_builder_free(house);
    settle_palettes_free(palettes);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);

    measure_village(128, 11);
    measure_village(1024, 11);
    measure_village(8192, 11);
    measure_village(1024, 100);
    return 0;
}
