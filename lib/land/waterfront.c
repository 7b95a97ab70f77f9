/* A house that stands out over the water has a terrace round it, and a jetty. */
#include "land/worksite.h"

enum { TERRACE_WIDTH = 2, SHORTEST_JETTY = 3, LONGEST_JETTY = 8, CLEAR_WATER = 2 };

static int count_wet_corners(worksite *site, settle_area plot) {
    int count = 0;
    for (int i = 0; i < 4; i++)
        count +=
            stl_land_cell(&site->map, at(i & 1 ? plot.x1 : plot.x0, 0, i & 2 ? plot.z1 : plot.z0))->is_wet;
    return count;
}

static bool is_near_walls(const building_site *house, settle_position column) {
    settle_position own = in_blueprint(house, column);
    for (uint32_t i = 0; i < house->design.outline.part_count; i++)
        if (area_holds(area_grow(house->design.outline.parts[i].walls, TERRACE_WIDTH + 1), own.x, own.z))
            return true;
    return false;
}

static bool is_open_water(worksite *site, settle_position column, int highest) {
    const map_cell *cell = stl_land_cell(&site->map, column);
    return cell->use == USE_WILD && cell->is_wet && cell->ground <= highest;
}

/* A jetty is two columns wide, and leaves room for a boat to pass its end. */
static int measure_water(worksite *site, settle_position root, direction out, int level) {
    if (stl_land_cell(&site->map, root)->paving != PAVING_DECK ||
        stl_land_cell(&site->map, root)->use != USE_PAVED)
        return 0;
    int length = 0;
    while (length < LONGEST_JETTY + CLEAR_WATER &&
           is_open_water(site, advance(root, out, length + 1), level) &&
           is_open_water(site, step(advance(root, out, length + 1), right_of(out)), level))
        length++;
    return length;
}

static int count_water_around(worksite *site, settle_position end, int level) {
    settle_area around = area_grow(area_square(end.x, end.z, 1), SHORTEST_JETTY);
    int count = 0;
    for (size_t i = 0; i < area_size(around); i++)
        count += is_open_water(site, area_column(around, i), level);
    return count;
}

/* It points away from the house, toward the most open water. */
static void add_jetty(worksite *site, settle_area around, int level) {
    placement best = {0};
    int most = 0, length = 0;
    for (size_t i = 0; i < area_size(around) * SIDES; i++) {
        placement start = {area_column(around, i / SIDES), (direction)(i % SIDES)};
        settle_position middle = area_middle(around);
        int reach = side_toward(start.origin.x - middle.x, start.origin.z - middle.z) == start.front
                        ? measure_water(site, start.origin, start.front, level)
                        : 0;
        if (reach < 2) continue;
        int merit = 1000 + 40 * reach +
                    10 * count_water_around(site, placed(start, 0, 0, (reach + 1) / 2), level) -
                    squared_distance(start.origin, middle);
        if (merit <= most) continue;
        most = merit;
        best = start;
        length = reach;
    }
    if (!most) return;
    int height = height_over(level);
    length = max_int(length - CLEAR_WATER, min_int(length, SHORTEST_JETTY));
    for (int out = 1; out <= length; out++) {
        height = max_int(height - 1, stl_land_cell(&site->map, placed(best, 0, 0, out))->height + 1);
        for (int x = 0; x < 2; x++) stl_land_pave(&site->map, placed(best, x, 0, out), PAVING_JETTY, height);
    }
    stl_canvas_push(site->canvas, &site->jetties, best.origin);
    /* A mooring post, with a light. */
    settle_position post = placed(best, -1, 0, length);
    if (!is_open_water(site, post, level)) return;
    stl_land_claim(&site->map, post, USE_RAIL, height + (height & 1))->paving = PAVING_JETTY;
}

void stl_plan_waterfront(worksite *site, const building_site *house) {
    if (count_wet_corners(site, plot_of(house)) < 2) return;
    settle_area around = area_grow(plot_of(house), TERRACE_WIDTH + 1);
    int height = height_over(house->corner.y);
    for (size_t i = 0; i < area_size(around); i++) {
        settle_position column = area_column(around, i), own = in_blueprint(house, column);
        map_cell *cell = stl_land_cell(&site->map, column);
        if (!cell->is_wet || cell->height > height || !is_near_walls(house, column)) continue;
        if (cell->use == USE_WILD) stl_land_pave(&site->map, column, PAVING_DECK, height);
        if (cell->use == USE_YARD && area_holds(house->design.bounds, own.x, own.z))
            stl_land_claim(&site->map, column, USE_YARD, height)->paving = PAVING_DECK;
    }
    add_jetty(site, around, house->corner.y);
}
