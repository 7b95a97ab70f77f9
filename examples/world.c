/* A village near the spawn of a save, kept as a schematic and then taken back: world FOLDER FILE.schem */
#include <settle/settle.h>
#include <stdio.h>

static int32_t take_first(void *user, const settle_area *area) {
    *(settle_area *)user = *area;
    return 0;
}

static settle_status build(settle_world *world, const char *schematic, settle_error *error) {
    settle_area area;
    settle_terrain *terrain = NULL;
    settle_village *village = NULL;
    settle_canvas *canvas = NULL;
    settle_status status = settle_world_visit_areas(world, 256, take_first, &area, error);
    if (!status) status = settle_world_survey(world, &area, &terrain, error);
    if (!status) status = settle_village_plan(terrain, NULL, &village, error);
    if (!status) status = settle_canvas_create(terrain, &canvas, error);
    if (!status) status = settle_village_build(village, NULL, canvas, error);
    if (!status) status = settle_export_write(canvas, NULL, schematic, NULL, error);
    /* The world converts each block for the game version of its chunk. */
    if (!status)
        status =
            settle_canvas_emit(canvas, SETTLE_NEWEST_DATA_VERSION, settle_world_take_blocks, world, error);
    if (!status) status = settle_world_save(world, error);
    if (!status) printf("Built %s.\n", settle_village_get_name(village));
    settle_canvas_free(canvas);
    settle_village_free(village);
    settle_terrain_free(terrain);
    return status;
}

int main(int count, char **words) {
    if (count != 3) {
        fputs("Usage: world FOLDER FILE.schem\n", stderr);
        return 2;
    }
    settle_world_options options;
    settle_world_options_init(&options, sizeof options);
    options.writable = 1;

    settle_error error;
    settle_world *world;
    settle_status status = settle_world_open(words[1], &options, &world, &error);
    if (!status) status = build(world, words[2], &error);
    if (!status) status = settle_world_undo(world, &error);
    if (status) fprintf(stderr, "%s\n", error.message);
    settle_world_free(world);
    return status != SETTLE_OK;
}
