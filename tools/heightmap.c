#include <stdlib.h>

#include "failure.h"
#include "land.h"
#include "pictures.h"

typedef struct {
    grey_picture ground, water;
    int32_t *height;
    uint8_t *wet;
} heightmap;

static settle_status crop(const arguments *given, const grey_picture *ground, settle_terrain_input *input,
                          settle_error *error) {
    settle_area area = given->has_area ? given->area : (settle_area){0, 0, INT32_MAX, INT32_MAX};
    input->x = area.x0 > 0 ? area.x0 : 0;
    input->z = area.z0 > 0 ? area.z0 : 0;
    input->width = (area.x1 < ground->width ? area.x1 + 1 : ground->width) - input->x;
    input->depth = (area.z1 < ground->height ? area.z1 + 1 : ground->height) - input->z;
    if (input->width > 0 && input->depth > 0) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "the area lies outside %s, which covers 0,0,%d,%d",
                given->source, ground->width - 1, ground->height - 1);
}

static int height_of(const arguments *given, const grey_picture *ground, size_t pixel) {
    if (!given->has_height_range) return ground->values[pixel];
    int span = given->height_range[1] - given->height_range[0];
    return given->height_range[0] + (ground->values[pixel] * span + ground->white / 2) / ground->white;
}

static settle_status load(const arguments *given, heightmap *map, settle_terrain **terrain,
                          settle_error *error) {
    TRY(picture_read(given->source, false, &map->ground, error));
    if (given->water) {
        TRY(picture_read(given->water, true, &map->water, error));
        if (map->water.width != map->ground.width || map->water.height != map->ground.height)
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s is %d by %d, but the heightmap is %d by %d",
                        given->water, map->water.width, map->water.height, map->ground.width,
                        map->ground.height);
    }
    settle_terrain_input input;
    settle_terrain_input_init(&input, sizeof input);
    TRY(crop(given, &map->ground, &input, error));
    size_t size = (size_t)input.width * (size_t)input.depth, column = 0;
    input.height = map->height = malloc(size * sizeof *map->height);
    input.wet = map->wet = malloc(size);
    if (!map->height || !map->wet) return FAIL_MEMORY(error);
    for (int z = input.z; z < input.z + input.depth; z++)
        for (int x = input.x; x < input.x + input.width; x++, column++) {
            size_t pixel = (size_t)z * (size_t)map->ground.width + (size_t)x;
            int y = height_of(given, &map->ground, pixel);
            if (y > SETTLE_MAX_Y)
                return FAIL(error, SETTLE_ERROR_ARGUMENT,
                            "%s holds %d at x %d, z %d, but y ends at %d; give the heights of black and of "
                            "white, as in --height-range 0,255",
                            given->source, y, x, z, SETTLE_MAX_Y);
            bool flooded = given->has_sea_level && y < given->sea_level;
            map->height[column] = flooded ? given->sea_level : y;
            map->wet[column] = flooded || (given->water && map->water.values[pixel]);
        }
    if (given->biome) {
        input.biome_names = &given->biome;
        input.biome_count = 1;
    }
    return settle_terrain_create(&input, terrain, error);
}

settle_status heightmap_load(const arguments *given, settle_terrain **terrain, settle_error *error) {
    heightmap map = {0};
    settle_status status = load(given, &map, terrain, error);
    free(map.ground.values);
    free(map.water.values);
    free(map.height);
    free(map.wet);
    return status;
}
