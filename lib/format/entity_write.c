#include "base/error.h"
#include "format/entity.h"

enum { VILLAGERS_GAIN_FINALIZED = 4786 };

/* The first of each is the default. */
static const char *const PROFESSIONS[] = {"none",          "armorer",   "butcher",     "cartographer",
                                          "cleric",        "farmer",    "fisherman",   "fletcher",
                                          "leatherworker", "librarian", "mason",       "nitwit",
                                          "shepherd",      "toolsmith", "weaponsmith", NULL};
static const char *const ATTIRES[] = {"plains", "desert", "jungle", "savanna",
                                      "snow",   "swamp",  "taiga",  NULL};

static settle_status choose(const char *const *names, const char *what, const char *given,
                            const char **chosen, settle_error *error) {
    while (given && *names && !span_is(without_namespace(span_of(given)), *names)) names++;
    *chosen = *names;
    return *names ? SETTLE_OK : FAIL(error, SETTLE_ERROR_ARGUMENT, "'%s' is no villager's %s", given, what);
}

settle_status stl_entity_prepare(const settle_entity *given, new_entity *entity, settle_error *error) {
    REQUIRE(given->id, error);
    *entity = (new_entity){.position = given->position, .kind = stl_entity_find(span_of(given->id))};
    if (!entity->kind || (entity->kind->role != ROLE_CREATURE && entity->kind->role != ROLE_SWIMMER))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no creature called '%s'", given->id);
    if (strcmp(entity->kind->name, "villager") != 0) return SETTLE_OK;
    TRY(choose(PROFESSIONS, "profession", given->profession, &entity->profession, error));
    return choose(ATTIRES, "attire", given->attire, &entity->attire, error);
}

void stl_nbt_put_feet(byte_buffer *out, point feet) {
    stl_nbt_put_list(out, "Pos", NBT_DOUBLE, 3);
    const double values[] = {feet.x, feet.y, feet.z};
    uint8_t *added = bytes_extend(out, sizeof values);
    for (size_t i = 0; added && i < LENGTH(values); i++) store_double(added + 8 * i, values[i]);
}

static void put_villager(byte_buffer *out, const new_entity *entity, int32_t data_version) {
    stl_nbt_put_header(out, NBT_COMPOUND, "VillagerData");
    stl_nbt_put_id(out, "type", entity->attire);
    stl_nbt_put_id(out, "profession", entity->profession);
    stl_nbt_put_int(out, NBT_INT, "level", 1);
    stl_nbt_end(out);
    /* With no experience, it would lose its profession before it found its workstation. */
    stl_nbt_put_int(out, NBT_INT, "Xp", entity->profession != PROFESSIONS[0]);
    if (data_version >= VILLAGERS_GAIN_FINALIZED) stl_nbt_put_int(out, NBT_BYTE, "VillagerDataFinalized", 1);
}

settle_status stl_entity_write(nbt_list *list, const new_entity *entity, int32_t data_version,
                               settle_error *error) {
    if (entity->kind->since > data_version)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the game had no %s in DataVersion %d", entity->kind->name,
                    data_version);
    byte_buffer *out = list->out;
    stl_nbt_add_item(list);
    stl_nbt_put_id(out, "id", entity->kind->name);
    stl_nbt_put_uuid(out, entity->uuid);
    stl_nbt_put_feet(out, middle_of(entity->position));
    stl_nbt_put_int(out, NBT_BYTE, "PersistenceRequired", 1);
    if (entity->profession) put_villager(out, entity, data_version);
    stl_nbt_end(out);
    return SETTLE_OK;
}
