/* Flat drawing on a caller's pixels. Whatever falls off the edge is dropped. */
#ifndef STL_PAPER_H
#define STL_PAPER_H

#include "base/error.h"
#include "base/geometry.h"

typedef struct {
    uint8_t *pixels;
    int width, height;
} paper;

/* 0xRRGGBB. */
typedef uint32_t ink;

enum { SMALLEST_PICTURE = 16, LARGEST_PICTURE = 16384, LETTER_WIDTH = 12, LETTER_HEIGHT = 10 };

static inline settle_status check_picture(const uint8_t *pixels, int width, int height, settle_error *error) {
    REQUIRE(pixels, error);
    TRY(check_range("the picture's width", width, SMALLEST_PICTURE, LARGEST_PICTURE, error));
    return check_range("the picture's height", height, SMALLEST_PICTURE, LARGEST_PICTURE, error);
}

/* `share` of the second, from 0 to 1. */
ink stl_ink_mix(ink first, ink second, double share);

/* The pixels that so many blocks cover when they are centred and as large as fits, and the pixels to a block.
 */
settle_area stl_paper_fit(int width, int height, int blocks_across, int blocks_down, double *scale);

/* Here an area's z runs down the picture. */
void stl_paper_fill(paper sheet, settle_area part, ink colour);
void stl_paper_outline(paper sheet, settle_area part, int thickness, ink colour);
void stl_paper_line(paper sheet, int from_x, int from_y, int to_x, int to_y, ink colour);

bool stl_paper_can_spell(const char *text);

/* From the top left of the text, in capitals. Returns the x after it. */
LIKE_PRINTF(5, 6) int stl_paper_write(paper sheet, int x, int y, ink colour, const char *format, ...);

#endif
