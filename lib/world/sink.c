/* Keeps what a world is given until it is saved. */
#include "canvas/canvas.h"
#include "world/world.h"

static bool loses_contents(const extras *kept, const settle_block *block) {
    return (stl_extras_sign(kept, block->position) && !is_sign(block->state)) ||
           (stl_extras_chest(kept, block->position) && !is_storage(block->state)) ||
           (stl_extras_book(kept, block->position) && !state_is(block->state, PROPERTY_HAS_BOOK));
}

/* Extras cannot be removed, so all the others are copied. It is rare: a canvas protects what is man-made. */
static settle_status drop_contents(extras *kept, settle_position where, settle_error *error) {
    settle_batch before = stl_extras_batch(kept), after = {.size = sizeof after};
#define SPLIT_AT(found, list, count)                                       \
    if (found) {                                                           \
        after.list = (found) + 1;                                          \
        after.count = before.count - (uint32_t)(after.list - before.list); \
        before.count -= after.count + 1;                                   \
    }
    SPLIT_AT(stl_extras_sign(kept, where), signs, sign_count)
    SPLIT_AT(stl_extras_chest(kept, where), chests, chest_count)
    SPLIT_AT(stl_extras_book(kept, where), books, book_count)
#undef SPLIT_AT
    extras others = {0};
    settle_status status = stl_extras_add(&others, &before, error);
    if (status == SETTLE_OK) status = stl_extras_add(&others, &after, error);
    stl_extras_free(kept);
    *kept = others;
    return status;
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
        if (!extras_are_empty(&pending->extra) && loses_contents(&pending->extra, block))
            TRY(drop_contents(&pending->extra, block->position, error));
        pending->blocks.items[pending->blocks.count++] = (block_edit){block->position, block->state, NULL};
    }
    return stl_extras_add(&pending->extra, batch, error);
}

int32_t settle_world_take_blocks(void *world, const settle_batch *batch) {
    settle_world *opened = world;
    if (!opened || !batch) return 0;
    if (opened->pending_status == SETTLE_OK)
        opened->pending_status = take(&opened->pending, batch, &opened->pending_fault);
    if (opened->pending_status != SETTLE_OK) opened->warning = opened->pending_fault;
    return opened->pending_status == SETTLE_OK;
}

/* The canvases that they came from have judged what may be replaced, each on its own terrain. */
static settle_status copy_to_canvas(const change_set *taken, settle_canvas *canvas, settle_error *error) {
    for (const block_edit *edit = taken->blocks.items; edit < taken->blocks.items + taken->blocks.count;
         edit++) {
        canvas_section *section = section_at(canvas, edit->position);
        if (!section) return stl_canvas_check(canvas, error);
        int i = section_index(edit->position.x, edit->position.y, edit->position.z);
        if (!section->edited[i] &&
            !PUSH(canvas->edits, (canvas_edit){edit->position, section->now[i], &section->now[i]}))
            return FAIL_MEMORY(error);
        section->edited[i] = BUILT;
        section->now[i] = edit->state;
    }
    settle_batch contents = stl_extras_batch(&taken->extra);
    return stl_extras_add(&canvas->extra, &contents, error);
}

settle_status settle_world_move_to_canvas(settle_world *world, settle_canvas *canvas, settle_error *error) {
    REQUIRE(world, error);
    REQUIRE(canvas, error);
    /* First, so that the canvas reads the land as it is on disk. */
    change_set taken = world->pending;
    world->pending = (change_set){0};
    settle_status status = world->pending_status == SETTLE_OK
                               ? copy_to_canvas(&taken, canvas, error)
                               : FAIL(error, world->pending_status, "%s", world->pending_fault.message);
    world->pending_status = SETTLE_OK;
    stl_changes_free(&taken);
    return status;
}
