/* Shares the changes out among chunks, and goes through those region by region. */
#include "world/revision.h"

#include <stdlib.h>

#include "block/state.h"
#include "world/live.h"
#include "world/players.h"

/* How many chunks from where it was put undo looks for a creature. One that is further was taken there. */
enum { WANDERING_CHUNKS = 8 };

chunk_task *stl_tour_task(chunk_tour *tour, int chunk_x, int chunk_z) {
    uint64_t key = map_key(chunk_x, 0, chunk_z);
    int32_t number = stl_map_get(&tour->task_numbers, key);
    if (number >= 0) return &tour->tasks.items[number];
    if (!stl_map_add(&tour->task_numbers, key, (int32_t)tour->tasks.count) ||
        !PUSH(tour->tasks, (chunk_task){.chunk_x = chunk_x, .chunk_z = chunk_z}))
        return NULL;
    return &tour->tasks.items[tour->tasks.count - 1];
}

static int compare_regions(const chunk_task *a, const chunk_task *b) {
    int rows = (a->chunk_z >> 5) - (b->chunk_z >> 5);
    return rows ? rows : (a->chunk_x >> 5) - (b->chunk_x >> 5);
}

static int compare_tasks(const void *first, const void *second) {
    const chunk_task *a = first, *b = second;
    int regions = compare_regions(a, b);
    return regions ? regions : region_slot(a->chunk_x, a->chunk_z) - region_slot(b->chunk_x, b->chunk_z);
}

/* Those side by side in a row are asked for together. */
static settle_status fetch_tasks(const chunk_tour *tour, chunk_store store, settle_error *error) {
    for (const chunk_task *task = tour->tasks.items, *end = task + tour->tasks.count; task < end;) {
        settle_area row = area_square(task->chunk_x, task->chunk_z, 1);
        for (task++; task < end && task->chunk_z == row.z0 && task->chunk_x == row.x1 + 1; task++) row.x1++;
        TRY(stl_live_fetch(tour->place, store, row, error));
    }
    return SETTLE_OK;
}

static settle_status report_progress(const chunk_tour *tour, settle_error *error) {
    const settle_world_options *options = &tour->world->options;
    uint64_t share = tour->last_step - tour->first_step;
    uint32_t done = tour->first_step + (uint32_t)(share * tour->first_task / tour->tasks.count);
    if (!share || !options->progress || options->progress(options->progress_user, done, PROGRESS_STEPS))
        return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_CANCELLED, "cancelled, with the world as it was");
}

static void gather_warnings(settle_world *world) {
    for (workspace *space = world->workspaces; space < world->workspaces + world->options.threads; space++) {
        if (!world->warning.message[0]) world->warning = space->warning;
        space->warning.message[0] = '\0';
    }
}

settle_status stl_tour_run(chunk_tour *tour, job_fn visit, settle_status (*leave)(void *, settle_error *),
                           void *context, settle_error *error) {
    chunk_task *tasks = tour->tasks.items;
    if (!tour->tasks.count) return SETTLE_OK;
    qsort(tasks, tour->tasks.count, sizeof *tasks, compare_tasks);
    for (chunk_store store = STORE_ENTITIES; tour->place->game && store <= STORE_BLOCKS; store++)
        TRY(fetch_tasks(tour, store, error));
    for (; tour->first_task < tour->tasks.count; tour->first_task += tour->region_task_count) {
        TRY(report_progress(tour, error));
        const chunk_task *first = &tasks[tour->first_task], *end = first;
        while (end < tasks + tour->tasks.count && !compare_regions(first, end)) end++;
        tour->region_task_count = (size_t)(end - first);
        settle_status status = SETTLE_OK;
        int opened = 0;
        for (; status == SETTLE_OK && opened < STORES; opened++)
            status = stl_dimension_open_region(tour->place, (chunk_store)opened,
                                               area_square(first->chunk_x, first->chunk_z, 1),
                                               &tour->files[opened], error);
        if (status == SETTLE_OK)
            status = stl_parallel_run(tour->region_task_count, tour->world->options.threads, visit, context,
                                      error);
        if (status == SETTLE_OK && leave) status = leave(context, error);
        while (opened) stl_region_close(&tour->files[--opened]);
        gather_warnings(tour->world);
        TRY(status);
    }
    return report_progress(tour, error);
}

void stl_tour_free(chunk_tour *tour) {
    for (size_t i = 0; i < tour->tasks.count; i++) {
        free(tour->tasks.items[i].record_bytes.items);
        free(tour->tasks.items[i].entities_kept.items);
        free(tour->tasks.items[i].entity_changes.items);
    }
    free(tour->tasks.items);
    stl_map_free(&tour->task_numbers);
}

/* Notes the positions, and keeps only the last edit of each. */
static bool drop_superseded(revision *work) {
    block_edit *edits = work->changes->blocks.items;
    size_t count = work->changes->blocks.count, first_kept = count;
    for (size_t i = count; i-- > 0;) {
        set_section *section = stl_set_open_section(&work->edited, edits[i].position);
        if (!section) return false;
        if (section_has(section, cell_of(edits[i].position))) continue;
        section_add(section, cell_of(edits[i].position));
        edits[--first_kept] = edits[i];
    }
    if (first_kept) memmove(edits, edits + first_kept, (count - first_kept) * sizeof *edits);
    work->changes->blocks.count -= first_kept;
    return true;
}

static int compare_sections(const void *first, const void *second) {
    settle_position a = ((const set_section *)first)->place, b = ((const set_section *)second)->place;
    return a.z != b.z ? a.z - b.z : a.x != b.x ? a.x - b.x : a.y - b.y;
}

/* In place, as a copy would double the memory of a large build. */
static bool sort_edits(const revision *work) {
    block_edit *edits = work->changes->blocks.items;
    size_t count = work->changes->blocks.count;
    uint32_t *homes = calloc(count + 1, sizeof *homes);
    if (!homes) return false;
    for (size_t i = 0; i < count; i++) homes[i] = (uint32_t)position_number(&work->edited, edits[i].position);
    for (size_t i = 0; i < count; i++)
        for (uint32_t home; (home = homes[i]) != i; homes[home] = home) {
            block_edit displaced = edits[home];
            edits[home] = edits[i];
            edits[i] = displaced;
            homes[i] = homes[home];
        }
    free(homes);
    return true;
}

static bool group_edits(revision *work) {
    if (!drop_superseded(work) || !stl_set_number_sorted(&work->edited, compare_sections) ||
        !sort_edits(work))
        return false;
    for (size_t i = 0; i < work->edited.sections.count; i++) {
        const set_section *section = &work->edited.sections.items[i];
        chunk_task *task = stl_tour_task(&work->tour, section->place.x, section->place.z);
        if (!task) return false;
        if (!task->edit_count) task->first_edit = (size_t)section->first;
        task->edit_count = (size_t)section->end - task->first_edit;
    }
    return true;
}

/* A running game sees to its own light, and would generate any chunk that it was asked for in vain. */
static bool add_chunks(chunk_tour *tour, settle_area chunks, bool near_edits) {
    for (int z = chunks.z0; z <= chunks.z1; z++)
        for (int x = chunks.x0; x <= chunks.x1; x++) {
            if (tour->place->game && (near_edits || !holds_chunk(&tour->place->held[STORE_ENTITIES], x, z)))
                continue;
            chunk_task *task = stl_tour_task(tour, x, z);
            if (!task) return false;
            task->near_edits |= near_edits;
        }
    return true;
}

static bool list_tasks(revision *work) {
    chunk_tour *tour = &work->tour;
    const extras *extra = &work->changes->extra;
    if (!group_edits(work)) return false;
    for (size_t i = 0, edited = tour->tasks.count; i < edited; i++)
        if (!add_chunks(tour,
                        area_square(tour->tasks.items[i].chunk_x - 1, tour->tasks.items[i].chunk_z - 1, 3),
                        true))
            return false;
    for (size_t i = 0; i < tour->place->players.count; i++) {
        const player *who = &tour->place->players.items[i];
        settle_position feet = stl_body_block(&who->shape);
        if (stl_map_get(&tour->task_numbers, map_key(feet.x >> 4, 0, feet.z >> 4)) >= 0 &&
            !PUSH(work->bystanders, (bystander){.who = who}))
            return false;
    }
    work->later_arrivals = malloc((extra->entities.count + 1) * sizeof *work->later_arrivals);
    for (size_t i = extra->entities.count; work->later_arrivals && i-- > 0;) {
        settle_position put = extra->entities.items[i].position;
        chunk_task *task = stl_tour_task(tour, put.x >> 4, put.z >> 4);
        if (!task) return false;
        work->later_arrivals[i] = task->first_arrival;
        task->first_arrival = i + 1;
    }
    return work->later_arrivals;
}

static settle_status list_wanderers(revision *work, settle_error *error) {
    const build_record *undone = work->changes->undone;
    for (size_t i = 0; undone && i < undone->entities.count; i++) {
        const sighting *seen = &work->sightings[i];
        settle_position put = undone->entities.items[i].position;
        settle_area chunks = seen->is_seen
                                 ? area_square(seen->chunk_x, seen->chunk_z, 1)
                                 : area_grow(area_square(put.x >> 4, put.z >> 4, 1), WANDERING_CHUNKS);
        if (work->tour.place->game) TRY(stl_live_fetch(work->tour.place, STORE_ENTITIES, chunks, error));
        if (!add_chunks(&work->tour, chunks, false)) return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

static settle_state placed_at(const revision *work, settle_position position) {
    const block_edit *edit = edit_at(work, position);
    return edit ? edit->state : SETTLE_STATE_UNKNOWN;
}

static settle_status lack(const char *what, const char *holder, settle_position where, settle_error *error) {
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is %s for x %d, y %d, z %d, but no %s is placed there",
                what, where.x, where.y, where.z, holder);
}

static settle_status check_holders(const revision *work, settle_error *error) {
    settle_batch given = stl_extras_batch(&work->changes->extra);
    for (uint32_t i = 0; i < given.sign_count; i++)
        if (!is_sign(placed_at(work, given.signs[i].position)))
            return lack("text", "sign", given.signs[i].position, error);
    for (uint32_t i = 0; i < given.chest_count; i++)
        if (!is_storage(placed_at(work, given.chests[i].position)))
            return lack("stock", "chest or barrel", given.chests[i].position, error);
    for (uint32_t i = 0; i < given.book_count; i++)
        if (!state_is(placed_at(work, given.books[i].position), PROPERTY_HAS_BOOK))
            return lack("a book", "lectern with has_book=true", given.books[i].position, error);
    return SETTLE_OK;
}

static void drop_results(revision *work) {
    for (int store = 0; store < STORES; store++)
        for (size_t i = 0; work->results[store] && i < REGION_CHUNKS; i++) {
            free(work->results[store][i].packed.items);
            work->results[store][i] = (region_change){0};
        }
}

/* Its chunks go to disk at once, so that memory never holds more than one region's. */
static settle_status leave_region(void *context, settle_error *error) {
    revision *work = context;
    const chunk_tour *tour = &work->tour;
    for (size_t i = 0; work->record && i < tour->region_task_count; i++) {
        chunk_task *task = &tour->tasks.items[tour->first_task + i];
        stl_nbt_copy_items(work->record, &task->record);
        free(task->record_bytes.items);
        task->record_bytes = (byte_buffer){0};
    }
    if (work->record) TRY(stl_record_check_size(work->record->out, error));
    for (int store = 0; !tour->place->game && store < STORES; store++)
        TRY(stl_region_stage(&tour->files[store], work->results[store], tour->region_task_count,
                             &work->stages[store], error));
    drop_results(work);
    return SETTLE_OK;
}

settle_status stl_revision_make(revision *work, settle_error *error) {
    chunk_tour *tour = &work->tour;
    TRY(stl_players_read(tour->world, tour->place, error));
    if (!list_tasks(work)) return FAIL_MEMORY(error);
    TRY(list_wanderers(work, error));
    TRY(check_holders(work, error));
    for (int store = 0; store < STORES; store++) {
        work->results[store] = calloc(REGION_CHUNKS, sizeof(region_change));
        if (!work->results[store]) return FAIL_MEMORY(error);
    }
    TRY(stl_tour_run(tour, stl_revise_chunk, leave_region, work, error));
    for (size_t i = 0; !tour->place->game && i < work->bystanders.count; i++) {
        const bystander *near = &work->bystanders.items[i];
        if (!is_still(near->by))
            TRY(stl_player_stage_move(near->who, near->by, &tour->world->workspaces->other,
                                      &work->stages[STORE_BLOCKS], error));
    }
    return SETTLE_OK;
}

settle_status stl_revision_finish(revision *work, settle_status status, settle_error *error) {
    if (work->tour.place->game) return status == SETTLE_OK ? stl_live_send(work, error) : status;
    for (int store = 0; store < STORES; store++) {
        status = stl_stage_finish(&work->stages[store], status, error);
        work->has_begun |= work->stages[store].placed > 0;
    }
    return status;
}

void stl_revision_free(revision *work) {
    drop_results(work);
    for (int store = 0; store < STORES; store++) free(work->results[store]);
    stl_tour_free(&work->tour);
    stl_set_free(&work->edited);
    free(work->later_arrivals);
    free(work->bystanders.items);
}
