/* Decides each building's style, level, trade and front, and has it drawn. */
#include <math.h>

#include "base/error.h"
#include "build/house/house.h"
#include "build/trades.h"
#include "build/worship/worship.h"
#include "land/square.h"
#include "village/design.h"

enum {
    HIGHEST_LIFT = 2,
    DOORSTEP_REACH = 3,
    MOST_REDRAWS = 60,
    REDRAWS_FOR_A_VIEW = 30,
    SHAPES_AT_HAND = 16,
    VIEW_ROUNDS = 2
};
enum { COST_BLOCKED = 30, COST_WATER = 4, COST_CLIFF = 8 };

static int side_of(int index) {
    return index ? SETTLE_HOUSE_SIDE : SETTLE_WORSHIP_SIDE;
}

/* A building stands in the middle of a plot that is larger than it needs. */
static settle_position corner_of(const settle_plot *plot, int side) {
    int inset = (plot->side - side) / 2;
    return at(plot->x + inset, plot->level, plot->z + inset);
}

static settle_status check_plot(const settle_plot *plot, int side, const settle_terrain *terrain,
                                settle_error *error) {
    if (plot->side < side)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "a plot of %d is too small for a building of %d",
                    plot->side, side);
    for (int z = plot->z; z < plot->z + plot->side; z++)
        for (int x = plot->x; x < plot->x + plot->side; x++)
            if (!terrain || !terrain_is_free(terrain, x, z))
                return FAIL(error, SETTLE_ERROR_ARGUMENT,
                            "x %d, z %d is not free land on the canvas's terrain", x, z);
    return SETTLE_OK;
}

/* The palette of most buildings, among those that ask for a style. */
static const biome_palette *elect_palette(const worksite *site) {
    const biome_palette *elected = site->buildings->paint.palette;
    int most = 0;
    for (int i = 0; i < site->count; i++) {
        const biome_palette *own = site->buildings[i].paint.palette;
        int votes = 0;
        for (int j = 0; j < site->count && own->has_style; j++) {
            const biome_palette *other = site->buildings[j].paint.palette;
            votes +=
                (other->has_style && other->style == own->style) * (SETTLE_MAX_HOUSES + 2) + (other == own);
        }
        if (votes > most) elected = own;
        most = max_int(most, votes);
    }
    return elected;
}

/* Raises the floor clear of water, and so far up a slope that the house is not sunk in it. Gives the number
 * of wet columns. */
static int lift(const settle_terrain *terrain, building_site *building, bool is_house) {
    settle_area around = area_intersect(area_grow(plot_of(building), 1), terrain->area);
    int wet = 0, highest = building->corner.y + HIGHEST_LIFT;
    for (size_t i = 0; i < area_size(around); i++) {
        settle_position column = area_column(around, i);
        bool is_wet = terrain_is_wet(terrain, column.x, column.z);
        int top = terrain_height(terrain, column.x, column.z);
        if (!terrain_is_free(terrain, column.x, column.z) || (!is_wet && !is_house)) continue;
        wet += is_wet;
        building->corner.y = clamp_int(is_wet ? top + 1 : top - 1, building->corner.y, highest);
    }
    return wet;
}

/* Every trade comes once before any comes twice, and the fisherman has the wettest plot or none. */
static void assign_trades(worksite *site, int wettest, const char **trades) {
    random_stream random = random_open(site->seed, STREAM_TRADES, 0);
    int order[TRADE_FISHERMAN], dealt = 0, houses = site->count - 1;
    for (int i = 0; i < TRADE_FISHERMAN; i++) {
        int other = i < TRADE_ANY ? i : random_between(&random, TRADE_ANY, i);
        order[i] = other == i ? i : order[other];
        order[other] = i;
    }
    for (int i = 0, first = random_below(&random, houses); i < houses; i++) {
        int house = 1 + (first + i) % houses;
        trades[house] = stl_trades[house == wettest ? TRADE_FISHERMAN : order[dealt++ % TRADE_FISHERMAN]];
    }
}

settle_status stl_design_start(worksite *site, const settle_village *village,
                               const settle_village_options *options, village_design *plan,
                               settle_error *error) {
    const settle_terrain *terrain = site->canvas->terrain;
    for (int i = 0; i < site->count; i++) {
        building_site *building = &site->buildings[i];
        TRY(check_plot(&village->plots[i], side_of(i), terrain, error));
        building->corner = corner_of(&village->plots[i], side_of(i));
        building->design.side = side_of(i);
        building->paint.palette = stl_site_palette(options->palettes, terrain, building->corner, side_of(i));
    }
    const biome_palette *palette = elect_palette(site);
    int style = palette->style, wettest = 0, most_wet = 0;
    if (options->style) TRY(stl_style_find(options->style, &style, error));
    TRY(stl_kit_load(&site->style, style, error));
    random_stream random = random_open(site->seed, STREAM_PAINT, 0);
    site->paint = stl_paintwork_draw(&site->style, "outdoors", palette, &random);
    for (int i = 0; i < site->count; i++) {
        building_site *building = &site->buildings[i];
        building->paint =
            stl_paintwork_draw(&site->style, i ? "house" : "hall", building->paint.palette, &random);
        /* Dealt in turn, so that chance cannot make a village all of one colour. */
        if (i) building->paint.scheme = stl_kit_tint(&site->style, "house", site->seed % 60 + (uint64_t)i);
        building->stilts = i ? nth_number(stl_kit_words(&site->style, "stilts"), random_next(&random)) : 0;
        building->corner.y += building->stilts;
        int wet = lift(terrain, building, i);
        if (i && wet > most_wet) wettest = i, most_wet = wet;
    }
    assign_trades(site, wettest, plan->trades);
    return SETTLE_OK;
}

static int cost_of_column(const worksite *site, const building_site *building, settle_position column) {
    const settle_terrain *terrain = site->canvas->terrain;
    for (const building_site *other = site->buildings; other < site->buildings + site->count; other++)
        if (other != building && area_holds(area_grow(plot_of(other), 1), column.x, column.z))
            return COST_BLOCKED / 2;
    if (!terrain_is_free(terrain, column.x, column.z)) return COST_BLOCKED;
    return min_int(abs(terrain_height(terrain, column.x, column.z) + building->stilts - building->corner.y),
                   COST_CLIFF) +
           COST_WATER * terrain_is_wet(terrain, column.x, column.z);
}

/* The worship place wants room for its square. A house wants easy ground before its door, toward that square.
 */
static int cost_of_front(const worksite *site, const building_site *building, direction front) {
    bool is_house = building != site->buildings;
    placement edge = {advance(area_middle(plot_of(building)), front, building->design.side / 2 + 1), front};
    int across = is_house ? 1 : SQUARE_WIDTH - 3, cost = 0;
    for (int out = 0; out < (is_house ? DOORSTEP_REACH : 2 * SQUARE_DEPTH - 2); out++)
        for (int x = -across; x <= across; x++)
            cost +=
                cost_of_column(site, building, placed(edge, x, 0, out)) * (!is_house && abs(x) < 2 ? 3 : 1);
    return is_house ? cost + 3 * (int)sqrt(squared_distance(edge.origin, site->square)) : cost;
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

/* There are only so many shapes, so in a large village it is enough that the walls or the roofs differ. */
static bool has_twin(const worksite *site, int index) {
    const blueprint *own = &site->buildings[index].design;
    for (int i = 1; i < site->count; i++) {
        const blueprint *other = &site->buildings[i].design;
        if (i != index && other->massing == own->massing &&
            (site->count <= SHAPES_AT_HAND || (other->walls == own->walls && other->roof == own->roof)))
            return true;
    }
    return false;
}

settle_status stl_design_building(worksite *site, village_design *plan, int index, settle_error *error) {
    building_site *building = &site->buildings[index];
    commission asked =
        stl_site_commission(site->canvas, building->corner, side_of(index), building->paint.palette);
    asked.style = &site->style;
    asked.most_storeys -= plan->storeys_cut[index];
    asked.trade = plan->trades[index];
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
    if (cut == MAX_STOREYS) return SETTLE_OK;
    plan->storeys_cut[index] = (uint8_t)cut;
    return stl_design_building(site, plan, index, error);
}

settle_status stl_design_all(worksite *site, village_design *plan, settle_error *error) {
    for (int i = 0; i < site->count; i++) TRY(stl_design_building(site, plan, i, error));
    for (int round = 0;; round++) {
        bool hides[MAX_SITES] = {false};
        int blind = 0;
        for (int i = 1; i < site->count; i++) {
            /* A later house may have spoilt the view of an earlier. */
            if (!stl_has_outlook(site, &site->buildings[i])) TRY(stl_design_building(site, plan, i, error));
            if (stl_has_outlook(site, &site->buildings[i])) continue;
            blind++;
            for (int j = 0; j < site->count; j++)
                hides[j] |= is_in_the_way(site, &site->buildings[j], &site->buildings[i]);
        }
        if (10 * blind < site->count || round == VIEW_ROUNDS) return SETTLE_OK;
        for (int i = 0; i < site->count; i++)
            if (hides[i]) TRY(lower(site, plan, i, round, error));
    }
}
