/* Places a house's rectangles by generate-and-test. */
#include "build/house/house.h"

enum { ATTEMPTS = 40, NARROWEST_OPENING = 2, SMALLEST_WING = 3 };

/* Outside the walls. The floors inside are 4 by 3, 5 by 5 and 7 by 4. */
static const int SIZES[][2] = {{6, 5}, {7, 7}, {9, 6}};

/* Mostly low, because a house is as tall as its tallest part and should not vie with the worship place. */
static int draw_storeys(random_stream *random) {
    static const int STOREYS[] = {1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, HOUSE_STOREYS};
    return STOREYS[random_below(random, LENGTH(STOREYS))];
}

static settle_part draw_part(random_stream *random, int storeys) {
    const int *size = SIZES[random_below(random, LENGTH(SIZES))];
    int turned = random_below(random, 2);
    return (settle_part){{0, 0, size[turned] - 1, size[!turned] - 1}, storeys};
}

/* Along one axis: the new part starts a random way in from one end of the anchor, and reaches outward. */
static int draw_start(random_stream *random, int anchor_low, int anchor_high, int length) {
    int inward = random_below(random, length);
    return random_below(random, 2) ? anchor_high - inward : anchor_low + inward - (length - 1);
}

static const settle_part *draw_anchor(const settle_building *house, int storeys, random_stream *random) {
    const settle_part *anchor = &house->parts[random_below(random, (int)house->part_count)];
    for (uint32_t i = 0; storeys == HOUSE_STOREYS && i < house->part_count; i++)
        if (house->parts[i].storeys > anchor->storeys) anchor = &house->parts[i];
    return anchor;
}

typedef enum { APART, BY_A_CORNER, WALL_TO_WALL, JOINED } contact;

static contact contact_between(settle_area a, settle_area b) {
    settle_area shared = area_intersect(a, b);
    int narrow = min_int(area_width(shared), area_depth(shared)),
        wide = max_int(area_width(shared), area_depth(shared));
    if (narrow < 0) return APART;
    if (wide - 2 < NARROWEST_OPENING) return BY_A_CORNER;
    return narrow == 0 ? WALL_TO_WALL : JOINED;
}

/* A part must have some floor clear of those that are as tall, or it would be a sliver of wall and roof. */
static bool shows(const settle_building *house, uint32_t index) {
    const settle_part *part = &house->parts[index];
    settle_area room = area_grow(part->walls, -1);
    int own_floor = 0;
    for (int z = room.z0; z <= room.z1; z++)
        for (int x = room.x0; x <= room.x1; x++) {
            bool hidden = false;
            for (uint32_t i = 0; i < house->part_count; i++)
                hidden |= i != index && house->parts[i].storeys >= part->storeys &&
                          area_holds(house->parts[i].walls, x, z);
            own_floor += !hidden;
        }
    return own_floor >= SMALLEST_WING;
}

/* One space on every floor also means one peak. */
static bool accepts_last_part(const settle_building *house, const settle_part *anchor) {
    uint32_t last = house->part_count - 1;
    settle_area walls = house->parts[last].walls, plot = area_square(0, 0, SETTLE_HOUSE_SIDE);
    if (!area_holds(plot, walls.x0, walls.z0) || !area_holds(plot, walls.x1, walls.z1)) return false;
    if (contact_between(walls, anchor->walls) != JOINED) return false;
    for (uint32_t i = 0; i <= last; i++)
        if (contact_between(walls, house->parts[i].walls) == BY_A_CORNER || !shows(house, i)) return false;
    for (int floor = 0; floor < house->parts[last].storeys; floor++) {
        floorplan plan;
        stl_floorplan_draw(&plan, SETTLE_HOUSE_SIDE, house->parts, (int)house->part_count, floor);
        if (!stl_floorplan_is_connected(&plan)) return false;
    }
    return true;
}

static bool attach_part(settle_building *house, random_stream *random) {
    int storeys = draw_storeys(random);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        settle_part part = draw_part(random, storeys);
        const settle_part *anchor = draw_anchor(house, storeys, random);
        int x = draw_start(random, anchor->walls.x0, anchor->walls.x1, area_width(part.walls));
        int z = draw_start(random, anchor->walls.z0, anchor->walls.z1, area_depth(part.walls));
        part.walls = area_move(part.walls, x, z);
        house->parts[house->part_count++] = part;
        if (accepts_last_part(house, anchor)) return true;
        house->part_count--;
    }
    return false;
}

int stl_house_place_parts(blueprint *design, random_stream *random) {
    settle_building *house = &design->outline;
    uint32_t wanted = (uint32_t)random_between(random, 2, 3);
    do {
        settle_part first = draw_part(random, draw_storeys(random));
        int x = random_below(random, SETTLE_HOUSE_SIDE - first.walls.x1);
        first.walls = area_move(first.walls, x, random_below(random, SETTLE_HOUSE_SIDE - first.walls.z1));
        *house = (settle_building){.parts = {first}, .part_count = 1};
        while (house->part_count < wanted && attach_part(house, random)) continue;
    } while (house->part_count < wanted);
    design->side = SETTLE_HOUSE_SIDE;
    return stl_blueprint_plan_floors(design);
}
