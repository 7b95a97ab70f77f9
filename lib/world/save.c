/* Writes what a world has taken, so that it is all there or will be rolled back. */
#include <stdlib.h>

#include "base/random.h"
#include "world/journal.h"
#include "world/live.h"

/* Not drawn afresh, so that one seed gives one world. The world's clock moves whenever it is played, and so
 * sets them apart from those that an undo has had to keep. */
static bool name_arrivals(settle_world *world, int build_number) {
    uint64_t seed = scramble(world->level.time) + (uint64_t)build_number;
    change_set *pending = &world->pending;
    pending->uuids = malloc((pending->extra.entities.count + 1) * sizeof *pending->uuids);
    for (size_t i = 0; pending->uuids && i < pending->extra.entities.count; i++) {
        random_stream random =
            random_open(scramble(seed) + position_key(pending->extra.entities.items[i].position), STREAM_UUID,
                        (uint32_t)i);
        uint8_t *uuid = pending->uuids[i].bytes;
        store_be(uuid, (random_next(&random) & ~UINT64_C(0xf000)) | 0x4000, 8); /* Version 4. */
        store_be(uuid + 8, random_next(&random) >> 2 | UINT64_C(1) << 63, 8);
    }
    return pending->uuids;
}

/* Stores it as unfinished, in place of any earlier draft. */
static settle_status store_record(settle_world *world, const journal *records, byte_buffer *plain,
                                  settle_error *error) {
    chunk_reader *spare = &world->workspaces->other;
    TRY(stl_record_pack(&spare->codec, plain, &spare->packed, error));
    return stl_journal_begin(records, &spare->packed, error);
}

/* Rolling it back sweeps up the files that were staged before the real one could be stored. */
static settle_status store_empty_record(settle_world *world, const journal *records, settle_error *error) {
    byte_buffer *plain = &world->workspaces->draft;
    bytes_clear(plain);
    stl_record_open(plain, world->home.name, &(extras){0}, NULL);
    return store_record(world, records, plain, error);
}

static void roll_back(settle_world *world, const journal *records, settle_error *error) {
    stl_dimension_forget(&world->home);
    /* Marking it as finished may have failed only in the flush. */
    stl_journal_mark(records, records->latest + 1, false, NULL);
    bool restored = stl_world_recover(world, NULL) == SETTLE_OK;
    stl_error_prefix(
        error, restored ? "the build was rolled back"
                        : "the build is unfinished, and will be rolled back when the world is next opened");
}

static settle_status commit(revision *work, const journal *records, settle_error *error) {
    settle_world *world = work->tour.world;
    settle_status status = store_empty_record(world, records, error);
    if (status == SETTLE_OK) status = stl_revision_make(work, error);
    if (status == SETTLE_OK) status = store_record(world, records, work->record->out, error);
    status = stl_revision_finish(work, status, error);
    if (status == SETTLE_OK) status = stl_journal_mark(records, records->latest + 1, true, error);
    if (status != SETTLE_OK && work->has_begun)
        roll_back(world, records, error);
    else if (status != SETTLE_OK)
        stl_journal_drop(records, records->latest + 1, NULL);
    return status;
}

/* The land is read again, as players may have been at work since the survey. Nothing can be rolled back
 * unasked, so the record counts as finished before the first block is sent. */
static settle_status commit_live(revision *work, const journal *records, settle_error *error) {
    held_chunks surveyed = work->tour.place->held[STORE_BLOCKS];
    work->tour.place->held[STORE_BLOCKS] = (held_chunks){0};
    stl_dimension_forget(work->tour.place);
    settle_status status = stl_revision_make(work, error);
    if (status == SETTLE_OK) status = stl_live_check_unchanged(work, &surveyed, error);
    stl_held_free(&surveyed);
    if (status == SETTLE_OK) status = store_record(work->tour.world, records, work->record->out, error);
    if (status == SETTLE_OK) status = stl_journal_mark(records, records->latest + 1, true, error);
    if (status == SETTLE_OK) return stl_live_send(work, error);
    stl_journal_drop(records, records->latest + 1, NULL);
    return status;
}

static settle_status save(settle_world *world, settle_error *error) {
    TRY(stl_world_require_writable(world, error));
    if (world->pending_status != SETTLE_OK)
        return FAIL(error, world->pending_status, "%s", world->pending_fault.message);
    change_set *pending = &world->pending;
    if (!pending->blocks.count && extras_are_empty(&pending->extra)) return SETTLE_OK;
    TRY(stl_world_recover(world, error));
    world->warning.message[0] = '\0';
    journal records;
    TRY(stl_journal_read(&records, world->folder.text, error));
    if (!name_arrivals(world, records.latest + 1)) return FAIL_MEMORY(error);
    byte_buffer record = {0};
    nbt_list sections = stl_record_open(&record, world->home.name, &pending->extra, pending->uuids);
    revision work = {{world, &world->home, .last_step = PROGRESS_STEPS}, pending, .record = &sections};
    settle_status status = (world->home.game ? commit_live : commit)(&work, &records, error);
    stl_revision_free(&work);
    free(record.items);
    return status;
}

settle_status settle_world_save(settle_world *world, settle_error *error) {
    REQUIRE(world, error);
    settle_status status = save(world, error);
    stl_changes_free(&world->pending);
    world->pending_status = SETTLE_OK;
    stl_dimension_forget(&world->home);
    return status;
}
