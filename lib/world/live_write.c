#include <stdio.h>
#include <stdlib.h>

#include "canvas/canvas.h"
#include "format/snbt.h"
#include "world/live.h"

enum { BATCH = 4096 };

typedef struct {
    const revision *work;
    const settle_game *game;
    snbt_writer data;
    byte_buffer texts;    /* Those of the batch in hand, one after another. */
    LIST(size_t) offsets; /* Of those. */
    LIST(settle_game_block) blocks;
    LIST(settle_game_entity) entities;
} sender;

static int turn_of(const block_edit *edit) {
    return placing_turn(edit->state, edit->position.y);
}

static int compare_edits(const void *first, const void *second) {
    const block_edit *a = first, *b = second;
    if (turn_of(a) != turn_of(b)) return turn_of(a) - turn_of(b);
    return a->position.z != b->position.z ? a->position.z - b->position.z : a->position.x - b->position.x;
}

/* The buffer may move as it grows, so pointers are taken only once a batch is whole. */
static void add_text(sender *job, const char *text) {
    job->texts.failed |= !PUSH(job->offsets, job->texts.count);
    bytes_append(&job->texts, text, strlen(text) + 1);
}

static const char *text_at(const sender *job, size_t index) {
    const char *text = (const char *)job->texts.items + job->offsets.items[index];
    return *text ? text : NULL;
}

static void clear_texts(sender *job) {
    bytes_clear(&job->texts);
    job->offsets.count = 0;
}

static bool spell_blocks(sender *job, const block_edit *edits, size_t count) {
    int32_t version = job->game->data_version;
    clear_texts(job);
    for (const block_edit *edit = edits; edit < edits + count; edit++) {
        settle_state state = stl_state_for_version(edit->state, version);
        char text[SETTLE_STATE_TEXT_SIZE];
        stl_state_print(state, version, text);
        add_text(job, text);
        bool has_data = stl_block_entity_id(state, version);
        if (has_data)
            stl_block_entity_put(stl_snbt_begin(&job->data), edit->position, state,
                                 &job->work->changes->extra, version);
        add_text(job, has_data ? stl_snbt_finish(&job->data) : "");
    }
    if (job->texts.failed || job->data.failed || !RESERVE(job->blocks, count)) return false;
    for (size_t i = 0; i < count; i++)
        job->blocks.items[i] =
            (settle_game_block){edits[i].position, 0, text_at(job, 2 * i), text_at(job, 2 * i + 1)};
    return true;
}

static settle_status send_blocks(sender *job, settle_error *error) {
    const revision *work = job->work;
    block_edit *edits = work->changes->blocks.items;
    size_t total = work->changes->blocks.count;
    if (total) qsort(edits, total, sizeof *edits, compare_edits);
    for (size_t sent = 0, count; (count = total - sent < BATCH ? total - sent : BATCH); sent += count) {
        if (!spell_blocks(job, edits + sent, count)) return FAIL_MEMORY(error);
        if (!job->game->set_blocks(job->game->user, work->tour.place->name, job->blocks.items,
                                   (uint32_t)count))
            return FAIL(error, SETTLE_ERROR_CANCELLED,
                        "the game took %lu of %lu blocks, and perhaps some of the next %lu",
                        (unsigned long)sent, (unsigned long)total, (unsigned long)count);
    }
    return SETTLE_OK;
}

static void add_entity(sender *job, const entity_change *change, const char *id, const char *data) {
    char uuid[2 * UUID_SIZE + 5], *end = uuid, name[SETTLE_STATE_TEXT_SIZE] = "";
    for (int i = 0; i < UUID_SIZE; i++)
        end += snprintf(end, 4, i >= 4 && i <= 10 && i % 2 == 0 ? "-%02x" : "%02x", change->uuid.bytes[i]);
    if (id) snprintf(name, sizeof name, NAMESPACE "%s", id);
    add_text(job, uuid);
    add_text(job, name);
    add_text(job, data);
    job->texts.failed |= !PUSH(job->entities, (settle_game_entity){change->action, .x = change->feet.x,
                                                                   change->feet.y, change->feet.z});
}

static settle_status list_arrivals(sender *job, settle_error *error) {
    const change_set *changes = job->work->changes;
    for (size_t i = 0; i < changes->extra.entities.count; i++) {
        const settle_entity *arrival = &changes->extra.entities.items[i];
        byte_buffer *out = stl_snbt_begin(&job->data);
        stl_nbt_put_uuid(out, changes->uuids[i].bytes);
        TRY(stl_entity_put(out, arrival, job->game->data_version, error));
        add_entity(job, &(entity_change){SETTLE_GAME_ADD, changes->uuids[i], middle_of(arrival->position)},
                   arrival->id, stl_snbt_finish(&job->data));
    }
    return SETTLE_OK;
}

static settle_status send_entities(sender *job, uint32_t action, settle_error *error) {
    static const char *const DONE[] = {"added", "moved out of the way", "removed"};
    const revision *work = job->work;
    clear_texts(job);
    job->entities.count = 0;
    if (action == SETTLE_GAME_ADD) TRY(list_arrivals(job, error));
    for (const chunk_task *task = work->tour.tasks.items;
         task < work->tour.tasks.items + work->tour.tasks.count; task++)
        for (size_t i = 0; i < task->entity_changes.count; i++)
            if (task->entity_changes.items[i].action == action)
                add_entity(job, &task->entity_changes.items[i], NULL, "");
    if (job->texts.failed || job->data.failed) return FAIL_MEMORY(error);
    for (size_t i = 0; i < job->entities.count; i++) {
        job->entities.items[i].uuid = text_at(job, 3 * i);
        job->entities.items[i].id = text_at(job, 3 * i + 1);
        job->entities.items[i].data = text_at(job, 3 * i + 2);
    }
    if (!job->entities.count ||
        job->game->change_entities(job->game->user, work->tour.place->name, job->entities.items,
                                   (uint32_t)job->entities.count))
        return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_CANCELLED, "not every creature was %s", DONE[action]);
}

static settle_status send_all(sender *job, settle_error *error) {
    TRY(send_entities(job, SETTLE_GAME_REMOVE, error));
    TRY(send_blocks(job, error));
    TRY(send_entities(job, SETTLE_GAME_MOVE, error));
    return send_entities(job, SETTLE_GAME_ADD, error);
}

settle_status stl_live_send(const revision *work, settle_error *error) {
    sender job = {work, .game = work->tour.place->game};
    settle_status status = send_all(&job, error);
    if (status != SETTLE_OK)
        stl_error_prefix(error, work->changes->undone
                                    ? "the undo is partly applied, and another finishes it"
                                    : "the build is partly applied, and an undo takes it back");
    stl_snbt_free(&job.data);
    free(job.texts.items);
    free(job.offsets.items);
    free(job.blocks.items);
    free(job.entities.items);
    return status;
}
