#include "land/props.h"

#include <stdio.h>

#include "land/clear.h"

enum {
    COST_DIGGING = 5,
    COST_TREE = 14,
    COST_DISTANCE = 4,
    COST_CLIMB = 12,
    COARSE_SEARCH = 30,
    UNFIT = INT32_MAX
};

static bool is_free_for(const map_cell *cell, const wish *wanted, int height) {
    if (cell->use == USE_PAVED)
        return wanted->suits_paving && !cell->is_trodden && !cell->stairs && cell->height == height &&
               cell->paving != PAVING_JETTY;
    return cell->use == USE_WILD && !cell->is_wet && (!wanted->stands_proud || cell->height <= height) &&
           abs(cell->height - height) <= 2 * wanted->tolerance;
}

static bool is_crowded(land_map *map, settle_area area, const wish *wanted, int height) {
    settle_area around = area_grow(area, 1);
    for (size_t i = 0; i < area_size(around); i++) {
        const map_cell *cell = stl_land_cell(map, area_column(around, i));
        if ((!wanted->may_touch && (cell->use == USE_PROP || cell->use == USE_FIELD)) ||
            cell->use == USE_BLOCKED || (wanted->shuns_walls && cell->use == USE_YARD) ||
            (cell->is_wet && cell->ground >= height / 2))
            return true;
    }
    return false;
}

/* Gives up as soon as the cost reaches `least`, and so seldom has to read blocks. */
static int judge(land_map *map, const module *shape, placement where, const wish *wanted, int height,
                 int cost, int least) {
    settle_area area = module_area(shape, where);
    for (size_t i = 0; i < area_size(area) && cost < least; i++) {
        const map_cell *cell = stl_land_cell(map, area_column(area, i));
        if (!is_free_for(cell, wanted, height) ||
            (cell->room_under_view && cell->room_under_view <= shape->height + wanted->tolerance))
            return UNFIT;
        cost += COST_DIGGING * abs(cell->height - height) / (2 * max_int(wanted->tolerance, 1));
    }
    if (cost >= least || is_crowded(map, area, wanted, height)) return UNFIT;
    for (size_t i = 0; i < area_size(area) && cost < least; i++) {
        settle_position column = area_column(area, i);
        if (stl_land_cell(map, column)->use != USE_WILD || !stl_land_is_wooded(map, column)) continue;
        if (!wanted->fells_trees) return UNFIT;
        cost += COST_TREE;
    }
    return cost;
}

/* The columns of a square ring around a centre, each once. */
static settle_position on_ring(settle_position centre, int radius, int index) {
    direction side = (direction)(index % SIDES);
    return advance(advance(centre, side, radius), right_of(side), index / SIDES - radius);
}

bool stl_place_find(worksite *site, const module *shape, const wish *wanted, placement *found) {
    int least = UNFIT, pace = shape->width * shape->depth > COARSE_SEARCH ? 2 : 1;
    for (int radius = 0; radius <= wanted->reach && COST_DISTANCE * radius < least; radius += pace)
        for (int i = 0; i < max_int(8 * radius, 1); i++) {
            if (i / SIDES % pace) continue;
            settle_position middle = on_ring(wanted->near, radius, i);
            direction inward = side_toward(site->square.x - middle.x, site->square.z - middle.z);
            for (int quarters = 0; quarters < (wanted->fronts_paving ? SIDES : 1); quarters++) {
                placement where =
                    placed_over(shape, area_square(middle.x, middle.z, 1), 0, turn(inward, quarters));
                const map_cell *gauge = stl_land_cell(
                    &site->map,
                    wanted->fronts_paving ? placed(where, shape->width / 2, 0, shape->depth) : middle);
                if (wanted->fronts_paving && gauge->use != USE_PAVED) continue;
                int height = gauge->height + (gauge->height & 1);
                int cost = judge(&site->map, shape, where, wanted, height,
                                 COST_DISTANCE * (radius + 2 * (quarters > 0)) + abs(i / SIDES - radius) +
                                     COST_CLIMB * max_int(abs(height / 2 - wanted->near.y) - 3, 0),
                                 least);
                if (cost >= least) continue;
                least = cost;
                *found = (placement){at(where.origin.x, block_under(height), where.origin.z), where.front};
            }
        }
    return least != UNFIT;
}

const prop *stl_prop_add(worksite *site, const char *name, const wish *wanted, random_stream *random) {
    prop added = {.piece = stl_kit_module(&site->style, name, random_next(random)), .paint = site->paint};
    snprintf(added.name.text, sizeof added.name.text, "%s", name);
    added.paint.dye = stl_kit_tint(&site->style, "dye", random_next(random));
    if (!added.piece->width || !stl_place_find(site, added.piece, wanted, &added.where)) return NULL;
    for (int i = 0; i < added.piece->width * added.piece->depth; i++) {
        module_block base = module_block_at(added.piece, added.where, i);
        const map_cell *cell = stl_land_cell(&site->map, base.position);
        bool is_shade = wanted->spares_slope && module_state(added.piece, base.own.x, 1, base.own.z) == EMPTY;
        stl_land_claim(&site->map, base.position, USE_PROP,
                       is_shade ? cell->height : height_over(added.where.origin.y));
    }
    if (PUSH(site->props, added)) return &site->props.items[site->props.count - 1];
    site->canvas->failure = SETTLE_ERROR_MEMORY;
    return NULL;
}

static void build_prop(worksite *site, const prop *item) {
    for (int i = 0; i < module_size(item->piece); i++) {
        module_block block = module_block_at(item->piece, item->where, i);
        if (block.state != EMPTY) stl_clear_trees_at(site, block.position);
    }
    for (int i = 0; i < module_size(item->piece); i++) {
        module_block block = module_block_at(item->piece, item->where, i);
        if (block.state == EMPTY || (is_sign(block.state) && !wants(site, SETTLE_LAYER_STORY))) continue;
        if (block.own.y == 0) stl_fill_down(site, step(block.position, DOWN), BLOCK_DIRT, 2);
        stl_canvas_build(site->canvas, block.position, stl_paint(&item->paint, block.state, block.position));
    }
}

void stl_build_props(worksite *site) {
    for (size_t i = 0; i < site->props.count; i++) build_prop(site, &site->props.items[i]);
}
