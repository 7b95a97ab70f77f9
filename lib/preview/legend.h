/* The colours that all maps share. */
#ifndef STL_LEGEND_H
#define STL_LEGEND_H

#include "preview/chart.h"

static const ink WATER = 0x5b93cf, BLOCKED = 0x6b2d7a, HOUSE = 0xc0392b, WORSHIP = 0xf5c518, WHITE = 0xffffff;

enum { KEY_PAD = 16, KEY_LINE = 18 };

/* The heights of the free land. Blocked land is left out, because what is not generated has no true height.
 */
typedef struct {
    int lowest, highest;
} relief;

static const relief NO_RELIEF = {SETTLE_MAX_Y, SETTLE_MIN_Y};

static inline void relief_include(relief *range, int height) {
    range->lowest = min_int(range->lowest, height);
    range->highest = max_int(range->highest, height);
}

/* Tinted by height, and lit from the north-west. `slope` is the rise over two blocks east, plus two south. */
ink stl_legend_ground(relief range, int height, double slope);

/* Blocked land, at a pixel. */
static inline ink legend_hatch(ink colour, int x, int y) {
    return stl_ink_mix(colour, BLOCKED, (x + y) % 8 < 2 ? 0.8 : 0.3);
}

/* A plot that covers these pixels. */
void stl_legend_draw_plot(paper sheet, settle_area pixels, bool is_worship);

/* These two return the x after what they drew. The second is for the colours above. */
int stl_legend_draw_swatch(paper sheet, int x, int y, ink colour, const char *name);
int stl_legend_draw_swatches(paper sheet, int y);

#endif
