/* Finds places for pens and fields. */
#include "build/trades.h"
#include "land/props.h"
#include "land/route.h"

enum {
    FARM_REACH = 26,
    HOUSES_FOR_A_FIELD = 2,
    FIELDS_TOGETHER = 3,
    HOUSES_FOR_A_PEN = 8,
    STEEPEST_FIELD = 3
};

/* A short track to the nearest lane, if there is an easy one. */
static void add_spur(worksite *site, settle_position gate, int y) {
    const map_cell *cell = stl_land_cell(&site->map, gate);
    if (wants(site, SETTLE_LAYER_PATHS) && cell->use == USE_WILD && !cell->is_wet &&
        abs(cell->ground - y) <= 1)
        stl_route_branch(&site->map, at(gate.x, y, gate.z), site->seed);
}

/* Beyond the last house on a line out from the worship place. The golden ratio spreads the lines evenly. */
static settle_position outskirts(worksite *site, int index) {
    settle_position centre = middle_of_plot(site->buildings), last = centre;
    int around = (int)(((uint32_t)site->seed + (uint32_t)index * 0x9e3779b9U) >> 24),
        length = max_int(area_width(site->owned), area_depth(site->owned));
    direction side = (direction)(around / 64);
    settle_position rim =
        advance(advance(centre, side, length), right_of(side), (around % 64 - 32) * length / 32);
    for (int steps = 0; steps < length; steps += 2) {
        settle_position column = along_street(centre, rim, steps);
        for (int across = -1; across <= 1; across++)
            if (owner_of(site, advance(column, right_of(side), across * SETTLE_HOUSE_SIDE)))
                last = along_street(centre, rim, steps + SETTLE_HOUSE_SIDE);
    }
    return at(last.x, stl_land_cell(&site->map, last)->ground, last.z);
}

/* In a village, the first is behind the house of that trade, and the others behind others. */
static settle_position farm_site(worksite *site, int trade, int index) {
    if (is_town(site->count)) return outskirts(site, trade == TRADE_FARMER ? index : -1 - index);
    int first = site->count - 1;
    while (first > 1 && site->buildings[first].design.outline.trade != stl_trades[trade]) first--;
    settle_position house = middle_of_plot(&site->buildings[1 + (first - 1 + 5 * index) % (site->count - 1)]);
    return advance(house, side_toward(house.x - site->landmark.x, house.z - site->landmark.z),
                   SETTLE_HOUSE_SIDE);
}

static bool add_field(worksite *site, const module *shape, const wish *wanted, field added) {
    placement where;
    if (!stl_place_find(site, shape, wanted, &where)) return false;
    added.area = module_area(shape, where);
    added.gate = placed(where, shape->width / 2, 0, shape->depth - 1);
    for (size_t i = 0; i < area_size(added.area); i++) {
        settle_position column = area_column(added.area, i);
        stl_land_claim(&site->map, column, USE_FIELD, stl_land_cell(&site->map, column)->height);
    }
    add_spur(site, step(added.gate, where.front), top_of(stl_land_cell(&site->map, added.gate)));
    if (!PUSH(site->fields, added)) site->canvas->failure = SETTLE_ERROR_MEMORY;
    return true;
}

void stl_plan_farms(worksite *site) {
    random_stream random = random_open(site->seed, STREAM_FARMS, 0);
    /* A town has only so much edge. */
    int houses = is_town(site->count) ? (VILLAGE_SITES + site->count) / 2 : site->count - 1;
    for (int i = 0; i < 1 + houses / HOUSES_FOR_A_PEN; i++) {
        wish wanted = {farm_site(site, TRADE_SHEPHERD, i), FARM_REACH, 2, .fells_trees = true,
                       .shuns_walls = true};
        const prop *pen = stl_prop_add(site, "pen", &wanted, &random);
        if (!pen && !i) pen = stl_prop_add(site, "small_pen", &wanted, &random);
        if (pen)
            add_spur(site, placed(pen->where, pen->piece->width / 2, 0, pen->piece->depth),
                     pen->where.origin.y);
    }
    block_list crops = stl_farm_blocks(site, "crops"), hedges = stl_kit_blocks(&site->style, "hedges", 0);
    for (int i = 0; i < 1 + houses / HOUSES_FOR_A_FIELD; i++) {
        /* A few together make a patchwork. */
        wish wanted = {farm_site(site, TRADE_FARMER, i / FIELDS_TOGETHER), FARM_REACH, STEEPEST_FIELD,
                       .fells_trees = true, .shuns_walls = true};
        field added = {.crop = nth_block(crops, (uint64_t)i),
                       .hedge = nth_block(hedges, random_next(&random))};
        module shape = {.width = random_between(&random, 11, 17)};
        shape.depth = random_between(&random, 8, 12);
        while (shape.depth >= 5 && !add_field(site, &shape, &wanted, added)) {
            shape.width -= 3;
            shape.depth -= 2;
        }
    }
}
