/* From the chunks of an area to a terrain. */
#include <pthread.h>
#include <stdlib.h>

#include "base/map.h"
#include "base/parallel.h"
#include "world/players.h"
#include "world/works.h"

/* An area is gone through in tiles, so that the scans of a large one are not all in memory at once. */
enum { TILE_SIDE = 1024 };

typedef struct {
    settle_world *world;
    settle_area area;
    int32_t *height; /* These four cover `area`. */
    uint16_t *biome;
    uint8_t *wet, *blocked;

    settle_area tile;
    scanned_land land; /* The tile, and what is near enough to block it. */
    region blocks, entities;
    settle_area chunks; /* Those wanted from these files. */

    pthread_mutex_t lock; /* Guards all that follows. */
    LIST(char *) biome_names;
    int finished_count, unusable_count;
    size_t first_unusable;
    settle_status problem_status; /* That chunk's. */
    settle_error problem;
} survey;

/* Returns -1 when memory runs out. Names past the most that a terrain holds share the first number. */
static int number_biome(survey *job, text_span name) {
    pthread_mutex_lock(&job->lock);
    int number = 0, count = (int)job->biome_names.count;
    while (number < count && !span_is(name, job->biome_names.items[number])) number++;
    if (number > UINT16_MAX) {
        number = 0;
    } else if (number == count) {
        char *copy = stl_text_print("%.*s", (int)name.length, name.text);
        if (!copy || !PUSH(job->biome_names, copy)) {
            free(copy);
            number = -1;
        }
    }
    pthread_mutex_unlock(&job->lock);
    return number;
}

/* Biomes are the same over cells of 4 by 4 by 4, so each row of cells remembers its last. */
static settle_status record_biomes(survey *job, const chunk *finished, const column_scan *scan,
                                   settle_area columns, settle_error *error) {
    uint64_t cells[4] = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    int numbers[4], number = -1;
    const char *numbered = NULL;
    for (int z = columns.z0; z <= columns.z1; z++)
        for (int x = columns.x0; x <= columns.x1; x++) {
            int height = scan[section_index(x, 0, z)].height, slot = x >> 2 & 3;
            uint64_t cell = map_key(0, height >> 2, z >> 2);
            if (cell != cells[slot]) {
                text_span name = stl_chunk_biome_at(finished, at(x, height, z));
                if (name.text != numbered) number = number_biome(job, name);
                if (number < 0) return FAIL_MEMORY(error);
                numbered = name.text;
                cells[slot] = cell;
                numbers[slot] = number;
            }
            job->biome[area_index(job->area, x, z)] = (uint16_t)numbers[slot];
        }
    return SETTLE_OK;
}

static void count_chunk(survey *job, const chunk_reader *reader, int chunk_x, int chunk_z) {
    if (!area_holds(area_shift(job->tile, 4), chunk_x, chunk_z)) return;
    const chunk *read = &reader->chunk;
    /* Damage is named before anything else. */
    settle_area all = area_shift(job->area, 4);
    size_t order = area_index(all, chunk_x, chunk_z) + (read->state == CHUNK_DAMAGED ? 0 : area_size(all));
    pthread_mutex_lock(&job->lock);
    job->finished_count += read->state == CHUNK_FINISHED;
    job->unusable_count += read->state > CHUNK_FINISHED;
    if (read->state == CHUNK_FINISHED)
        job->world->data_version = max_int(job->world->data_version, read->form.data_version);
    if (read->state > CHUNK_FINISHED && order < job->first_unusable) {
        job->first_unusable = order;
        job->problem_status = stl_reader_refuse(reader, &job->problem);
    }
    pthread_mutex_unlock(&job->lock);
}

/* Wild creatures and dropped items can be moved out of the way, and so claim nothing. */
static void note_fixtures(const nbt_tag *entities, column_scan *scan) {
    NBT_EACH (entity, entities) {
        body shape;
        if (!stl_entity_read(entity, &shape) || !(is_fixture(shape.role) || stl_entity_is_claimed(entity)))
            continue;
        settle_position where = stl_body_block(&shape);
        note_made(&scan[section_index(where.x, 0, where.z)], where.y);
    }
}

/* Gives the reader whose state decides the chunk's: land is of no use if its entities cannot be read. */
static settle_status load_chunk(survey *job, workspace *space, int chunk_x, int chunk_z,
                                const chunk_reader **decisive, settle_error *error) {
    *decisive = &space->blocks;
    TRY(stl_reader_load(&space->blocks, &job->blocks, chunk_x, chunk_z, error));
    if (space->blocks.chunk.state == CHUNK_FINISHED) {
        TRY(stl_reader_load_entities(&space->other, &job->entities, chunk_x, chunk_z, error));
        if (space->other.chunk.state > CHUNK_FINISHED) *decisive = &space->other;
    }
    return (*decisive)->past_limit ? stl_reader_refuse(*decisive, error) : SETTLE_OK;
}

static settle_status survey_chunk(void *context, size_t index, unsigned worker, settle_error *error) {
    survey *job = context;
    int chunk_x = job->chunks.x0 + (int)index % area_width(job->chunks),
        chunk_z = job->chunks.z0 + (int)index / area_width(job->chunks);
    workspace *space = &job->world->workspaces[worker];
    const chunk_reader *decisive;
    TRY(load_chunk(job, space, chunk_x, chunk_z, &decisive, error));
    count_chunk(job, decisive, chunk_x, chunk_z);

    chunk_state state = decisive->chunk.state;
    settle_area whole = area_square(chunk_x * 16, chunk_z * 16, 16),
                columns = area_intersect(whole, job->land.area);
    column_scan scan[CHUNK_COLUMNS];
    if (state == CHUNK_FINISHED) {
        const char *name = job->world->home.name;
        stl_chunk_scan(&space->blocks.chunk, strcmp(name, OVERWORLD) != 0 && strcmp(name, END) != 0, scan);
        note_fixtures(stl_reader_entities(&space->blocks), scan);
        note_fixtures(stl_reader_entities(&space->other), scan);
        TRY(record_biomes(job, &space->blocks.chunk, scan, area_intersect(whole, job->tile), error));
    } else {
        /* One that is not generated may come to hold a tree's crown; one that cannot be read, anybody's
         * house. */
        column_scan unseen = {.made_y = state < CHUNK_FINISHED ? NOTHING_MADE : INT16_MAX,
                              .found = FOUND_UNFIT | FOUND_CROWN};
        for (int i = 0; i < CHUNK_COLUMNS; i++) scan[i] = unseen;
    }
    for (int z = columns.z0; z <= columns.z1; z++)
        memcpy(&job->land.columns[area_index(job->land.area, columns.x0, z)],
               &scan[section_index(columns.x0, 0, z)], (size_t)area_width(columns) * sizeof *scan);
    return SETTLE_OK;
}

static settle_status survey_region(survey *job, int x, int z, settle_error *error) {
    const dimension *home = &job->world->home;
    job->chunks = area_intersect(area_shift(job->land.area, 4),
                                 area_square(x * REGION_SIDE, z * REGION_SIDE, REGION_SIDE));
    settle_status status = stl_region_open(&job->blocks, home->folders[STORE_BLOCKS].text, x, z, error);
    if (status == SETTLE_OK) {
        status = stl_region_open(&job->entities, home->folders[STORE_ENTITIES].text, x, z, error);
        if (status == SETTLE_OK)
            status = stl_parallel_run(area_size(job->chunks), job->world->options.threads, survey_chunk, job,
                                      error);
        stl_region_close(&job->entities);
    }
    stl_region_close(&job->blocks);
    return status;
}

static bool tile_has_files(const survey *job) {
    settle_area regions = area_shift(area_shift(job->tile, 4), 5);
    for (int z = regions.z0; z <= regions.z1; z++)
        for (int x = regions.x0; x <= regions.x1; x++)
            if (stl_path_kind(stl_region_path(job->world->home.folders[STORE_BLOCKS].text, x, z).text,
                              NULL) != PATH_ABSENT)
                return true;
    return false;
}

static settle_status survey_tile(survey *job, settle_error *error) {
    if (!tile_has_files(job)) return SETTLE_OK;
    int finished_before = job->finished_count;
    settle_area regions = area_shift(area_shift(job->land.area, 4), 5);
    for (int z = regions.z0; z <= regions.z1; z++)
        for (int x = regions.x0; x <= regions.x1; x++) TRY(survey_region(job, x, z, error));
    if (job->finished_count == finished_before) return SETTLE_OK;

    const dimension *home = &job->world->home;
    for (size_t i = 0; i < home->players.count; i++) {
        settle_position feet = stl_body_block(&home->players.items[i].shape);
        if (area_holds(job->land.area, feet.x, feet.z))
            note_made(&job->land.columns[area_index(job->land.area, feet.x, feet.z)], feet.y);
    }
    stl_land_mark_blocked(&job->land, job->world->options.margin);
    for (int z = job->tile.z0; z <= job->tile.z1; z++)
        for (int x = job->tile.x0; x <= job->tile.x1; x++) {
            size_t from = area_index(job->land.area, x, z), to = area_index(job->area, x, z);
            job->height[to] = job->land.columns[from].height;
            job->wet[to] = job->land.columns[from].found & FOUND_WET;
            job->blocked[to] = job->land.marks[from] & MARK_BLOCKED;
        }
    return SETTLE_OK;
}

static settle_status survey_tiles(survey *job, settle_error *error) {
    const settle_world_options *options = &job->world->options;
    int padding = options->margin + WORKS_REACH, x0 = job->area.x0 & ~15, z0 = job->area.z0 & ~15;
    size_t largest = area_size(
        area_grow(area_intersect(job->area, area_square(job->area.x0, job->area.z0, TILE_SIDE)), padding));
    job->land.columns = malloc(largest * sizeof *job->land.columns);
    job->land.marks = malloc(largest);
    if (!job->land.columns || !job->land.marks) return FAIL_MEMORY(error);
    int across = (job->area.x1 - x0) / TILE_SIDE + 1, count = across * ((job->area.z1 - z0) / TILE_SIDE + 1);
    for (int i = 0; i < count; i++) {
        job->tile = area_intersect(
            job->area, area_square(x0 + i % across * TILE_SIDE, z0 + i / across * TILE_SIDE, TILE_SIDE));
        job->land.area = area_grow(job->tile, padding);
        TRY(survey_tile(job, error));
        if (options->progress && !options->progress(options->progress_user, (uint32_t)i + 1, (uint32_t)count))
            return FAIL(error, SETTLE_ERROR_CANCELLED, "the survey was cancelled");
    }
    return SETTLE_OK;
}

/* Reports the chunks that could not be used, as a failure if there were no others. */
static settle_status judge_census(survey *job, settle_error *error) {
    int count = job->unusable_count;
    if (job->finished_count && count)
        stl_error_set(&job->world->warning, "keeping clear of %d chunk%s: %s", count, count == 1 ? "" : "s",
                      job->problem.message);
    if (job->finished_count) return SETTLE_OK;
    if (count) return FAIL(error, job->problem_status, "%s", job->problem.message);
    return FAIL(error, SETTLE_ERROR_NO_LAND,
                "the game has not finished generating any land in %d,%d,%d,%d; go there in the game first",
                job->area.x0, job->area.z0, job->area.x1, job->area.z1);
}

static settle_status run_survey(survey *job, settle_terrain **terrain, settle_error *error) {
    size_t size = area_size(job->area);
    job->height = calloc(size, sizeof *job->height);
    job->biome = calloc(size, sizeof *job->biome);
    job->wet = calloc(size, 1);
    job->blocked = malloc(size);
    if (!job->height || !job->biome || !job->wet || !job->blocked ||
        number_biome(job, span_of(NAMESPACE "plains")) < 0)
        return FAIL_MEMORY(error);
    memset(job->blocked, 1, size);
    TRY(survey_tiles(job, error));
    TRY(judge_census(job, error));

    settle_terrain_input input = {
        .size = sizeof input,
        .x = job->area.x0,
        .z = job->area.z0,
        .width = area_width(job->area),
        .depth = area_depth(job->area),
        .height = job->height,
        .wet = job->wet,
        .blocked = job->blocked,
        .biome = job->biome,
        .biome_names = (const char *const *)job->biome_names.items,
        .biome_count = (uint32_t)job->biome_names.count,
        .source = settle_world_read_blocks,
        .source_user = job->world,
    };
    return settle_terrain_create(&input, terrain, error);
}

settle_status settle_world_survey(settle_world *world, const settle_area *area, settle_terrain **terrain,
                                  settle_error *error) {
    REQUIRE(terrain, error);
    *terrain = NULL;
    REQUIRE(world, error);
    TRY(stl_area_check(area, error));
    TRY(stl_world_require_terrain(world, error));
    TRY(stl_players_read(world, &world->home, error));
    world->data_version = 0;
    world->warning.message[0] = '\0';
    survey job = {
        .world = world, .area = *area, .lock = PTHREAD_MUTEX_INITIALIZER, .first_unusable = SIZE_MAX};
    settle_status status = run_survey(&job, terrain, error);
    pthread_mutex_destroy(&job.lock);
    for (size_t i = 0; i < job.biome_names.count; i++) free(job.biome_names.items[i]);
    free(job.biome_names.items);
    free(job.height);
    free(job.biome);
    free(job.wet);
    free(job.blocked);
    free(job.land.columns);
    free(job.land.marks);
    return status;
}
