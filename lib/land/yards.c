/* Chooses what stands in the square, along the lanes and behind the houses. */
#include <stdio.h>

#include "land/props.h"
#include "land/square.h"

enum { STALLS = 3, BENCHES = 2, LAMP_SPACING = 10, YARD_REACH = 5, TREE_REACH = 8, FAR = 30 };

static settle_position in_square(const worksite *site, int across, int out) {
    return placed((placement){site->square, site->buildings->design.front}, across, 0, out);
}

void stl_plan_market(worksite *site) {
    random_stream random = random_open(site->seed, STREAM_YARDS, 0);
    wish wanted = {site->square, FAR, 2, .fells_trees = true, .suits_paving = true};
    if (wants(site, SETTLE_LAYER_MARKET)) stl_prop_add(site, "well", &wanted, &random);
    wanted.fronts_paving = wants(site, SETTLE_LAYER_PATHS);
    wanted.near = in_square(site, -4, 3 - SQUARE_DEPTH);
    if (wants(site, SETTLE_LAYER_VILLAGERS) || wants(site, SETTLE_LAYER_MARKET))
        stl_prop_add(site, "bell", &wanted, &random);
    wanted.near = in_square(site, 4, 3 - SQUARE_DEPTH);
    if (wants(site, SETTLE_LAYER_STORY)) stl_prop_add(site, "notice", &wanted, &random);
    if (!wants(site, SETTLE_LAYER_MARKET)) return;
    for (int i = 0; i < STALLS + BENCHES; i++) {
        static const int ACROSS[] = {SQUARE_WIDTH - 1, 1 - SQUARE_WIDTH, SQUARE_WIDTH / 2, -SQUARE_WIDTH / 2,
                                     0};
        wanted.near = in_square(site, ACROSS[i], i < 2 ? 0 : SQUARE_DEPTH);
        wanted.reach = i < STALLS ? FAR / 2 : YARD_REACH;
        stl_prop_add(site, i < STALLS ? "stall" : "bench", &wanted, &random);
    }
}

static bool is_lit(const worksite *site, size_t first_lamp, settle_position column) {
    for (size_t i = first_lamp; i < site->props.count; i++)
        if (squared_distance(site->props.items[i].where.origin, column) < LAMP_SPACING * LAMP_SPACING)
            return true;
    return false;
}

void stl_plan_lamps(worksite *site) {
    size_t first_lamp = site->props.count;
    for (size_t i = 0; i < site->map.trodden.count; i++) {
        random_stream same = random_open(site->seed, STREAM_YARDS, 1);
        wish wanted = {site->map.trodden.items[i], 3, 1, .fronts_paving = true, .may_touch = true};
        wanted.suits_paving = stl_land_cell(&site->map, wanted.near)->paving == PAVING_SQUARE;
        if (i > 2 && !is_lit(site, first_lamp, wanted.near)) stl_prop_add(site, "lamp", &wanted, &same);
    }
}

/* Just beyond the yard, on one side of the house. */
static settle_position outside_of(const building_site *house, int quarters) {
    return advance(area_middle(plot_of(house)), turn(house->design.front, quarters),
                   SETTLE_HOUSE_SIDE / 2 + 2);
}

void stl_plan_gardens(worksite *site) {
    random_stream random = random_open(site->seed, STREAM_YARDS, 2);
    for (int round = 0; round < 4; round++)
        for (const building_site *house = site->buildings + 1; house < site->buildings + site->count;
             house++) {
            char trade_yard[2 * WORD_SIZE];
            snprintf(trade_yard, sizeof trade_yard, "%s_yard", house->design.outline.trade);
            static const char *const NAMES[] = {"garden", "yard", "tree"};
            wish wanted = {outside_of(house, random_below(&random, SIDES)),
                           round == 3 ? TREE_REACH : YARD_REACH, 1, .fells_trees = false};
            if (round) {
                stl_prop_add(site, NAMES[round - 1], &wanted, &random);
            } else if (stl_prop_add(site, trade_yard, &wanted, &random)) {
                site->props.items[site->props.count - 1].name = "yard";
            }
        }
}
