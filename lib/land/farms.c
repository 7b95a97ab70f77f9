/* Pens on level ground, and fields that lie on the slope as it is. */
#include <string.h>

#include "build/trades.h"
#include "land/clear.h"
#include "land/props.h"
#include "land/route.h"

enum {
    FARM_REACH = 26,
    HOUSES_FOR_A_FIELD = 2,
    FIELDS_TOGETHER = 3,
    HOUSES_FOR_A_PEN = 8,
    STEEPEST_FIELD = 3
};
enum { SOAK = 4 }; /* Columns that water wets around it. */

/* Whatever the style, nothing green grows without a sun, and open water freezes in the snow. */
static block_list farm_blocks(const worksite *site, const char *name) {
    const biome_palette *palette = site->paint.palette;
    bool is_sunless = palette->beds_explode || site->canvas->terrain->bedless_dimension;
    kit_word special = stl_kit_name(is_sunless ? "sunless" : is_snowy(palette) ? "snowy" : "", name);
    return stl_kit_blocks(&site->style,
                          stl_kit_count(&site->style, ENTRY_BLOCKS, special.text) ? special.text : name, 0);
}

/* A short track to the nearest lane, if there is an easy one. */
static void add_spur(worksite *site, settle_position gate, int y) {
    const map_cell *cell = stl_land_cell(&site->map, gate);
    if (wants(site, SETTLE_LAYER_PATHS) && cell->use == USE_WILD && !cell->is_wet &&
        abs(cell->ground - y) <= 1)
        stl_route_branch(&site->map, at(gate.x, y, gate.z), site->seed);
}

/* The first is behind the house of that trade, and the others behind others. */
static settle_position farm_site(const worksite *site, int trade, int index) {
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
    int houses = site->count - 1;
    for (int i = 0; i < 1 + houses / HOUSES_FOR_A_PEN; i++) {
        wish wanted = {farm_site(site, TRADE_SHEPHERD, i), FARM_REACH, 2, .fells_trees = true,
                       .shuns_walls = true};
        const prop *pen = stl_prop_add(site, "pen", &wanted, &random);
        if (!pen && !i) pen = stl_prop_add(site, "small_pen", &wanted, &random);
        if (pen)
            add_spur(site, placed(pen->where, pen->piece->width / 2, 0, pen->piece->depth),
                     pen->where.origin.y);
    }
    block_list crops = farm_blocks(site, "crops"), hedges = stl_kit_blocks(&site->style, "hedges", 0);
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

static settle_position surface_at(worksite *site, settle_position column) {
    return at(column.x, top_of(stl_land_cell(&site->map, column)), column.z);
}

/* Water wets farmland that is level with it or one block lower. */
static bool wets(worksite *site, settle_position water, settle_position soil) {
    int above = surface_at(site, water).y - surface_at(site, soil).y;
    return abs(water.x - soil.x) <= SOAK && abs(water.z - soil.z) <= SOAK && above >= 0 && above <= 1;
}

static bool can_hold_water(worksite *site, settle_position column) {
    settle_position water = surface_at(site, column);
    for (direction side = NORTH; side <= WEST; side++)
        if (surface_at(site, step(water, side)).y < water.y) return false;
    return true;
}

typedef enum { BED_DRY, BED_MOIST, BED_WATER } bed_state;
enum { LARGEST_FIELD = 16 * 16 };

static int count_wetted(worksite *site, settle_area beds, const uint8_t *states, settle_position water) {
    int count = 0;
    for (size_t i = 0; i < area_size(beds); i++)
        count += states[i] == BED_DRY && wets(site, water, area_column(beds, i));
    return count;
}

/* Each pool goes where it wets most that is still dry. */
static void irrigate(worksite *site, settle_area beds, uint8_t *states) {
    for (;;) {
        size_t best = 0;
        int most = 1;
        for (size_t i = 0; i < area_size(beds); i++) {
            int count = can_hold_water(site, area_column(beds, i))
                            ? count_wetted(site, beds, states, area_column(beds, i))
                            : 0;
            if (count > most) best = i;
            most = max_int(most, count);
        }
        if (most == 1) return;
        for (size_t i = 0; i < area_size(beds); i++)
            if (states[i] == BED_DRY && wets(site, area_column(beds, best), area_column(beds, i)))
                states[i] = BED_MOIST;
        states[best] = BED_WATER;
    }
}

static void sow(worksite *site, field *plot, settle_position soil, bed_state state) {
    stl_fill_down(site, step(soil, DOWN), BLOCK_DIRT, 1);
    if (state == BED_WATER) {
        for (direction side = NORTH; side <= WEST; side++)
            stl_fill_down(site, step(soil, side), BLOCK_DIRT, 1);
        build_painted(site, soil, nth_block(farm_blocks(site, "irrigation"), 0));
        stl_canvas_set(site->canvas, step(soil, UP), BLOCK_AIR);
    } else if (state == BED_MOIST) {
        build_painted(site, soil, nth_block(farm_blocks(site, "tilth"), 0));
        build_painted(site, step(soil, UP), plot->crop);
        plot->planted++;
    }
}

static void build_field(worksite *site, field *plot) {
    settle_area beds = area_grow(plot->area, -1);
    uint8_t states[LARGEST_FIELD];
    bool is_irrigated = farm_blocks(site, "irrigation").count;
    memset(states, is_irrigated ? BED_DRY : BED_MOIST, sizeof states);
    if (is_irrigated) irrigate(site, beds, states);
    for (size_t i = 0; i < area_size(plot->area); i++) {
        settle_position soil = surface_at(site, area_column(plot->area, i));
        bool is_end = soil.x == plot->area.x0 || soil.x == plot->area.x1,
             is_side = soil.z == plot->area.z0 || soil.z == plot->area.z1;
        if (!is_end && !is_side)
            sow(site, plot, soil, states[area_index(beds, soil.x, soil.z)]);
        else if (soil.x != plot->gate.x || soil.z != plot->gate.z)
            build_painted(site, step(soil, UP), plot->hedge);
    }
    if (plot->crop != nth_block(farm_blocks(site, "crops"), 0)) return;
    const module *scarecrow = stl_kit_module(&site->style, "scarecrow", site->seed);
    settle_position corner = surface_at(site, at(plot->area.x0, 0, plot->area.z0));
    for (int y = 0; y < scarecrow->height; y++)
        build_painted(site, advance(corner, UP, y + 1), module_state(scarecrow, 0, y, 0));
}

void stl_build_fields(worksite *site) {
    for (size_t i = 0; i < site->fields.count; i++) build_field(site, &site->fields.items[i]);
}
