#include "world/reversal.h"

#include <stdlib.h>

#include "block/drift.h"

enum { MOST_SECTIONS_IN_VIEW = 512 };

static int32_t read_blocks(void *place, const settle_box *box, settle_state *states) {
    return stl_dimension_read(place, box, true, states);
}

settle_status stl_reversal_renew_view(reversal *plan, settle_error *error) {
    if (plan->view && plan->view->failure == SETTLE_ERROR_CANCELLED)
        return dimension_failure(plan->place, error);
    if (plan->view) TRY(stl_canvas_check(plan->view, error));
    if (plan->view && plan->view->sections.count < MOST_SECTIONS_IN_VIEW) return SETTLE_OK;
    settle_canvas_free(plan->view);
    return settle_canvas_create(&plan->land, &plan->view, error);
}

/* A chunk that is missing from a sound file was deleted on purpose. A missing file may be on a disk that is
 * not mounted. */
static settle_status judge_absence(reversal *plan, int chunk_x, int chunk_z, uint8_t *verdict,
                                   settle_error *error) {
    input_file file;
    path_text path = stl_region_path(plan->place->folders[STORE_BLOCKS].text, chunk_x >> 5, chunk_z >> 5);
    settle_status status = stl_file_open(&file, path.text, error);
    *verdict = file.size ? VERDICT_PASS_OVER : SETTLE_KEPT_UNREADABLE;
    if (!file.size) stl_error_set(&plan->world->warning, "%s is missing or empty", path.text);
    stl_file_close(&file);
    return status;
}

/* The verdict is VERDICT_RESTORE if the chunk's blocks can be judged one by one. */
static settle_status judge_chunk(reversal *plan, int chunk_x, int chunk_z, uint8_t *verdict,
                                 settle_error *error) {
    const chunk_reader *decisive = stl_dimension_chunk(plan->place, chunk_x, chunk_z);
    if (!decisive) return dimension_failure(plan->place, error);
    if (decisive->chunk.state < CHUNK_FINISHED) return judge_absence(plan, chunk_x, chunk_z, verdict, error);
    if (chunk_has_blocks(&decisive->chunk)) {
        chunk_reader *entities = &plan->world->workspaces->other;
        TRY(stl_dimension_load(plan->place, STORE_ENTITIES, chunk_x, chunk_z, entities, error));
        *verdict = VERDICT_RESTORE;
        if (entities->chunk.state <= CHUNK_FINISHED) return SETTLE_OK;
        decisive = entities;
    }
    if (decisive->chunk.state != CHUNK_DAMAGED) return stl_reader_refuse(decisive, error);
    *verdict = SETTLE_KEPT_UNREADABLE;
    plan->world->warning = decisive->problem;
    return SETTLE_OK;
}

static bool is_filled(reversal *plan, settle_position position) {
    const chunk_reader *holder = stl_dimension_chunk(plan->place, position.x >> 4, position.z >> 4);
    if (!holder) plan->view->failure = SETTLE_ERROR_CANCELLED;
    if (!holder || !chunk_has_blocks(&holder->chunk)) return true;
    const nbt_tag *entities = chunk_list(&holder->chunk, holder->chunk.layout->block_entities);
    NBT_EACH (entity, entities)
        if (positions_match(position_of(entity), position) &&
            stl_block_entity_is_filled(entity, stl_record_stock(plan->record, position)))
            return true;
    return false;
}

/* Where a crash has left the old chunk, a block that happens to match the build is a player's. */
static bool holds_build(reversal *plan, const recorded_block *first, const recorded_block *end) {
    ptrdiff_t lead = 0;
    for (const recorded_block *block = first; plan->is_rollback && block < end; block++) {
        settle_state now = stl_canvas_get(plan->view, block->position);
        lead += (now == block->built) - (now == block->was);
    }
    return lead >= 0;
}

/* A block that is as it was is restored all the same, so that the light and the creatures around it are seen
 * to. */
static uint8_t judge_block(reversal *plan, const recorded_block *block, bool is_built) {
    settle_state now = stl_canvas_get(plan->view, block->position);
    if (!is_built) return now == block->was ? VERDICT_RESTORE : VERDICT_PASS_OVER;
    if (!stl_state_drifts_to(block->built, now) && !stl_state_drifts_to(block->was, now))
        return SETTLE_KEPT_CHANGED;
    return kind_of(now)->block_entity && is_filled(plan, block->position) ? SETTLE_KEPT_FILLED
                                                                          : VERDICT_RESTORE;
}

static settle_status judge_all(reversal *plan, settle_error *error) {
    const recorded_block *blocks = plan->record->blocks.items;
    for (size_t first = 0, end = 0; first < plan->record->blocks.count; first = end) {
        int chunk_x = blocks[first].position.x >> 4, chunk_z = blocks[first].position.z >> 4;
        while (end < plan->record->blocks.count && blocks[end].position.x >> 4 == chunk_x &&
               blocks[end].position.z >> 4 == chunk_z)
            end++;
        uint8_t verdict = VERDICT_PASS_OVER;
        TRY(judge_chunk(plan, chunk_x, chunk_z, &verdict, error));
        if (verdict == SETTLE_KEPT_UNREADABLE) plan->unreadable_count += end - first;
        bool is_built = holds_build(plan, blocks + first, blocks + end);
        for (size_t i = first; i < end; i++) {
            uint64_t key = position_key(blocks[i].position);
            if (stl_map_get(&plan->numbers, key) >= 0)
                return FAIL(error, SETTLE_ERROR_DAMAGED, "the build's record lists a block twice");
            if (!stl_map_add(&plan->numbers, key, (int32_t)i)) return FAIL_MEMORY(error);
            plan->verdicts[i] =
                verdict == VERDICT_RESTORE ? judge_block(plan, &blocks[i], is_built) : verdict;
        }
        TRY(stl_reversal_renew_view(plan, error));
    }
    return SETTLE_OK;
}

static bool is_half_a_plant(reversal *plan, const recorded_block *block) {
    value_id half = stl_state_get(block->was, PROPERTY_HALF);
    if (nature_of(block->was) != NATURE_GROWTH || half == VALUE_ABSENT) return false;
    int32_t other =
        stl_map_get(&plan->numbers, position_key(step(block->position, half == VALUE_LOWER ? UP : DOWN)));
    return other >= 0 && plan->verdicts[other] != VERDICT_RESTORE;
}

/* Snow that has settled on a roof goes with it. Snow on soil may have been there before the build. */
static bool drops_snow(reversal *plan, const recorded_block *block) {
    settle_position above = step(block->position, UP);
    return takes_support(plan, block) && !keeps_snow(block->built) &&
           stl_map_get(&plan->numbers, position_key(above)) < 0 &&
           id_of(stl_canvas_get(plan->view, above)) == BLOCK_SNOW;
}

static bool restore(reversal *plan, const recorded_block *block, change_set *changes) {
    block_edit edit = {block->position, block->was, block->was_entry};
    if (is_half_a_plant(plan, block))
        edit = (block_edit){block->position, holds_fluid(block->was) ? BLOCK_WATER : BLOCK_AIR, NULL};
    plan->world->undone.blocks_restored += stl_canvas_get(plan->view, block->position) != edit.state;
    return (!drops_snow(plan, block) ||
            PUSH(changes->blocks, (block_edit){step(block->position, UP), BLOCK_AIR, NULL})) &&
           PUSH(changes->blocks, edit);
}

static settle_status conclude(reversal *plan, change_set *changes, settle_error *error) {
    settle_area *area = &plan->world->undone.area;
    for (size_t i = 0; i < plan->record->blocks.count; i++) {
        const recorded_block *block = &plan->record->blocks.items[i];
        settle_area column = area_square(block->position.x, block->position.z, 1);
        *area = i ? area_unite(*area, column) : column;
        if (plan->verdicts[i] == VERDICT_PASS_OVER) continue;
        settle_state now = stl_canvas_get(plan->view, block->position);
        settle_kept kept = {block->position, plan->verdicts[i], now ? kind_of(now)->name : "unknown block"};
        if (!(plan->verdicts[i] == VERDICT_RESTORE ? restore(plan, block, changes)
                                                   : PUSH(plan->world->kept, kept)))
            return FAIL_MEMORY(error);
        TRY(stl_reversal_renew_view(plan, error));
    }
    return SETTLE_OK;
}

static settle_status decide(reversal *plan, change_set *changes, settle_error *error) {
    plan->land = (settle_terrain){.source = read_blocks, .source_user = plan->place};
    plan->verdicts = malloc(plan->record->blocks.count + 1);
    if (!plan->verdicts) return FAIL_MEMORY(error);
    TRY(stl_reversal_renew_view(plan, error));
    TRY(judge_all(plan, error));
    TRY(stl_reversal_keep_supports(plan, error));
    return conclude(plan, changes, error);
}

settle_status stl_reversal_plan(reversal *plan, change_set *changes, settle_error *error) {
    settle_status status = decide(plan, changes, error);
    settle_canvas_free(plan->view);
    stl_map_free(&plan->numbers);
    free(plan->verdicts);
    return status;
}
