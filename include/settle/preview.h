/** @file
 *  Isometric pictures of a canvas, and maps of a plan. */
#ifndef SETTLE_PREVIEW_H
#define SETTLE_PREVIEW_H

#include <settle/village.h>

SETTLE_BEGIN

/** Draws a box of at most 2^27 blocks from the south-east, as large as fits. `pixels` receives `height` rows
 *  of `width` red, green and blue bytes, top row first. Each side is from 16 to 16,384 pixels. */
SETTLE_API settle_status settle_preview_draw(settle_canvas *canvas, const settle_box *box, uint8_t *pixels,
                                             int32_t width, int32_t height, settle_error *error);

/** The key and the chart take the bottom of a map that is at least this wide, and more than this high. */
enum settle_map_panel {
    SETTLE_MAP_PANEL_WIDTH = 800, /**< In pixels. */
    SETTLE_MAP_PANEL_HEIGHT = 200 /**< In pixels. */
};

/** Draws a terrain from above, as large as fits: relief, water, blocked land, and the sites of `count`
 * villages. The first also gives its places, and its cost by generation. `pixels` is as for
 * settle_preview_draw(). */
SETTLE_API settle_status settle_preview_draw_map(const settle_terrain *terrain,
                                                 const settle_village *const *villages, uint32_t count,
                                                 uint8_t *pixels, int32_t width, int32_t height,
                                                 settle_error *error);

SETTLE_END

#endif
