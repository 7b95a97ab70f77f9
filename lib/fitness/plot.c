/* What a site costs by itself. */
#include "fitness/fitness.h"

static int rounded_mean(int sum, int count) {
    return floor_divide(2 * sum + count, 2 * count);
}

settle_plot stl_plot_survey(const settle_fitness *fitness, int x, int z, int side) {
    const settle_terrain *terrain = fitness->terrain;
    settle_plot plot = {.x = x, .z = z, .side = side, .outside = 1};
    if (!area_holds(terrain->area, x, z) || !area_holds(terrain->area, x + side - 1, z + side - 1))
        return plot;

    size_t first = area_index(terrain->area, x, z), stride = (size_t)area_width(terrain->area);
    const int16_t *height = terrain->height + first;
    const uint8_t *flags = terrain->flags + first;
    size_t last = (size_t)side - 1;
    int sum = 0, wet = 0, any_flag = 0;
    for (size_t row = 0; row <= last * stride; row += stride) {
        for (size_t i = row; i <= row + last; i++) {
            sum += height[i];
            wet += flags[i] & COLUMN_WET;
            any_flag |= flags[i];
        }
        if (any_flag & COLUMN_BLOCKED) return plot;
    }

    plot.outside = 0;
    plot.level = rounded_mean(sum, side * side);
    plot.earthwork = wet * fitness->options.wet_earthwork;
    for (size_t row = 0; row <= last * stride; row += stride)
        for (size_t i = row; i <= row + last; i++) plot.earthwork += abs(height[i] - plot.level);
    int wet_corners = flags[0] + flags[last] + flags[last * stride] + flags[last * stride + last];
    plot.drowned = wet_corners > fitness->options.wet_corners;
    return plot;
}
