#include "world/reversal.h"

#include <stdlib.h>

#include "block/drift.h"
#include "canvas/canvas.h"

enum { MOST_SECTIONS_IN_VIEW = 512 };

/* Beside the values of settle_kept_reason. */
enum { RESTORE = UINT8_MAX, GONE = UINT8_MAX - 1 };

typedef struct {
    settle_world *world;
    dimension *place;
    const build_record *record;
    settle_terrain land;
    settle_canvas *view; /* Only read. */
    index_map numbers;   /* Of the recorded blocks, by position. */
    uint8_t *verdicts;
    index_map chunks_seen;
} reversal;

static int32_t read_blocks(void *place, const settle_box *box, settle_state *states) {
    return stl_dimension_read(place, box, true, states);
}

/* Reports a failure to read, and keeps the view from growing with the build. */
static settle_status renew_view(reversal *plan, settle_error *error) {
    if (plan->view && plan->view->failure == SETTLE_ERROR_CANCELLED)
        return dimension_failure(plan->place, error);
    if (plan->view) TRY(stl_canvas_check(plan->view, error));
    if (plan->view && plan->view->sections.count < MOST_SECTIONS_IN_VIEW) return SETTLE_OK;
    settle_canvas_free(plan->view);
    return settle_canvas_create(&plan->land, &plan->view, error);
}

static bool is_filled(const chunk *holder, settle_position position) {
    const nbt_tag *entities = chunk_list(holder, holder->layout->block_entities);
    NBT_EACH (entity, entities)
        if (positions_match(position_of(entity), position) && stl_block_entity_is_filled(entity)) return true;
    return false;
}

static settle_status judge(reversal *plan, const recorded_block *block, uint8_t *verdict,
                           settle_error *error) {
    settle_state now = stl_canvas_get(plan->view, block->position);
    const chunk_reader *holder =
        stl_dimension_chunk(plan->place, block->position.x >> 4, block->position.z >> 4);
    if (!holder) return dimension_failure(plan->place, error);
    switch (holder->chunk.state) {
    case CHUNK_TOO_OLD:
    case CHUNK_TOO_NEW: return stl_reader_refuse(holder, error);
    case CHUNK_DAMAGED:
        *verdict = SETTLE_KEPT_UNREADABLE;
        plan->world->warning = holder->damage;
        return SETTLE_OK;
    case CHUNK_ABSENT:
    case CHUNK_UNFINISHED: *verdict = GONE; return SETTLE_OK;
    default: break;
    }
    if (!stl_state_drifts_to(block->built, now) && !stl_state_drifts_to(block->was, now))
        *verdict = SETTLE_KEPT_CHANGED;
    else
        *verdict = kind_of(now)->block_entity && is_filled(&holder->chunk, block->position)
                       ? SETTLE_KEPT_FILLED
                       : RESTORE;
    return SETTLE_OK;
}

/* The number of the recorded block there, if it is to be restored; otherwise -1. */
static int32_t restored_at(const reversal *plan, settle_position position) {
    int32_t number = stl_map_get(&plan->numbers, position_key(position));
    return number >= 0 && plan->verdicts[number] == RESTORE ? number : -1;
}

static bool takes_support(reversal *plan, const recorded_block *block) {
    settle_state now = stl_canvas_get(plan->view, block->position);
    return shape_of(block->was) != SHAPE_CUBE && !is_passable(now) && id_of(now) != id_of(block->was);
}

static void keep_if_leant_on(reversal *plan, size_t number) {
    const recorded_block *block = &plan->record->blocks.items[number];
    if (plan->verdicts[number] != RESTORE || !takes_support(plan, block)) return;
    for (direction face = NORTH; face <= DOWN; face++) {
        settle_position beside = step(block->position, face);
        if (restored_at(plan, beside) >= 0) continue;
        settle_state other = stl_canvas_get(plan->view, beside);
        if (nature_of(other) == NATURE_MADE && stl_state_leans_on(other, opposite(face)))
            plan->verdicts[number] = SETTLE_KEPT_SUPPORT;
    }
}

static void keep_mountings(reversal *plan, const nbt_tag *entities) {
    NBT_EACH (entity, entities) {
        body shape;
        if (!stl_entity_read(entity, &shape) || shape.role != ROLE_HANGING) continue;
        settle_box box = stl_entity_mounting(entity, &shape);
        for (size_t i = 0; i < box_size(&box); i++) {
            int32_t number = restored_at(plan, box_position(&box, i));
            if (number < 0) continue;
            const recorded_block *block = &plan->record->blocks.items[number];
            bool buries =
                !is_passable(block->was) && is_passable(stl_canvas_get(plan->view, block->position));
            if (buries || takes_support(plan, block)) plan->verdicts[number] = SETTLE_KEPT_SUPPORT;
        }
    }
}

/* The chunks are read apart from the view, which may replace those in the dimension's cache. */
static settle_status keep_mountings_in(reversal *plan, int chunk_x, int chunk_z, settle_error *error) {
    uint64_t key = map_key(chunk_x, 0, chunk_z);
    if (stl_map_get(&plan->chunks_seen, key) >= 0) return SETTLE_OK;
    if (!stl_map_add(&plan->chunks_seen, key, 0)) return FAIL_MEMORY(error);
    chunk_reader *reader = &plan->world->workspaces->other;
    for (chunk_store store = STORE_ENTITIES; store <= STORE_BLOCKS; store++) {
        TRY(stl_dimension_load(plan->place, store, chunk_x, chunk_z, reader, error));
        keep_mountings(plan, stl_reader_entities(reader));
    }
    return SETTLE_OK;
}

static settle_status keep_supports(reversal *plan, settle_error *error) {
    for (size_t i = 0; i < plan->record->blocks.count; i++) {
        settle_position position = plan->record->blocks.items[i].position;
        for (int corner = 0; corner < 4; corner++)
            TRY(keep_mountings_in(plan, (position.x + (corner & 1 ? PAINTING_REACH : -PAINTING_REACH)) >> 4,
                                  (position.z + (corner & 2 ? PAINTING_REACH : -PAINTING_REACH)) >> 4,
                                  error));
        keep_if_leant_on(plan, i);
        TRY(renew_view(plan, error));
    }
    return SETTLE_OK;
}

/* Snow that has settled on a roof goes with it. */
static bool restore(reversal *plan, const recorded_block *block, change_set *changes) {
    settle_position above = step(block->position, UP);
    bool drops_snow = takes_support(plan, block) && stl_map_get(&plan->numbers, position_key(above)) < 0 &&
                      id_of(stl_canvas_get(plan->view, above)) == BLOCK_SNOW;
    plan->world->undone.blocks_restored += stl_canvas_get(plan->view, block->position) != block->was;
    return (!drops_snow || PUSH(changes->blocks, (block_edit){above, BLOCK_AIR, NULL})) &&
           PUSH(changes->blocks, (block_edit){block->position, block->was, block->was_entry});
}

static settle_status conclude(reversal *plan, change_set *changes, settle_error *error) {
    settle_area *area = &plan->world->undone.area;
    for (size_t i = 0; i < plan->record->blocks.count; i++) {
        const recorded_block *block = &plan->record->blocks.items[i];
        settle_area column = area_square(block->position.x, block->position.z, 1);
        *area = i ? area_unite(*area, column) : column;
        if (plan->verdicts[i] == GONE) continue;
        settle_state now = stl_canvas_get(plan->view, block->position);
        settle_kept kept = {block->position, plan->verdicts[i], now ? kind_of(now)->name : "unknown block"};
        if (!(plan->verdicts[i] == RESTORE ? restore(plan, block, changes) : PUSH(plan->world->kept, kept)))
            return FAIL_MEMORY(error);
        TRY(renew_view(plan, error));
    }
    return SETTLE_OK;
}

static settle_status decide(reversal *plan, change_set *changes, settle_error *error) {
    plan->verdicts = malloc(plan->record->blocks.count + 1);
    if (!plan->verdicts) return FAIL_MEMORY(error);
    TRY(renew_view(plan, error));
    for (size_t i = 0; i < plan->record->blocks.count; i++) {
        const recorded_block *block = &plan->record->blocks.items[i];
        uint64_t key = position_key(block->position);
        if (stl_map_get(&plan->numbers, key) >= 0)
            return FAIL(error, SETTLE_ERROR_DAMAGED, "its record lists a block twice");
        if (!stl_map_add(&plan->numbers, key, (int32_t)i)) return FAIL_MEMORY(error);
        TRY(judge(plan, block, &plan->verdicts[i], error));
        TRY(renew_view(plan, error));
    }
    TRY(keep_supports(plan, error));
    return conclude(plan, changes, error);
}

settle_status stl_reversal_plan(settle_world *world, dimension *place, change_set *changes,
                                settle_error *error) {
    reversal plan = {world, place, changes->undone, .land = {.source = read_blocks, .source_user = place}};
    settle_status status = decide(&plan, changes, error);
    settle_canvas_free(plan.view);
    stl_map_free(&plan.numbers);
    stl_map_free(&plan.chunks_seen);
    free(plan.verdicts);
    return status;
}
