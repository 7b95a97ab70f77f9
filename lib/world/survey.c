/* From the chunks of an area to a terrain. */
#include "world/survey.h"

#include <stdlib.h>

#include "base/parallel.h"
#include "world/players.h"

/* An area is gone through in tiles, so that the scans of a large one are not all in memory at once. */
enum { TILE_SIDE = 1024 };

static settle_status survey_region(survey *job, int x, int z, settle_error *error) {
    dimension *home = &job->world->home;
    job->chunks = area_intersect(area_shift(job->land.area, 4),
                                 area_square(x * REGION_SIDE, z * REGION_SIDE, REGION_SIDE));
    settle_status status = stl_dimension_open_region(home, STORE_BLOCKS, job->chunks, &job->blocks, error);
    if (status == SETTLE_OK) {
        status = stl_dimension_open_region(home, STORE_ENTITIES, job->chunks, &job->entities, error);
        if (status == SETTLE_OK)
            status = stl_parallel_run(area_size(job->chunks), job->world->options.threads, stl_survey_chunk,
                                      job, error);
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

static void keep_row(const survey *job, int z) {
    size_t from = area_index(job->land.area, job->tile.x0, z), to = area_index(job->area, job->tile.x0, z);
    const column_scan *columns = job->land.columns + from;
    const uint8_t *marks = job->land.marks + from;
    int32_t *height = job->height + to;
    uint8_t *wet = job->wet + to, *blocked = job->blocked + to;
    for (int i = 0, width = area_width(job->tile); i < width; i++) {
        height[i] = columns[i].height;
        wet[i] = columns[i].found & FOUND_WET;
        blocked[i] = marks[i] & MARK_BLOCKED;
    }
}

static settle_status survey_tile(survey *job, settle_error *error) {
    if (!job->world->home.game && !tile_has_files(job)) return SETTLE_OK;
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
    for (int z = job->tile.z0; z <= job->tile.z1; z++) keep_row(job, z);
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
        stl_survey_number_biome(job, span_of(NAMESPACE "plains")) < 0)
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
        .dimension = job->world->home.name,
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
    if (world->home.game) stl_dimension_forget(&world->home);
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
