/* Finds a road's way in outline, from heights alone: the cheapest path over every fourth column of a band
 * between the villages. It is quick, so this is where a sea or a cliff is found out. */
#include "road/roadworks.h"

enum { PACE = 4 };

/* Each for one column. A squeeze is one beside a house or a field. */
enum { COST_STEP = 10, COST_LANE = 5, COST_CLIMB = 12, COST_SPAN = 30, COST_EARTHWORK = 10 };
enum { COST_SQUEEZE = 20, COST_BACK_LANE = 200 };

/* A road may cost so many times as much as a straight one on the flat, of at least so many columns. */
enum { DEAREST = 5, SHORTEST_BUDGETED = 80 };

/* In blocks: what counts as off the ground, and for how long a road may be so over water and over land. */
enum { DEEPEST_EARTHWORK = 3, LONGEST_BRIDGE = 48, LONGEST_VIADUCT = 14 };

/* A traveller who climbs or descends by a block a column at most, whatever the ground does. */
typedef struct {
    int32_t cost;
    int16_t level;
    uint8_t afloat, aloft; /* Columns since the last on dry ground. */
} traveller;

typedef struct {
    traveller best;
    int32_t gates[ENDS]; /* 1 more than the number of a gate that is here, or 0. */
    uint8_t came_from;   /* 1 more than the column_beside(), or 0 at the start. */
    bool is_reached, is_settled;
} station;

typedef struct {
    settle_position place;
    int32_t next;
} visit;

/* Places count in paces. Costs are small numbers, so each has its own stack of visits. */
typedef struct {
    roadworks *works;
    land_map *map;
    settle_area area;
    station *stations;
    int32_t budget, *tops; /* 1 more than the number of a visit, or 0. */
    LIST(visit) visits;
} trail_search;

static settle_position place_of(settle_position column) {
    return at(floor_divide(column.x + PACE / 2, PACE), 0, floor_divide(column.z + PACE / 2, PACE));
}

static settle_position column_at(settle_position place) {
    return at(place.x * PACE, 0, place.z * PACE);
}

static station *station_at(const trail_search *search, settle_position place) {
    return &search->stations[area_index(search->area, place.x, place.z)];
}

static bool is_in_band(const trail_search *search, settle_position place) {
    settle_position a = search->works->ends[FROM].outskirts, b = search->works->ends[TO].outskirts,
                    column = column_at(place);
    int aside = (b.x - a.x) * (column.z - a.z) - (b.z - a.z) * (column.x - a.x);
    return area_holds(search->area, place.x, place.z) && abs(aside) <= ROAD_MARGIN * distance_between(a, b);
}

/* A street is a better way in than the lane to somebody's door. */
static int cost_of_gate(const trail_search *search, int end, int32_t number) {
    const road_end *village = &search->works->ends[end];
    settle_position gate = village->gates.items[number - 1];
    return (int)(COST_LANE * distance_between(gate, village->middle)) +
           COST_BACK_LANE * (stl_land_cell(search->map, gate)->traffic < STREET_TRAFFIC);
}

/* Returns the cost of the dearest. */
static int place_gates(trail_search *search, int end) {
    const position_list *gates = &search->works->ends[end].gates;
    int dearest = 0;
    for (int32_t number = 1; number <= (int32_t)gates->count; number++) {
        settle_position place = place_of(gates->items[number - 1]);
        if (!is_in_band(search, place)) continue;
        int32_t *held = &station_at(search, place)->gates[end];
        int cost = cost_of_gate(search, end, number);
        if (!*held || cost < cost_of_gate(search, end, *held)) *held = number;
        dearest = max_int(dearest, cost);
    }
    return dearest;
}

static void reach(trail_search *search, settle_position place, traveller arrival, int came_from) {
    station *here = station_at(search, place);
    if (arrival.cost >= search->budget || (here->is_reached && arrival.cost >= here->best.cost)) return;
    if (!PUSH(search->visits, (visit){place, search->tops[arrival.cost]})) {
        search->map->canvas->failure = SETTLE_ERROR_MEMORY;
        return;
    }
    search->tops[arrival.cost] = (int32_t)search->visits.count;
    here->best = arrival;
    here->came_from = (uint8_t)came_from;
    here->is_reached = true;
}

static bool step_onto(const map_cell *cell, int cost, traveller *walker) {
    bool is_afloat = cell->is_wet && cell->use == USE_WILD;
    int climb = clamp_int(top_of(cell) - walker->level, -1, 1);
    walker->level = (int16_t)(walker->level + climb);
    int off = abs(top_of(cell) - walker->level);
    if (cell->use == USE_PAVED) cost = cost * COST_LANE / COST_STEP;
    if (cell->use == USE_WILD && cell->is_shunned) cost += COST_SQUEEZE;
    walker->cost += cost + COST_CLIMB * abs(climb) +
                    (is_afloat ? COST_SPAN : COST_EARTHWORK * min_int(off, 2 * DEEPEST_EARTHWORK));
    walker->afloat = is_afloat ? walker->afloat + 1 : 0;
    walker->aloft = off > DEEPEST_EARTHWORK ? walker->aloft + 1 : 0;
    return is_open(cell) && walker->afloat <= LONGEST_BRIDGE && walker->aloft <= LONGEST_VIADUCT;
}

/* A diagonal is walked as a staircase, as the road will be. */
static void walk(trail_search *search, settle_position from, int way) {
    settle_position to = column_beside(from, way), column = column_at(from);
    if (!is_in_band(search, to) || station_at(search, to)->is_settled) return;
    traveller walker = station_at(search, from)->best;
    bool is_diagonal = way >= SIDES;
    for (int i = 0; i < PACE << is_diagonal; i++) {
        column = step(column, turn((direction)(way % SIDES), is_diagonal && i % 2));
        if (!step_onto(stl_land_cell(search->map, column), is_diagonal ? COST_STEP * 7 / 10 : COST_STEP,
                       &walker))
            return;
    }
    reach(search, to, walker, 1 + (way ^ 2));
}

static void set_out(trail_search *search) {
    const position_list *gates = &search->works->ends[FROM].gates;
    for (int32_t number = 1; number <= (int32_t)gates->count; number++) {
        settle_position gate = gates->items[number - 1], place = place_of(gate);
        if (!is_in_band(search, place) || station_at(search, place)->gates[FROM] != number) continue;
        traveller walker = {cost_of_gate(search, FROM, number),
                            .level = (int16_t)top_of(stl_land_cell(search->map, gate))};
        reach(search, place, walker, 0);
    }
}

/* Each arrival lowers the budget to its own cost. */
static bool find_arrival(trail_search *search, settle_position *arrival) {
    bool is_found = false;
    for (int cost = 0; cost < search->budget; cost++)
        for (int32_t number = search->tops[cost]; number; number = search->visits.items[number - 1].next) {
            settle_position place = search->visits.items[number - 1].place;
            station *here = station_at(search, place);
            if (here->is_settled) continue;
            here->is_settled = true;
            for (int way = 0; way < AROUND; way++) walk(search, place, way);
            if (!here->gates[TO] || here->best.aloft) continue;
            int total = cost + cost_of_gate(search, TO, here->gates[TO]);
            if (total >= search->budget) continue;
            search->budget = total;
            *arrival = place;
            is_found = true;
        }
    return is_found;
}

static void note_gate(trail_search *search, int end, settle_position place) {
    stl_canvas_push(search->map->canvas, &search->works->trail,
                    search->works->ends[end].gates.items[station_at(search, place)->gates[end] - 1]);
}

/* Only the places where the traveller is on dry ground. */
static void retrace(trail_search *search, settle_position place) {
    note_gate(search, TO, place);
    for (const station *here; (here = station_at(search, place))->came_from;
         place = column_beside(place, here->came_from - 1))
        if (!here->best.afloat && here->best.level == top_of(stl_land_cell(search->map, column_at(place))))
            stl_canvas_push(search->map->canvas, &search->works->trail, column_at(place));
    note_gate(search, FROM, place);
}

bool stl_road_find_trail(roadworks *works) {
    land_map *map = &works->site.map;
    settle_position low = place_of(at(map->area.x0, 0, map->area.z0)),
                    high = place_of(at(map->area.x1, 0, map->area.z1)), arrival = low;
    trail_search search = {works, map, .area = {low.x, low.z, high.x, high.z}};
    search.stations = calloc(area_size(search.area), sizeof *search.stations);
    if (search.stations) {
        int gap = (int)distance_between(works->ends[FROM].outskirts, works->ends[TO].outskirts);
        search.budget = DEAREST * COST_STEP * max_int(gap, SHORTEST_BUDGETED);
        for (int end = FROM; end < ENDS; end++) search.budget += place_gates(&search, end);
        search.tops = calloc((size_t)search.budget, sizeof *search.tops);
    }
    works->trail.count = 0;
    if (search.tops) {
        set_out(&search);
        if (find_arrival(&search, &arrival)) retrace(&search, arrival);
    } else {
        map->canvas->failure = SETTLE_ERROR_MEMORY;
    }
    free(search.stations);
    free(search.tops);
    free(search.visits.items);
    return works->trail.count && map->canvas->failure == SETTLE_OK;
}
