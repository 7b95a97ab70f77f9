/* Start-up from C, for features.py to time. With an argument, it goes on to its first house. */
#include <settle/settle.h>

static settle_status build_first_house(void) {
    settle_building_options options;
    settle_building_options_init(&options, sizeof options);
    settle_palettes *palettes = NULL;
    settle_house_builder *builder = NULL;
    settle_canvas *canvas = NULL;
    settle_status status = settle_palettes_create(&palettes, NULL);
    options.palettes = palettes;
    options.biome = "plains";
    if (!status) status = settle_house_builder_create(&builder, NULL);
    if (!status) status = settle_canvas_create(NULL, &canvas, NULL);
    if (!status) status = settle_house_build(builder, &options, canvas, NULL, NULL);
    settle_canvas_free(canvas);
    settle_house_builder_free(builder);
    settle_palettes_free(palettes);
    return status;
}

int main(int count, char **words) {
    (void)words;
    return count > 1 ? build_first_house() != SETTLE_OK : !settle_version_get();
}
