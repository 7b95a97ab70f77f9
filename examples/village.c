/* A village on terrain of your own, into a callback: here, as commands for the game. */
#include <settle/settle.h>
#include <stdio.h>

enum { SIDE = 128 };

static int32_t print_blocks(void *user, const settle_batch *batch) {
    for (uint32_t i = 0; i < batch->block_count; i++) {
        const settle_block *block = &batch->blocks[i];
        fprintf(user, "setblock %d %d %d %s\n", block->position.x, block->position.y, block->position.z,
                block->text);
    }
    return !ferror(user); /* Zero stops the work. */
}

int main(void) {
    static int32_t height[SIDE * SIDE];
    for (int z = 0; z < SIDE; z++)
        for (int x = 0; x < SIDE; x++) height[z * SIDE + x] = 64 + (x + z) / 24;

    settle_terrain_input input;
    settle_terrain_input_init(&input, sizeof input);
    input.width = input.depth = SIDE;
    input.height = height;

    settle_error error;
    settle_terrain *terrain;
    settle_status status = settle_terrain_create(&input, &terrain, &error);
    if (status == SETTLE_OK)
        status = settle_village_generate(terrain, NULL, print_blocks, stdout, NULL, &error);
    if (status != SETTLE_OK) fprintf(stderr, "%s\n", error.message);
    settle_terrain_free(terrain);
    return status != SETTLE_OK;
}
