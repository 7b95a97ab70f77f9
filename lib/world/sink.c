/* Keeps what a world is given until it is saved. */
#include <stdlib.h>

#include "block/state.h"
#include "world/world.h"

void stl_changes_free(change_set *changes) {
    free(changes->blocks.items);
    stl_extras_free(&changes->extra);
    free(changes->uuids);
    *changes = (change_set){0};
}

static settle_status take(change_set *pending, const settle_batch *batch, settle_error *error) {
    if (batch->size < sizeof *batch) return FAIL(error, SETTLE_ERROR_ARGUMENT, "a batch's size is too small");
    if (batch->block_count) REQUIRE(batch->blocks, error);
    if (!RESERVE(pending->blocks, batch->block_count)) return FAIL_MEMORY(error);
    for (uint32_t i = 0; i < batch->block_count; i++) {
        const settle_block *block = &batch->blocks[i];
        if (!stl_state_is_known(block->state))
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "%u is no block state", block->state);
        TRY(check_position(block->position, error));
        pending->blocks.items[pending->blocks.count++] = (block_edit){block->position, block->state, NULL};
    }
    return stl_extras_add(&pending->extra, batch, error);
}

int32_t settle_world_take_blocks(void *world, const settle_batch *batch) {
    settle_world *opened = world;
    if (!opened || !batch) return 0;
    if (opened->pending_status == SETTLE_OK)
        opened->pending_status = take(&opened->pending, batch, &opened->pending_fault);
    return opened->pending_status == SETTLE_OK;
}
