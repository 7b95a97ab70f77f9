/* How a block looks in the preview. */
#ifndef STL_LOOK_H
#define STL_LOOK_H

#include "block/state.h"

typedef enum { PIXEL_CLEAR, PIXEL_TOP, PIXEL_EAST, PIXEL_SOUTH, PIXEL_KINDS } sprite_pixel;

/* Fills a square of 2 * unit pixels a side with the face that each shows. A block is `unit` pixels tall. */
void stl_sprite_draw(settle_state state, int unit, uint8_t *pixels);

/* Fills in 0xRRGGBB for each block whose entry is not zero, by rules in the form of data/colours.txt. */
settle_status stl_colours_choose(uint32_t colours[BLOCK_COUNT], const char *text, settle_error *error);

#endif
