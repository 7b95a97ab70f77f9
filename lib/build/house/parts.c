/* Places a house's rectangles by generate-and-test. */
#include "build/house/house.h"

enum { ATTEMPTS = 40, NARROWEST_OPENING = 2, SMALLEST_WING = 8, SMALLEST_OF_THREE = 4 };

/* Outside the walls. The floors inside are 4 by 3, 5 by 5 and 7 by 4. */
static const int SIZES[][2] = {{6, 5}, {7, 7}, {9, 6}};

/* Mostly low, so that a house steps down from its peak. */
static int draw_storeys(random_stream *random, int most) {
    int first = random_between(random, 1, most);
    return min_int(first, random_between(random, 1, most + 1));
}

static settle_part draw_part(random_stream *random, int smallest, int storeys) {
    const int *size = SIZES[random_between(random, smallest, LENGTH(SIZES) - 1)];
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
    return own_floor >= (house->part_count == 2 ? SMALLEST_WING : SMALLEST_OF_THREE);
}

/* Parallel walls one block apart would leave no room between their posts. */
static bool jogs(settle_area a, settle_area b) {
    return abs(a.x0 - b.x0) == 1 || abs(a.x1 - b.x1) == 1 || abs(a.z0 - b.z0) == 1 || abs(a.z1 - b.z1) == 1;
}

/* One space on every floor also means one peak. */
static bool accepts_last_part(const settle_building *house, const settle_part *anchor, settle_area plot) {
    uint32_t last = house->part_count - 1;
    settle_area walls = house->parts[last].walls;
    if (!area_covers(plot, walls)) return false;
    if (contact_between(walls, anchor->walls) != JOINED) return false;
    for (uint32_t i = 0; i <= last; i++)
        if (contact_between(walls, house->parts[i].walls) == BY_A_CORNER ||
            jogs(walls, house->parts[i].walls) || !shows(house, i))
            return false;
    for (int floor = 0; floor < house->parts[last].storeys; floor++) {
        floorplan plan;
        stl_floorplan_draw(&plan, SETTLE_HOUSE_SIDE, house->parts, (int)house->part_count, floor);
        if (!stl_floorplan_is_connected(&plan)) return false;
    }
    return true;
}

static bool attach_part(settle_building *house, settle_area plot, random_stream *random) {
    int storeys = draw_storeys(random, house->parts->storeys);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        settle_part part = draw_part(random, 0, storeys);
        const settle_part *anchor = draw_anchor(house, storeys, random);
        int x = draw_start(random, anchor->walls.x0, anchor->walls.x1, area_width(part.walls));
        int z = draw_start(random, anchor->walls.z0, anchor->walls.z1, area_depth(part.walls));
        part.walls = area_move(part.walls, x, z);
        house->parts[house->part_count++] = part;
        if (accepts_last_part(house, anchor, plot)) return true;
        house->part_count--;
    }
    return false;
}

bool stl_house_place_parts(blueprint *design, uint32_t count, int storeys, random_stream *random) {
    settle_building *house = &design->outline;
    settle_area plot = area_grow(design->bounds, -1); /* So that the eaves are whole. */
    /* The smallest size fits most easily, and would otherwise make most houses narrow towers. */
    settle_part first = draw_part(random, random_below(random, 8) > 0, storeys);
    if (area_width(first.walls) > area_width(plot) || area_depth(first.walls) > area_depth(plot))
        return false;
    int x = random_between(random, plot.x0, plot.x1 - first.walls.x1);
    first.walls = area_move(first.walls, x, random_between(random, plot.z0, plot.z1 - first.walls.z1));
    *house = (settle_building){.parts = {first}, .part_count = 1};
    while (house->part_count < count)
        if (!attach_part(house, plot, random)) return false;
    stl_blueprint_plan_floors(design);
    return true;
}
