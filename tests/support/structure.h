/* One building in empty air, judged from its blocks alone. */
#ifndef STRUCTURE_H
#define STRUCTURE_H

#include "support/check.h"

/* The box has air all around the plot at the origin, and its eaves. */
enum { RIM = 3, SPAN = SETTLE_WORSHIP_SIDE + 2 * RIM, TALL = SETTLE_BUILDING_HEIGHT + 2 };

typedef struct {
    settle_building outline;
    settle_box bounds;
    settle_state blocks[TALL][SPAN][SPAN];
    bool outdoors[TALL][SPAN][SPAN]; /* Air that the wind reaches with the doors shut. */
} structure;

/* Frees the canvas. */
void structure_read(structure *built, settle_canvas *canvas);

static inline settle_state block_in(const structure *built, settle_position where) {
    return built->blocks[where.y + 1][where.z + RIM][where.x + RIM];
}

static inline bool is_outdoors(const structure *built, settle_position where) {
    return built->outdoors[where.y + 1][where.z + RIM][where.x + RIM];
}

/* Indoors, with nothing in the way of feet or head. */
bool can_stand_at(const structure *built, settle_position feet);

/* Counts the separate spaces that one could walk about in at a height. */
int count_spaces(const structure *built, int y);

bool is_in_a_room(const settle_building *outline, int x, int z, int floor);

#endif
