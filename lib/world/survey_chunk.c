/* One chunk's part in a survey. */
#include <stdlib.h>

#include "base/map.h"
#include "world/survey.h"

int stl_survey_number_biome(survey *job, text_span name) {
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
                if (name.text != numbered) number = stl_survey_number_biome(job, name);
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

settle_status stl_survey_chunk(void *context, size_t index, unsigned worker, settle_error *error) {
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
        stl_chunk_scan(&space->blocks.chunk, strcmp(name, OVERWORLD) != 0 && strcmp(name, END) != 0,
                       &space->entries, scan);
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
