/* The generator as a WebAssembly module, with one call in and two out. village.js is the other side. */
#include <settle/settle.h>

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name))) name
#define FOR_HOST(name) __attribute__((export_name(#name))) name

void FROM_HOST(put_block)(int32_t x, int32_t y, int32_t z, const char *text);
void FROM_HOST(report_failure)(const char *message);
void FOR_HOST(generate)(const int32_t *height, int32_t width, int32_t depth, uint64_t seed);

static int32_t pass_blocks(void *user, const settle_batch *batch) {
    (void)user;
    for (uint32_t i = 0; i < batch->block_count; i++) {
        const settle_block *block = &batch->blocks[i];
        put_block(block->position.x, block->position.y, block->position.z, block->text);
    }
    return 1;
}

void generate(const int32_t *height, int32_t width, int32_t depth, uint64_t seed) {
    settle_terrain_input input;
    settle_terrain_input_init(&input, sizeof input);
    input.width = width;
    input.depth = depth;
    input.height = height;

    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.seed = &seed;

    settle_error error;
    settle_terrain *terrain;
    settle_status status = settle_terrain_create(&input, &terrain, &error);
    if (status == SETTLE_OK)
        status = settle_village_generate(terrain, &options, pass_blocks, NULL, NULL, &error);
    if (status != SETTLE_OK) report_failure(error.message);
    settle_terrain_free(terrain);
}
