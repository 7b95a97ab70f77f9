/* The calls that compare.py times from Python, made from C. Each returns a figure that both sides must agree
 * on, or -1. */
#include <settle/settle.h>

double village(const int32_t *height, int32_t side, uint64_t seed);
double term(const settle_fitness *fitness, const settle_site *sites, uint32_t count, int32_t repeats);
double house(const settle_house_builder *builder, int32_t repeats);
double palette(const settle_palettes *palettes, const char *name, const settle_state *states, int32_t count);

static int32_t count_blocks(void *total, const settle_batch *batch) {
    *(double *)total += batch->block_count;
    return 1;
}

double village(const int32_t *height, int32_t side, uint64_t seed) {
    settle_terrain_input input;
    settle_terrain_input_init(&input, sizeof input);
    input.width = input.depth = side;
    input.height = height;
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = &seed;

    settle_terrain *terrain;
    double blocks = 0;
    settle_status status = settle_terrain_create(&input, &terrain, NULL);
    if (!status) status = settle_village_generate(terrain, &options, count_blocks, &blocks, NULL, NULL);
    settle_terrain_free(terrain);
    return status ? -1 : blocks;
}

double term(const settle_fitness *fitness, const settle_site *sites, uint32_t count, int32_t repeats) {
    double value = 0;
    for (int32_t i = 0; i < repeats; i++)
        if (settle_fitness_evaluate_term(fitness, SETTLE_TERM_EARTHWORK, sites, count, &value, NULL))
            return -1;
    return value;
}

double house(const settle_house_builder *builder, int32_t repeats) {
    settle_building_options options;
    settle_building_options_init(&options, sizeof options);
    settle_building building = {0};
    for (; options.seed < (uint64_t)repeats; options.seed++) {
        settle_canvas *canvas;
        settle_status status = settle_canvas_create(NULL, &canvas, NULL);
        if (!status) status = settle_house_build(builder, &options, canvas, &building, NULL);
        settle_canvas_free(canvas);
        if (status) return -1;
    }
    return building.top.y;
}

double palette(const settle_palettes *palettes, const char *name, const settle_state *states, int32_t count) {
    settle_state converted = 0;
    for (int32_t i = 0; i < count; i++)
        if (settle_palettes_convert(palettes, name, states[i], &converted, NULL)) return -1;
    return converted;
}
