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

static settle_status begin_record(const revision *work, const journal *records, settle_error *error) {
    workspace *space = work->world->workspaces;
    bytes_clear(&space->draft);
    nbt_list sections =
        stl_record_open(&space->draft, work->place->name, &work->changes->extra, work->changes->uuids);
    for (size_t i = 0; i < work->tasks.count; i++)
        stl_nbt_copy_items(&sections, &work->tasks.items[i].record);
    stl_nbt_end(&space->draft);
    TRY(stl_compress(&space->other.codec, COMPRESSION_GZIP, &space->draft, &space->other.packed, error));
    /* What could not be read back could not be undone. */
    space->other.kind = COMPRESSION_GZIP;
    settle_status status = stl_reader_unpack(&space->other, error);
    if (status == SETTLE_ERROR_UNSUPPORTED)
        stl_error_prefix(error, "the build is too large for its undo record");
    TRY(status);
    return stl_journal_begin(records, &space->other.packed, error);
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
    TRY(stl_revision_make(work, error));
    staging stage = {0};
    settle_status status = begin_record(work, records, error);
    if (status == SETTLE_OK) status = stl_revision_stage(work, &stage, error);
    status = stl_stage_finish(&stage, status, error);
    if (status == SETTLE_OK) status = stl_journal_mark(records, records->latest + 1, true, error);
    if (status != SETTLE_OK && stage.placed)
        roll_back(work->world, records, error);
    else if (status != SETTLE_OK)
        stl_journal_drop(records, records->latest + 1, NULL);
    return status;
}

/* The land is read again, as players may have been at work since the survey. Nothing can be rolled back
 * unasked, so the record counts as finished before the first block is sent. */
static settle_status commit_live(revision *work, const journal *records, settle_error *error) {
    held_chunks surveyed = work->place->held[STORE_BLOCKS];
    work->place->held[STORE_BLOCKS] = (held_chunks){0};
    stl_dimension_forget(work->place);
    settle_status status = stl_revision_make(work, error);
    if (status == SETTLE_OK) status = stl_live_check_unchanged(work, &surveyed, error);
    stl_held_free(&surveyed);
    if (status == SETTLE_OK) status = begin_record(work, records, error);
    if (status == SETTLE_OK) status = stl_journal_mark(records, records->latest + 1, true, error);
    if (status == SETTLE_OK) return stl_live_send(work, error);
    stl_journal_drop(records, records->latest + 1, NULL);
    return status;
}

static settle_status save(settle_world *world, settle_error *error) {
    TRY(stl_world_require_writable(world, error));
    if (world->pending_status != SETTLE_OK)
        return FAIL(error, world->pending_status, "%s", world->pending_fault.message);
    const change_set *pending = &world->pending;
    if (!pending->blocks.count && extras_are_empty(&pending->extra)) return SETTLE_OK;
    TRY(stl_world_recover(world, error));
    world->warning.message[0] = '\0';
    journal records;
    TRY(stl_journal_read(&records, world->folder.text, error));
    if (!name_arrivals(world, records.latest + 1)) return FAIL_MEMORY(error);
    revision work = {.world = world, .place = &world->home, .changes = pending};
    settle_status status = (world->home.game ? commit_live : commit)(&work, &records, error);
    stl_revision_free(&work);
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
