/* Spares the blocks of a build that players' things rest on or hang from. */
#include "world/reversal.h"

enum { LARGEST_ANCHORED = 4 }; /* The dragon is wider, and flies through blocks. */

static bool is_source(settle_state state) {
    return stl_state_get(state, PROPERTY_LEVEL) == VALUE_0 && shape_of(state) == SHAPE_FLUID;
}

/* `other` is on that face of the block. Water beside it may have been there all along. */
static bool needs(settle_state other, direction face, const recorded_block *block) {
    if (is_source(other))
        return !holds_fluid(block->was) && (face == UP || (face != DOWN && id_of(other) == BLOCK_LAVA));
    return (nature_of(other) == NATURE_MADE || has_flag(other, FLAG_FALLS | FLAG_CROP)) &&
           stl_state_leans_on(other, opposite(face));
}

/* With whatever it needs in its turn, such as the blocks under a column of sand. */
static void keep(reversal *plan, int32_t number) {
    while (number >= 0) {
        plan->verdicts[number] = SETTLE_KEPT_SUPPORT;
        settle_position position = plan->record->blocks.items[number].position;
        settle_state kept = stl_canvas_get(plan->view, position);
        number = -1;
        for (direction face = NORTH; face <= DOWN; face++) {
            int32_t beside = stl_state_leans_on(kept, face) ? restored_at(plan, step(position, face)) : -1;
            if (beside >= 0 && takes_support(plan, &plan->record->blocks.items[beside])) number = beside;
        }
    }
}

static bool is_needed(reversal *plan, const recorded_block *block) {
    if (!takes_support(plan, block)) return false;
    for (direction face = NORTH; face <= DOWN; face++) {
        settle_position beside = step(block->position, face);
        if (restored_at(plan, beside) < 0 && needs(stl_canvas_get(plan->view, beside), face, block))
            return true;
    }
    return false;
}

/* Those that cannot be moved keep the air that they are in, and those that hang keep their wall too. */
static void keep_for_entities(reversal *plan, const nbt_tag *entities) {
    NBT_EACH (entity, entities) {
        body shape;
        if (!stl_entity_read(entity, &shape)) continue;
        bool hangs = shape.role == ROLE_HANGING;
        if (!hangs && !(shape.role == ROLE_ANCHORED && shape.width > 0 && shape.width <= LARGEST_ANCHORED))
            continue;
        settle_box box = hangs ? stl_entity_mounting(entity, &shape) : stl_body_box(&shape);
        for (size_t i = 0; i < box_size(&box); i++) {
            int32_t number = restored_at(plan, box_position(&box, i));
            if (number < 0) continue;
            const recorded_block *block = &plan->record->blocks.items[number];
            bool buries =
                !is_passable(block->was) && is_passable(stl_canvas_get(plan->view, block->position));
            if (buries || (hangs && takes_support(plan, block))) keep(plan, number);
        }
    }
}

/* The chunks are read apart from the view, which may replace those in the dimension's cache. */
static settle_status keep_for_chunk(reversal *plan, index_map *seen, int chunk_x, int chunk_z,
                                    settle_error *error) {
    uint64_t key = map_key(chunk_x, 0, chunk_z);
    if (stl_map_get(seen, key) >= 0) return SETTLE_OK;
    if (!stl_map_add(seen, key, 0)) return FAIL_MEMORY(error);
    chunk_reader *reader = &plan->world->workspaces->other;
    for (chunk_store store = STORE_ENTITIES; store <= STORE_BLOCKS; store++) {
        TRY(stl_dimension_load(plan->place, store, chunk_x, chunk_z, reader, error));
        keep_for_entities(plan, stl_reader_entities(reader));
    }
    return SETTLE_OK;
}

static settle_status keep_all(reversal *plan, index_map *seen, settle_error *error) {
    for (size_t i = 0; i < plan->record->blocks.count; i++) {
        const recorded_block *block = &plan->record->blocks.items[i];
        settle_area chunks =
            area_shift(area_grow(area_square(block->position.x, block->position.z, 1), PAINTING_REACH), 4);
        for (int z = chunks.z0; z <= chunks.z1; z++)
            for (int x = chunks.x0; x <= chunks.x1; x++) TRY(keep_for_chunk(plan, seen, x, z, error));
        if (plan->verdicts[i] == VERDICT_RESTORE && is_needed(plan, block)) keep(plan, (int32_t)i);
        TRY(stl_reversal_renew_view(plan, error));
    }
    return SETTLE_OK;
}

settle_status stl_reversal_keep_supports(reversal *plan, settle_error *error) {
    index_map seen = {0};
    settle_status status = keep_all(plan, &seen, error);
    stl_map_free(&seen);
    return status;
}
