/* Lays those of a town's streets that its houses need, and their small squares. */
#include "land/route.h"
#include "land/worksite.h"

/* The share of the way from the square to the furthest house, in tenths, within which lanes are cobbled. */
enum { COBBLED_TENTHS = 6, BUSY_SQUARE = 3 };

static bool is_on_map(worksite *site, settle_position column) {
    return area_holds(area_grow(site->map.area, -2), column.x, column.z);
}

static bool is_trodden(worksite *site, settle_position column) {
    return stl_land_cell(&site->map, column)->is_trodden;
}

/* For each street, the doors on it or beyond it. */
static void count_doors(const worksite *site, int *doors) {
    const street *streets = site->streets.streets.items;
    for (const building_site *house = site->buildings + 1; house < site->buildings + site->count; house++) {
        int number = stl_street_before(&site->streets, plot_of(house), house->design.front);
        if (number >= 0) doors[number]++;
    }
    for (size_t i = site->streets.streets.count; i-- > 0;)
        if (streets[i].before >= 0) doors[streets[i].before] += doors[i];
}

static void pave_square(worksite *site, settle_position middle) {
    settle_area around = area_grow(area_square(middle.x, middle.z, 1), SMALL_SQUARE);
    for (size_t i = 0; i < area_size(around); i++) {
        settle_position column = area_column(around, i);
        map_cell *cell = stl_land_cell(&site->map, column);
        int far = squared_distance(column, middle);
        if (cell->use == USE_WILD && !cell->is_wet && far < SMALL_SQUARE * (SMALL_SQUARE - 1) &&
            abs(cell->ground - middle.y) <= 1 + (far < SMALL_SQUARE * 2))
            stl_land_pave(&site->map, column, PAVING_SQUARE, height_over(middle.y));
    }
    stl_canvas_push(site->canvas, &site->small_squares, step(middle, UP));
}

static void lay(worksite *site, const street *stretch, int traffic) {
    land_map *map = &site->map;
    size_t first = map->trodden.count;
    if (!is_on_map(site, stretch->to) || (is_trodden(site, stretch->to) && !is_trodden(site, stretch->from)))
        return;
    if (is_trodden(site, stretch->from))
        stl_route_street(map, stretch->to, stretch->from, site->seed);
    else
        stl_route_branch(map, stretch->to, site->seed);
    for (size_t i = first; i < map->trodden.count; i++)
        stl_land_cell(map, map->trodden.items[i])->traffic = (uint8_t)traffic;
}

static int traffic_of(const worksite *site, const street *stretch, int furthest) {
    if (stretch->is_main) return MAIN_TRAFFIC;
    bool is_central = 100 * (int64_t)squared_distance(stretch->from, site->square) <
                      (int64_t)COBBLED_TENTHS * COBBLED_TENTHS * furthest;
    return is_central ? STREET_TRAFFIC : STREET_TRAFFIC - 1;
}

void stl_plan_streets(worksite *site) {
    const street *streets = site->streets.streets.items;
    size_t count = site->streets.streets.count;
    int *doors = calloc(count + 1, sizeof *doors), furthest = 0;
    if (!doors) site->canvas->failure = SETTLE_ERROR_MEMORY;
    if (!doors) return;
    count_doors(site, doors);
    for (int i = 1; i < site->count; i++)
        furthest = max_int(furthest, squared_distance(site->buildings[i].corner, site->square));
    for (size_t i = 0; i < count; i++)
        if (streets[i].ends_in_square && doors[i] >= BUSY_SQUARE && is_on_map(site, streets[i].to))
            pave_square(site, streets[i].to);
    if (count) lay(site, &(street){.from = site->map.trodden.items[0], .to = streets->from}, STREET_TRAFFIC);
    for (size_t i = 0; i < count; i++) {
        /* A street that nobody lives on is still worth its last stretch, if that joins two others. */
        bool joins =
            streets[i].closes_loop && is_trodden(site, streets[i].from) && is_trodden(site, streets[i].to);
        if (doors[i] || joins) lay(site, &streets[i], traffic_of(site, &streets[i], furthest));
    }
    free(doors);
}
