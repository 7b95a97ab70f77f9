/* What a site costs by itself. One function surveys a single site, and a row of them with vectors. */
#include "fitness/fitness.h"

/* Flags are summed as one number: the wet columns, and above them the blocked ones. */
enum { BLOCKED_SHIFT = 16, WET_MASK = (1 << BLOCKED_SHIFT) - 1 };

/* `count` plots side by side. */
typedef struct {
    const int16_t *height;
    const uint8_t *flags;
    size_t stride;
    int side, count;
} strip;

/* Sixteen heights fit in 16 bits, which doubles the lanes. */
INLINE void sum_columns(strip land, int first, int count, int *heights, int *flagged) {
    uint8_t wet[ROW_SITES], flags[ROW_SITES];
    EACH_OF (count, i) heights[first + i] = wet[i] = flags[i] = 0;
    for (int top = 0; top < land.side; top += 16) {
        int16_t part[ROW_SITES];
        EACH_OF (count, i) part[i] = 0;
        for (int down = top; down < min_int(top + 16, land.side); down++) {
            size_t line = (size_t)down * land.stride + (size_t)first;
            EACH_OF (count, i) part[i] = (int16_t)(part[i] + (land.height + line)[i]);
            EACH_OF (count, i) {
                wet[i] = (uint8_t)(wet[i] + ((land.flags + line)[i] & COLUMN_WET));
                flags[i] |= (land.flags + line)[i];
            }
        }
        EACH_OF (count, i) heights[first + i] += part[i];
    }
    EACH_OF (count, i) flagged[first + i] = wet[i] | (flags[i] & COLUMN_BLOCKED) << BLOCKED_SHIFT;
}

/* The sums down each column are shared by the plots that cover it. */
INLINE void sum_plots(strip land, int *heights, int *flagged) {
    int column_heights[ROW_SITES + LARGEST_PLOT], column_flags[ROW_SITES + LARGEST_PLOT];
    int piece = land.count == ROW_SITES ? LANES : land.count;
    for (int first = 0; first < land.side - 1; first += piece)
        sum_columns(land, first, piece, column_heights, column_flags);
    sum_columns(land, land.side - 1, land.count, column_heights, column_flags);
    EACH_OF (land.count, i) heights[i] = flagged[i] = 0;
    for (int across = 0; across < land.side; across++)
        EACH_OF (land.count, i) {
            heights[i] += column_heights[i + across];
            flagged[i] += column_flags[i + across];
        }
}

/* So do sixteen differences of height. */
INLINE void add_earthwork(strip land, const int16_t *level, int *earthwork) {
    for (size_t line = 0; line < (size_t)land.side * land.stride; line += land.stride)
        for (int first = 0; first < land.side; first += 16) {
            uint16_t part[ROW_SITES];
            EACH_OF (land.count, i) part[i] = 0;
            for (int across = first; across < min_int(first + 16, land.side); across++)
                EACH_OF (land.count, i)
                    part[i] =
                        (uint16_t)(part[i] + abs((int16_t)((land.height + line + across)[i] - level[i])));
            EACH_OF (land.count, i) earthwork[i] += part[i];
        }
}

INLINE void survey(const settle_fitness *fitness, int x, int z, int side, int count, plot_row *row) {
    const settle_terrain *terrain = fitness->terrain;
    size_t first = area_index(terrain->area, x, z);
    strip land = {terrain->height + first, terrain->flags + first, (size_t)area_width(terrain->area), side,
                  count};
    int heights[ROW_SITES], flagged[ROW_SITES], earthwork[ROW_SITES];
    sum_plots(land, heights, flagged);

    int wet_earthwork = fitness->options.wet_earthwork, wet_corners = fitness->options.wet_corners;
    int16_t level[ROW_SITES];
    EACH_OF (count, i) {
        /* Made positive, so that the cast rounds down. */
        level[i] = (int16_t)((int)((double)heights[i] / (side * side) + (0.5 - SETTLE_MIN_Y)) + SETTLE_MIN_Y);
        earthwork[i] = (flagged[i] & WET_MASK) * wet_earthwork;
    }
    add_earthwork(land, level, earthwork);
    const uint8_t *north = land.flags, *south = north + (size_t)(side - 1) * land.stride;
    EACH_OF (count, i) {
        row->level[i] = level[i];
        row->earthwork[i] = earthwork[i];
        row->outside[i] = flagged[i] > WET_MASK;
        row->drowned[i] = north[i] + (north + side - 1)[i] + south[i] + (south + side - 1)[i] > wet_corners;
    }
}

settle_plot stl_plot_survey(const settle_fitness *fitness, int x, int z, int side) {
    settle_plot outside = {.x = x, .z = z, .side = side, .outside = 1};
    if (!area_covers(fitness->terrain->area, area_square(x, z, side))) return outside;
    plot_row row;
    survey(fitness, x, z, side, 1, &row);
    return row.outside[0] ? outside
                          : (settle_plot){x, z, side, row.level[0], row.earthwork[0], 0, row.drowned[0]};
}

INLINE void survey_row(const settle_fitness *fitness, int x, int z, int side, int count, plot_row *row) {
    if (count == ROW_SITES)
        survey(fitness, x, z, side, ROW_SITES, row);
    else
        survey(fitness, x, z, side, count, row);
}

KERNEL(survey_row, (const settle_fitness *fitness, int x, int z, int side, int count, plot_row *row),
       (fitness, x, z, side, count, row));

void stl_plot_survey_row(const settle_fitness *fitness, int x, int z, int side, int count, plot_row *row) {
    survey_row_on[fitness->instructions](fitness, x, z, side, count, row);
}
