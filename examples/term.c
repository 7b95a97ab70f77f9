/* One fitness term alone: the earthwork of a house as it moves up a hill that grows steeper. */
#include <settle/fitness.h>
#include <stdio.h>

enum { SIDE = 100 };

int main(void) {
    static int32_t height[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) height[i] = 64 + (i % SIDE) * (i % SIDE) / 300;

    settle_terrain_input input;
    settle_terrain_input_init(&input, sizeof input);
    input.width = input.depth = SIDE;
    input.height = height;

    settle_error error;
    settle_terrain *terrain;
    settle_fitness *fitness = NULL;
    settle_status status = settle_terrain_create(&input, &terrain, &error);
    if (status == SETTLE_OK) status = settle_fitness_create(terrain, NULL, &fitness, &error);
    for (int x = 0; status == SETTLE_OK && x <= 90; x += 30) {
        const settle_site sites[] = {{0, 0}, {x, 40}}; /* The worship place, then the house. */
        double blocks;
        status = settle_fitness_evaluate_term(fitness, SETTLE_TERM_EARTHWORK, sites, 2, &blocks, &error);
        if (status == SETTLE_OK) printf("at x %d, earthwork is %.0f blocks\n", x, blocks);
    }
    if (status != SETTLE_OK) fprintf(stderr, "%s\n", error.message);
    settle_fitness_free(fitness);
    settle_terrain_free(terrain);
    return status != SETTLE_OK;
}
