#include "preview/legend.h"

#include <math.h>

static const ink LOWEST_TO_HIGHEST[] = {0x6fa862, 0xa9c47a, 0xd9cf94, 0xb99a72, 0xeeeae2};

enum { LEAST_RELIEF = 24 };

ink stl_legend_ground(relief range, int height, double slope) {
    int bands = (int)(sizeof LOWEST_TO_HIGHEST / sizeof(ink)) - 1;
    double share = (height - range.lowest) / fmax(range.highest - range.lowest, LEAST_RELIEF),
           band = bands * fmin(fmax(share, 0), 0.999);
    ink tint = stl_ink_mix(LOWEST_TO_HIGHEST[(int)band], LOWEST_TO_HIGHEST[(int)band + 1], band - (int)band);
    return stl_ink_mix(tint, slope > 0 ? WHITE : 0, fabs(slope) / (fabs(slope) + 6) * 0.65);
}

void stl_legend_draw_plot(paper sheet, settle_area pixels, bool is_worship) {
    stl_paper_fill(sheet, pixels, is_worship ? WORSHIP : HOUSE);
    if (area_width(pixels) > 4) stl_paper_outline(sheet, pixels, 1, TEXT);
}

int stl_legend_draw_swatch(paper sheet, int x, int y, ink colour, const char *name) {
    stl_paper_fill(sheet, area_square(x, y, LETTER_HEIGHT), colour);
    return stl_paper_write(sheet, x + LETTER_HEIGHT + 4, y, TEXT, "%s ", name);
}

int stl_legend_draw_swatches(paper sheet, int y) {
    int x = stl_legend_draw_swatch(sheet, KEY_PAD, y, WORSHIP, "worship");
    x = stl_legend_draw_swatch(sheet, x, y, HOUSE, "house");
    x = stl_legend_draw_swatch(sheet, x, y, WATER, "water");
    return stl_legend_draw_swatch(sheet, x, y, BLOCKED, "blocked");
}
