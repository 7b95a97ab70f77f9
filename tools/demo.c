/* The built-in terrain. Every block follows from its position, so nothing is stored. */
#include <stdlib.h>

#include "failure.h"
#include "land.h"

enum { SIDE = 144, LAKE_LEVEL = 64, GROVE = 7, CROWN = 2 };
enum { AIR, STONE, DIRT, GRASS, SAND, WATER, TUFT, POPPY, LOG, LEAF, MATERIALS = LEAF + 6 };

static const char *const NAMES[MATERIALS] = {
    "air",
    "stone",
    "dirt",
    "grass_block",
    "sand",
    "water",
    "short_grass",
    "poppy",
    "oak_log",
    "oak_leaves[distance=1]",
    "oak_leaves[distance=2]",
    "oak_leaves[distance=3]",
    "oak_leaves[distance=4]",
    "oak_leaves[distance=5]",
    "oak_leaves[distance=6]",
};

static unsigned dice(int x, int z, unsigned salt) {
    unsigned value = (unsigned)x * 0x9e3779b1U ^ (unsigned)z * 0x85ebca77U ^ salt * 0xc2b2ae3dU;
    value = (value ^ value >> 15) * 0x2c1b3c6dU;
    return (value ^ value >> 13) * 0x297a2d39U >> 16;
}

/* Smooth, and from 0 to 1. */
static double noise(int x, int z, int scale, unsigned salt) {
    double sum = 0, u = (double)(x % scale) / scale, v = (double)(z % scale) / scale;
    u = u * u * (3 - 2 * u);
    v = v * v * (3 - 2 * v);
    for (int corner = 0; corner < 4; corner++)
        sum += dice(x / scale + corner % 2, z / scale + corner / 2, salt) * (corner % 2 ? u : 1 - u) *
               (corner / 2 ? v : 1 - v);
    return sum / 0x10000;
}

static int ground_at(int x, int z) {
    double dx = x - 0.72 * SIDE, dz = z - 0.74 * SIDE, lake = 1 / (1 + (dx * dx + dz * dz) / 420);
    double inland = 1 - (double)(x + z) / (2 * SIDE);
    return (int)(LAKE_LEVEL + 1 + 5 * noise(x, z, 40, 1) + 1.6 * noise(x, z, 13, 2) +
                 22 * inland * inland * inland * inland - 9 * lake);
}

/* One tree at most to a grove, with its crown inside the grove. Returns AIR for a place that it does not
 * fill. */
static int tree_at(int x, int y, int z) {
    int grove_x = x / GROVE, grove_z = z / GROVE, freedom = GROVE - 2 * CROWN;
    int trunk_x = grove_x * GROVE + CROWN + (int)dice(grove_x, grove_z, 3) % freedom;
    int trunk_z = grove_z * GROVE + CROWN + (int)dice(grove_x, grove_z, 4) % freedom;
    int dx = abs(x - trunk_x), dz = abs(z - trunk_z);
    if (dx > CROWN || dz > CROWN || dx + dz > CROWN + 1) return AIR;
    if (dice(grove_x, grove_z, 5) > 0xe000 * noise(trunk_x, trunk_z, 30, 6) - 0x2800) return AIR;
    int root = ground_at(trunk_x, trunk_z), top = root + 5 + (int)dice(grove_x, grove_z, 7) % 2;
    if (root <= LAKE_LEVEL || y > top + 1) return AIR;
    if (y <= top && !dx && !dz) return LOG;
    if (y < top - 2 || (y >= top && (dx > 1 || dz > 1 || dx + dz > 2 - (y - top)))) return AIR;
    return LEAF + dx + dz + (y > top) - 1;
}

static int material_at(int x, int y, int z, int ground) {
    if (y <= ground) return y < ground - 3 ? STONE : ground <= LAKE_LEVEL ? SAND : y < ground ? DIRT : GRASS;
    if (y <= LAKE_LEVEL) return WATER;
    int tree = y < ground + 10 ? tree_at(x, y, z) : AIR;
    if (tree != AIR || y > ground + 1 || ground <= LAKE_LEVEL) return tree;
    return dice(x, z, 8) < 700 ? POPPY : dice(x, z, 8) < 5000 ? TUFT : AIR;
}

/* The command makes one demo, and its source outlives the call that makes the terrain. */
static settle_state materials[MATERIALS];

/* The land takes the biome's palette, like the village. Only grass bears plants. */
static settle_status choose_materials(const settle_palettes *palettes, const char *biome,
                                      settle_error *error) {
    bool is_grassy = true;
    for (int i = 0; i < MATERIALS; i++) {
        settle_state plain;
        TRY(settle_state_parse(NAMES[i >= TUFT && !is_grassy ? AIR : i], &plain, error));
        TRY(settle_palettes_convert(palettes, settle_palettes_find(palettes, biome), plain, &materials[i],
                                    error));
        is_grassy &= i != GRASS || materials[i] == plain;
    }
    if (!is_grassy) materials[SAND] = materials[GRASS];
    return SETTLE_OK;
}

static int32_t read_blocks(void *user, const settle_box *box, settle_state *states) {
    (void)user;
    int width = box->max.x - box->min.x + 1, depth = box->max.z - box->min.z + 1;
    for (int z = box->min.z; z <= box->max.z; z++)
        for (int x = box->min.x; x <= box->max.x; x++) {
            if (x < 0 || z < 0 || x >= SIDE || z >= SIDE) continue;
            for (int y = box->min.y, ground = ground_at(x, z); y <= box->max.y; y++)
                states[((y - box->min.y) * depth + z - box->min.z) * width + x - box->min.x] =
                    materials[material_at(x, y, z, ground)];
        }
    return 1;
}

settle_status demo_terrain_create(const arguments *given, settle_terrain **terrain, settle_error *error) {
    const char *biome = given->biome ? given->biome : "minecraft:plains";
    settle_palettes *palettes;
    TRY(settle_palettes_create(&palettes, error));
    settle_status status = choose_materials(palettes, biome, error);
    settle_palettes_free(palettes);
    TRY(status);
    struct {
        int32_t height[SIDE * SIDE];
        uint8_t wet[SIDE * SIDE], blocked[SIDE * SIDE];
    } *land = malloc(sizeof *land);
    if (!land) return FAIL_MEMORY(error);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, z = i / SIDE, ground = ground_at(x, z);
        const settle_area *area = &given->area;
        land->wet[i] = ground < LAKE_LEVEL;
        land->height[i] = land->wet[i] ? LAKE_LEVEL : ground;
        land->blocked[i] = given->has_area && (x < area->x0 || x > area->x1 || z < area->z0 || z > area->z1);
    }
    settle_terrain_input input = {
        .size = sizeof input,
        .width = SIDE,
        .depth = SIDE,
        .height = land->height,
        .wet = land->wet,
        .blocked = land->blocked,
        .biome_names = &biome,
        .biome_count = 1,
        .source = read_blocks,
    };
    status = settle_terrain_create(&input, terrain, error);
    free(land);
    return status;
}
