/* Puts buildings, their doorsteps and the square on the map. */
#include "base/noise.h"
#include "land/worksite.h"

enum { HIGHEST_BANK = 1, EDGE_WOBBLE = 5, SQUARE_TOLERANCE = 2, WELL_PLACE = 3 };

static bool is_yard(const blueprint *design, settle_position own) {
    for (int i = 0; i < AROUND; i++)
        if (is_enclosed(design, column_beside(own, i))) return true;
    return stl_blueprint_top_at(design, own.x, own.z) >= 0;
}

/* Ground above the floor is cut away. Ground below it is nearly left alone, and the footings show. */
void stl_plan_building(worksite *site, const building_site *building) {
    const blueprint *design = &building->design;
    for (size_t i = 0; i < area_size(design->bounds); i++) {
        settle_position own = area_column(design->bounds, i), column = in_world(building, own);
        const map_cell *cell = stl_land_cell(&site->map, column);
        bool is_inside = is_enclosed(design, own);
        if (cell->use == USE_BUILDING || !(is_inside || is_yard(design, own))) continue;
        int bank = is_inside || cell->is_wet || building->stilts ? 0 : HIGHEST_BANK;
        int top = min_int(cell->ground + bank, building->corner.y - (building->stilts && !cell->is_wet));
        stl_land_claim(&site->map, column, is_inside ? USE_BUILDING : USE_YARD, height_over(top));
    }
}

/* It runs straight out through the yard, and one column on, because a porch leaves no headroom for a step. */
void stl_plan_doorstep(worksite *site, const building_site *building) {
    const blueprint *design = &building->design;
    int height = height_over(building->corner.y);
    for (settle_position own = step(design->outline.door, design->front);; own = step(own, design->front)) {
        const map_cell *cell = stl_land_cell(&site->map, in_world(building, own));
        land_use use = cell->use;
        bool is_needed = wants(site, SETTLE_LAYER_PATHS) || cell->height != height || cell->is_wet;
        if ((use == USE_WILD && is_needed) || (use == USE_YARD && is_in_bounds(design, own)))
            stl_land_pave(&site->map, in_world(building, own), PAVING_TRACK, height);
        if (use != USE_YARD || !is_in_bounds(design, own)) return;
    }
}

/* Out of 256 at the square's rim. */
static int outlyingness(const worksite *site, settle_position column) {
    bool faces_east = site->buildings->design.front % 2;
    int dx = column.x - site->square.x, dz = column.z - site->square.z;
    int along = faces_east ? dx : dz, across = faces_east ? dz : dx;
    return 256 * along * along / (SQUARE_DEPTH * SQUARE_DEPTH + 12) +
           256 * across * across / (SQUARE_WIDTH * SQUARE_WIDTH);
}

/* Its heart is levelled whatever the land, and the rest spreads only where the land is nearly level already.
 */
static bool belongs_to_square(worksite *site, settle_position column) {
    const map_cell *cell = stl_land_cell(&site->map, column);
    int far = outlyingness(site, column) + (stl_noise(site->seed, column, EDGE_WOBBLE) - NOISE_MAX / 2) / 2;
    return cell->use == USE_WILD &&
           (far < 100 ||
            (far < 280 && !cell->is_wet && abs(cell->ground + 1 - site->square.y) <= SQUARE_TOLERANCE));
}

void stl_plan_square(worksite *site) {
    const building_site *worship = site->buildings;
    settle_position door = in_world(worship, worship->design.outline.door);
    int height = height_over(worship->corner.y);
    size_t first = site->map.claimed.count;
    for (settle_position way = step(door, worship->design.front); !positions_match(way, site->square);
         way = step(way, worship->design.front))
        for (int across = -1; across <= 1; across++) {
            settle_position column = advance(way, right_of(worship->design.front), across);
            map_cell *cell = stl_land_cell(&site->map, column);
            if (cell->use == USE_WILD || (cell->use == USE_PAVED && cell->height == height))
                stl_land_pave(&site->map, column, PAVING_SQUARE, height);
        }
    /* Nothing stands before the door. */
    for (int out = 1; out < SQUARE_DEPTH; out++)
        for (int across = -2; across <= 2; across++)
            stl_land_cell(&site->map, placed((placement){door, worship->design.front}, across, 0, out))
                ->room_under_view = 1;
    for (size_t i = first; i < site->map.claimed.count; i++)
        for (direction side = NORTH; side <= WEST; side++) {
            settle_position next = step(site->map.claimed.items[i], side);
            if (belongs_to_square(site, next)) stl_land_pave(&site->map, next, PAVING_SQUARE, height);
        }
    settle_area middle = area_grow(area_square(site->square.x, site->square.z, 1), WELL_PLACE / 2);
    for (size_t i = 0; i < area_size(middle); i++)
        stl_land_cell(&site->map, area_column(middle, i))->is_shunned = true;
}
