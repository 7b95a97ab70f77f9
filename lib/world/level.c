#include "world/level.h"

#include "base/error.h"

static settle_status load(const char *path, chunk_reader *reader, const nbt_tag **data, settle_error *error) {
    TRY(stl_reader_load_file(reader, path, error));
    *data = stl_nbt_find(reader->index.items, "Data", NBT_COMPOUND);
    return *data ? SETTLE_OK : FAIL(error, SETTLE_ERROR_DAMAGED, "it has no Data");
}

settle_status stl_level_read(const char *world_folder, chunk_reader *reader, level_facts *level,
                             settle_error *error) {
    path_text path = stl_path("%s/level.dat", world_folder);
    if (stl_path_kind(path.text, NULL) == PATH_ABSENT) return SETTLE_OK;
    const nbt_tag *data;
    settle_error cause;
    settle_status status = load(path.text, reader, &data, &cause);
    if (status == SETTLE_ERROR_DAMAGED) {
        stl_error_set(&level->damage, "the spawn is unknown, because %s is damaged: %s", path.text,
                      cause.message);
        return SETTLE_OK;
    }
    if (status == SETTLE_ERROR_UNSUPPORTED) stl_error_prefix(&cause, "%s is too large", path.text);
    if (status != SETTLE_OK) return FAIL(error, status, "%s", cause.message);

    int32_t data_version = stl_nbt_get_int(data, "DataVersion", 0);
    if (data_version < SETTLE_OLDEST_DATA_VERSION)
        return stl_refuse_version(world_folder, CHUNK_TOO_OLD, error);
    if (data_version > SETTLE_NEWEST_DATA_VERSION)
        return stl_refuse_version(world_folder, CHUNK_TOO_NEW, error);

    level->data_version = data_version;
    level->spawn = at(stl_nbt_get_int(data, "SpawnX", 0), 0, stl_nbt_get_int(data, "SpawnZ", 0));
    stl_nbt_get_position(stl_nbt_find(data, "spawn", NBT_COMPOUND), "pos", &level->spawn);
    const nbt_tag *time = stl_nbt_find(data, "Time", NBT_LONG);
    level->time = time ? load_be64(time->payload) : 0;
    level->is_bukkit = stl_nbt_find(data, "Bukkit.Version", NBT_STRING);
    return SETTLE_OK;
}
