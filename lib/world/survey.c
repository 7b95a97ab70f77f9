/* From the chunks of an area to a terrain. */
#include <pthread.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/parallel.h"
#include "world/scan.h"
#include "world/world.h"

enum {
    CROWN_REACH = 3, /* A pile of logs with no leaves this near is somebody's wall. */
    SPREADING = 64,  /* Two scratch bits beside the FOUND bits. */
    SPREAD = 128,
};

typedef struct {
    settle_world *world;
    settle_area area, padded; /* What is man-made just outside the area counts too. */
    int32_t *height;          /* These four cover `area`. */
    uint16_t *biome;
    uint8_t *wet, *blocked;
    uint8_t *found; /* Covers `padded`. */
    region file;
    settle_area chunks; /* Those wanted from `file`. */

    pthread_mutex_t lock; /* Guards all that follows. */
    LIST(char *) biome_names;
    int census[CHUNK_STATES];
    size_t first_damaged;
    settle_error damage;
} survey;

/* Returns -1 when memory runs out. Names past the most that a terrain holds share the first number. */
static int number_biome(survey *job, const nbt_tag *biome) {
    text_span name = biome ? nbt_text(biome) : span_of(NAMESPACE "plains");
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

static settle_status record_ground(survey *job, const chunk *finished, const chunk_scan *scan,
                                   settle_area columns, settle_error *error) {
    int section_y = INT32_MAX, number = -1;
    packed_cells biomes = {0};
    const nbt_tag *numbered = NULL;
    for (int z = columns.z0; z <= columns.z1; z++)
        for (int x = columns.x0; x <= columns.x1; x++) {
            int height = scan->height[section_index(x, 0, z)];
            if (height >> 4 != section_y)
                biomes = stl_section_biomes(chunk_section(finished, section_y = height >> 4));
            const nbt_tag *biome = stl_biome_at(biomes, x, height, z);
            if (number < 0 || biome != numbered) number = number_biome(job, numbered = biome);
            if (number < 0) return FAIL_MEMORY(error);
            job->height[area_index(job->area, x, z)] = height;
            job->biome[area_index(job->area, x, z)] = (uint16_t)number;
        }
    return SETTLE_OK;
}

static void count_chunk(survey *job, const chunk_reader *reader, int chunk_x, int chunk_z) {
    settle_area inside = area_shift(job->area, 4);
    if (!area_holds(inside, chunk_x, chunk_z)) return;
    const chunk *read = &reader->chunk;
    pthread_mutex_lock(&job->lock);
    job->census[read->state]++;
    if (read->state == CHUNK_FINISHED)
        job->world->data_version = max_int(job->world->data_version, read->data_version);
    if (read->state == CHUNK_DAMAGED && area_index(inside, chunk_x, chunk_z) < job->first_damaged) {
        job->first_damaged = area_index(inside, chunk_x, chunk_z);
        job->damage = reader->damage;
    }
    pthread_mutex_unlock(&job->lock);
}

static settle_status survey_chunk(void *context, size_t index, unsigned worker, settle_error *error) {
    survey *job = context;
    int chunk_x = job->chunks.x0 + (int)index % area_width(job->chunks),
        chunk_z = job->chunks.z0 + (int)index / area_width(job->chunks);
    chunk_reader *reader = &job->world->readers[worker];
    TRY(stl_reader_load(reader, &job->file, chunk_x, chunk_z, error));
    count_chunk(job, reader, chunk_x, chunk_z);

    chunk_state state = reader->chunk.state;
    settle_area whole = area_square(chunk_x * 16, chunk_z * 16, 16),
                columns = area_intersect(whole, job->padded);
    chunk_scan scan;
    /* A chunk that cannot be read may hold anybody's house. */
    if (state == CHUNK_FINISHED)
        stl_chunk_scan(&reader->chunk, job->world->has_roof, &scan);
    else
        memset(scan.found,
               state == CHUNK_ABSENT || state == CHUNK_UNFINISHED ? FOUND_UNFIT | FOUND_CROWN : FOUND_MADE,
               sizeof scan.found);
    for (int z = columns.z0; z <= columns.z1; z++)
        memcpy(&job->found[area_index(job->padded, columns.x0, z)],
               &scan.found[section_index(columns.x0, 0, z)], (size_t)area_width(columns));
    if (state != CHUNK_FINISHED) return SETTLE_OK;
    return record_ground(job, &reader->chunk, &scan, area_intersect(whole, job->area), error);
}

static settle_status survey_regions(survey *job, settle_error *error) {
    const settle_world_options *options = &job->world->options;
    settle_area chunks = area_shift(job->padded, 4), regions = area_shift(chunks, 5);
    for (int z = regions.z0; z <= regions.z1; z++)
        for (int x = regions.x0; x <= regions.x1; x++) {
            job->chunks = area_intersect(chunks, area_square(x * REGION_SIDE, z * REGION_SIDE, REGION_SIDE));
            settle_status status = stl_region_open(&job->file, job->world->region_folder, x, z, error);
            if (status == SETTLE_OK)
                status = stl_parallel_run(area_size(job->chunks), options->threads, survey_chunk, job, error);
            stl_region_close(&job->file);
            TRY(status);
            uint32_t done = (uint32_t)area_index(regions, x, z) + 1;
            if (options->progress &&
                !options->progress(options->progress_user, done, (uint32_t)area_size(regions)))
                return FAIL(error, SETTLE_ERROR_CANCELLED, "the survey was cancelled");
        }
    return SETTLE_OK;
}

/* Reports the chunks that could not be used, as a failure if there were no others. */
static settle_status judge_census(survey *job, settle_error *error) {
    const int *census = job->census;
    int foreign = census[CHUNK_TOO_OLD] + census[CHUNK_TOO_NEW];
    settle_error *warning = &job->world->warning;
    if (census[CHUNK_FINISHED]) {
        if (census[CHUNK_DAMAGED])
            stl_error_set(warning, "keeping clear of %d damaged chunks; %s", census[CHUNK_DAMAGED],
                          job->damage.message);
        else if (foreign)
            stl_error_set(warning, "keeping clear of %d chunks from a Minecraft before 1.18 or after 1.21.11",
                          foreign);
        return SETTLE_OK;
    }
    if (foreign) return stl_refuse_version("the land there", census[CHUNK_TOO_OLD] > 0, error);
    if (census[CHUNK_DAMAGED]) return FAIL(error, SETTLE_ERROR_DAMAGED, "%s", job->damage.message);
    return FAIL(error, SETTLE_ERROR_NO_LAND,
                "the game has not finished generating any land in %d,%d,%d,%d; go there in the game first",
                job->area.x0, job->area.z0, job->area.x1, job->area.z1);
}

static void spread_along(uint8_t *line, int length, size_t stride, uint8_t from, uint8_t to, int reach) {
    for (int i = 0, last = -reach - 1; i < length + reach; i++) {
        if (i < length && line[(size_t)i * stride] & from) last = i;
        if (i < reach) continue;
        uint8_t *cell = &line[(size_t)(i - reach) * stride];
        *cell = (uint8_t)((*cell & ~to) | (last >= 0 && last >= i - 2 * reach ? to : 0));
    }
}

/* Sets SPREAD in the columns within `reach` of one that has the bit, and clears it in the rest. */
static void spread(survey *job, uint8_t bit, int reach) {
    int width = area_width(job->padded), depth = area_depth(job->padded);
    for (int z = 0; z < depth; z++)
        spread_along(job->found + (size_t)z * (size_t)width, width, 1, bit, SPREADING, reach);
    for (int x = 0; x < width; x++)
        spread_along(job->found + x, depth, (size_t)width, SPREADING, SPREAD, reach);
}

static void derive_masks(survey *job) {
    spread(job, FOUND_CROWN, CROWN_REACH);
    for (size_t i = 0; i < area_size(job->padded); i++)
        if ((job->found[i] & (FOUND_LOGS | SPREAD)) == FOUND_LOGS) job->found[i] |= FOUND_MADE;
    spread(job, FOUND_MADE, job->world->options.margin);
    for (int z = job->area.z0; z <= job->area.z1; z++)
        for (int x = job->area.x0; x <= job->area.x1; x++) {
            uint8_t found = job->found[area_index(job->padded, x, z)];
            job->wet[area_index(job->area, x, z)] = found & FOUND_WET;
            job->blocked[area_index(job->area, x, z)] = found & (FOUND_UNFIT | SPREAD);
        }
}

static settle_status run_survey(survey *job, settle_terrain **terrain, settle_error *error) {
    size_t size = area_size(job->area);
    job->height = calloc(size, sizeof *job->height);
    job->biome = calloc(size, sizeof *job->biome);
    job->wet = malloc(size);
    job->blocked = malloc(size);
    job->found = malloc(area_size(job->padded));
    if (!job->height || !job->biome || !job->wet || !job->blocked || !job->found ||
        number_biome(job, NULL) < 0)
        return FAIL_MEMORY(error);
    TRY(survey_regions(job, error));
    TRY(judge_census(job, error));
    derive_masks(job);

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
    world->data_version = 0;
    world->warning.message[0] = '\0';
    survey job = {.world = world,
                  .area = *area,
                  .padded = area_grow(*area, world->options.margin + CROWN_REACH),
                  .lock = PTHREAD_MUTEX_INITIALIZER,
                  .first_damaged = SIZE_MAX};
    settle_status status = run_survey(&job, terrain, error);
    pthread_mutex_destroy(&job.lock);
    for (size_t i = 0; i < job.biome_names.count; i++) free(job.biome_names.items[i]);
    free(job.biome_names.items);
    free(job.height);
    free(job.biome);
    free(job.wet);
    free(job.blocked);
    free(job.found);
    return status;
}
