/* Spares the blocks of a build that players' things rest on or hang from. */
#include "world/reversal.h"

enum { LARGEST_ANCHORED = 4 }; /* The dragon is wider, and flies through blocks. */

static bool is_source(settle_state state) {
    return shape_of(state) == SHAPE_FLUID && stl_state_get(state, PROPERTY_LEVEL) == VALUE_0;
}

/* A bit for each face on which it may need its neighbour. Water beside a block may have been there all along.
 */
static uint8_t faces_leaned_on(settle_state state) {
    if (is_source(state)) return id_of(state) == BLOCK_LAVA ? ((1 << FACES) - 1) & ~(1 << UP) : 1 << DOWN;
    uint8_t faces = 0;
    if (nature_of(state) == NATURE_MADE || has_flag(state, FLAG_FALLS | FLAG_CROP))
        for (direction face = NORTH; face <= DOWN; face++)
            faces |= (uint8_t)(stl_state_leans_on(state, face) << face);
    return faces;
}

bool stl_reversal_note_blocks(const reversal *plan, const section_view *view, chunk_findings *found) {
    uint8_t faces[SECTION_SIZE], any = 0;
    for (int i = 0; i < view->size; i++) any |= faces[i] = faces_leaned_on(view->palette[i]);
    for (int cell = 0; any && cell < SECTION_SIZE; cell++) {
        int index = view->indexes[cell];
        for (direction face = NORTH; faces[index] >> face; face++) {
            recorded_block block;
            if (faces[index] >> face & 1 &&
                record_finds(plan->record, step(cell_position(view->place, cell), face), &block) &&
                !(is_source(view->palette[index]) && holds_fluid(block.was)) &&
                !PUSH(found->needs, (need){block.position, NEED_OF_BLOCK, opposite(face)}))
                return false;
        }
    }
    return true;
}

bool stl_reversal_note_entities(const reversal *plan, const nbt_tag *entities, chunk_findings *found) {
    NBT_EACH (entity, entities) {
        body shape;
        if (!stl_entity_read(entity, &shape)) continue;
        const recorded_entity *recorded = stl_record_find_entity(plan->record, entity);
        if (recorded && !PUSH(found->entities, (size_t)(recorded - plan->record->entities.items)))
            return false;
        bool hangs = shape.role == ROLE_HANGING;
        if (!hangs && !(shape.role == ROLE_ANCHORED && shape.width > 0 && shape.width <= LARGEST_ANCHORED))
            continue;
        settle_box box = hangs ? stl_entity_mounting(entity, &shape) : stl_body_box(&shape);
        for (size_t i = 0; i < box_size(&box); i++)
            if (position_number(&plan->record->positions, box_position(&box, i)) >= 0 &&
                !PUSH(found->needs,
                      (need){box_position(&box, i), .kind = hangs ? NEED_OF_HANGING : NEED_OF_ANCHORED}))
                return false;
    }
    return true;
}

/* Returns whether there is a recorded block there that is to be restored. */
static bool finds_restored(const reversal *plan, settle_position position, recorded_block *block) {
    return record_finds(plan->record, position, block) &&
           plan->blocks[block->number].verdict == VERDICT_RESTORE;
}

/* With whatever it needs in its turn, such as the blocks under a column of sand. */
static void keep(reversal *plan, recorded_block block) {
    for (bool goes_on = true; goes_on;) {
        finding *kept = &plan->blocks[block.number];
        settle_position position = block.position;
        kept->verdict = SETTLE_KEPT_SUPPORT;
        goes_on = false;
        for (direction face = NORTH; face <= DOWN; face++) {
            recorded_block beside;
            if (!stl_state_leans_on(kept->now, face) ||
                !finds_restored(plan, step(position, face), &beside) || !takes_support(plan, &beside))
                continue;
            block = beside;
            goes_on = true;
        }
    }
}

/* Entities that cannot be moved keep the air that they are in, and those that hang keep their wall too. */
static bool is_needed(const reversal *plan, const need *noted, const recorded_block *block) {
    recorded_block leaner;
    if (noted->kind == NEED_OF_BLOCK)
        return takes_support(plan, block) &&
               !finds_restored(plan, step(block->position, noted->face), &leaner);
    bool buries = !is_passable(block->was) && is_passable(plan->blocks[block->number].now);
    return buries || (noted->kind == NEED_OF_HANGING && takes_support(plan, block));
}

void stl_reversal_keep_supports(reversal *plan) {
    for (size_t task = 0; task < plan->tour.tasks.count; task++)
        for (size_t i = 0; i < plan->chunks[task].needs.count; i++) {
            const need *noted = &plan->chunks[task].needs.items[i];
            recorded_block block;
            if (finds_restored(plan, noted->position, &block) && is_needed(plan, noted, &block))
                keep(plan, block);
        }
}
