/* What features.py times from C, and the floors that are too short to time from Python. It is loaded beside
 * the package, so both use one copy of the library. Each call returns a status. */
#include <settle/settle.h>
#include <string.h>

settle_status term(const settle_fitness *fitness, const settle_site *sites, uint32_t count, int32_t repeats);
settle_status read_plots(const int32_t *heights, int32_t width, const settle_plot *plots, uint32_t count,
                         int32_t repeats);
settle_status look_up(const settle_palettes *palettes, const settle_state *states, settle_state *converted,
                      int32_t count);
settle_status read_table(const settle_state *states, settle_state *converted, int32_t count);
settle_status write_bytes(void *room, size_t size, int32_t repeats);
settle_status house(const settle_house_builder *builder, const settle_worship_builder *worship, uint64_t seed,
                    int32_t repeats);
settle_status plan(const settle_terrain *terrain, uint32_t houses, uint64_t seed);
settle_status export_file(settle_canvas *canvas, uint32_t format, int32_t data_version, const char *path);
settle_status preview(settle_canvas *canvas, const settle_box *box, uint8_t *pixels, int32_t width,
                      int32_t height);
settle_status build(const char *path, const settle_area *area, uint32_t houses, uint64_t seed);
settle_status save(settle_canvas *canvas, settle_world *world);
settle_status undo(const char *path);

settle_status term(const settle_fitness *fitness, const settle_site *sites, uint32_t count, int32_t repeats) {
    settle_status status = SETTLE_OK;
    for (double value; !status && repeats--;)
        status = settle_fitness_evaluate_term(fitness, SETTLE_TERM_EARTHWORK, sites, count, &value, NULL);
    return status;
}

settle_status read_plots(const int32_t *heights, int32_t width, const settle_plot *plots, uint32_t count,
                         int32_t repeats) {
    for (volatile int32_t sum; repeats--; (void)sum)
        for (const settle_plot *plot = plots; plot < plots + count; plot++) {
            int32_t own = 0;
            for (int z = plot->z; z < plot->z + plot->side; z++)
                for (int x = plot->x; x < plot->x + plot->side; x++) own += heights[z * width + x];
            sum = own;
        }
    return SETTLE_OK;
}

settle_status look_up(const settle_palettes *palettes, const settle_state *states, settle_state *converted,
                      int32_t count) {
    settle_status status = SETTLE_OK;
    for (int32_t i = 0; !status && i < count; i++)
        status = settle_palettes_convert(palettes, "desert", states[i], &converted[i], NULL);
    return status;
}

settle_status read_table(const settle_state *states, settle_state *converted, int32_t count) {
    static volatile settle_state table[1 << 11];
    for (int32_t i = 0; i < count; i++) converted[i] = table[states[i] % (1 << 11)];
    return SETTLE_OK;
}

settle_status write_bytes(void *room, size_t size, int32_t repeats) {
    void *(*volatile fill)(void *, int, size_t) = memset;
    while (repeats--) fill(room, 1, size);
    return SETTLE_OK;
}

settle_status house(const settle_house_builder *builder, const settle_worship_builder *worship, uint64_t seed,
                    int32_t repeats) {
    settle_building_options options;
    settle_building_options_init(&options, sizeof options);
    settle_status status = SETTLE_OK;
    for (options.seed = seed; !status && repeats--; options.seed++) {
        settle_canvas *canvas;
        status = settle_canvas_create(NULL, &canvas, NULL);
        if (!status)
            status = builder ? settle_house_build(builder, &options, canvas, NULL, NULL)
                             : settle_worship_build(worship, &options, canvas, NULL, NULL);
        settle_canvas_free(canvas);
    }
    return status;
}

static settle_village_options village_options(uint32_t houses, const uint64_t *seed) {
    settle_village_options options;
    settle_village_options_init(&options, sizeof options);
    options.houses = houses;
    options.seed = seed;
    return options;
}

settle_status plan(const settle_terrain *terrain, uint32_t houses, uint64_t seed) {
    settle_village_options options = village_options(houses, &seed);
    settle_village *village;
    settle_status status = settle_village_plan(terrain, &options, &village, NULL);
    settle_village_free(village);
    return status;
}

settle_status export_file(settle_canvas *canvas, uint32_t format, int32_t data_version, const char *path) {
    settle_export_options options;
    settle_export_options_init(&options, sizeof options);
    options.format = format;
    options.data_version = data_version;
    return settle_export_write(canvas, &options, path, NULL, NULL);
}

settle_status preview(settle_canvas *canvas, const settle_box *box, uint8_t *pixels, int32_t width,
                      int32_t height) {
    return settle_preview_draw(canvas, box, pixels, width, height, NULL);
}

static settle_status open_world(const char *path, settle_world **world) {
    settle_world_options options;
    settle_world_options_init(&options, sizeof options);
    options.writable = 1;
    return settle_world_open(path, &options, world, NULL);
}

settle_status build(const char *path, const settle_area *area, uint32_t houses, uint64_t seed) {
    settle_village_options options = village_options(houses, &seed);
    settle_world *world;
    settle_terrain *terrain = NULL;
    settle_status status = open_world(path, &world);
    if (!status) status = settle_world_survey(world, area, &terrain, NULL);
    if (!status)
        status = settle_village_generate(terrain, &options, settle_world_take_blocks, world, NULL, NULL);
    if (!status) status = settle_world_save(world, NULL);
    settle_terrain_free(terrain);
    settle_world_free(world);
    return status;
}

settle_status save(settle_canvas *canvas, settle_world *world) {
    settle_status status =
        settle_canvas_emit(canvas, SETTLE_NEWEST_DATA_VERSION, settle_world_take_blocks, world, NULL);
    return status ? status : settle_world_save(world, NULL);
}

settle_status undo(const char *path) {
    settle_world *world;
    settle_status status = open_world(path, &world);
    if (!status) status = settle_world_undo(world, NULL);
    settle_world_free(world);
    return status;
}
