#include "base/error.h"
#include "life/life.h"

enum { GOLEM_HEIGHT = 3, GOLEM_REACH = 24 };

static settle_status add_creature(worksite *site, settle_entity entity, settle_error *error) {
    return add_extras(site, (settle_batch){.entity_count = 1, .entities = &entity}, error);
}

/* A golem is wider than a block. */
static bool has_room_for_golem(worksite *site, settle_position column, settle_position *feet) {
    const map_cell *cell = stl_land_cell(&site->map, column);
    if (cell->use != (wants(site, SETTLE_LAYER_PATHS) ? USE_PAVED : USE_WILD) || cell->height % 2 ||
        (cell->is_wet && !cell->paving))
        return false;
    *feet = at(column.x, top_of(cell) + 1, column.z);
    for (int i = 0; i < NEIGHBOURS; i++) {
        settle_state state =
            stl_canvas_get(site->canvas, block_beside(advance(*feet, UP, GOLEM_HEIGHT / 2), i));
        if (!is_passable(state) || shape_of(state) == SHAPE_FLUID || has_flag(state, FLAG_HURTS | FLAG_CROP))
            return false;
    }
    return true;
}

/* As near to the middle of a square as there is room. */
static bool find_golems_place(worksite *site, settle_position square, settle_position *best) {
    settle_position feet;
    settle_area around = area_grow(area_square(square.x, square.z, 1), GOLEM_REACH);
    int least = INT32_MAX;
    for (size_t i = 0; i < area_size(around); i++) {
        int distance = squared_distance(area_column(around, i), square);
        if (distance >= least || !has_room_for_golem(site, area_column(around, i), &feet)) continue;
        least = distance;
        *best = feet;
    }
    return least != INT32_MAX;
}

const char *stl_pen_animal(const worksite *site, int number) {
    return nth_word(stl_kit_words(&site->style, "animals"), (uint64_t)number);
}

/* An animal stands wherever the pen's module has air on the ground. */
static settle_status fill_pen(worksite *site, const prop *pen, int number, settle_error *error) {
    for (int i = 0; i < module_size(pen->piece); i++) {
        module_block block = module_block_at(pen->piece, pen->where, i);
        if (block.state == BLOCK_AIR && block.own.y == 1)
            TRY(add_creature(site,
                             (settle_entity){.position = block.position, .id = stl_pen_animal(site, number)},
                             error));
    }
    return SETTLE_OK;
}

settle_status stl_life_add_creatures(worksite *site, settle_error *error) {
    int pens = 0;
    for (size_t i = 0; i < site->props.count && wants(site, SETTLE_LAYER_ANIMALS); i++)
        if (is_pen(&site->props.items[i])) TRY(fill_pen(site, &site->props.items[i], pens++, error));
    if (!wants(site, SETTLE_LAYER_VILLAGERS)) return SETTLE_OK;
    for (const building_site *house = site->buildings + 1; house < site->buildings + site->count; house++) {
        const char *attire = house->paint.palette->attire;
        TRY(add_creature(site,
                         (settle_entity){in_world(house, house->design.workplace), "villager",
                                         house->design.outline.trade, *attire ? attire : NULL},
                         error));
    }
    /* Failing the square, the hall has room. */
    settle_entity golem = {in_world(site->buildings, site->buildings->design.workplace), .id = "iron_golem"};
    find_golems_place(site, site->square, &golem.position);
    TRY(add_creature(site, golem, error));
    for (size_t i = 0; i < site->small_squares.count; i++)
        if (find_golems_place(site, site->small_squares.items[i], &golem.position))
            TRY(add_creature(site, golem, error));
    return SETTLE_OK;
}
