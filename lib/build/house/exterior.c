/* What stands out from a house's walls and roof. */
#include "build/house/house.h"

enum { CHIMNEY_CLEARANCE = 1, ROOFTOP_TRIES = 24 };

/* How much a place is wanted, or a negative number where the module cannot go. */
typedef int (*merit_fn)(const blueprint *design, settle_position middle, direction outward);

static bool find_place(const blueprint *design, const module *piece, int floor, merit_fn merit,
                       random_stream *random, placement *found) {
    settle_area plot = area_square(0, 0, design->side);
    int best = -1;
    for (size_t i = 0; i < area_size(plot) * SIDES; i++) {
        settle_position middle = advance(area_column(plot, i / SIDES), UP, floor_level(floor));
        direction outward = (direction)(i % SIDES);
        if (!stl_wall_faces(&design->floors[floor], middle, outward)) continue;
        placement where = placed_against(piece, middle, outward);
        int wanted = merit(design, middle, outward);
        if (wanted < 0 || (wanted = 4 * wanted + random_below(random, 4)) <= best ||
            !stl_wall_takes(design, piece, where))
            continue;
        best = wanted;
        *found = where;
    }
    return best >= 0;
}

static int count_wall(const blueprint *design, settle_position from, direction outward, int quarters) {
    int length = 0;
    while (stl_wall_faces(&design->floors[from.y / SETTLE_STOREY_HEIGHT],
                          advance(from, turn(outward, quarters), length + 1), outward))
        length++;
    return length;
}

/* A door is best where it leaves room for windows, or for none, on each side. */
static int merit_as_doorway(const blueprint *design, settle_position middle, direction outward) {
    if (!is_walkable(&design->floors[middle.y / SETTLE_STOREY_HEIGHT], step(middle, opposite(outward))))
        return -1;
    int left = count_wall(design, middle, outward, 1), right = count_wall(design, middle, outward, -1);
    return 2 * (outward == design->front) + (left == right) + (left != 2 && right != 2);
}

static int merit_as_front_door(const blueprint *design, settle_position middle, direction outward) {
    if (outward != design->front) return -1;
    for (settle_position way = step(middle, outward); is_in_bounds(design, way); way = step(way, outward))
        if (is_enclosed(design, way)) return -1;
    return merit_as_doorway(design, middle, outward);
}

/* Tries each drawing of that name, from a random one on. */
static bool add_doorway(blueprint *design, const kit *style, const char *name, int floor,
                        random_stream *random, settle_position *door) {
    uint64_t first = (uint64_t)random_below(random, 60);
    for (int i = 0; i < stl_kit_count(style, ENTRY_DRAWING, name); i++) {
        const module *piece = stl_kit_module(style, name, first + (uint64_t)i);
        placement where;
        if (!find_place(design, piece, floor, floor ? merit_as_doorway : merit_as_front_door, random, &where))
            continue;
        stl_wall_fix(design, piece, where);
        *door = placed(where, piece->width / 2, 1, 0);
        set_cell(&design->floors[floor], step(*door, opposite(where.front)), CELL_KEPT);
        return true;
    }
    return false;
}

bool stl_house_add_door(blueprint *design, const kit *style, random_stream *random) {
    settle_position *door = &design->outline.door;
    if (!add_doorway(design, style, "porch", 0, random, door) &&
        !add_doorway(design, style, "door", 0, random, door))
        return false;
    for (settle_position way = step(*door, design->front); is_in_bounds(design, way);
         way = step(way, design->front))
        for (int y = 0; y < 2; y++) draw_block(design, advance(way, UP, y), BLOCK_AIR);
    return true;
}

static int highest_near(const blueprint *design, settle_position column) {
    int highest = 0;
    settle_area near = area_grow(area_square(column.x, column.z, 1), CHIMNEY_CLEARANCE);
    for (size_t i = 0; i < area_size(near); i++)
        highest =
            max_int(highest, stl_blueprint_top_at(design, area_column(near, i).x, area_column(near, i).z));
    return highest;
}

/* A chimney is best short, and beside a post, where it costs no window. */
static int merit_as_chimney(const blueprint *design, settle_position middle, direction outward) {
    if (outward == design->front || cell_at(design->floors, step(middle, opposite(outward))) != CELL_FREE)
        return -1;
    /* Air that has been drawn is somebody's way, as on a balcony. */
    for (settle_position stack = step(middle, outward); stack.y <= design->top; stack.y++)
        if (is_enclosed(design, stack) || designed_block(design, stack) == BLOCK_AIR) return -1;
    bool by_a_post = !count_wall(design, middle, outward, 1) || !count_wall(design, middle, outward, -1);
    return (SETTLE_BUILDING_HEIGHT - highest_near(design, step(middle, outward))) / 4 + by_a_post;
}

static void add_chimney(blueprint *design, const kit *style, random_stream *random) {
    const module *base = stl_kit_module(style, "chimney", random_next(random)),
                 *pot = stl_kit_module(style, "chimney_pot", random_next(random));
    placement where;
    if (!find_place(design, base, 0, merit_as_chimney, random, &where)) return;
    settle_position wall = placed(where, base->width / 2, 0, 0), stack = step(wall, where.front);
    int top = max_int(highest_near(design, stack) + 1, base->height);
    stl_wall_fix(design, base, where);
    settle_state masonry = module_state(base, base->width / 2, base->height - 1, base->depth - 1);
    for (stack.y = base->height - 1; stack.y <= top; stack.y++) draw_block(design, stack, masonry);
    stl_blueprint_stamp(design, pot, placed_over(pot, area_square(stack.x, stack.z, 1), stack.y, SOUTH),
                        INTO_OPEN_AIR);
    drawing hearths = stl_kit_drawing(style, "hearth", random_next(random));
    settle_position inside = step(step(wall, opposite(where.front)), UP);
    for (int i = 0; i < hearths.count; i++)
        if (stl_furniture_place(design, &hearths.items[i],
                                placed_against(&hearths.items[i], inside, opposite(where.front)).origin,
                                where.front))
            break;
}

static bool is_bare_roof(const blueprint *design, settle_area area, int floor) {
    for (size_t i = 0; i < area_size(area); i++) {
        settle_position cell = advance(area_column(area, i), UP, floor_level(floor));
        if (!is_in_bounds(design, cell) || !is_room(&design->floors[floor - 1], cell) ||
            stl_blueprint_top_at(design, cell.x, cell.z) != cell.y || !is_cube_at(design, cell))
            return false;
    }
    return true;
}

static void add_rooftop(blueprint *design, const kit *style, const settle_part *part, random_stream *random) {
    for (int i = 0; i < ROOFTOP_TRIES; i++) {
        const module *piece = stl_kit_module(style, "rooftop", random_next(random));
        int x = random_between(random, part->walls.x0, part->walls.x1);
        settle_position origin =
            at(x, floor_level(part->storeys) + 1, random_between(random, part->walls.z0, part->walls.z1));
        placement where = {origin, (direction)random_below(random, SIDES)};
        if (!piece->width || !is_bare_roof(design, module_area(piece, where), part->storeys)) continue;
        stl_blueprint_stamp(design, piece, where, INTO_OPEN_AIR);
    }
}

void stl_house_adorn(blueprint *design, const kit *style, int storeys, random_stream *random) {
    settle_position door;
    if (storeys > 1)
        add_doorway(design, style, "balcony", random_between(random, 1, storeys - 1), random, &door);
    add_chimney(design, style, random);
    for (uint32_t i = 0; i < design->outline.part_count; i++)
        add_rooftop(design, style, &design->outline.parts[i], random);
}
