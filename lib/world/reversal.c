#include "world/reversal.h"

#include <stdlib.h>

#include "block/drift.h"
#include "canvas/canvas.h"

typedef struct {
    const reversal *plan;
    const chunk_task *task;
    workspace *space;
    const set_section *sections[SECTION_SLOTS]; /* The recorded ones, from the lowest. */
    int section_count;
} chunk_judge;

static const set_section *recorded_at(const chunk_judge *judge, int section_y) {
    settle_position place = at(judge->task->chunk_x, section_y, judge->task->chunk_z);
    return set_section_at(&judge->plan->record->positions, cell_position(place, 0));
}

/* A chunk that is missing from a sound file was deleted on purpose. A missing file may be on a disk that is
 * not mounted. */
static uint8_t judge_absence(const chunk_judge *judge) {
    const input_file *file = &judge->plan->tour.files[STORE_BLOCKS].file;
    if (file->size) return VERDICT_PASS_OVER;
    stl_error_set(&judge->space->warning, "%s is missing or empty", file->path);
    return SETTLE_KEPT_UNREADABLE;
}

/* The verdict is VERDICT_RESTORE if the chunk's blocks can be judged one by one. */
static settle_status judge_whole(const chunk_judge *judge, uint8_t *verdict, settle_error *error) {
    const chunk_reader *decisive = &judge->space->blocks;
    *verdict = decisive->chunk.state < CHUNK_FINISHED ? judge_absence(judge) : VERDICT_RESTORE;
    if (chunk_has_blocks(&decisive->chunk)) decisive = &judge->space->other;
    if (decisive->chunk.state <= CHUNK_FINISHED) return SETTLE_OK;
    if (decisive->chunk.state != CHUNK_DAMAGED) return stl_reader_refuse(decisive, error);
    *verdict = SETTLE_KEPT_UNREADABLE;
    judge->space->warning = decisive->problem;
    return SETTLE_OK;
}

static bool touches_record(const reversal *plan, settle_position corner) {
    const position_set *recorded = &plan->record->positions;
    settle_position opposite_corner = at(corner.x + 15, corner.y + 15, corner.z + 15);
    for (direction face = NORTH; face <= DOWN; face++)
        if (set_section_at(recorded, step(corner, face)) ||
            set_section_at(recorded, step(opposite_corner, face)))
            return true;
    return false;
}

static void note_snow(const chunk_judge *judge, const section_view *view) {
    const set_section *own = recorded_at(judge, view->place.y),
                      *lower = recorded_at(judge, view->place.y - 1);
    bool has_snow = false;
    for (int i = 0; i < view->size; i++) has_snow |= id_of(view->palette[i]) == BLOCK_SNOW;
    for (int cell = 0; has_snow && cell < SECTION_SIZE; cell++) {
        if (id_of(view->palette[view->indexes[cell]]) != BLOCK_SNOW || section_has(own, cell)) continue;
        int32_t under =
            cell_number(cell < CHUNK_COLUMNS ? lower : own, (cell - CHUNK_COLUMNS) & (SECTION_SIZE - 1));
        if (under >= 0) judge->plan->blocks[under].is_under_snow = true;
    }
}

static bool look_at_section(const chunk_judge *judge, int section_y, chunk_findings *found) {
    section_view view;
    view.place = at(judge->task->chunk_x, section_y, judge->task->chunk_z);
    if (!touches_record(judge->plan, cell_position(view.place, 0))) return true;
    packed_cells blocks = stl_chunk_blocks(&judge->space->blocks.chunk, section_y);
    stl_blocks_read_palette(blocks, view.palette);
    for (view.size = blocks.size; view.size < 1 << blocks.bits; view.size++)
        view.palette[view.size] = SETTLE_STATE_UNKNOWN;
    stl_blocks_unpack(blocks, view.indexes);
    const set_section *recorded = recorded_at(judge, section_y);
    if (recorded)
        for (int32_t number = recorded->first; number < recorded->end; number++) {
            int cell = cell_of(record_block(judge->plan->record, recorded, number).position);
            judge->plan->blocks[number].now = view.palette[view.indexes[cell]];
        }
    note_snow(judge, &view);
    return stl_reversal_note_blocks(judge->plan, &view, found);
}

static void keep_filled(const chunk_judge *judge) {
    const build_record *record = judge->plan->record;
    const chunk *holder = &judge->space->blocks.chunk;
    const nbt_tag *entities = chunk_list(holder, holder->layout->block_entities);
    NBT_EACH (entity, entities) {
        settle_position where = position_of(entity);
        int32_t number = task_holds(judge->task, where) ? position_number(&record->positions, where) : -1;
        finding *found = number < 0 ? NULL : &judge->plan->blocks[number];
        if (found && found->verdict == VERDICT_RESTORE && kind_of(found->now)->block_entity &&
            stl_block_entity_is_filled(entity, stl_record_stock(record, where)))
            found->verdict = SETTLE_KEPT_FILLED;
    }
}

/* Where a crash has left the old chunk, a block that happens to match the build is a player's. */
static bool holds_build(const chunk_judge *judge) {
    ptrdiff_t lead = 0;
    for (int i = 0; judge->plan->is_rollback && i < judge->section_count; i++)
        for (int32_t number = judge->sections[i]->first; number < judge->sections[i]->end; number++) {
            recorded_block block = record_block(judge->plan->record, judge->sections[i], number);
            settle_state now = judge->plan->blocks[number].now;
            lead += (now == block.built) - (now == block.was);
        }
    return lead >= 0;
}

/* A block that is as it was is restored all the same, so that the light and the creatures around it are seen
 * to. */
static uint8_t judge_block(const chunk_judge *judge, recorded_block block, bool is_built) {
    settle_state now = judge->plan->blocks[block.number].now;
    if (!is_built) return now == block.was ? VERDICT_RESTORE : VERDICT_PASS_OVER;
    return stl_state_drifts_to(block.built, now) || stl_state_drifts_to(block.was, now) ? VERDICT_RESTORE
                                                                                        : SETTLE_KEPT_CHANGED;
}

static settle_status judge_blocks(chunk_judge *judge, settle_error *error) {
    for (int y = SETTLE_MIN_Y >> 4; y <= SETTLE_MAX_Y >> 4; y++) {
        const set_section *section = recorded_at(judge, y);
        if (section) judge->sections[judge->section_count++] = section;
    }
    if (!judge->section_count) return SETTLE_OK;
    uint8_t verdict;
    TRY(judge_whole(judge, &verdict, error));
    bool is_built = holds_build(judge);
    for (int i = 0; i < judge->section_count; i++)
        for (int32_t number = judge->sections[i]->first; number < judge->sections[i]->end; number++)
            judge->plan->blocks[number].verdict =
                verdict == VERDICT_RESTORE
                    ? judge_block(judge, record_block(judge->plan->record, judge->sections[i], number),
                                  is_built)
                    : verdict;
    if (verdict == VERDICT_RESTORE && is_built) keep_filled(judge);
    return SETTLE_OK;
}

/* It writes only the findings of its own chunk. */
static settle_status judge_chunk(void *context, size_t index, unsigned worker, settle_error *error) {
    const reversal *plan = context;
    const chunk_tour *tour = &plan->tour;
    const chunk_task *task = &tour->tasks.items[tour->first_task + index];
    chunk_findings *found = &plan->chunks[tour->first_task + index];
    chunk_judge judge = {plan, task, .space = &tour->world->workspaces[worker]};
    chunk_reader *blocks = &judge.space->blocks, *entities = &judge.space->other;
    TRY(stl_reader_load(blocks, &tour->files[STORE_BLOCKS], task->chunk_x, task->chunk_z, error));
    TRY(stl_reader_load_entities(entities, &tour->files[STORE_ENTITIES], task->chunk_x, task->chunk_z,
                                 error));
    if (!stl_reversal_note_entities(plan, stl_reader_entities(entities), found) ||
        !stl_reversal_note_entities(plan, stl_reader_entities(blocks), found))
        return FAIL_MEMORY(error);
    for (int y = blocks->chunk.lowest; chunk_has_blocks(&blocks->chunk) && y <= blocks->chunk.highest; y++)
        if (!look_at_section(&judge, y, found)) return FAIL_MEMORY(error);
    return judge_blocks(&judge, error);
}

/* Those of the blocks, and of whatever could hang on them. Notes the area too. */
static bool list_chunks(reversal *plan) {
    const position_set *recorded = &plan->record->positions;
    settle_area *whole = &plan->tour.world->undone.area;
    for (size_t i = 0; i < recorded->sections.count; i++) {
        const set_section *section = &recorded->sections.items[i];
        settle_area columns = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
        for (int32_t number = section->first; number < section->end; number++) {
            settle_position position = record_block(plan->record, section, number).position;
            columns = area_unite(columns, area_square(position.x, position.z, 1));
        }
        *whole = i ? area_unite(*whole, columns) : columns;
        settle_area chunks = area_shift(area_grow(columns, PAINTING_REACH), 4);
        for (int z = chunks.z0; z <= chunks.z1; z++)
            for (int x = chunks.x0; x <= chunks.x1; x++)
                if (!stl_tour_task(&plan->tour, x, z)) return false;
    }
    return true;
}

static bool is_half_a_plant(const reversal *plan, const recorded_block *block) {
    if (nature_of(block->was) != NATURE_GROWTH) return false;
    value_id half = stl_state_get(block->was, PROPERTY_HALF);
    if (half == VALUE_ABSENT) return false;
    int32_t other =
        position_number(&plan->record->positions, step(block->position, half == VALUE_LOWER ? UP : DOWN));
    return other >= 0 && plan->blocks[other].verdict != VERDICT_RESTORE;
}

static bool restore(const reversal *plan, const recorded_block *block, change_set *changes) {
    const finding *found = &plan->blocks[block->number];
    block_edit edit = {block->position, block->was, block->was_entry};
    if (is_half_a_plant(plan, block))
        edit = (block_edit){block->position, holds_fluid(block->was) ? BLOCK_WATER : BLOCK_AIR, NULL};
    plan->tour.world->undone.blocks_restored += found->now != edit.state;
    /* Snow that has settled on a roof goes with it. Snow on soil may have been there before the build. */
    bool drops_snow = found->is_under_snow && takes_support(plan, block) && !keeps_snow(block->built);
    return (!drops_snow || PUSH(changes->blocks, (block_edit){step(block->position, UP), BLOCK_AIR, NULL})) &&
           PUSH(changes->blocks, edit);
}

static bool conclude(reversal *plan, const set_section *section, change_set *changes) {
    for (int32_t number = section->first; number < section->end; number++) {
        finding found = plan->blocks[number];
        if (found.verdict == VERDICT_PASS_OVER) continue;
        plan->unreadable_count += found.verdict == SETTLE_KEPT_UNREADABLE;
        recorded_block block = record_block(plan->record, section, number);
        settle_kept kept = {block.position, found.verdict,
                            found.now ? kind_of(found.now)->name : "unknown block"};
        if (!(found.verdict == VERDICT_RESTORE ? restore(plan, &block, changes)
                                               : PUSH(plan->tour.world->kept, kept)))
            return false;
    }
    return true;
}

static settle_status decide(reversal *plan, change_set *changes, settle_error *error) {
    const build_record *record = plan->record;
    if (!list_chunks(plan)) return FAIL_MEMORY(error);
    plan->blocks = calloc(record->block_count + 1, sizeof *plan->blocks);
    plan->chunks = calloc(plan->tour.tasks.count + 1, sizeof *plan->chunks);
    if (!plan->blocks || !plan->chunks || !RESERVE(changes->blocks, record->block_count))
        return FAIL_MEMORY(error);
    TRY(stl_tour_run(&plan->tour, judge_chunk, NULL, plan, error));
    for (size_t task = 0; task < plan->tour.tasks.count; task++)
        for (size_t i = 0; i < plan->chunks[task].entities.count; i++)
            plan->sightings[plan->chunks[task].entities.items[i]] =
                (sighting){true, plan->tour.tasks.items[task].chunk_x, plan->tour.tasks.items[task].chunk_z};
    stl_reversal_keep_supports(plan);
    for (size_t i = 0; i < record->positions.sections.count; i++)
        if (!conclude(plan, &record->positions.sections.items[i], changes)) return FAIL_MEMORY(error);
    return SETTLE_OK;
}

settle_status stl_reversal_plan(reversal *plan, change_set *changes, settle_error *error) {
    settle_status status = decide(plan, changes, error);
    for (size_t i = 0; plan->chunks && i < plan->tour.tasks.count; i++) {
        free(plan->chunks[i].needs.items);
        free(plan->chunks[i].entities.items);
    }
    free(plan->chunks);
    free(plan->blocks);
    stl_tour_free(&plan->tour);
    return status;
}
