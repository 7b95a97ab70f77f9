/* The sites that a town's houses may have. */
#include "fitness/tally.h"
#include "search/streets.h"
#include "search/town.h"
#include "terrain/flood.h"

/* Counts, for each corner, the rows from it southward in which a plot's width is free of streets. */
static void mark_free_corners(const street_plan *plan, int side, town_lots *lots) {
    settle_area corners = lots->corners;
    for (int z = corners.z1 + side - 1; z >= corners.z0; z--) {
        uint8_t *row = &lots->is_lot[area_index(corners, corners.x0, min_int(z, corners.z1))];
        const uint8_t *south = z < corners.z1 ? row + area_width(corners) : row;
        for (int x = corners.x1 + side - 1, width = 0; x >= corners.x0; x--) {
            width = is_kept_clear(plan, x, z) ? 0 : width + 1;
            if (x <= corners.x1)
                row[x - corners.x0] = (uint8_t)(width < side ? 0 : min_int(south[x - corners.x0] + 1, side));
        }
    }
}

static int compare_lots(const void *first, const void *second) {
    const lot *a = first, *b = second;
    return a->cost != b->cost ? (a->cost < b->cost ? -1 : 1) : (a->index > b->index) - (a->index < b->index);
}

/* Off the streets, nothing else says that a lane could get there. */
static bool drop_islands(const settle_search *search, town_lots *lots) {
    const settle_terrain *terrain = search->fitness->terrain;
    island_chart chart;
    bool has_memory = stl_islands_open(&chart, terrain,
                                       area_intersect(area_grow(lots->corners, LARGEST_PLOT), terrain->area));
    if (has_memory) stl_islands_flood(&chart, at(lots->worship.x, 0, lots->worship.z), FIRST_ISLAND);
    for (size_t i = 0; has_memory && i < area_size(lots->corners); i++)
        if (*island_at(&chart, area_column(lots->corners, i)) != FIRST_ISLAND) lots->is_lot[i] = 0;
    stl_islands_close(&chart);
    return has_memory;
}

/* As a last resort they stay in reading order, which wastes least room. */
static bool rank_lots(settle_search *search, const street_plan *plan, town_lots *lots, lot_rule rule) {
    int side = side_of_site(search->fitness, 1);
    tally_frame frame = frame_around(search->fitness, lots->worship, search->sites);
    mark_free_corners(plan, side, lots);
    if (rule != LOTS_ON_STREETS && !drop_islands(search, lots)) return false;
    uint32_t index = 0;
    for (int z = lots->corners.z0; z <= lots->corners.z1; z++)
        for (int x = lots->corners.x0; x <= lots->corners.x1; x++, index++) {
            bool is_allowed = lots->is_lot[index] == side &&
                              (rule != LOTS_ON_STREETS || stl_faces_street(plan, area_square(x, z, side)));
            settle_plot house = is_allowed ? search_plot(search, 1, x, z) : (settle_plot){.outside = 1};
            lots->is_lot[index] = plot_is_usable(&house);
            if (lots->is_lot[index] &&
                !PUSH(lots->ranked,
                      (lot){(float)cost_alone(&frame, entry_for(&lots->worship, house)), index}))
                return false;
        }
    if (rule != LOTS_ANYWHERE && lots->ranked.count)
        qsort(lots->ranked.items, lots->ranked.count, sizeof(lot), compare_lots);
    return true;
}

static bool find_lots(settle_search *search, street_plan *plan, town_lots *lots, lot_rule rule, int reach) {
    const settle_fitness_options *figures = &search->fitness->options;
    if (rule != LOTS_ANYWHERE && !stl_streets_plan(plan, search->fitness->terrain, &lots->worship,
                                                   figures->house_side, search->sites - 1))
        return false;
    settle_area around = area_grow(plot_area(&lots->worship), reach);
    lots->corners =
        area_intersect(rule == LOTS_ON_STREETS ? plan->area : around, search->house_sites.corners);
    if (!plot_is_usable(&lots->worship) || area_width(lots->corners) <= 0 || area_depth(lots->corners) <= 0)
        return true;
    lots->is_lot = calloc(area_size(lots->corners), 1);
    return lots->is_lot && rank_lots(search, plan, lots, rule);
}

bool stl_lots_find(settle_search *search, town_lots *lots, lot_rule rule, int reach) {
    stl_lots_free(lots);
    street_plan plan = {0};
    bool has_memory = find_lots(search, &plan, lots, rule, reach);
    stl_streets_free(&plan);
    return has_memory;
}

void stl_lots_free(town_lots *lots) {
    free(lots->is_lot);
    free(lots->ranked.items);
    lots->is_lot = NULL;
    lots->ranked.items = NULL;
    lots->ranked.count = lots->ranked.capacity = 0;
}

bool stl_lots_fill(settle_search *search, const town_lots *lots, crowd *placed, settle_plot *plots) {
    for (size_t rank = 0; rank < lots->ranked.count && placed->count < search->sites; rank++) {
        settle_plot house = plot_of_lot(search, lots, rank);
        if (stl_crowd_count_overlaps(placed, &house, 0)) continue;
        plots[placed->count] = house;
        stl_crowd_add(placed, &house);
    }
    return placed->count == search->sites;
}
