/* Takes a build back by its record, whether asked to or because it did not finish. */
#include <stdlib.h>

#include "world/journal.h"
#include "world/players.h"
#include "world/reversal.h"
#include "world/revision.h"

typedef struct {
    settle_world *world;
    const journal *records;
    int number;
    bool was_finished, is_partial; /* The record of a partial undo stays, for when the rest can be read. */
    byte_buffer plain;
    build_record record;
    dimension elsewhere; /* For a build in another dimension than the world was opened in. */
    change_set changes;
    sighting *sightings;
    revision work;
} undo_job;

static settle_status read_record(undo_job *job, settle_error *error) {
    path_text path = stl_journal_path(job->records, job->number, job->was_finished);
    settle_status status = stl_record_load(path.text, &job->plain, error);
    if (status == SETTLE_OK)
        status = stl_record_read(job->plain.items, job->plain.count, &job->record, error);
    if (status == SETTLE_ERROR_DAMAGED || status == SETTLE_ERROR_UNSUPPORTED)
        stl_error_prefix(error, "%s %s", path.text,
                         status == SETTLE_ERROR_DAMAGED ? "is damaged" : "cannot be used");
    return status;
}

static settle_status find_dimension(undo_job *job, dimension **place, settle_error *error) {
    settle_world *world = job->world;
    world->undone_dimension = stl_path("%.*s", (int)job->record.dimension.length, job->record.dimension.text);
    const char *name = world->undone_dimension.text;
    *place = strcmp(name, world->home.name) != 0 ? &job->elsewhere : &world->home;
    if (*place == &job->elsewhere && job->was_finished && world->names_dimension)
        return FAIL(error, SETTLE_ERROR_NO_BUILD,
                    "the last build is in %s, not in %s; builds are undone from the last one back", name,
                    world->home.name);
    if (*place == &job->elsewhere)
        TRY(stl_dimension_open(*place, world->folder.text, world->level.is_bukkit, name, error));
    (*place)->game = world->home.game;
    return stl_world_lock_dimension(*place, error);
}

static settle_status sweep(const undo_job *job, const dimension *place, settle_error *error) {
    for (int store = 0; store < STORES; store++) TRY(stl_stage_sweep(place->folders[store].text, error));
    return stl_players_sweep(job->world->folder.text, error);
}

static settle_status report(undo_job *job, settle_error *error) {
    settle_world *world = job->world;
    size_t found = 0;
    for (size_t i = 0; i < job->work.tour.tasks.count; i++) {
        const chunk_task *task = &job->work.tour.tasks.items[i];
        world->undone.entities_removed += task->entities_removed;
        found += task->entities_removed + task->entities_kept.count;
        for (size_t j = 0; j < task->entities_kept.count; j++)
            if (!PUSH(world->kept, task->entities_kept.items[j])) return FAIL_MEMORY(error);
    }
    if (world->home.game && found < job->record.entities.count)
        stl_error_set(
            &world->warning,
            "%d of the build's creatures were not found: they are gone, or where the game has no land loaded",
            (int)(job->record.entities.count - found));
    world->undone.was_unfinished = !job->was_finished;
    world->undone.builds_left = (uint32_t)(job->records->finished_count - job->was_finished);
    world->undone.dimension = world->undone_dimension.text;
    world->kept_record = stl_journal_path(job->records, job->number, true);
    world->undone.kept_record = job->is_partial ? world->kept_record.text : NULL;
    world->undone.kept = world->kept.items;
    world->undone.kept_count = world->kept.count;
    return SETTLE_OK;
}

static settle_status commit(undo_job *job, settle_error *error) {
    settle_status status =
        job->was_finished ? stl_journal_mark(job->records, job->number, false, error) : SETTLE_OK;
    if (status == SETTLE_OK) status = stl_revision_make(&job->work, error);
    if (status == SETTLE_OK) status = report(job, error);
    status = stl_revision_finish(&job->work, status, error);
    if (status == SETTLE_OK)
        status = job->is_partial ? stl_journal_mark(job->records, job->number, true, error)
                                 : stl_journal_drop(job->records, job->number, error);
    if (status == SETTLE_OK || !job->was_finished) return status;
    if (!job->work.has_begun) stl_journal_mark(job->records, job->number, true, NULL);
    if (stl_path_kind(stl_journal_path(job->records, job->number, true).text, NULL) != PATH_FILE)
        stl_error_prefix(error,
                         "the undo is unfinished, and will be completed when the world is next opened");
    return status;
}

static settle_status run(undo_job *job, settle_error *error) {
    dimension *place;
    TRY(read_record(job, error));
    TRY(find_dimension(job, &place, error));
    if (!job->was_finished) TRY(sweep(job, place, error));
    job->changes.undone = &job->record;
    job->sightings = calloc(job->record.entities.count + 1, sizeof *job->sightings);
    if (!job->sightings) return FAIL_MEMORY(error);
    /* A rollback is never cancelled, as that would leave half a build. */
    uint32_t steps = job->was_finished ? PROGRESS_STEPS : 0, judged = steps / 3;
    reversal plan = {{job->world, place, .last_step = judged},
                     &job->record,
                     job->sightings,
                     /* A game takes blocks in batches, so its chunks are not wholly old or new. */
                     .is_rollback = !job->was_finished && !place->game};
    TRY(stl_reversal_plan(&plan, &job->changes, error));
    job->is_partial = plan.unreadable_count;
    if (job->is_partial && plan.unreadable_count == job->record.block_count)
        return FAIL(error, SETTLE_ERROR_DAMAGED,
                    "none of the build can be read: %s. If that cannot be mended, delete %s",
                    job->world->warning.message,
                    stl_journal_path(job->records, job->number, job->was_finished).text);
    job->work = (revision){
        {job->world, place, judged, .last_step = steps}, &job->changes, .sightings = job->sightings};
    return commit(job, error);
}

static settle_status take_back(settle_world *world, const journal *records, settle_error *error) {
    undo_job job = {.world = world,
                    .records = records,
                    .number = records->unfinished ? records->unfinished : records->latest,
                    .was_finished = !records->unfinished};
    world->undone = (settle_undo){.size = sizeof world->undone};
    world->kept.count = 0;
    world->warning.message[0] = '\0';
    settle_status status = run(&job, error);
    world->has_undone = status == SETTLE_OK;
    if (status != SETTLE_OK && records->unfinished)
        stl_error_prefix(error, "cannot roll back the unfinished build in %s", world->folder.text);
    stl_revision_free(&job.work);
    stl_changes_free(&job.changes);
    stl_dimension_close(&job.elsewhere);
    stl_record_free(&job.record);
    free(job.plain.items);
    free(job.sightings);
    stl_dimension_forget(&world->home);
    return status;
}

settle_status stl_world_recover(settle_world *world, settle_error *error) {
    journal records;
    TRY(stl_journal_read(&records, world->folder.text, error));
    if (records.has_litter) TRY(stl_stage_sweep(records.folder.text, error));
    if (!records.latest) stl_folder_remove_if_empty(records.folder.text);
    return records.unfinished ? take_back(world, &records, error) : SETTLE_OK;
}

settle_status settle_world_undo(settle_world *world, settle_error *error) {
    REQUIRE(world, error);
    TRY(stl_world_require_writable(world, error));
    if (world->home.game) stl_dimension_forget(&world->home);
    journal records;
    TRY(stl_journal_read(&records, world->folder.text, error));
    if (records.latest) return take_back(world, &records, error);
    return FAIL(error, SETTLE_ERROR_NO_BUILD, "there is no build to undo in %s",
                world->home.game ? "this game" : world->folder.text);
}

const settle_undo *settle_world_get_undo(const settle_world *world) {
    return world->has_undone ? &world->undone : NULL;
}
