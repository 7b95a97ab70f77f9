/** @file
 *  Isometric pictures of a canvas. */
#ifndef SETTLE_PREVIEW_H
#define SETTLE_PREVIEW_H

#include <settle/canvas.h>

SETTLE_BEGIN

/** Draws a box of at most 2^27 blocks from the south-east, as large as fits. `pixels` receives `height` rows
 *  of `width` red, green and blue bytes, top row first. Each side is from 16 to 16,384 pixels. */
SETTLE_API settle_status settle_preview_draw(settle_canvas *canvas, const settle_box *box, uint8_t *pixels,
                                             int32_t width, int32_t height, settle_error *error);

SETTLE_END

#endif
