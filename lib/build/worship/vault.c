#include "build/worship/worship.h"

enum { MIDDLE = SETTLE_WORSHIP_SIDE / 2, HIGHEST_VAULT = 4 };
enum { LOWEST_LAMP = 5, HIGHEST_LAMP = 9, FEWEST_LAMPS = 3, MOST_LAMPS = 7 };

static bool is_buried(const blueprint *design, settle_position where) {
    for (direction face = NORTH; face <= UP; face++) {
        settle_state other = designed_block(design, step(where, face));
        if (shape_of(other) != SHAPE_CUBE && shape_of(other) != SHAPE_PANE && other != BLOCK_AIR)
            return false;
    }
    return is_cube_at(design, where) && is_cube_at(design, step(where, UP)) &&
           designed_block(design, step(where, DOWN)) == BLOCK_AIR;
}

static void hollow_loft(blueprint *design) {
    const settle_part *hall = design->outline.parts;
    settle_area room = area_grow(hall->walls, -1);
    for (int rise = 0; rise < HIGHEST_VAULT; rise++)
        for (size_t i = 0; i < area_size(room); i++) {
            settle_position where = advance(area_column(room, i), UP, floor_level(hall->storeys) + rise);
            if (!is_enclosed(design, where) && is_buried(design, where)) draw_block(design, where, BLOCK_AIR);
        }
}

void stl_worship_vault(blueprint *design, const kit *style, random_stream *random) {
    hollow_loft(design);
    block_list chandelier = stl_kit_blocks(style, "chandelier", 0);
    unsigned hung = 0;
    for (int lamps = random_between(random, FEWEST_LAMPS, MOST_LAMPS); lamps > 0;) {
        int spot = random_below(random, 9);
        if (hung >> spot & 1) continue;
        hung |= 1U << spot;
        settle_position link = at(MIDDLE - 1 + spot % 3, LOWEST_LAMP - 1, MIDDLE - 1 + spot / 3);
        while (designed_block(design, step(link, UP)) == BLOCK_AIR) link.y++;
        int lamp =
            random_between(random, min_int(LOWEST_LAMP, link.y - 1), min_int(HIGHEST_LAMP, link.y - 1));
        for (; link.y >= lamp; link.y--) draw_block(design, link, nth_block(chandelier, link.y == lamp));
        lamps--;
    }
}
