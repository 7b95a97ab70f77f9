/* Chooses what stands in the square, along the lanes and behind the houses. */
#include "land/props.h"

enum { LAMP_SPACING = 10, YARD_REACH = 5, TREE_REACH = 8, GROVE_SPACING = 4, FAR = 30, BELL_REACH = 42 };

/* The plan of the square is drawn for one hand, and may be mirrored. */
void stl_plan_market(worksite *site) {
    static const struct {
        const char *name;
        int across, out, reach;
        uint32_t layers;
    } PLAN[] = {
        {"monument", 0, 1, 3, SETTLE_LAYER_MARKET},
        {"bell", -5, 3 - SQUARE_DEPTH, FAR, SETTLE_LAYER_MARKET | SETTLE_LAYER_VILLAGERS},
        {"well", 6, -2, FAR, SETTLE_LAYER_MARKET},
        {"notice", 4, SQUARE_DEPTH, FAR, SETTLE_LAYER_STORY},
        {"stall", 1 - SQUARE_WIDTH, 1, FAR / 2, SETTLE_LAYER_MARKET},
        {"stall", -5, SQUARE_DEPTH, FAR / 2, SETTLE_LAYER_MARKET},
        {"stall", SQUARE_WIDTH, 3, YARD_REACH, SETTLE_LAYER_MARKET},
        {"bench", 0, SQUARE_DEPTH + 1, YARD_REACH, SETTLE_LAYER_MARKET},
    };
    random_stream random = random_open(site->seed, STREAM_YARDS, 0);
    int hand = random_below(&random, 2) ? 1 : -1;
    for (size_t i = 0; i < LENGTH(PLAN); i++) {
        wish wanted = {placed((placement){site->square, site->buildings->design.front}, hand * PLAN[i].across,
                              0, PLAN[i].out),
                       PLAN[i].reach,
                       2,
                       .fells_trees = true,
                       .suits_paving = true,
                       .fronts_paving = wants(site, SETTLE_LAYER_PATHS)};
        if (PLAN[i].layers & ~site->omitted) stl_prop_add(site, PLAN[i].name, &wanted, &random);
    }
    if (site->has_road && wants(site, SETTLE_LAYER_STORY))
        stl_prop_add(site, "notice", &(wish){site->road_end, YARD_REACH, 1, .fronts_paving = true}, &random);
}

void stl_plan_small_squares(worksite *site) {
    static const struct {
        const char *name;
        uint32_t layers;
    } PLAN[] = {{"well", SETTLE_LAYER_MARKET},
                {"bell", SETTLE_LAYER_VILLAGERS},
                {"bench", SETTLE_LAYER_MARKET},
                {"stall", SETTLE_LAYER_MARKET}};
    random_stream random = random_open(site->seed, STREAM_YARDS, 4);
    for (size_t i = 0; i < site->small_squares.count; i++)
        for (size_t j = 0; j < LENGTH(PLAN); j++) {
            wish wanted = {site->small_squares.items[i], SMALL_SQUARE + 1,     2,
                           .fells_trees = true,          .suits_paving = true, .fronts_paving = true};
            if (PLAN[j].layers & ~site->omitted) stl_prop_add(site, PLAN[j].name, &wanted, &random);
        }
}

static bool is_within(settle_position a, settle_position b, int reach) {
    return squared_distance(a, b) + (a.y - b.y) * (a.y - b.y) < reach * reach;
}

static bool hears_bell(const worksite *site, const building_site *house) {
    for (const prop *item = site->props.items; item < site->props.items + site->props.count; item++)
        if (is_within(item->where.origin, middle_of_plot(house), BELL_REACH) &&
            !strcmp(item->name.text, "bell"))
            return true;
    return false;
}

/* A villager looks no further than 48 blocks for a bell. */
void stl_plan_outlying_bells(worksite *site) {
    random_stream random = random_open(site->seed, STREAM_YARDS, 3);
    for (const building_site *house = site->buildings + 1; house < site->buildings + site->count; house++) {
        wish wanted = {advance(in_world(house, house->design.outline.door), house->design.front, YARD_REACH),
                       FAR / 2,
                       1,
                       .fells_trees = true,
                       .fronts_paving = wants(site, SETTLE_LAYER_PATHS),
                       .shuns_walls = true};
        if (!hears_bell(site, house)) stl_prop_add(site, "bell", &wanted, &random);
    }
}

static void light_around(land_map *map, settle_position lamp, int reach) {
    for (int z = lamp.z - reach; z <= lamp.z + reach; z++)
        for (int x = lamp.x - reach; x <= lamp.x + reach; x++) {
            map_cell *cell = stl_land_cell(map, at(x, 0, z));
            cell->is_lit |= is_within(lamp, at(x, top_of(cell), z), reach);
        }
}

void stl_plan_lamps(worksite *site) {
    for (size_t i = 0; i < site->map.trodden.count; i++) {
        random_stream same = random_open(site->seed, STREAM_YARDS, 1);
        int reach = 3 + (stl_land_cell(&site->map, site->map.trodden.items[i])->traffic == MAIN_TRAFFIC);
        wish wanted = {site->map.trodden.items[i], reach, 1, .fronts_paving = true, .may_touch = true,
                       .shuns_walls = true};
        wanted.near.y = top_of(stl_land_cell(&site->map, wanted.near));
        wanted.suits_paving = stl_land_cell(&site->map, wanted.near)->paving == PAVING_SQUARE;
        if (i <= 2 || stl_land_cell(&site->map, wanted.near)->is_lit) continue;
        const prop *lamp = stl_prop_add(site, "lamp", &wanted, &same);
        if (lamp) light_around(&site->map, lamp->where.origin, LAMP_SPACING);
    }
}

static void add_by_house(worksite *site, const building_site *house, const char *name,
                         random_stream *random) {
    settle_position outside =
        advance(middle_of_plot(house), (direction)random_below(random, SIDES), SETTLE_HOUSE_SIDE / 2 + 2);
    stl_prop_add(
        site, name,
        &(wish){outside, YARD_REACH, 1, .shuns_walls = strcmp(name, "garden") != 0, .stands_proud = true},
        random);
}

/* Trees go a little way off the lanes, wherever there is still a wide gap. */
static void plant_gaps(worksite *site, random_stream *random) {
    int left = site->count;
    for (size_t i = 0; i < site->map.trodden.count && left; i += GROVE_SPACING) {
        settle_position near = site->map.trodden.items[i];
        near.y = top_of(stl_land_cell(&site->map, near));
        near = advance(near, (direction)random_below(random, SIDES), TREE_REACH);
        left -= stl_prop_add(site, "tree", &(wish){near, 2, 1, .shuns_walls = true, .spares_slope = true},
                             random) != NULL;
    }
}

/* Every house has its turn before any has another. */
void stl_plan_gardens(worksite *site) {
    random_stream random = random_open(site->seed, STREAM_YARDS, 2);
    const building_site *houses = site->buildings + 1, *end = site->buildings + site->count;
    for (const building_site *house = houses; house < end; house++)
        add_by_house(site, house, stl_kit_name(house->design.outline.trade, "yard").text, &random);
    for (const building_site *house = houses; house < end; house++)
        add_by_house(site, house, "garden", &random);
    for (const building_site *house = houses; house < end; house++)
        if (random_below(&random, 2)) add_by_house(site, house, "yard", &random);
    for (const building_site *house = houses; house < end; house++) {
        settle_position behind = advance(middle_of_plot(house), opposite(house->design.front), TREE_REACH);
        stl_prop_add(site, "tree", &(wish){behind, TREE_REACH, 1, .shuns_walls = true, .spares_slope = true},
                     &random);
    }
    plant_gaps(site, &random);
}
