/* Turns each building toward its lane, and has it drawn until it is unlike the others and has its view. */
#include <math.h>

#include "base/error.h"
#include "build/house/house.h"
#include "build/trades.h"
#include "build/worship/worship.h"
#include "village/design.h"

enum { DOORSTEP_REACH = 3, MOST_REDRAWS = 60, REDRAWS_FOR_A_VIEW = 30, SHAPES_AT_HAND = 16, VIEW_ROUNDS = 2 };
enum { COST_BLOCKED = 30, COST_WATER = 4, COST_CLIFF = 8, COST_LANE = 8, COST_BACK_DOOR = 120 };
enum { TWINS_APART = 48, COTTAGE_STOREYS = 2 };

static int cost_of_column(const worksite *site, const building_site *building, settle_position column) {
    const settle_terrain *terrain = site->canvas->terrain;
    if (owner_of(site, column) && owner_of(site, column) != building) return COST_BLOCKED / 2;
    if (!terrain_is_free(terrain, column.x, column.z)) return COST_BLOCKED;
    return min_int(abs(terrain_height(terrain, column.x, column.z) + building->stilts - building->corner.y),
                   COST_CLIFF) +
           COST_WATER * terrain_is_wet(terrain, column.x, column.z);
}

/* A house turns to its street, and to a main one for choice. Where there is none, it turns to the square. */
static int cost_of_outlook(const worksite *site, const building_site *house, placement edge) {
    int number = stl_street_before(&site->streets, plot_of(house), edge.front);
    int distance = 3 * (int)sqrt(squared_distance(edge.origin, site->square));
    if (number < 0) return distance + COST_BACK_DOOR;
    return 3 * (int)sqrt(squared_distance(middle_of_plot(house), site->square)) +
           COST_LANE * !site->streets.streets.items[number].is_main;
}

/* The worship place wants room for its square, and a house easy ground before its door. */
static int cost_of_front(const worksite *site, const building_site *building, direction front) {
    bool is_house = building != site->buildings;
    placement edge = {advance(area_middle(plot_of(building)), front, building->design.side / 2 + 1), front};
    int across = is_house ? 1 : SQUARE_WIDTH - 3, cost = 0;
    for (int out = 0; out < (is_house ? DOORSTEP_REACH : 2 * SQUARE_DEPTH - 2); out++)
        for (int x = -across; x <= across; x++)
            cost +=
                cost_of_column(site, building, placed(edge, x, 0, out)) * (!is_house && abs(x) < 2 ? 3 : 1);
    return is_house ? cost + cost_of_outlook(site, building, edge) : cost;
}

static direction choose_front(const worksite *site, const building_site *building, unsigned open_sides) {
    direction best = NORTH, first = (direction)(site->seed % SIDES);
    int least = INT32_MAX;
    for (int i = 0; i < SIDES; i++) {
        int cost = open_sides && !(open_sides >> turn(first, i) & 1)
                       ? INT32_MAX
                       : cost_of_front(site, building, turn(first, i));
        if (cost < least) best = turn(first, i);
        least = min_int(least, cost);
    }
    return best;
}

/* There are only so many shapes, so in a large village it is enough that the walls or the roofs differ, and
 * in a town that twins are streets apart. */
static bool has_twin(const worksite *site, int index) {
    const blueprint *own = &site->buildings[index].design;
    for (int i = 1; i < site->count; i++) {
        const blueprint *other = &site->buildings[i].design;
        if (i != index && other->massing == own->massing &&
            (!is_town(site->count) ||
             squared_distance(site->buildings[i].corner, site->buildings[index].corner) <
                 TWINS_APART * TWINS_APART) &&
            (site->count <= SHAPES_AT_HAND || (other->walls == own->walls && other->roof == own->roof)))
            return true;
    }
    return false;
}

/* A town's roofs fall away toward its fields. */
static bool is_rustic(const char *trade) {
    return trade == stl_trades[TRADE_FARMER] || trade == stl_trades[TRADE_SHEPHERD];
}

settle_status stl_design_building(worksite *site, village_design *plan, int index, settle_error *error) {
    building_site *building = &site->buildings[index];
    commission asked =
        stl_site_commission(site->canvas, building->corner, building->design.side, building->paint.palette);
    asked.style = &site->style;
    asked.most_storeys -= plan->storeys_cut[index];
    asked.trade = plan->trades[index];
    if (is_town(site->count) && is_rustic(asked.trade))
        asked.most_storeys = min_int(asked.most_storeys, COTTAGE_STOREYS);
    asked.front = choose_front(site, building, plan->open_sides[index]);
    random_stream seeds = random_open(site->seed, STREAM_BUILDING, (uint32_t)index);
    int redraws = 0;
    do {
        asked.seed = random_next(&seeds);
        TRY((index ? stl_house_design : stl_worship_design)(&asked, &building->design, error));
    } while (index && ++redraws < MOST_REDRAWS &&
             (has_twin(site, index) || (redraws < REDRAWS_FOR_A_VIEW && !stl_has_outlook(site, building))));
    if (!index) {
        site->square =
            advance(in_world(building, building->design.outline.door), asked.front, SQUARE_DEPTH + 1);
        site->landmark = stl_site_describe(building).top;
    }
    return stl_site_check(building, site->canvas, error);
}

/* Whether a building stands on the line from a house to the landmark. The worship place always does. */
static bool is_in_the_way(const worksite *site, const building_site *building, const building_site *house) {
    enum { STEPS = 16 };
    settle_position from = area_middle(plot_of(house)), to = site->landmark;
    for (int i = 1; i <= STEPS && building != house; i++)
        if (area_holds(area_grow(plot_of(building), 2), from.x + (to.x - from.x) * i / STEPS,
                       from.z + (to.z - from.z) * i / STEPS))
            return true;
    return false;
}

static settle_status lower(worksite *site, village_design *plan, int index, int round, settle_error *error) {
    int cut = index ? MAX_STOREYS + 1 - site->buildings[index].design.outline.parts->storeys : round + 1;
    /* A town needs its landmark tall. */
    if (cut == MAX_STOREYS || (!index && is_town(site->count))) return SETTLE_OK;
    plan->storeys_cut[index] = (uint8_t)cut;
    return stl_design_building(site, plan, index, error);
}

settle_status stl_design_all(worksite *site, village_design *plan, settle_error *error) {
    for (int i = 0; i < site->count; i++) TRY(stl_design_building(site, plan, i, error));
    for (int round = 0;; round++) {
        bool hides[MAX_SITES] = {false};
        int blind = 0, seekers = 1;
        for (int i = 1; i < site->count; i++) {
            seekers += seeks_view(site, &site->buildings[i]);
            if (stl_has_outlook(site, &site->buildings[i])) continue;
            /* A later house may have spoilt the view of an earlier. */
            TRY(stl_design_building(site, plan, i, error));
            if (stl_has_outlook(site, &site->buildings[i])) continue;
            blind++;
            for (int j = 0; j < site->count; j++)
                hides[j] |= is_in_the_way(site, &site->buildings[j], &site->buildings[i]);
        }
        if (10 * blind < seekers || round == VIEW_ROUNDS) return SETTLE_OK;
        for (int i = 0; i < site->count; i++)
            if (hides[i]) TRY(lower(site, plan, i, round, error));
    }
}
