/* PNG files, in and out. */
#ifndef PICTURES_H
#define PICTURES_H

#include "settlement.h"

typedef struct {
    int width, height;
    int white;        /* 255 or 65,535. */
    uint16_t *values; /* Row by row; the caller frees them. */
} grey_picture;

/* Reads the stored values, with no gamma applied. A picture in colour is refused, unless it is a mask: that
 * is 1 wherever it is neither black nor wholly transparent. */
settle_status picture_read(const char *path, bool is_mask, grey_picture *picture, settle_error *error);

/* Those that write a picture hold interruptions back, so that no half of one is left. */

/* Whether a box is small enough for the next. */
bool picture_can_show(const settle_box *box);
settle_status picture_write_preview(const char *path, settle_canvas *canvas, const settle_box *box,
                                    settle_error *error);

/* The first is of a settlement's terrain, and the second of its atlas. */
settle_status picture_write_map(const char *path, const settlement *made, settle_error *error);
settle_status picture_write_atlas(const char *path, const settlement *made, settle_error *error);

#endif
