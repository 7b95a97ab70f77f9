#include "export/function_chain.h"

#include <stdlib.h>

#include "block/releases.h"
#include "format/path.h"

/* DataVersions. */
enum { FOLDERS_BECOME_SINGULAR = 3953, FORMAT_BECOMES_A_RANGE = 4554 };

/* The game stops at 65,536, and counts an `execute` more than once. */
enum { MOST_COMMANDS = 20000 };

static void add_file(function_chain *chain, const char *name) {
    stl_zip_add(&chain->zip, name, &chain->text);
    bytes_clear(&chain->text);
}

static void add_function(function_chain *chain, const char *name) {
    const char *folder = chain->data_version < FOLDERS_BECOME_SINGULAR ? "functions" : "function";
    add_file(chain, stl_path("data/%s/%s/%s.mcfunction", chain->space, folder, name).text);
}

/* A scheduled function runs in the overworld, so one for elsewhere is called from another. */
static void end_step(function_chain *chain) {
    path_text name = stl_path("steps/%d", chain->step);
    if (chain->step && chain->dimension) {
        add_function(chain, stl_path("%s_there", name.text).text);
        stl_bytes_print(&chain->text, "execute in %s run function %s:%s_there\n", chain->dimension,
                        chain->space, name.text);
    }
    add_function(chain, chain->step++ ? name.text : "build");
    chain->commands = 0;
}

void stl_chain_wait(function_chain *chain, int ticks) {
    stl_bytes_print(&chain->text, "schedule function %s:steps/%d %dt\n", chain->space, chain->step + 1,
                    ticks);
    end_step(chain);
}

void stl_chain_open(function_chain *chain, byte_buffer *out) {
    stl_zip_open(&chain->zip, out);
    const release *game = stl_release_for(chain->data_version);
    stl_bytes_print(&chain->text, "{\"pack\": {\"description\": \"A village: /function %s:build\", ",
                    chain->space);
    if (chain->data_version < FORMAT_BECOMES_A_RANGE)
        stl_bytes_print(&chain->text, "\"pack_format\": %d}}\n", game->pack_format);
    else
        stl_bytes_print(&chain->text, "\"min_format\": %d, \"max_format\": %d}}\n", game->pack_format,
                        game->last_pack_format ? game->last_pack_format : game->pack_format);
    add_file(chain, "pack.mcmeta");
}

void stl_chain_end_command(function_chain *chain) {
    bytes_append(&chain->text, "\n", 1);
    if (++chain->commands == MOST_COMMANDS) stl_chain_wait(chain, 1);
}

void stl_chain_close(function_chain *chain) {
    end_step(chain);
    stl_zip_close(&chain->zip);
    free(chain->text.items);
}
