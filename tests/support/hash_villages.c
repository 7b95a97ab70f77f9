/* Prints a hash of all that each of many villages sends to its sink, to compare between platforms. It needs
 * no cmocka, so that it runs as WebAssembly too. */
#include <inttypes.h>
#include <settle/settle.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/noise.h"
#include "base/random.h"

enum { SIDE = 144, SEA_LEVEL = 63, VILLAGES = 16, TOWN = 8, PAIR = 9 };

typedef struct {
    uint64_t hash;
    uint32_t blocks;
} digest;

static void add_text(digest *sum, const char *text) {
    for (; text && *text; text++) sum->hash = sum->hash * 31 + (uint8_t)*text;
    sum->hash = scramble(sum->hash);
}

static void add(digest *sum, settle_position where, const char *text) {
    const int32_t numbers[] = {where.x, where.y, where.z};
    for (size_t i = 0; i < LENGTH(numbers); i++) sum->hash = scramble(sum->hash + (uint32_t)numbers[i]);
    add_text(sum, text);
}

static int32_t add_batch(void *user, const settle_batch *batch) {
    digest *sum = user;
    sum->blocks += batch->block_count;
    for (uint32_t i = 0; i < batch->block_count; i++)
        add(sum, batch->blocks[i].position, batch->blocks[i].text);
    for (uint32_t i = 0; i < batch->entity_count; i++) {
        add(sum, batch->entities[i].position, batch->entities[i].id);
        add_text(sum, batch->entities[i].profession);
    }
    for (uint32_t i = 0; i < batch->sign_count; i++)
        for (int line = 0; line < 4; line++) add(sum, batch->signs[i].position, batch->signs[i].lines[line]);
    for (uint32_t i = 0; i < batch->chest_count; i++)
        for (uint32_t j = 0; j < batch->chests[i].item_count; j++) {
            add(sum, batch->chests[i].position, batch->chests[i].items[j].id);
            sum->hash += batch->chests[i].items[j].count;
        }
    for (uint32_t i = 0; i < batch->book_count; i++)
        for (uint32_t page = 0; page < batch->books[i].page_count; page++)
            add(sum, batch->books[i].position, batch->books[i].pages[page]);
    return 1;
}

static settle_status make_hills(uint64_t seed, const char *biome, settle_terrain **terrain,
                                settle_error *error) {
    static int32_t height[SIDE * SIDE];
    static uint8_t wet[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int ground =
            SEA_LEVEL - 5 + 20 * stl_noise(seed, (settle_position){i % SIDE, 0, i / SIDE}, 32) / NOISE_MAX;
        wet[i] = ground < SEA_LEVEL;
        height[i] = wet[i] ? SEA_LEVEL : ground;
    }
    settle_terrain_input input = {sizeof input,  .x = -70,         .z = 1000000,
                                  .width = SIDE, .depth = SIDE,    .height = height,
                                  .wet = wet,    .biome_count = 1, .biome_names = &biome};
    return settle_terrain_create(&input, terrain, error);
}

/* Two hamlets at opposite sides, and the road between them. */
static settle_status generate_pair(settle_terrain *terrain, settle_village_options options, digest *sum,
                                   settle_error *error) {
    settle_area land;
    settle_terrain_get_area(terrain, &land);
    settle_village *villages[2] = {NULL, NULL};
    settle_canvas *canvas;
    settle_status status = settle_canvas_create(terrain, &canvas, error);
    options.houses = 2;
    for (int i = 0; i < 2 && status == SETTLE_OK; i++) {
        settle_terrain *strip;
        status = make_hills(*options.seed, "plains", &strip, error);
        if (status != SETTLE_OK) break;
        settle_terrain_block_area(strip,
                                  &(settle_area){land.x0 + 50 * !i, land.z0, land.x1 - 50 * i, land.z1});
        status = settle_village_plan(strip, &options, &villages[i], error);
        settle_terrain_free(strip);
        if (status == SETTLE_OK) status = settle_village_build(villages[i], &options, canvas, error);
    }
    if (status == SETTLE_OK) status = settle_road_build(villages[0], villages[1], NULL, canvas, NULL, error);
    if (status == SETTLE_OK) status = settle_canvas_emit(canvas, options.data_version, add_batch, sum, error);
    settle_canvas_free(canvas);
    for (int i = 0; i < 2; i++) settle_village_free(villages[i]);
    return status;
}

int main(void) {
    static const char *const BIOMES[] = {"plains",  "snowy_taiga", "meadow",       "desert",
                                         "savanna", "jungle",      "cherry_grove", "crimson_forest"};
    for (uint64_t seed = 0; seed < VILLAGES; seed++) {
        const char *biome = BIOMES[seed % LENGTH(BIOMES)];
        settle_search_options search;
        settle_search_options_init(&search, sizeof search);
        search.method = seed == VILLAGES - 1 ? SETTLE_SEARCH_CLASSIC : SETTLE_SEARCH_MEMETIC;
        search.threads = 1 + (uint32_t)seed % 3;
        settle_village_options options;
        settle_village_options_init(&options, sizeof options);
        options.seed = &seed;
        options.search = &search;
        if (seed == TOWN) options.houses = 36;

        settle_error error;
        settle_terrain *terrain;
        digest sum = {0};
        if (make_hills(seed, biome, &terrain, &error) != SETTLE_OK ||
            (seed == PAIR
                 ? generate_pair(terrain, options, &sum, &error)
                 : settle_village_generate(terrain, &options, add_batch, &sum, NULL, &error)) != SETTLE_OK) {
            fprintf(stderr, "seed %" PRIu64 ": %s\n", seed, error.message);
            return 1;
        }
        settle_terrain_free(terrain);
        printf("seed %" PRIu64 " %s: %" PRIu32 " blocks, %016" PRIx64 "\n", seed, biome, sum.blocks,
               sum.hash);
    }
    return 0;
}
