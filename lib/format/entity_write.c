#include "base/error.h"
#include "format/entity.h"

enum { VILLAGERS_GAIN_FINALIZED = 4786 };

void stl_nbt_put_feet(byte_buffer *out, const char *name, point feet) {
    stl_nbt_put_list(out, name, NBT_DOUBLE, 3);
    const double values[] = {feet.x, feet.y, feet.z};
    uint8_t *added = bytes_extend(out, sizeof values);
    for (size_t i = 0; added && i < LENGTH(values); i++) store_double(added + 8 * i, values[i]);
}

static void put_villager(byte_buffer *out, const settle_entity *entity, int32_t data_version) {
    stl_nbt_put_header(out, NBT_COMPOUND, "VillagerData");
    stl_nbt_put_id(out, "type", entity->attire);
    stl_nbt_put_id(out, "profession", entity->profession);
    stl_nbt_put_int(out, NBT_INT, "level", 1);
    stl_nbt_end(out);
    /* With no experience, it would lose its profession before it found its workstation. */
    stl_nbt_put_int(out, NBT_INT, "Xp", strcmp(entity->profession, "none") != 0);
    if (data_version >= VILLAGERS_GAIN_FINALIZED) stl_nbt_put_int(out, NBT_BYTE, "VillagerDataFinalized", 1);
}

settle_status stl_entity_put(byte_buffer *out, const settle_entity *entity, int32_t data_version,
                             settle_error *error) {
    if (stl_entity_find(span_of(entity->id))->since > data_version)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the game had no %s in DataVersion %d", entity->id,
                    data_version);
    stl_nbt_put_feet(out, "Pos", middle_of(entity->position));
    stl_nbt_put_list(out, "Rotation", NBT_FLOAT, 2); /* WorldEdit insists on it. */
    bytes_append_be(out, 0, 8);
    stl_nbt_put_int(out, NBT_BYTE, "PersistenceRequired", 1);
    if (entity->profession) put_villager(out, entity, data_version);
    return SETTLE_OK;
}
