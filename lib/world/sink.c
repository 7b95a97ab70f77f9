/* Keeps what a world is given until it is saved. */
#include <stdlib.h>

#include "block/state.h"
#include "world/world.h"

void stl_changes_free(change_set *changes) {
    free(changes->blocks.items);
    free(changes->signs.items);
    free(changes->arrivals.items);
    *changes = (change_set){0};
}

static settle_status check_position(settle_position position, settle_error *error) {
    TRY(check_coordinate("x", position.x, error));
    TRY(check_range("y", position.y, SETTLE_MIN_Y, SETTLE_MAX_Y, error));
    return check_coordinate("z", position.z, error);
}

static settle_status take(change_set *pending, const settle_batch *batch, settle_error *error) {
    if (batch->size < sizeof *batch) return FAIL(error, SETTLE_ERROR_ARGUMENT, "a batch's size is too small");
    if ((batch->block_count && !batch->blocks) || (batch->sign_count && !batch->signs) ||
        (batch->entity_count && !batch->entities))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "a batch counts items of a list that is NULL");
    if (!RESERVE(pending->blocks, batch->block_count) || !RESERVE(pending->signs, batch->sign_count) ||
        !RESERVE(pending->arrivals, batch->entity_count))
        return FAIL_MEMORY(error);
    for (uint32_t i = 0; i < batch->block_count; i++) {
        const settle_block *block = &batch->blocks[i];
        if (!stl_state_is_known(block->state))
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "%u is no block state", block->state);
        TRY(check_position(block->position, error));
        pending->blocks.items[pending->blocks.count++] = (block_edit){block->position, block->state, NULL};
    }
    for (uint32_t i = 0; i < batch->sign_count; i++) {
        TRY(check_position(batch->signs[i].position, error));
        TRY(stl_sign_read(&batch->signs[i], &pending->signs.items[pending->signs.count++], error));
    }
    for (uint32_t i = 0; i < batch->entity_count; i++) {
        TRY(check_position(batch->entities[i].position, error));
        TRY(stl_entity_prepare(&batch->entities[i], &pending->arrivals.items[pending->arrivals.count++],
                               error));
    }
    return SETTLE_OK;
}

int32_t settle_world_take_blocks(void *world, const settle_batch *batch) {
    settle_world *opened = world;
    if (!opened || !batch) return 0;
    if (opened->pending_status == SETTLE_OK)
        opened->pending_status = take(&opened->pending, batch, &opened->pending_fault);
    return opened->pending_status == SETTLE_OK;
}
