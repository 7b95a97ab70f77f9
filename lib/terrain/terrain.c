#include "terrain/terrain.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "block/text.h"

static const settle_terrain_input DEFAULTS = {.size = sizeof DEFAULTS};
static const char *const PLAINS[] = {"minecraft:plains"};

void settle_terrain_input_init(settle_terrain_input *input, size_t size) {
    stl_options_init(input, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status check_input(const settle_terrain_input *input, settle_error *error) {
    TRY(check_range("the terrain's width", input->width, 1, SETTLE_MAX_SIDE, error));
    TRY(check_range("the terrain's depth", input->depth, 1, SETTLE_MAX_SIDE, error));
    int border = SETTLE_MAX_COORDINATE;
    TRY(check_range("the terrain's x", input->x, -border, border - input->width + 1, error));
    TRY(check_range("the terrain's z", input->z, -border, border - input->depth + 1, error));
    REQUIRE(input->height, error);
    REQUIRE(input->biome_names, error);
    TRY(check_range("the number of biome names", input->biome_count, 1, UINT16_MAX + 1, error));
    for (uint32_t i = 0; i < input->biome_count; i++) REQUIRE(input->biome_names[i], error);
    return SETTLE_OK;
}

static bool is_height(int32_t y) {
    return y >= SETTLE_MIN_Y && y <= SETTLE_MAX_Y;
}

static settle_status check_column(const settle_terrain_input *input, size_t i, settle_error *error) {
    int x = input->x + (int)(i % (size_t)input->width), z = input->z + (int)(i / (size_t)input->width);
    if (input->biome && input->biome[i] >= input->biome_count)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the biome at x %d, z %d is %u, which has no name", x, z,
                    input->biome[i]);
    if (is_height(input->height[i])) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "the height at x %d, z %d is %d, but y runs from %d to %d", x,
                z, input->height[i], SETTLE_MIN_Y, SETTLE_MAX_Y);
}

static void add_flag(uint8_t *restrict flags, const uint8_t *mask, size_t size, uint8_t flag) {
    for (size_t i = 0; i < size; i++) flags[i] |= mask[i] ? flag : 0;
}

/* An array at a time, so that the loops are vectorised. */
static settle_status copy_columns(settle_terrain *terrain, const settle_terrain_input *input,
                                  settle_error *error) {
    size_t size = area_size(terrain->area);
    int16_t *height = terrain->height = malloc(size * sizeof *height);
    uint8_t *flags = terrain->flags = malloc(size);
    uint16_t *biome = terrain->biome = calloc(size, sizeof *biome);
    if (!height || !flags || !biome) return FAIL_MEMORY(error);

    const int32_t *given = input->height;
    int is_faulty = 0;
    for (size_t i = 0; i < size; i++) {
        is_faulty |= !is_height(given[i]);
        height[i] = (int16_t)given[i];
        flags[i] = given[i] > SETTLE_MAX_Y + 1 - SETTLE_HEADROOM ? COLUMN_BLOCKED : 0;
    }
    if (input->wet) add_flag(flags, input->wet, size, COLUMN_WET);
    if (input->blocked) add_flag(flags, input->blocked, size, COLUMN_BLOCKED);
    if (input->biome) memcpy(biome, input->biome, size * sizeof *biome);
    for (size_t i = 0; input->biome && i < size; i++) is_faulty |= biome[i] >= input->biome_count;
    for (size_t i = 0; is_faulty && i < size; i++) TRY(check_column(input, i, error));
    return SETTLE_OK;
}

static settle_status copy_biome_names(settle_terrain *terrain, const settle_terrain_input *input,
                                      settle_error *error) {
    terrain->biome_names = calloc(input->biome_count, sizeof *terrain->biome_names);
    if (!terrain->biome_names) return FAIL_MEMORY(error);
    terrain->biome_count = input->biome_count;
    for (uint32_t i = 0; i < input->biome_count; i++) {
        terrain->biome_names[i] = stl_text_copy(input->biome_names[i]);
        if (!terrain->biome_names[i]) return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

static const char *name_if_bedless(const char *dimension) {
    static const char *const BEDLESS[] = {"the_nether", "the_end"};
    for (size_t i = 0; dimension && i < LENGTH(BEDLESS); i++)
        if (span_is(without_namespace(span_of(dimension)), BEDLESS[i]) ||
            !strcmp(dimension, BEDLESS[i] + strlen("the_")))
            return BEDLESS[i];
    return NULL;
}

settle_status settle_terrain_create(const settle_terrain_input *input, settle_terrain **terrain,
                                    settle_error *error) {
    REQUIRE(terrain, error);
    *terrain = NULL;
    REQUIRE(input, error);
    settle_terrain_input given = DEFAULTS;
    TRY(stl_options_read(&given, sizeof given, input, error));
    if (!given.biome && !given.biome_names) {
        given.biome_names = PLAINS;
        given.biome_count = LENGTH(PLAINS);
    }
    TRY(check_input(&given, error));

    settle_terrain *made = calloc(1, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    made->area = (settle_area){given.x, given.z, given.x + given.width - 1, given.z + given.depth - 1};
    made->bedless_dimension = name_if_bedless(given.dimension);
    made->source = given.source;
    made->source_user = given.source_user;
    settle_status status = copy_columns(made, &given, error);
    if (status == SETTLE_OK) status = copy_biome_names(made, &given, error);
    if (status == SETTLE_OK)
        *terrain = made;
    else
        settle_terrain_free(made);
    return status;
}

void settle_terrain_free(settle_terrain *terrain) {
    if (!terrain) return;
    for (uint32_t i = 0; i < terrain->biome_count; i++) free(terrain->biome_names[i]);
    free(terrain->biome_names);
    free(terrain->biome);
    free(terrain->flags);
    free(terrain->height);
    free(terrain);
}

void settle_terrain_get_area(const settle_terrain *terrain, settle_area *area) {
    *area = terrain->area;
}

settle_status settle_terrain_get_column(const settle_terrain *terrain, int32_t x, int32_t z,
                                        settle_column *column, settle_error *error) {
    REQUIRE(terrain, error);
    REQUIRE(column, error);
    if (!area_holds(terrain->area, x, z))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "x %d, z %d is off the terrain", x, z);
    *column = (settle_column){terrain_height(terrain, x, z), terrain_is_wet(terrain, x, z),
                              !terrain_is_free(terrain, x, z), terrain_biome(terrain, x, z)};
    return SETTLE_OK;
}

void settle_terrain_read(const settle_terrain *terrain, int32_t *height, uint8_t *wet, uint8_t *blocked,
                         uint16_t *biome) {
    for (size_t i = 0; i < area_size(terrain->area); i++) {
        if (height) height[i] = terrain->height[i];
        if (wet) wet[i] = (terrain->flags[i] & COLUMN_WET) != 0;
        if (blocked) blocked[i] = (terrain->flags[i] & COLUMN_BLOCKED) != 0;
        if (biome) biome[i] = terrain->biome[i];
    }
}

const char *settle_terrain_get_biome_name(const settle_terrain *terrain, uint32_t index) {
    return index < terrain->biome_count ? terrain->biome_names[index] : NULL;
}

void settle_terrain_block_area(settle_terrain *terrain, const settle_area *area) {
    settle_area part = area_intersect(*area, terrain->area);
    for (int z = part.z0; z <= part.z1; z++)
        for (int x = part.x0; x <= part.x1; x++)
            terrain->flags[area_index(terrain->area, x, z)] |= COLUMN_BLOCKED;
}
