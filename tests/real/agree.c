/* Compares the cost and its terms with the yardstick's on random layouts: agree NAME.height.png... */
#include <settle/fitness.h>
#include <string.h>

#include "cost.h"

enum { LAYOUTS = 20000 };

static int draw(int least, int most) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return least + (int)((state >> 33) % (uint64_t)(most - least + 1));
}

/* From heaps, which are full of ties and overlaps, to layouts that stray off the terrain. */
static void draw_layout(const Terrain *land, Layout *theirs, settle_site *ours) {
    int spread = 1 << draw(1, 8), x = draw(0, land->width), z = draw(0, land->depth);
    for (int i = 0; i < SITES; i++) {
        ours[i].x = theirs->x[i] = x + draw(-spread, spread);
        ours[i].z = theirs->z[i] = z + draw(-spread, spread);
    }
}

static int agrees(const Terrain *land, const settle_fitness *fitness, double *worst) {
    for (int i = 0; i < LAYOUTS; i++) {
        Layout layout;
        settle_site sites[SITES];
        double theirs[TERMS + 1], ours[TERMS + 1];
        draw_layout(land, &layout, sites);
        theirs[TERMS] = layout_cost(land, &layout, theirs);
        if (settle_fitness_evaluate(fitness, sites, SITES, &ours[TERMS], ours, NULL) != SETTLE_OK) return 0;
        for (int term = 0; term <= TERMS; term++) {
            double gap = fabs(ours[term] - theirs[term]) / fmax(1, theirs[term]);
            if (!(gap < 1e-9))
                return !printf("layout %d, term %d: %.12g, not %.12g\n", i, term, ours[term], theirs[term]);
            *worst = fmax(*worst, gap);
        }
    }
    return 1;
}

int main(int count, char **paths) {
    int passed = 0;
    double worst = 0;
    for (int i = 1; i < count; i++) {
        paths[i][strlen(paths[i]) - strlen(".height.png")] = '\0';
        Terrain land = read_terrain(paths[i]);
        uint8_t *wet = malloc((size_t)land.width * (size_t)land.depth);
        for (int column = 0; column < land.width * land.depth; column++)
            wet[column] = (uint8_t)land.wet[column];
        settle_terrain_input input = {sizeof input, .width = land.width, .depth = land.depth,
                                      .height = land.height, .wet = wet};
        settle_terrain *terrain;
        settle_fitness *fitness = NULL;
        passed += !settle_terrain_create(&input, &terrain, NULL) &&
                  !settle_fitness_create(terrain, NULL, &fitness, NULL) && agrees(&land, fitness, &worst);
        settle_fitness_free(fitness);
        settle_terrain_free(terrain);
        free(wet);
        free(land.height);
        free(land.wet);
    }
    printf("%d of %d terrains agree on %d layouts each, to within %.1g\n", passed, count - 1, LAYOUTS, worst);
    return !passed || passed != count - 1;
}
