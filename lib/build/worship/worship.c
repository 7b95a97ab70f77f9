#include "build/worship/worship.h"

enum {
    HALL = 0,
    FIRST_TOWER = 1,
    FIRST_NUB = 5,
    MIDDLE = SETTLE_WORSHIP_SIDE / 2,
    ARCH_HEIGHT = 3,
    CROWN_LEAD = 6
};

/* The north-west tower and the north nub; the others are these, turned about the middle. */
static const settle_area HALL_WALLS = {3, 3, 13, 13}, TOWER_WALLS = {1, 1, 4, 4}, NUB_WALLS = {6, 0, 10, 3};

/* A tower has no middle column, so its spire stands toward its outer corner, and can end in a point. */
static const settle_area SPIRE_BASE = {1, 1, 3, 3};

static settle_position turned(settle_position where, int quarters) {
    for (; quarters > 0; quarters--) where = at(2 * MIDDLE - where.z, where.y, where.x);
    return where;
}

static settle_area turned_area(settle_area area, int quarters) {
    settle_position a = turned(at(area.x0, 0, area.z0), quarters),
                    b = turned(at(area.x1, 0, area.z1), quarters);
    return area_unite(area_square(a.x, a.z, 1), area_square(b.x, b.z, 1));
}

static int compare_descending(const void *a, const void *b) {
    return *(const int *)b - *(const int *)a;
}

/* The tallest two towers flank the door. The nubs stay under the hall's highest windows. */
static void place_parts(blueprint *design, int most_storeys, random_stream *random) {
    static const int HALL_STOREYS[] = {1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, MAX_STOREYS};
    settle_part *parts = design->outline.parts;
    parts[HALL] = (settle_part){
        HALL_WALLS, min_int(HALL_STOREYS[random_below(random, LENGTH(HALL_STOREYS))], most_storeys)};
    int towers[SIDES], nubs = random_between(random, 1, max_int(parts[HALL].storeys - 1, 1));
    for (int i = 0; i < SIDES; i++) towers[i] = min_int(random_between(random, 1, MAX_STOREYS), most_storeys);
    qsort(towers, SIDES, sizeof *towers, compare_descending);
    for (int i = 0; i < SIDES; i++) {
        parts[FIRST_TOWER + i] =
            (settle_part){turned_area(TOWER_WALLS, i), towers[turn((direction)i, -(int)design->front)]};
        parts[FIRST_NUB + i] = (settle_part){turned_area(NUB_WALLS, i), nubs};
    }
    design->outline.part_count = SETTLE_MAX_PARTS;
    stl_blueprint_plan_floors(design);
}

static void raise_roofs(blueprint *design, const fabric *made_of) {
    const settle_part *parts = design->outline.parts;
    for (int is_dressing = 0; is_dressing < 2; is_dressing++)
        for (int i = 0; i < SIDES; i++) {
            void (*work)(blueprint *, const fabric *, settle_part, bool) =
                is_dressing ? stl_roof_dress : stl_roof_raise;
            if (i < 2) work(design, made_of, parts[HALL], i);
            /* As long as this, it has no end toward the hall. */
            settle_area nub = turned_area((settle_area){NUB_WALLS.x0, 0, NUB_WALLS.x1, MIDDLE}, i);
            work(design, made_of, (settle_part){nub, parts[FIRST_NUB + i].storeys}, i % 2);
        }
}

/* The crown sits astride the ridge, or higher to overtop the spires. Its shaft repeats down to the slopes. */
static void raise_crown(blueprint *design, const module *crown, const module *shaft) {
    int y = max_int(stl_blueprint_top_at(design, MIDDLE, MIDDLE), design->top + CROWN_LEAD - crown->height);
    placement where = placed_over(shaft, HALL_WALLS, y, design->front);
    for (int i = 0; i < shaft->width * shaft->depth; i++) {
        settle_position own = module_block_at(shaft, where, i).own;
        for (int down = 1; down < y; down++) {
            settle_position below = placed(where, own.x, -down, own.z);
            int row = shaft->height - 1 - (down - 1) % shaft->height;
            if (is_cube_at(design, below) || is_enclosed(design, below)) break;
            draw_block(design, below,
                       module_block_at(shaft, where, i + row * shaft->width * shaft->depth).state);
        }
    }
    stl_blueprint_stamp(design, crown, placed_over(crown, HALL_WALLS, y, design->front), ONTO_ROOF);
}

/* A tower's room meets the hall's only at a corner, so the two walls beside that corner become arches. */
static void open_tower(blueprint *design, int tower) {
    for (int y = 1; y <= ARCH_HEIGHT; y++) {
        draw_block(design, turned(at(TOWER_WALLS.x1, y, HALL_WALLS.z0), tower), BLOCK_AIR);
        draw_block(design, turned(at(HALL_WALLS.x0, y, TOWER_WALLS.z1), tower), BLOCK_AIR);
    }
}

static void draw_worship(const commission *asked, int most_storeys, blueprint *design) {
    const kit *style = asked->style;
    random_stream random = random_open(asked->seed, STREAM_PLAN, 0);
    stl_blueprint_start(design, SETTLE_WORSHIP_SIDE, asked);
    place_parts(design, most_storeys, &random);

    random = random_open(asked->seed, STREAM_FABRIC, 0);
    fabric made_of = stl_fabric_draw(style, "hall", &random);
    stl_walls_raise(design, &made_of, false);
    const module *spire = stl_kit_module(style, "spire", random_next(&random));
    for (int i = 0; i < SIDES; i++)
        stl_blueprint_stamp(design, spire,
                            placed_over(spire, turned_area(SPIRE_BASE, i),
                                        floor_level(design->outline.parts[FIRST_TOWER + i].storeys), SOUTH),
                            INTO_OPEN_AIR);
    raise_roofs(design, &made_of);
    stl_roof_ceil(design, &made_of);
    raise_crown(design, stl_kit_module(style, "crown", random_next(&random)),
                stl_kit_module(style, "shaft", 0));

    const module *portal = stl_kit_module(style, "portal", random_next(&random));
    design->outline.door = turned(at(MIDDLE, 1, NUB_WALLS.z0), (int)design->front);
    design->workplace = advance(design->outline.door, opposite(design->front), NUB_WALLS.z1 - 1);
    stl_wall_fix(design, portal, placed_against(portal, step(design->outline.door, DOWN), design->front));
    stl_walls_dress(design, &made_of);
    for (int i = 0; i < SIDES; i++) open_tower(design, i);

    random = random_open(asked->seed, STREAM_FURNITURE, 0);
    stl_worship_vault(design, style, &random);
    const module *nave = stl_kit_module(style, "nave", random_next(&random));
    stl_blueprint_stamp(design, nave, placed_over(nave, HALL_WALLS, 0, design->front), INTO_ROOM);
}

settle_status stl_worship_design(const commission *asked, blueprint *design, settle_error *error) {
    (void)error;
    int most_storeys = asked->most_storeys;
    do {
        draw_worship(asked, most_storeys, design);
    } while (design->top >= min_int(asked->headroom, SETTLE_BUILDING_HEIGHT - 1) && --most_storeys);
    return SETTLE_OK;
}
