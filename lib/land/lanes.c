/* Joins every door to the worship place's, and makes the routes into lanes and bridges. */
#include "base/noise.h"
#include "land/route.h"
#include "land/worksite.h"

enum { ROAD_END_SPACING = 5, SHORTEST_ROAD = 30 };
enum { FRAY_SIZE = 2 };

/* In half blocks: how high a lane stands before it is a bridge, and how far one may fall from it. */
enum { HIGHEST_CAUSEWAY = 6, HIGHEST_CAUSEWAY_AMONG_STILTS = 1, SAFE_DROP = 4 };

static void count_traffic(land_map *map, settle_position from) {
    for (map_cell *cell; (cell = stl_land_cell(map, from))->homeward;
         from = step(from, (direction)(cell->homeward - 1)))
        cell->traffic = (uint8_t)(cell->traffic + (cell->traffic < MAIN_TRAFFIC - 1));
}

static void choose_paving(const worksite *site, map_cell *cell) {
    bool has_stilts = site->count && site->buildings[site->count - 1].stilts;
    if (cell->paving > PAVING_SQUARE) return;
    if (cell->is_wet || (cell->paving != PAVING_SQUARE &&
                         rise_of(cell) > (has_stilts ? HIGHEST_CAUSEWAY_AMONG_STILTS : HIGHEST_CAUSEWAY)))
        cell->paving = PAVING_DECK;
    else if (cell->paving == PAVING_TRACK && cell->traffic >= STREET_TRAFFIC)
        cell->paving = PAVING_STREET;
}

/* Every lane has a second column on its south or east. A busy one has all its sides, and the rest fray. */
static bool is_widened_toward(const worksite *site, const map_cell *middle, settle_position column,
                              int side) {
    bool is_second = side == EAST || side == SOUTH || side == SIDES + EAST;
    if (middle->stairs && (side >= SIDES || side % 2 == (middle->stairs - 1) % 2)) return false;
    if (middle->paving == PAVING_DECK) return is_second;
    int chance = middle->traffic >= STREET_TRAFFIC ? (side < SIDES ? 256 : 150)
                 : is_second                       ? 256
                 : side < SIDES                    ? 40 * middle->traffic + 60
                                                   : 0;
    return stl_noise(site->seed, column, FRAY_SIZE) < chance;
}

static void widen(worksite *site, settle_position along, int side) {
    const map_cell *middle = stl_land_cell(&site->map, along);
    settle_position column = column_beside(along, side);
    map_cell *cell = stl_land_cell(&site->map, column);
    int rise = middle->height - cell->height,
        most = middle->paving == PAVING_DECK ? INT16_MAX : max_int(rise_of(middle), 0) + 2;
    if (cell->use != USE_WILD || rise > most || rise < (cell->is_wet ? 0 : min_int(rise_of(middle), 0) - 2) ||
        middle->paving == PAVING_SQUARE || middle->paving == PAVING_JETTY ||
        !is_widened_toward(site, middle, column, side) ||
        (!is_kept_clear(&site->streets, column.x, column.z) && stl_land_is_wooded(&site->map, column)))
        return;
    stl_land_pave(&site->map, column, middle->paving, middle->height)->stairs = middle->stairs;
    /* A main street is widened twice. */
    if (middle->traffic == MAIN_TRAFFIC && middle->paving != PAVING_DECK) cell->traffic = MAIN_TRAFFIC;
    choose_paving(site, cell);
}

/* Of the places just within the map all round the village, the one that is easiest to get to. */
static bool find_way_out(worksite *site, settle_position *end) {
    settle_area rim = area_grow(site->map.area, -2);
    int least = INT32_MAX;
    for (int i = 0; i < 2 * (area_width(rim) + area_depth(rim)); i += ROAD_END_SPACING) {
        int along = i / 2;
        settle_position column = along < area_width(rim)
                                     ? at(rim.x0 + along, 0, i % 2 ? rim.z0 : rim.z1)
                                     : at(i % 2 ? rim.x0 : rim.x1, 0, rim.z0 + along - area_width(rim));
        const map_cell *cell = stl_land_cell(&site->map, column);
        int distance = squared_distance(column, site->square), climb = cell->ground + 1 - site->square.y;
        int cost = distance + 60 * climb * climb;
        if (cell->use != USE_WILD || cell->is_wet || distance < SHORTEST_ROAD * SHORTEST_ROAD ||
            cost >= least || 16 * climb * climb > distance)
            continue;
        least = cost;
        *end = at(column.x, cell->ground, column.z);
    }
    return least != INT32_MAX;
}

/* The high street runs from the square out of the village. */
static void add_road(worksite *site) {
    site->has_road =
        find_way_out(site, &site->road_end) && stl_route_branch(&site->map, site->road_end, site->seed);
    for (int i = 0; i < STREET_TRAFFIC && site->has_road; i++) count_traffic(&site->map, site->road_end);
}

/* The nearest first, so that the further ones join their lanes. A town's streets have their traffic already.
 */
static bool join_houses(worksite *site, bool *is_cut_off) {
    int order[MAX_SITES];
    stl_sort_houses_outward(site, site->square, true, order);
    bool joins_all = true;
    for (const int *house = order; house < order + site->count - 1; house++) {
        settle_position doorstep = doorstep_of(&site->buildings[*house]);
        if (site->is_stranded[*house]) continue;
        is_cut_off[*house] = stl_land_cell(&site->map, doorstep)->use != USE_PAVED ||
                             !stl_route_lay(&site->map, doorstep, site->seed, true);
        joins_all &= !is_cut_off[*house];
        if (!site->streets.streets.count) count_traffic(&site->map, doorstep);
    }
    return joins_all;
}

bool stl_plan_lanes(worksite *site, bool *is_cut_off) {
    land_map *map = &site->map;
    stl_land_cell(map, doorstep_of(site->buildings))->is_trodden = true;
    stl_canvas_push(site->canvas, &map->trodden, doorstep_of(site->buildings));
    if (map->trodden.count) stl_plan_streets(site);
    if (!join_houses(site, is_cut_off)) return false;
    add_road(site);
    for (size_t i = 0; i < site->jetties.count; i++)
        stl_route_lay(map, site->jetties.items[i], site->seed, false);
    stl_plan_surfaces(site);
    return true;
}

void stl_plan_surfaces(worksite *site) {
    land_map *map = &site->map;
    for (size_t i = 0; i < map->claimed.count; i++)
        if (stl_land_cell(map, map->claimed.items[i])->use == USE_PAVED)
            choose_paving(site, stl_land_cell(map, map->claimed.items[i]));
    /* Across a lane before along it, so that each column takes the height of the one beside it. */
    size_t first_widened = map->claimed.count;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < map->trodden.count; i++) {
            int heading = stl_land_cell(map, map->trodden.items[i])->homeward - 1;
            for (int side = 0; side < AROUND; side++)
                if ((side < SIDES && side % 2 != heading % 2) != pass)
                    widen(site, map->trodden.items[i], side);
        }
    for (size_t i = first_widened, end = map->claimed.count; i < end; i++)
        for (int side = 0; side < SIDES && stl_land_cell(map, map->claimed.items[i])->traffic == MAIN_TRAFFIC;
             side++)
            widen(site, map->claimed.items[i], side);
}

void stl_plan_steps(worksite *site) {
    for (int i = 0; i < site->count; i++)
        stl_route_to_ground(&site->map, doorstep_of(&site->buildings[i]), site->seed);
}

void stl_plan_rails(worksite *site) {
    land_map *map = &site->map;
    for (size_t i = 0; i < map->claimed.count; i++) {
        map_cell *edge = stl_land_cell(map, map->claimed.items[i]);
        if (edge->use != USE_PAVED || edge->paving == PAVING_JETTY) continue;
        choose_paving(site, edge);
        for (int side = 0; side < AROUND; side++) {
            settle_position column = column_beside(map->claimed.items[i], side);
            map_cell *cell = stl_land_cell(map, column);
            int drop = edge->height - cell->height;
            bool is_needed = cell->is_wet ? edge->paving == PAVING_DECK && drop >= 0 : drop > SAFE_DROP;
            if (cell->use != USE_WILD || !is_needed) continue;
            stl_land_claim(map, column, USE_RAIL, edge->height + (edge->height & 1))->paving = edge->paving;
            choose_paving(site, cell);
        }
    }
}
