/* The columns that a town's streets and squares keep clear, and which plots face them. */
#include "search/streets.h"

/* Columns from a street's middle line, round the worship place, and from a plot to its street. */
enum { LANE_REACH = 2, MAIN_REACH = 3, CLOSE_WIDTH = 7, DEEPEST_SETBACK = 2 };

static const uint16_t NO_STREET = UINT16_MAX;

static void keep_clear(street_plan *plan, settle_position middle, int radius, uint16_t mark) {
    for (int dz = -radius; dz <= radius; dz++)
        for (int dx = -radius; dx <= radius; dx++) {
            uint16_t *column = &plan->columns[area_index(plan->area, middle.x + dx, middle.z + dz)];
            if (!*column && dx * dx + dz * dz <= radius * (radius + 1)) *column = mark;
        }
}

bool stl_streets_draw(street_plan *plan, const settle_plot *worship) {
    const street *streets = plan->streets.items;
    settle_area area = area_grow(plot_area(worship), SQUARE_DEPTH + SQUARE_WIDTH);
    for (size_t i = 0; i < plan->streets.count; i++)
        area = area_unite(area, area_square(streets[i].to.x, streets[i].to.z, 1));
    plan->area = area_grow(area, SMALL_SQUARE + DEEPEST_SETBACK + plan->house_side + worship->side);
    plan->columns = calloc(area_size(plan->area), sizeof *plan->columns);
    if (!plan->columns) return false;
    for (size_t i = 0; i < plan->streets.count; i++) {
        const street *stretch = &streets[i];
        for (int steps = 0; steps <= street_length(stretch->from, stretch->to); steps++)
            keep_clear(plan, along_street(stretch->from, stretch->to, steps),
                       stretch->is_main ? MAIN_REACH : LANE_REACH, (uint16_t)(i + 1));
        if (stretch->ends_in_square) keep_clear(plan, stretch->to, SMALL_SQUARE, (uint16_t)(i + 1));
    }
    if (plan->streets.count) keep_clear(plan, square_before(worship, plan->front), SQUARE_WIDTH + 1, 1);
    keep_clear(plan, area_middle(plot_area(worship)), worship->side / 2 + CLOSE_WIDTH, NO_STREET);
    return true;
}

int stl_street_before(const street_plan *plan, settle_area plot, direction side) {
    settle_position edge = area_middle(plot);
    edge.x = side == EAST ? plot.x1 : side == WEST ? plot.x0 : edge.x;
    edge.z = side == SOUTH ? plot.z1 : side == NORTH ? plot.z0 : edge.z;
    for (int setback = 0; setback <= DEEPEST_SETBACK + (plan->house_side - area_width(plot) + 1) / 2;
         setback++) {
        edge = step(edge, side);
        if (!is_kept_clear(plan, edge.x, edge.z)) continue;
        uint16_t mark = plan->columns[area_index(plan->area, edge.x, edge.z)];
        return mark == NO_STREET ? -1 : mark - 1;
    }
    return -1;
}

bool stl_faces_street(const street_plan *plan, settle_area plot) {
    for (direction side = NORTH; side <= WEST; side++)
        if (stl_street_before(plan, plot, side) >= 0) return true;
    return false;
}
