#include "support/landscape.h"

#include "base/noise.h"
#include "base/random.h"

enum { GROVE = 6, SEA = 62 };

const settle_box LAND_BOX = {{0, LAND_BOTTOM, 0}, {LAND_SIDE - 1, LAND_TOP, LAND_SIDE - 1}};

landscape *landscape_start(void) {
    landscape *world = calloc(1, sizeof *world);
    world->shape = land_start(LAND_SIDE, LAND_SIDE);
    world->blocks = calloc(box_size(&LAND_BOX), sizeof *world->blocks);
    world->trees = calloc(box_size(&LAND_BOX), sizeof *world->trees);
    return world;
}

void landscape_column(landscape *world, int x, int z, int ground, int water) {
    world->shape.height[z * LAND_SIDE + x] = max_int(ground, water);
    world->shape.wet[z * LAND_SIDE + x] = water > ground;
    for (int y = LAND_BOTTOM; y <= LAND_TOP; y++)
        world->blocks[land_index(at(x, y, z))] = y > ground        ? (y <= water ? BLOCK_WATER : BLOCK_AIR)
                                                 : y < ground - 2  ? BLOCK_STONE
                                                 : water >= ground ? BLOCK_SAND
                                                 : y < ground      ? BLOCK_DIRT
                                                                   : BLOCK_GRASS_BLOCK;
}

static int32_t read_blocks(void *user, const settle_box *box, settle_state *states) {
    const landscape *world = user;
    EACH_BLOCK(where, *box) {
        if (area_holds(box_area(&LAND_BOX), where.x, where.z))
            *states = where.y > LAND_TOP      ? BLOCK_AIR
                      : where.y < LAND_BOTTOM ? BLOCK_BEDROCK
                                              : world->blocks[land_index(where)];
        states++;
    }
    return 1;
}

void landscape_finish(landscape *world, const char *biome) {
    world->shape.input.biome_names = &biome;
    world->shape.input.biome_count = 1;
    world->shape.input.source = read_blocks;
    world->shape.input.source_user = world;
    world->terrain = land_finish(&world->shape);
}

static int wave(uint64_t seed, int x, int z, int size, int height) {
    return stl_noise(seed, at(x, 0, z), size) * height / NOISE_MAX;
}

/* Two winding lines across the land. */
static int distance_from_a_course(uint64_t seed, int x, int z) {
    return min_int(abs(x - 28 - wave(seed + 1, 0, z, 24, 20)), abs(z - 48 - wave(seed + 2, x, 0, 24, 20)));
}

static void raise_column(landscape *world, land_kind kind, uint64_t seed, int x, int z) {
    int ground = SEA + 1 + wave(seed, x, z, 24, 9), course = distance_from_a_course(seed, x, z);
    if (kind == LAND_CLIFFS) ground += wave(seed + 3, x, z, 20, 5) * 7;
    if (kind == LAND_RIVERS) ground = min_int(ground, SEA - 4 + max_int(course - 2, 0) * 2);
    if (kind == LAND_RAVINES && course < 3) ground = LAND_BOTTOM + 4 + course;
    if (kind == LAND_LAKES) ground = SEA - 4 + wave(seed, x, z, 14, 9);
    landscape_column(world, x, z, ground, kind == LAND_RIVERS || kind == LAND_LAKES ? SEA : LAND_BOTTOM - 1);
    for (int depth = 1; kind == LAND_CAVES && depth < 9 && x % 26 && z % 26; depth++)
        if (stl_noise(seed + 4, at(x, 0, z), 7) > 110 + 6 * depth)
            world->blocks[land_index(at(x, ground - depth, z))] = BLOCK_AIR;
}

static void grow(landscape *world, settle_position where, settle_state state) {
    if (world->blocks[land_index(where)] != BLOCK_AIR) return;
    world->blocks[land_index(where)] = state;
    world->trees[land_index(where)] = (uint16_t)world->tree_count;
}

/* A jungle tree with cocoa, a vine and snow; a giant mushroom; or a stalk of bamboo. */
static void plant(landscape *world, settle_position root, random_stream *random) {
    int kind = random_below(random, 8), height = random_between(random, 5, 12);
    settle_position top = advance(root, UP, height);
    world->tree_count++;
    for (int y = 1; y <= height; y++)
        grow(world, advance(root, UP, y),
             kind == 0   ? BLOCK_BAMBOO
             : kind == 1 ? BLOCK_MUSHROOM_STEM
                         : BLOCK_JUNGLE_LOG);
    settle_box crown = {at(top.x - 2, top.y + (kind == 1), top.z - 2), at(top.x + 2, top.y + 1, top.z + 2)};
    if (kind == 0) return;
    EACH_BLOCK(where, crown) {
        int distance = abs(where.x - top.x) + abs(where.y - top.y) + abs(where.z - top.z);
        grow(world, where,
             kind == 1 ? BLOCK_BROWN_MUSHROOM_BLOCK
                       : stl_state_with(BLOCK_JUNGLE_LEAVES, PROPERTY_DISTANCE, (value_id)distance));
    }
    if (kind == 1) return;
    grow(world, advance(top, UP, 2), BLOCK_SNOW);
    grow(world, at(top.x - 1, top.y - 1, top.z), facing(BLOCK_COCOA, EAST));
    grow(world, at(top.x + 1, top.y - 1, top.z), stl_state_with(BLOCK_VINE, PROPERTY_WEST, VALUE_TRUE));
}

landscape *landscape_generate(land_kind kind, uint64_t seed, const char *biome) {
    landscape *world = landscape_start();
    for (int z = 0; z < LAND_SIDE; z++)
        for (int x = 0; x < LAND_SIDE; x++) raise_column(world, kind, seed, x, z);
    random_stream random = {seed};
    for (int z = 3; kind == LAND_FOREST && z + GROVE < LAND_SIDE; z += GROVE)
        for (int x = 3; x + GROVE < LAND_SIDE; x += GROVE)
            plant(world, at(x, world->shape.height[z * LAND_SIDE + x], z), &random);
    landscape_finish(world, biome);
    return world;
}

void landscape_free(landscape *world) {
    settle_terrain_free(world->terrain);
    free(world->blocks);
    free(world->trees);
    free(world);
}
