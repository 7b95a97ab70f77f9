/* Waters and sows the fields, on the slope as it is. */
#include <string.h>

#include "land/clear.h"

enum { SOAK = 4 }; /* Columns that water wets around it. */

block_list stl_farm_blocks(const worksite *site, const char *name) {
    const biome_palette *palette = site->paint.palette;
    bool is_sunless = palette->beds_explode || site->canvas->terrain->bedless_dimension;
    kit_word special = stl_kit_name(is_sunless ? "sunless" : is_snowy(palette) ? "snowy" : "", name);
    return stl_kit_blocks(&site->style,
                          stl_kit_count(&site->style, ENTRY_BLOCKS, special.text) ? special.text : name, 0);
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
        build_painted(site, soil, nth_block(stl_farm_blocks(site, "irrigation"), 0));
        stl_canvas_set(site->canvas, step(soil, UP), BLOCK_AIR);
    } else if (state == BED_MOIST) {
        build_painted(site, soil, nth_block(stl_farm_blocks(site, "tilth"), 0));
        build_painted(site, step(soil, UP), plot->crop);
        plot->planted++;
    }
}

static void build_field(worksite *site, field *plot) {
    settle_area beds = area_grow(plot->area, -1);
    uint8_t states[LARGEST_FIELD];
    bool is_irrigated = stl_farm_blocks(site, "irrigation").count;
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
    if (plot->crop != nth_block(stl_farm_blocks(site, "crops"), 0)) return;
    const module *scarecrow = stl_kit_module(&site->style, "scarecrow", site->seed);
    settle_position corner = surface_at(site, at(plot->area.x0, 0, plot->area.z0));
    for (int y = 0; y < scarecrow->height; y++)
        build_painted(site, advance(corner, UP, y + 1), module_state(scarecrow, 0, y, 0));
}

void stl_build_fields(worksite *site) {
    for (size_t i = 0; i < site->fields.count; i++) build_field(site, &site->fields.items[i]);
}
