/* Shares the changes out among chunks, and goes through those region by region. */
#include "world/revision.h"

#include <stdlib.h>

#include "base/parallel.h"
#include "block/state.h"
#include "world/live.h"
#include "world/players.h"

/* How many chunks from where it was put undo looks for a creature. One that is further was taken there. */
enum { WANDERING_CHUNKS = 8 };

/* NULL when memory runs out. */
static chunk_task *task_for(revision *work, int chunk_x, int chunk_z) {
    uint64_t key = map_key(chunk_x, 0, chunk_z);
    int32_t number = stl_map_get(&work->task_numbers, key);
    if (number >= 0) return &work->tasks.items[number];
    if (!stl_map_add(&work->task_numbers, key, (int32_t)work->tasks.count) ||
        !PUSH(work->tasks, (chunk_task){.chunk_x = chunk_x, .chunk_z = chunk_z}))
        return NULL;
    return &work->tasks.items[work->tasks.count - 1];
}

static chunk_task *task_at(revision *work, settle_position position) {
    return task_for(work, position.x >> 4, position.z >> 4);
}

static bool group_edits(revision *work) {
    const block_edit *given = work->changes->blocks.items;
    size_t count = work->changes->blocks.count, end = 0;
    work->edits = malloc((count + 1) * sizeof *work->edits);
    if (!work->edits) return false;
    for (size_t i = 0; i < count; i++) {
        chunk_task *task = task_at(work, given[i].position);
        if (!task) return false;
        task->edit_count++;
    }
    for (size_t i = 0; i < work->tasks.count; i++)
        work->tasks.items[i].first_edit = end += work->tasks.items[i].edit_count;
    for (size_t i = count; i-- > 0;) {
        size_t place = --task_at(work, given[i].position)->first_edit;
        work->edits[place] = given[i];
        if (!edit_at(work, given[i].position) &&
            !stl_map_add(&work->edit_numbers, position_key(given[i].position), (int32_t)place))
            return false;
    }
    return true;
}

/* A running game sees to its own light, and would generate any chunk that it was asked for in vain. */
static bool add_around(revision *work, int chunk_x, int chunk_z, int reach, bool near_edits) {
    for (int z = chunk_z - reach; z <= chunk_z + reach; z++)
        for (int x = chunk_x - reach; x <= chunk_x + reach; x++) {
            if (work->place->game && (near_edits || !holds_chunk(&work->place->held[STORE_ENTITIES], x, z)))
                continue;
            chunk_task *task = task_for(work, x, z);
            if (!task) return false;
            task->near_edits |= near_edits;
        }
    return true;
}

static bool list_tasks(revision *work) {
    const change_set *changes = work->changes;
    if (!group_edits(work)) return false;
    for (size_t i = 0, edited = work->tasks.count; i < edited; i++)
        if (!add_around(work, work->tasks.items[i].chunk_x, work->tasks.items[i].chunk_z, 1, true))
            return false;
    for (size_t i = 0; i < work->place->players.count; i++) {
        const player *who = &work->place->players.items[i];
        settle_position feet = stl_body_block(&who->shape);
        if (stl_map_get(&work->task_numbers, map_key(feet.x >> 4, 0, feet.z >> 4)) >= 0 &&
            !PUSH(work->bystanders, (bystander){.who = who}))
            return false;
    }
    for (size_t i = 0; i < changes->extra.entities.count; i++) {
        chunk_task *task = task_at(work, changes->extra.entities.items[i].position);
        if (!task) return false;
        task->has_arrivals = true;
    }
    for (size_t i = 0; changes->undone && i < changes->undone->entities.count; i++) {
        settle_position put = changes->undone->entities.items[i].position;
        if (!add_around(work, put.x >> 4, put.z >> 4, WANDERING_CHUNKS, false)) return false;
    }
    return true;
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

static int compare_regions(const chunk_task *a, const chunk_task *b) {
    int rows = (a->chunk_z >> 5) - (b->chunk_z >> 5);
    return rows ? rows : (a->chunk_x >> 5) - (b->chunk_x >> 5);
}

static int compare_tasks(const void *first, const void *second) {
    const chunk_task *a = first, *b = second;
    int regions = compare_regions(a, b);
    return regions ? regions : region_slot(a->chunk_x, a->chunk_z) - region_slot(b->chunk_x, b->chunk_z);
}

/* How many tasks from this one on are in its region. */
static size_t count_in_region(const revision *work, size_t first) {
    size_t end = first;
    while (end < work->tasks.count && !compare_regions(&work->tasks.items[first], &work->tasks.items[end]))
        end++;
    return end - first;
}

static settle_status open_region(const revision *work, int store, size_t task, region *file,
                                 settle_error *error) {
    const chunk_task *first = &work->tasks.items[task];
    return stl_dimension_open_region(work->place, (chunk_store)store,
                                     area_square(first->chunk_x, first->chunk_z, 1), file, error);
}

static settle_status revise_region(revision *work, size_t count, settle_error *error) {
    settle_status status = SETTLE_OK;
    int opened = 0;
    for (; status == SETTLE_OK && opened < STORES; opened++)
        status = open_region(work, opened, work->first_task, &work->files[opened], error);
    if (status == SETTLE_OK)
        status = stl_parallel_run(count, work->world->options.threads, stl_revise_chunk, work, error);
    while (opened) stl_region_close(&work->files[--opened]);
    return status;
}

static void gather_warnings(settle_world *world) {
    for (workspace *space = world->workspaces; space < world->workspaces + world->options.threads; space++) {
        if (!world->warning.message[0]) world->warning = space->warning;
        space->warning.message[0] = '\0';
    }
}

static settle_status fetch_wanderers(const revision *work, settle_error *error) {
    const build_record *undone = work->changes->undone;
    for (size_t i = 0; undone && i < undone->entities.count; i++) {
        settle_position put = undone->entities.items[i].position;
        TRY(stl_live_fetch(work->place, STORE_ENTITIES,
                           area_grow(area_square(put.x >> 4, put.z >> 4, 1), WANDERING_CHUNKS), error));
    }
    return SETTLE_OK;
}

/* Those side by side in a row are asked for together. */
static settle_status fetch_tasks(const revision *work, settle_error *error) {
    for (const chunk_task *task = work->tasks.items, *end = task + work->tasks.count; task < end;) {
        settle_area row = area_square(task->chunk_x, task->chunk_z, 1);
        for (task++; task < end && task->chunk_z == row.z0 && task->chunk_x == row.x1 + 1; task++) row.x1++;
        TRY(stl_live_fetch(work->place, STORE_BLOCKS, row, error));
    }
    return SETTLE_OK;
}

settle_status stl_revision_make(revision *work, settle_error *error) {
    if (work->place->game) TRY(fetch_wanderers(work, error));
    TRY(stl_players_read(work->world, work->place, error));
    if (!list_tasks(work)) return FAIL_MEMORY(error);
    TRY(check_holders(work, error));
    if (!work->tasks.count) return SETTLE_OK;
    qsort(work->tasks.items, work->tasks.count, sizeof *work->tasks.items, compare_tasks);
    if (work->place->game) TRY(fetch_tasks(work, error));
    for (int store = 0; store < STORES; store++) {
        work->results[store] = calloc(work->tasks.count, sizeof(region_change));
        if (!work->results[store]) return FAIL_MEMORY(error);
    }
    for (size_t count; (count = count_in_region(work, work->first_task)); work->first_task += count)
        TRY(revise_region(work, count, error));
    gather_warnings(work->world);
    return SETTLE_OK;
}

settle_status stl_revision_stage(const revision *work, staging *stage, settle_error *error) {
    if (work->place->game) return stl_live_send(work, error);
    for (int store = 0; store < STORES; store++)
        for (size_t first = 0, count; (count = count_in_region(work, first)); first += count) {
            region file;
            settle_status status = open_region(work, store, first, &file, error);
            if (status == SETTLE_OK)
                status = stl_region_stage(&file, work->results[store] + first, count, stage, error);
            stl_region_close(&file);
            TRY(status);
        }
    for (size_t i = 0; i < work->bystanders.count; i++) {
        const bystander *near = &work->bystanders.items[i];
        if (!is_still(near->by))
            TRY(stl_player_stage_move(near->who, near->by, &work->world->workspaces->other, stage, error));
    }
    return SETTLE_OK;
}

void stl_revision_free(revision *work) {
    for (size_t i = 0; i < work->tasks.count; i++) {
        for (int store = 0; store < STORES; store++)
            if (work->results[store]) free(work->results[store][i].packed.items);
        free(work->tasks.items[i].record_bytes.items);
        free(work->tasks.items[i].entities_kept.items);
        free(work->tasks.items[i].entity_changes.items);
    }
    for (int store = 0; store < STORES; store++) free(work->results[store]);
    free(work->tasks.items);
    free(work->edits);
    free(work->bystanders.items);
    stl_map_free(&work->task_numbers);
    stl_map_free(&work->edit_numbers);
}
