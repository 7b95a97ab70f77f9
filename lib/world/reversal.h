/* Decides which blocks of a build an undo takes back, and which it keeps for the players. Each chunk is read
 * once and alone; what concerns several is settled afterward, from the findings. */
#ifndef STL_REVERSAL_H
#define STL_REVERSAL_H

#include "block/state.h"
#include "world/revision.h"

/* Verdicts, beside the values of settle_kept_reason. */
enum { VERDICT_RESTORE = UINT8_MAX, VERDICT_PASS_OVER = UINT8_MAX - 1 };

/* Of one recorded block. */
typedef struct {
    settle_state now;
    uint8_t verdict;
    bool is_under_snow; /* That the build did not put there. */
} finding;

/* Something that needs a recorded block to stay as it is. */
typedef struct {
    settle_position position; /* Of the recorded block. */
    enum { NEED_OF_BLOCK, NEED_OF_HANGING, NEED_OF_ANCHORED } kind;
    direction face; /* On which a block leans. */
} need;

/* Of one chunk. */
typedef struct {
    LIST(need) needs;
    LIST(size_t) entities; /* The numbers of those of the record that are in it. */
} chunk_findings;

/* Set the first four, and leave the rest zero. */
typedef struct {
    chunk_tour tour;
    const build_record *record;
    sighting *sightings; /* One for each of its entities, to be filled in. */
    bool is_rollback;

    finding *blocks;
    chunk_findings *chunks; /* One for each task. */
    size_t unreadable_count;
} reversal;

/* Fills in the blocks of `changes`. Sets the area and the count of blocks in the world's report, adds to its
 * list of what is kept, and leaves the cause of anything unreadable as its warning. */
settle_status stl_reversal_plan(reversal *plan, change_set *changes, settle_error *error);

/* The blocks of one section as they are now. */
typedef struct {
    settle_position place;
    int size;
    settle_state palette[SECTION_SIZE];
    uint16_t indexes[SECTION_SIZE];
} section_view;

/* These two note what blocks and entities need of the build, and return false when memory runs out. */
bool stl_reversal_note_blocks(const reversal *plan, const section_view *view, chunk_findings *found);
bool stl_reversal_note_entities(const reversal *plan, const nbt_tag *entities, chunk_findings *found);

/* Spares what is needed by things that stay. */
void stl_reversal_keep_supports(reversal *plan);

/* Whether restoring it would leave nothing solid where there is something now. */
static inline bool takes_support(const reversal *plan, const recorded_block *block) {
    settle_state now = plan->blocks[block->number].now;
    return shape_of(block->was) != SHAPE_CUBE && !is_passable(now) && id_of(now) != id_of(block->was);
}

#endif
