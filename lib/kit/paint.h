/* From the base vocabulary to the blocks that are placed. */
#ifndef STL_PAINT_H
#define STL_PAINT_H

#include "base/random.h"
#include "kit/kit.h"

/* In the order applied. Any may be NULL. */
typedef struct {
    const biome_palette *dye, *scheme, *palette;
    const biome_palette *shades[2]; /* Each takes over in soft patches. */
    uint64_t seed;
} paintwork;

/* Draws a dye, and one of the schemes with that name. */
paintwork stl_paintwork_draw(const kit *style, const char *scheme, const biome_palette *palette,
                             random_stream *random);

settle_state stl_paint(const paintwork *paint, settle_state state, settle_position position);

#endif
