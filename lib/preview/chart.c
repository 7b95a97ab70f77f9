#include "preview/chart.h"

#include <math.h>

static const ink BEST = 0xc0392b, MEAN = 0x8a94a6, GRID = 0xdcd7c8;

enum { TICKS = 4, AXIS_WIDTH = 7 * LETTER_WIDTH, LINE = 2 * LETTER_HEIGHT };

/* Costs fall by orders of magnitude, so the scale is of their logarithm, where they are large. */
typedef struct {
    settle_area plot;
    double low, high;
    uint32_t count;
} axes;

static int x_of(const axes *scale, uint32_t generation) {
    return scale->plot.x0 + (int)((area_width(scale->plot) - 2.0) * generation / fmax(scale->count - 1, 1));
}

static int y_of(const axes *scale, double cost) {
    double share = (asinh(cost) - scale->low) / (scale->high - scale->low);
    return scale->plot.z1 - (int)(area_depth(scale->plot) * fmin(share, 1));
}

static void draw_grid(paper sheet, const axes *scale) {
    settle_area plot = scale->plot;
    for (int tick = 0; tick <= TICKS; tick++) {
        int y = plot.z1 - area_depth(plot) * tick / TICKS;
        stl_paper_fill(sheet, (settle_area){plot.x0, y, plot.x1, y}, GRID);
        stl_paper_write(sheet, plot.x0 - AXIS_WIDTH, y - LETTER_HEIGHT / 2, TEXT, "%6.6g",
                        round(sinh(scale->low + (scale->high - scale->low) * tick / TICKS)));
    }
    stl_paper_write(sheet, plot.x0, plot.z1 + LETTER_HEIGHT, TEXT, "1");
    stl_paper_write(sheet, area_middle(plot).x - 5 * LETTER_WIDTH, plot.z1 + LETTER_HEIGHT, TEXT,
                    "generation");
    stl_paper_write(sheet, plot.x1 - 7 * LETTER_WIDTH, plot.z1 + LETTER_HEIGHT, TEXT, "%7u", scale->count);
}

void stl_chart_draw(paper sheet, settle_area frame, const settle_search_progress *history, uint32_t count) {
    axes scale = {{frame.x0 + AXIS_WIDTH, frame.z0 + LINE, frame.x1, frame.z1 - LINE},
                  asinh(history[count - 1].best_cost),
                  -INFINITY,
                  count};
    for (uint32_t i = 0; i < count; i++) scale.high = fmax(scale.high, asinh(history[i].mean_cost));
    scale.high = fmax(scale.high, scale.low + 0.05);
    draw_grid(sheet, &scale);
    int x = stl_paper_write(sheet, scale.plot.x0, frame.z0, TEXT, "cost:  ");
    stl_paper_write(sheet, stl_paper_write(sheet, x, frame.z0, BEST, "best  "), frame.z0, MEAN, "mean");
    for (int is_best = 0; is_best < 2; is_best++)
        for (uint32_t i = 0; i < count; i++) {
            uint32_t before = i ? i - 1 : 0;
            stl_paper_line(sheet, x_of(&scale, before),
                           y_of(&scale, is_best ? history[before].best_cost : history[before].mean_cost),
                           x_of(&scale, i),
                           y_of(&scale, is_best ? history[i].best_cost : history[i].mean_cost),
                           is_best ? BEST : MEAN);
        }
}
