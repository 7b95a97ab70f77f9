#include "world/players.h"

#include <stdlib.h>

static const char *const FOLDERS[] = {"playerdata", "players/data"};

static const nbt_tag *find_player(const nbt_tag *root) {
    const nbt_tag *data = stl_nbt_find(root, "Data", NBT_COMPOUND);
    return data ? stl_nbt_find(data, "Player", NBT_COMPOUND) : root;
}

/* It was a number before 1.16, and stays one until the player returns. */
static text_span dimension_of(const nbt_tag *found) {
    const nbt_tag *name = stl_nbt_find(found, "Dimension", NBT_STRING);
    int32_t number = stl_nbt_get_int(found, "Dimension", 0);
    return name ? nbt_text(name) : span_of(number < 0 ? NETHER : number > 0 ? END : OVERWORLD);
}

typedef struct {
    dimension *place;
    chunk_reader *reader;
    path_text folder;
} player_search;

static settle_status read_player(void *context, const char *name, settle_error *error) {
    player_search *search = context;
    path_text path = stl_path("%s/%s", search->folder.text, name);
    if (!span_ends_with(span_of(name), ".dat")) return SETTLE_OK;
    settle_status status = stl_reader_load_file(search->reader, path.text, error);
    if (status == SETTLE_ERROR_DAMAGED) {
        path = stl_path("%s_old", path.text);
        status = stl_reader_load_file(search->reader, path.text, error);
    }
    if (status == SETTLE_ERROR_UNSUPPORTED) stl_error_prefix(error, "%s is too large", path.text);
    if (status != SETTLE_OK) return status == SETTLE_ERROR_DAMAGED ? SETTLE_OK : status;

    const nbt_tag *found = find_player(search->reader->index.items);
    player read;
    if (!stl_entity_read(found, &read.shape) || !span_is(dimension_of(found), search->place->name))
        return SETTLE_OK;
    read.path = stl_text_copy(path.text);
    if (read.path && PUSH(search->place->players, read)) return SETTLE_OK;
    free(read.path);
    return FAIL_MEMORY(error);
}

settle_status stl_players_read(settle_world *world, dimension *place, settle_error *error) {
    /* A running game lists them with its entities. */
    if (place->knows_players || place->game) return SETTLE_OK;
    stl_dimension_forget(place);
    player_search search = {place, &world->workspaces->other, world->folder};
    TRY(read_player(&search, "level.dat", error));
    for (size_t i = 0; i < LENGTH(FOLDERS); i++) {
        search.folder = stl_path("%s/%s", world->folder.text, FOLDERS[i]);
        TRY(stl_folder_list(search.folder.text, read_player, &search, error));
    }
    place->knows_players = true;
    return SETTLE_OK;
}

settle_status stl_player_stage_move(const player *moved, point by, chunk_reader *reader, staging *stage,
                                    settle_error *error) {
    TRY(stl_reader_load_file(reader, moved->path, error));
    const nbt_tag *found = find_player(reader->index.items);
    if (!found) return SETTLE_OK;
    stl_entity_move(found, reader->plain.items + (found->payload - reader->plain.items), by);
    TRY(stl_compress(&reader->codec, COMPRESSION_GZIP, &reader->plain, &reader->packed, error));
    return stl_stage_file(stage, moved->path, moved->path, &reader->packed, error);
}

settle_status stl_players_sweep(const char *world_folder, settle_error *error) {
    for (size_t i = 0; i < LENGTH(FOLDERS); i++)
        TRY(stl_stage_sweep(stl_path("%s/%s", world_folder, FOLDERS[i]).text, error));
    return stl_stage_sweep(world_folder, error);
}
