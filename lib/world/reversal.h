/* Decides which blocks of a build an undo takes back, and which it keeps for the players. */
#ifndef STL_REVERSAL_H
#define STL_REVERSAL_H

#include "canvas/canvas.h"
#include "world/world.h"

/* Verdicts, beside the values of settle_kept_reason. */
enum { VERDICT_RESTORE = UINT8_MAX, VERDICT_PASS_OVER = UINT8_MAX - 1 };

/* Set the first four, and leave the rest zero. */
typedef struct {
    settle_world *world;
    dimension *place;
    const build_record *record;
    bool is_rollback;

    settle_terrain land;
    settle_canvas *view; /* Only read. */
    index_map numbers;   /* Of the recorded blocks, by position. */
    uint8_t *verdicts;
    size_t unreadable_count;
} reversal;

/* Fills in the blocks of `changes`. Sets the area and the count of blocks in the world's report, adds to its
 * list of what is kept, and leaves the cause of anything unreadable as its warning. */
settle_status stl_reversal_plan(reversal *plan, change_set *changes, settle_error *error);

/* The part of that which spares what players' things rest on or hang from. */
settle_status stl_reversal_keep_supports(reversal *plan, settle_error *error);

/* Call it now and then: it reports a failure to read, and keeps the view from growing with the build. */
settle_status stl_reversal_renew_view(reversal *plan, settle_error *error);

/* The number of the recorded block there, if it is to be restored; otherwise -1. */
static inline int32_t restored_at(const reversal *plan, settle_position position) {
    int32_t number = stl_map_get(&plan->numbers, position_key(position));
    return number >= 0 && plan->verdicts[number] == VERDICT_RESTORE ? number : -1;
}

/* Whether restoring it would leave nothing solid where there is something now. */
static inline bool takes_support(reversal *plan, const recorded_block *block) {
    settle_state now = stl_canvas_get(plan->view, block->position);
    return shape_of(block->was) != SHAPE_CUBE && !is_passable(now) && id_of(now) != id_of(block->was);
}

#endif
