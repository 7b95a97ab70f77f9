/* level.dat. A world without one is taken to have its spawn at the origin. */
#include "base/error.h"
#include "world/world.h"

enum { NETHER_SCALE = 8 };

settle_status stl_refuse_version(const char *subject, bool too_old, settle_error *error) {
    if (too_old)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED,
                    "%s is from a Minecraft older than 1.18. To upgrade it, open the world in 1.18 to "
                    "1.21.11 and visit that land; Optimize World alone is not enough",
                    subject);
    return FAIL(error, SETTLE_ERROR_UNSUPPORTED,
                "%s is from a Minecraft newer than 1.21.11, the newest that this libsettle knows", subject);
}

static settle_status load(const settle_world *world, chunk_reader *reader, const nbt_tag **data,
                          settle_error *error) {
    TRY(stl_file_read_whole(stl_text_print("%s/level.dat", world->folder), MAX_INFLATED_SIZE, &reader->packed,
                            error));
    TRY(stl_decompress(&reader->codec, COMPRESSION_GZIP, &reader->packed, &reader->plain, error));
    TRY(stl_nbt_read(reader->plain.items, reader->plain.count, &reader->index, error));
    *data = stl_nbt_find(reader->index.items, "Data", NBT_COMPOUND);
    return *data ? SETTLE_OK : FAIL(error, SETTLE_ERROR_DAMAGED, "it has no Data");
}

settle_status stl_world_read_level(settle_world *world, settle_error *error) {
    if (stl_path_kind(world->folder, "level.dat") == PATH_ABSENT) return SETTLE_OK;
    const nbt_tag *data;
    settle_error cause;
    settle_status status = load(world, &world->readers[0], &data, &cause);
    if (status == SETTLE_ERROR_DAMAGED) {
        stl_error_set(&world->spawn_damage, "the spawn is unknown, because %s/level.dat is damaged: %s",
                      world->folder, cause.message);
        return SETTLE_OK;
    }
    if (status != SETTLE_OK) return FAIL(error, status, "%s", cause.message);

    int32_t data_version = stl_nbt_get_int(data, "DataVersion", 0);
    if (data_version < SETTLE_OLDEST_DATA_VERSION || data_version > SETTLE_NEWEST_DATA_VERSION)
        return stl_refuse_version(world->folder, data_version < SETTLE_OLDEST_DATA_VERSION, error);

    settle_position spawn = at(stl_nbt_get_int(data, "SpawnX", 0), 0, stl_nbt_get_int(data, "SpawnZ", 0));
    stl_nbt_get_position(stl_nbt_find(data, "spawn", NBT_COMPOUND), "pos", &spawn);
    if (!strcmp(world->dimension, NAMESPACE "the_end")) return SETTLE_OK;
    /* In the nether, where a portal at the spawn would lead. */
    int scale = world->has_roof ? NETHER_SCALE : 1;
    world->spawn_x = clamp_int(spawn.x, -SETTLE_MAX_COORDINATE, SETTLE_MAX_COORDINATE) / scale;
    world->spawn_z = clamp_int(spawn.z, -SETTLE_MAX_COORDINATE, SETTLE_MAX_COORDINATE) / scale;
    return SETTLE_OK;
}
