/* Before 1.18, monsters spawn at a light of up to 7. A lantern gives 15, and hangs three blocks over the
 * floor. Its reach leaves a step to spare, for the places under stairs. */
#include <string.h>

#include "build/house/house.h"

enum { REACH = 3, DARK = UINT8_MAX };

typedef struct {
    uint8_t steps[SETTLE_HOUSE_SIDE][SETTLE_HOUSE_SIDE]; /* From the nearest lantern. */
} glow;

/* Light goes round the stairs. Returns how many cells it newly reaches. */
static int spread(const blueprint *design, glow *lit, settle_position cell, int steps) {
    if (steps > REACH || shape_of(designed_block(design, cell)) != SHAPE_AIR ||
        !is_room(&design->floors[cell.y / SETTLE_STOREY_HEIGHT], cell) || lit->steps[cell.z][cell.x] <= steps)
        return 0;
    int reached = lit->steps[cell.z][cell.x] == DARK;
    lit->steps[cell.z][cell.x] = (uint8_t)steps;
    for (direction side = NORTH; side <= WEST; side++)
        reached += spread(design, lit, step(cell, side), steps + 1);
    return reached;
}

/* Light is traced at head height, over the furniture. */
static bool can_hang(const blueprint *design, settle_position head) {
    return is_walkable(&design->floors[head.y / SETTLE_STOREY_HEIGHT], head) &&
           designed_block(design, step(head, UP)) == BLOCK_AIR && is_cube_at(design, advance(head, UP, 2));
}

void stl_house_light(blueprint *design, int floor) {
    settle_area plot = area_square(0, 0, SETTLE_HOUSE_SIDE);
    glow lit;
    memset(&lit, DARK, sizeof lit);
    for (;;) {
        settle_position best = {0};
        int most = 0;
        for (size_t i = 0; i < area_size(plot); i++) {
            settle_position head = advance(area_column(plot, i), UP, floor_level(floor + 1) - 2);
            if (!can_hang(design, head)) continue;
            glow trial = lit;
            int reached = spread(design, &trial, head, 0);
            if (reached > most) best = head;
            most = max_int(most, reached);
        }
        if (!most) return;
        spread(design, &lit, best, 0);
        draw_block(design, step(best, UP), stl_state_with(BLOCK_LANTERN, PROPERTY_HANGING, VALUE_TRUE));
    }
}
