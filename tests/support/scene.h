/* A box of blocks, judged from those blocks alone. */
#ifndef SCENE_H
#define SCENE_H

#include "support/check.h"

enum { MARK_OUTDOORS = 1, MARK_WALKED = 2, MARK_GROUNDED = 4 };

typedef struct {
    settle_box box;
    settle_state *blocks;
    uint8_t *marks, *light;
} scene;

scene scene_read(settle_canvas *canvas, settle_box box);
void scene_free(scene *view);

/* Outside the box there is air, and no marks. */
settle_state block_in(const scene *view, settle_position where);
bool is_marked(const scene *view, settle_position where, int mark);
int light_at(const scene *view, settle_position where);

/* Marks what the wind reaches from the top of the box, with the doors shut. */
void scene_let_wind_in(scene *view);

/* Marks where the feet of a walker two blocks tall can get without a jump, a drop or a ladder. So every way
 * is also a way back. */
void scene_walk_from(scene *view, settle_position feet);

/* Marks whatever is joined to the bottom of the box, if only by a corner. */
void scene_find_grounded(scene *view);

/* Spreads the light of lamps, which any whole block, slab or stair stops. */
void scene_light(scene *view);

/* Whether the walker gets to a side of the block. */
bool is_in_reach(const scene *view, settle_position block);

/* Whether a ray from the middle of one block gets to another past all that is solid. */
bool can_see(const scene *view, settle_position eye, settle_position target);

/* Fails unless a built block that needs something to hang on or stand on has it. */
void assert_supported(const scene *view, settle_position where);

bool is_bed(settle_state state);
block_id workstation_of(const char *trade);
bool is_in_a_room(const settle_building *outline, settle_position where, int floor);
bool is_within_walls(const settle_building *house, settle_position where, int floor);

#define EACH_BLOCK(where, box)                                                                               \
    for (settle_position where = (box).min; where.y <= (box).max.y; /* NOLINT(bugprone-macro-parentheses) */ \
         (where) = next_in_box(&(box), where))

static inline settle_position next_in_box(const settle_box *box, settle_position from) {
    if (from.x < box->max.x) return at(from.x + 1, from.y, from.z);
    return from.z < box->max.z ? at(box->min.x, from.y, from.z + 1) : at(box->min.x, from.y + 1, box->min.z);
}

#define assert_at(condition, view, where)                                               \
    do {                                                                                \
        if (!(condition))                                                               \
            fail_msg("%s at %d %d %d, %s", #condition, (where).x, (where).y, (where).z, \
                     kind_of(block_in(view, where))->name);                             \
    } while (0)

#endif
