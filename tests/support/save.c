#include "support/save.h"

#include <stdio.h>

#include "base/random.h"
#include "format/file.h"

const char *save_path(const char *name) {
    char relative[256];
    snprintf(relative, sizeof relative, "my save/%s", name);
    return scratch_path(relative);
}

void save_write(recipe_fn adjust) {
    remove_tree(save_path(""));
    fixture_write(save_path(""), (settle_area){-1, -1, 2, 2}, adjust);
}

settle_world *save_open(void) {
    settle_world_options options;
    settle_world_options_init(&options, sizeof options);
    options.writable = 1;
    options.threads = 3;
    settle_world *world;
    assert_ok(settle_world_open(save_path(""), &options, &world, &error));
    return world;
}

settle_world *save_create(recipe_fn adjust) {
    save_write(adjust);
    return save_open();
}

void save_take(settle_world *world, int x, int y, int z, const char *text) {
    settle_block block = {{x, y, z}, state_of(text), NULL};
    assert_true(settle_world_take_blocks(world, BATCH(.block_count = 1, .blocks = &block)));
}

settle_state save_block(settle_world *world, int x, int y, int z) {
    settle_state state = SETTLE_STATE_UNKNOWN;
    assert_true(settle_world_read_blocks(world, &(settle_box){{x, y, z}, {x, y, z}}, &state));
    return state;
}

settle_column save_column(settle_world *world, settle_area area, int x, int z) {
    static char biome[64];
    settle_terrain *terrain;
    settle_column column;
    assert_ok(settle_world_save(world, &error));
    assert_ok(settle_world_survey(world, &area, &terrain, &error));
    assert_ok(settle_terrain_get_column(terrain, x, z, &column, &error));
    column.biome = strncpy(biome, column.biome, sizeof biome - 1);
    settle_terrain_free(terrain);
    return column;
}

void save_fill(settle_world *world, settle_box box, const char *text) {
    for (size_t i = 0; i < box_size(&box); i++) {
        settle_position where = box_position(&box, i);
        save_take(world, where.x, where.y, where.z, text);
    }
}

static uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    for (size_t i = 0; i < size; i++) hash = hash * 1000003 + ((const uint8_t *)data)[i];
    return scramble(hash);
}

typedef struct {
    path_text folder;
    uint64_t sum;
} fingerprint;

static settle_status add_file(void *context, const char *name, settle_error *failure) {
    fingerprint *print = context, inner = {stl_path("%s/%s", print->folder.text, name), 0};
    if (stl_path_kind(inner.folder.text, NULL) == PATH_FOLDER) {
        assert_ok(stl_folder_list(inner.folder.text, add_file, &inner, failure));
        print->sum += inner.sum;
    } else if (strcmp(name, "session.lock") != 0) {
        byte_buffer contents = read_file(inner.folder.text);
        print->sum += hash_bytes(hash_bytes(1, name, strlen(name)), contents.items, contents.count);
        free(contents.items);
    }
    return SETTLE_OK;
}

uint64_t save_fingerprint(void) {
    fingerprint print = {stl_path("%s", save_path("")), 0};
    assert_ok(stl_folder_list(print.folder.text, add_file, &print, &error));
    return print.sum;
}

uint64_t save_hash_blocks(settle_world *world) {
    static const settle_box BOX = {{-16, 48, -16}, {47, 95, 47}};
    settle_state *states = calloc(box_size(&BOX), sizeof *states);
    assert_true(states && settle_world_read_blocks(world, &BOX, states));
    uint64_t hash = 1;
    for (size_t i = 0; states && i < box_size(&BOX); i++) hash = hash * 1000003 + states[i];
    free(states);
    return hash;
}

static chunk_reader reader;

static void free_reader(void) {
    stl_reader_free(&reader);
}

const chunk_reader *save_chunk(const char *store, int chunk_x, int chunk_z) {
    static bool registered;
    if (!registered) registered = !atexit(free_reader);
    region file;
    path_text folder = stl_path("%s%s%s", save_path(""), fixture_overworld(), store);
    assert_ok(stl_region_open(&file, folder.text, chunk_x >> 5, chunk_z >> 5, &error));
    if (!strcmp(store, "region"))
        assert_ok(stl_reader_load(&reader, &file, chunk_x, chunk_z, &error));
    else
        assert_ok(stl_reader_load_entities(&reader, &file, chunk_x, chunk_z, &error));
    stl_region_close(&file);
    return &reader;
}

const nbt_tag *save_file(const char *path) {
    save_chunk("poi", 0, 0);
    assert_ok(stl_reader_load_file(&reader, save_path(path), &error));
    return reader.index.items;
}
