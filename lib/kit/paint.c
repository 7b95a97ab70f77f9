#include "kit/paint.h"

#include "base/noise.h"

enum { PATCH_SIZE = 3, PATCH_LEVEL = 88 };

paintwork stl_paintwork_draw(const kit *style, const char *scheme, const biome_palette *palette,
                             random_stream *random) {
    paintwork paint = {.palette = palette,
                       .shades = {stl_kit_tint(style, "shade", 0), stl_kit_tint(style, "shade", 1)}};
    paint.scheme = stl_kit_tint(style, scheme, random_next(random));
    paint.dye = stl_kit_tint(style, "dye", random_next(random));
    paint.seed = random_next(random);
    return paint;
}

settle_state stl_paint(const paintwork *paint, settle_state state, settle_position position) {
    state =
        palette_convert(paint->palette, palette_convert(paint->scheme, palette_convert(paint->dye, state)));
    settle_state low = palette_convert(paint->shades[0], state),
                 high = palette_convert(paint->shades[1], state);
    if (low == state && high == state) return state;
    int level = stl_noise(paint->seed, position, PATCH_SIZE);
    return level < PATCH_LEVEL ? low : level > NOISE_MAX - PATCH_LEVEL ? high : state;
}
