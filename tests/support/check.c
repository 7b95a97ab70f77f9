#include "support/check.h"

#include "base/random.h"

settle_error error;

land land_start(int width, int depth) {
    size_t size = (size_t)width * (size_t)depth;
    land shape = {.height = malloc(size * sizeof(int32_t)),
                  .wet = calloc(size, 1),
                  .blocked = calloc(size, 1),
                  .biome = calloc(size, sizeof(uint16_t))};
    for (size_t i = 0; i < size; i++) shape.height[i] = GROUND;
    settle_terrain_input_init(&shape.input, sizeof shape.input);
    shape.input.width = width;
    shape.input.depth = depth;
    shape.input.height = shape.height;
    shape.input.wet = shape.wet;
    shape.input.blocked = shape.blocked;
    return shape;
}

settle_terrain *land_finish(land *shape) {
    settle_terrain *terrain;
    if (shape->input.biome_names) shape->input.biome = shape->biome;
    assert_ok(settle_terrain_create(&shape->input, &terrain, &error));
    free(shape->height);
    free(shape->wet);
    free(shape->blocked);
    free(shape->biome);
    return terrain;
}

settle_terrain *flat_terrain(int side) {
    land shape = land_start(side, side);
    return land_finish(&shape);
}

static int wave(int position, int period) {
    return abs(position % period - period / 2) * 12 / period;
}

land rough_land(int side, uint64_t seed) {
    random_stream random = {seed};
    land shape = land_start(side, side);
    int long_period = random_between(&random, 50, 90), short_period = random_between(&random, 30, 50);
    int cliff = random_below(&random, side), patch_x = random_below(&random, side),
        patch_z = random_below(&random, side);
    for (int z = 0; z < side; z++)
        for (int x = 0; x < side; x++) {
            int height = GROUND - 3 + wave(x + z / 2, long_period) + wave(z + x / 3, short_period) +
                         (x > cliff ? 7 : 0);
            shape.wet[z * side + x] = height < GROUND;
            shape.height[z * side + x] = max_int(height, GROUND);
            shape.blocked[z * side + x] = abs(x - patch_x) < 12 && abs(z - patch_z) < 12;
        }
    return shape;
}

settle_state state_of(const char *text) {
    settle_state state;
    assert_ok(settle_state_parse(text, &state, &error));
    return state;
}

settle_state block_on(settle_canvas *canvas, int x, int y, int z) {
    settle_state state;
    assert_ok(settle_canvas_read(canvas, &(settle_box){{x, y, z}, {x, y, z}}, &state, &error));
    return state;
}

int32_t collect(void *user, const settle_batch *batch) {
    collection *kept = user;
    for (uint32_t i = 0; i < batch->block_count; i++) {
        settle_block block = batch->blocks[i];
        const int32_t numbers[] = {block.position.x, block.position.y, block.position.z};
        for (size_t j = 0; j < LENGTH(numbers); j++) kept->hash = scramble(kept->hash + (uint32_t)numbers[j]);
        for (const char *letter = block.text; *letter; letter++)
            kept->hash = kept->hash * 31 + (uint8_t)*letter;
        block.text = NULL;
        assert_true(PUSH(kept->blocks, block));
    }
    return 1;
}

uint32_t count_seeds(uint32_t usual) {
    const char *effort = getenv("SETTLE_EFFORT");
    return usual * (effort ? (uint32_t)strtoul(effort, NULL, 10) : 1);
}
