/* Makes a chunk's new list of entities: some move, some come and some go. */
#include "world/revision.h"

static const char *name_of(const nbt_tag *entity) {
    const entity_kind *kind = stl_entity_find(nbt_text(stl_nbt_find(entity, "id", NBT_STRING)));
    return kind ? kind->name : "entity";
}

static settle_status check_mounting(const revision *work, const nbt_tag *entity, const body *shape,
                                    settle_error *error) {
    settle_box box = stl_entity_mounting(entity, shape);
    for (size_t i = 0; i < box_size(&box); i++) {
        settle_position where = box_position(&box, i);
        if (edit_at(work, where))
            return FAIL(error, SETTLE_ERROR_NO_ROOM,
                        "a block at x %d, y %d, z %d would dislodge a player's %s", where.x, where.y, where.z,
                        name_of(entity));
    }
    return SETTLE_OK;
}

typedef struct {
    const revision *work;
    chunk_task *task;
    const chunk *land;
    nbt_list list;
    bool changed;
} entity_reviser;

static settle_status note_change(entity_reviser *reviser, const nbt_tag *entity, uint32_t action, point feet,
                                 settle_error *error) {
    reviser->changed = true;
    const uint8_t *uuid = stl_entity_uuid(entity);
    if (!reviser->work->tour.place->game || !uuid) return SETTLE_OK;
    entity_change change = {action, .feet = feet};
    memcpy(change.uuid.bytes, uuid, UUID_SIZE);
    return PUSH(reviser->task->entity_changes, change) ? SETTLE_OK : FAIL_MEMORY(error);
}

static settle_status revise(entity_reviser *reviser, const nbt_tag *entity, settle_error *error) {
    const build_record *undone = reviser->work->changes->undone;
    body shape;
    bool is_here = stl_entity_read(entity, &shape) && task_holds(reviser->task, stl_body_block(&shape));
    if (is_here && undone && stl_record_find_entity(undone, entity)) {
        if (!stl_entity_is_claimed(entity)) {
            reviser->task->entities_removed++;
            return note_change(reviser, entity, SETTLE_GAME_REMOVE, shape.feet, error);
        }
        if (!PUSH(reviser->task->entities_kept,
                  (settle_kept){stl_body_block(&shape), SETTLE_KEPT_CLAIMED, name_of(entity)}))
            return FAIL_MEMORY(error);
    }
    byte_buffer *out = reviser->list.out;
    stl_nbt_copy_item(&reviser->list, entity);
    if (out->failed) return FAIL_MEMORY(error);
    if (!is_here || shape.role == ROLE_ANCHORED) return SETTLE_OK;
    /* An undo has already left what holds it. */
    if (shape.role == ROLE_HANGING)
        return undone ? SETTLE_OK : check_mounting(reviser->work, entity, &shape, error);
    point by;
    TRY(stl_find_shelter(reviser->work, reviser->land, &shape, &by, error));
    if (is_still(by)) return SETTLE_OK;
    stl_entity_move(entity, out->items + out->count - entity->size, by);
    return note_change(reviser, entity, SETTLE_GAME_MOVE,
                       (point){shape.feet.x + by.x, shape.feet.y + by.y, shape.feet.z + by.z}, error);
}

settle_status stl_revise_entities(const revision *work, chunk_task *task, const chunk *land,
                                  const nbt_tag *old, const char *name, int32_t arrivals_version,
                                  byte_buffer *out, settle_error *error) {
    bytes_clear(out);
    entity_reviser reviser = {work, task, land, stl_nbt_open_list(out, name), false};
    NBT_EACH (entity, old) TRY(revise(&reviser, entity, error));
    const extras *extra = &work->changes->extra;
    for (size_t next = task->first_arrival; arrivals_version && next; next = work->later_arrivals[next - 1]) {
        const settle_entity *arrival = &extra->entities.items[next - 1];
        stl_nbt_add_item(&reviser.list);
        stl_nbt_put_id(out, "id", arrival->id);
        stl_nbt_put_uuid(out, work->changes->uuids[next - 1].bytes);
        TRY(stl_entity_put(out, arrival, arrivals_version, error));
        stl_nbt_end(out);
        reviser.changed = true;
    }
    if (out->failed) return FAIL_MEMORY(error);
    if (!reviser.changed) bytes_clear(out);
    return SETTLE_OK;
}
