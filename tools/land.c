#include "land.h"

#include <stdlib.h>

#include "failure.h"
#include "geometry.h"

static settle_status load(session *run, settle_area area, settlement *made, settle_terrain **terrain,
                          settle_error *error) {
    if (run->given.is_heightmap) return heightmap_load(&run->given, terrain, error);
    if (!run->world) return demo_terrain_create(&run->given, terrain, error);
    run->has_surveyed = true;
    TRY(settle_world_survey(run->world, &area, terrain, error));
    const char *warning = settle_world_get_warning(run->world);
    if (warning && !*made->warning.message)
        snprintf(made->warning.message, sizeof made->warning.message, "%s", warning);
    return SETTLE_OK;
}

settle_status land_load(session *run, settle_area area, settlement *made, settle_terrain **terrain,
                        settle_error *error) {
    *terrain = NULL;
    settle_status status = load(run, area, made, terrain, error);
    session_end_stage(run, STAGE_READ);
    return status;
}

typedef struct {
    int32_t *height;
    uint16_t *biome;
    uint8_t *wet, *blocked;
    const char **biome_names;
} column_arrays;

static void copy_columns(const settle_terrain *whole, settle_area area, const column_arrays *to) {
    size_t i = 0;
    uint16_t biome = 0;
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++, i++) {
            settle_column column;
            settle_terrain_get_column(whole, x, z, &column, NULL);
            if (to->biome_names[biome] != column.biome)
                for (biome = 0; to->biome_names[biome] != column.biome;) biome++;
            to->height[i] = column.height;
            to->biome[i] = biome;
            to->wet[i] = (uint8_t)column.wet;
            to->blocked[i] = (uint8_t)column.blocked;
        }
}

settle_status land_cut(const settle_terrain *whole, settle_area area, settle_world *world,
                       settle_terrain **part, settle_error *error) {
    *part = NULL;
    area = area_intersect(area, area_of_terrain(whole));
    uint32_t biomes = 1;
    while (settle_terrain_get_biome_name(whole, biomes)) biomes++;
    size_t size = area_size(area);
    column_arrays copy = {malloc(size * sizeof *copy.height), malloc(size * sizeof *copy.biome), malloc(size),
                          malloc(size), calloc(biomes, sizeof *copy.biome_names)};
    settle_status status = SETTLE_OK;
    if (copy.height && copy.biome && copy.wet && copy.blocked && copy.biome_names) {
        for (uint32_t i = 0; i < biomes; i++) copy.biome_names[i] = settle_terrain_get_biome_name(whole, i);
        copy_columns(whole, area, &copy);
        settle_terrain_input input = {
            .size = sizeof input,
            .x = area.x0,
            .z = area.z0,
            .width = area_width(area),
            .depth = area_depth(area),
            .biome_count = biomes,
            .height = copy.height,
            .wet = copy.wet,
            .blocked = copy.blocked,
            .biome = copy.biome,
            .biome_names = copy.biome_names,
            .source = world ? settle_world_read_blocks : NULL,
            .source_user = world,
            .dimension = world ? settle_world_get_dimension(world) : NULL,
        };
        status = settle_terrain_create(&input, part, error);
    } else {
        status = FAIL_MEMORY(error);
    }
    free(copy.height);
    free(copy.biome);
    free(copy.wet);
    free(copy.blocked);
    free(copy.biome_names);
    return status;
}

void land_keep_off(settle_terrain *terrain, settle_area village, int gap) {
    settle_area around = area_grow(village, gap);
    settle_terrain_block_area(terrain, &around);
}

settle_status land_load_part(session *run, settle_area area, settle_terrain **part, settle_error *error) {
    settlement *made = &run->chosen;
    if (made->terrain) return land_cut(made->terrain, area, run->world, part, error);
    return land_load(run, area_intersect(area, made->area), made, part, error);
}

settle_status worksheet_open(session *run, settle_area area, worksheet *sheet, settle_error *error) {
    *sheet = (worksheet){.canvas = run->chosen.canvas};
    if (!run->world) return SETTLE_OK;
    TRY(land_load_part(run, area, &sheet->terrain, error));
    if (settle_world_get_data_version(run->world) > run->chosen.newest_version) {
        run->chosen.newest_version = settle_world_get_data_version(run->world);
        run->chosen.newest_land = area_of_terrain(sheet->terrain);
    }
    return settle_canvas_create(sheet->terrain, &sheet->canvas, error);
}

settle_status worksheet_close(session *run, worksheet *sheet, settle_status status, settle_error *error) {
    if (run->world && status == SETTLE_OK)
        status = settle_canvas_emit(sheet->canvas, SETTLE_NEWEST_DATA_VERSION, settle_world_take_blocks,
                                    run->world, error);
    if (run->world) settle_canvas_free(sheet->canvas);
    settle_terrain_free(sheet->terrain);
    session_end_stage(run, STAGE_BUILD);
    return status;
}
