/* Lines each floor's walls with furniture: first what its villager needs, and then what fits. */
#include "build/house/house.h"

enum { CELLS_FOR_AN_EXTRA = 9, RUG_LENGTH = 3 };

typedef struct {
    blueprint *design;
    const kit *style;
    random_stream *random;
    settle_position before_last; /* The floor in front of the last piece placed. */
} furnisher;

static bool place_anywhere(furnisher *job, const module *piece, int floor) {
    settle_area room = area_grow(area_square(0, 0, job->design->side), -1);
    size_t spots = area_size(room) * SIDES, first = (size_t)random_below(job->random, (int)spots);
    for (size_t i = first; i < first + spots; i++) {
        settle_position cell = advance(area_column(room, i % spots / SIDES), UP, floor_level(floor) + 1);
        direction wall = (direction)(i % SIDES);
        if (!stl_furniture_place(job->design, piece, cell, wall)) continue;
        job->before_last = advance(cell, opposite(wall), piece->depth);
        return true;
    }
    return false;
}

/* A drawing holds one piece in several sizes, the largest first. */
static bool add(furnisher *job, const char *name, int floor) {
    drawing sizes = stl_kit_drawing(job->style, name, random_next(job->random));
    for (int i = 0; i < sizes.count; i++)
        if (place_anywhere(job, &sizes.items[i], floor)) return true;
    return false;
}

static bool add_in_the_open(furnisher *job, const char *name, int floor) {
    const module *piece = stl_kit_module(job->style, name, random_next(job->random));
    settle_area room = area_grow(area_square(0, 0, job->design->side), -2);
    for (size_t i = 0; i < 2 * area_size(room); i++) {
        placement where = {advance(area_column(room, i / 2), UP, floor_level(floor) + 1),
                           i % 2 ? SOUTH : EAST};
        if (stl_furniture_stand(job->design, piece, where)) return true;
    }
    return false;
}

static int count_floor(const floorplan *plan) {
    settle_area plot = area_square(0, 0, plan->side);
    int count = 0;
    for (size_t i = 0; i < area_size(plot); i++) count += is_walkable(plan, area_column(plot, i));
    return count;
}

/* High on a bare wall, over low furniture but not over a step, a seat or a bed. */
static void add_shelves(furnisher *job, int floor) {
    settle_area plot = area_square(0, 0, job->design->side);
    for (size_t i = 0; i < area_size(plot) * SIDES; i++) {
        settle_position cell = advance(area_column(plot, i / SIDES), UP, floor_level(floor) + 2);
        direction wall = (direction)(i % SIDES);
        settle_state under = designed_block(job->design, step(cell, DOWN));
        bool is_bare = cell_at(&job->design->floors[floor], cell) == CELL_TAKEN &&
                       is_wall_cell(&job->design->floors[floor], step(cell, wall)) && under != BLOCK_AIR &&
                       stl_state_get(under, PROPERTY_HALF) != VALUE_BOTTOM &&
                       stl_state_get(under, PROPERTY_PART) == VALUE_ABSENT;
        for (int y = 0; y < 3 && is_bare; y++)
            is_bare = designed_block(job->design, advance(cell, UP, y)) == BLOCK_AIR &&
                      is_cube_at(job->design, advance(step(cell, wall), UP, y));
        if (is_bare)
            stl_blueprint_stamp(job->design, stl_kit_module(job->style, "shelf", random_next(job->random)),
                                (placement){cell, opposite(wall)}, INTO_ROOM);
    }
}

static bool suits_a_rug(const blueprint *design, int floor, settle_area area) {
    for (size_t i = 0; i < area_size(area); i++) {
        settle_position cell = advance(area_column(area, i), UP, floor_level(floor));
        if (!is_walkable(&design->floors[floor], cell) || !is_cube_at(design, cell)) return false;
        /* On a rug, a villager is too tall for a door. */
        for (direction side = NORTH; side <= WEST; side++)
            if (!is_room(&design->floors[floor], step(cell, side))) return false;
    }
    return true;
}

static void lay_rug(furnisher *job, int floor) {
    block_list colours = stl_kit_blocks(job->style, "rug", random_next(job->random));
    settle_area corners = area_square(1, 1, job->design->side - RUG_LENGTH - 1);
    for (size_t i = 0; i < 2 * area_size(corners); i++) {
        settle_position corner = area_column(corners, i / 2);
        settle_area rug = {corner.x, corner.z, corner.x + RUG_LENGTH - 1 - (int)(i % 2),
                           corner.z + RUG_LENGTH - 2 + (int)(i % 2)};
        if (!suits_a_rug(job->design, floor, rug)) continue;
        for (size_t j = 0; j < area_size(rug); j++) {
            settle_position cell = advance(area_column(rug, j), UP, floor_level(floor) + 1);
            draw_block(job->design, cell,
                       nth_block(colours, (uint64_t)(i % 2 ? cell.z - corner.z : cell.x - corner.x)));
        }
        return;
    }
}

/* Some trades have a floor of their own to work on. */
static bool lay_workshop_floor(furnisher *job, const char *trade) {
    block_list flags = stl_kit_blocks(job->style, stl_kit_name(trade, "floor").text, 0);
    settle_area plot = area_square(0, 0, job->design->side);
    for (size_t i = 0; i < area_size(plot) && flags.count; i++) {
        settle_position cell = area_column(plot, i);
        if (is_room(job->design->floors, cell))
            draw_block(job->design, cell, nth_block(flags, i + i / (size_t)job->design->side));
    }
    return flags.count;
}

static void fill_floor(furnisher *job, const char *trade, int floor) {
    kit_word name = stl_kit_name(trade, "wares");
    const char *wares = name.text;
    int extras = count_floor(&job->design->floors[floor]) / CELLS_FOR_AN_EXTRA;
    if (!floor && !add_in_the_open(job, "table", floor)) add(job, "table", floor);
    add(job, wares, floor);
    add(job, "shrine", floor);
    for (int i = 0; i < extras; i++) add(job, i % 2 ? wares : floor ? "chamber" : "kitchen", floor);
    while (add(job, "table", floor)) continue;
    while (add(job, "shrine", floor)) continue;
    add_shelves(job, floor);
    if (floor || !lay_workshop_floor(job, trade)) lay_rug(job, floor);
    stl_house_light(job->design, floor);
}

bool stl_house_furnish(blueprint *design, const commission *asked, int storeys, random_stream *random) {
    furnisher job = {design, asked->style, random, {0}};
    const char *bed = asked->beds_explode ? "cot" : "bed";
    if (!add(&job, asked->trade, 0)) return false;
    design->workplace = job.before_last;
    bool has_bed = false;
    for (int floor = storeys - 1; floor >= 0; floor--) {
        if (floor || !has_bed) has_bed |= add(&job, bed, floor);
        if (!add(&job, "storage", floor)) return false;
    }
    for (int floor = 0; floor < storeys && has_bed; floor++) fill_floor(&job, asked->trade, floor);
    return has_bed;
}
