#include "support/save.h"

#include <stdio.h>

#include "base/random.h"
#include "format/file.h"

static int saves;

const char *save_path(const char *name) {
    char relative[256];
    snprintf(relative, sizeof relative, "save %d/%s", saves, name);
    return scratch_path(relative);
}

settle_world *save_create(recipe_fn adjust) {
    saves++;
    fixture_write(save_path(""), (settle_area){-1, -1, 2, 2}, adjust);
    settle_world_options options;
    settle_world_options_init(&options, sizeof options);
    options.writable = 1;
    options.threads = 3;
    settle_world *world;
    assert_ok(settle_world_open(save_path(""), &options, &world, &error));
    return world;
}

void save_take(settle_world *world, int x, int y, int z, const char *text) {
    settle_block block = {{x, y, z}, state_of(text), NULL};
    assert_true(settle_world_take_blocks(world, &(settle_batch){sizeof(settle_batch), 1, &block}));
}

settle_state save_block(settle_world *world, int x, int y, int z) {
    settle_state state = SETTLE_STATE_UNKNOWN;
    assert_true(settle_world_read_blocks(world, &(settle_box){{x, y, z}, {x, y, z}}, &state));
    return state;
}

typedef struct {
    const char *folder;
    uint64_t sum;
} fingerprint;

static settle_status add_file(void *context, const char *name, settle_error *unused) {
    (void)unused;
    fingerprint *print = context;
    char relative[128];
    snprintf(relative, sizeof relative, "%s/%s", print->folder, name);
    if (stl_path_kind(save_path(relative), NULL) != PATH_FILE) return SETTLE_OK;
    byte_buffer contents = read_file(save_path(relative));
    uint64_t hash = 1;
    for (size_t i = 0; i < contents.count; i++) hash = hash * 1000003 + contents.items[i];
    print->sum += scramble(hash);
    free(contents.items);
    return SETTLE_OK;
}

uint64_t save_fingerprint(void) {
    fingerprint print = {"region", 0};
    assert_ok(stl_folder_list(save_path(print.folder), add_file, &print, &error));
    print.folder = "poi";
    assert_ok(stl_folder_list(save_path(print.folder), add_file, &print, &error));
    return print.sum;
}
