#include <math.h>

#include "format/entity.h"

/* A mod's creature is taken to be about as large as a horse. */
static const entity_kind STRANGE_CREATURE = {"", 1.5F, 2, 0, ROLE_CREATURE},
                         STRANGE_THING = {"", 1, 1, 0, ROLE_ANCHORED};
static const double GRAZE = 0.001; /* Touching a block is not being in it. */

enum { RIDER_HEIGHT = 2, TALLEST_RIDER = 8, LARGEST_SLIME = 7, FARTHEST_Y = 1 << 20 };

static const uint8_t *find_feet(const nbt_tag *entity) {
    const nbt_tag *list = stl_nbt_find(entity, "Pos", NBT_LIST);
    return nbt_is_list_of(list, NBT_DOUBLE) && nbt_length(list) == 3 ? nbt_array(list) : NULL;
}

static const entity_kind *kind_of_entity(const nbt_tag *entity) {
    const nbt_tag *id = stl_nbt_find(entity, "id", NBT_STRING);
    const entity_kind *kind = stl_entity_find(id ? nbt_text(id) : span_of("player"));
    return kind ? kind : stl_nbt_find(entity, "Health", NBT_FLOAT) ? &STRANGE_CREATURE : &STRANGE_THING;
}

static const nbt_tag *vehicle_of(const nbt_tag *player) {
    return stl_nbt_find(stl_nbt_find(player, "RootVehicle", NBT_COMPOUND), "Entity", NBT_COMPOUND);
}

bool stl_entity_read(const nbt_tag *entity, body *read) {
    if (vehicle_of(entity) && stl_entity_read(vehicle_of(entity), read)) {
        read->height = fmin(read->height + RIDER_HEIGHT, TALLEST_RIDER);
        return true;
    }
    const uint8_t *feet = find_feet(entity);
    if (!feet) return false;
    const entity_kind *kind = kind_of_entity(entity);
    double scale = 1 + clamp_int(stl_nbt_get_int(entity, "Size", 0), 0, LARGEST_SLIME);
    *read = (body){{load_double(feet), load_double(feet + 8), load_double(feet + 16)},
                   kind->width * scale,
                   kind->height * scale + (stl_nbt_find_compounds(entity, "Passengers") ? RIDER_HEIGHT : 0),
                   (entity_role)kind->role};
    return fabs(read->feet.x) <= SETTLE_MAX_COORDINATE && fabs(read->feet.z) <= SETTLE_MAX_COORDINATE &&
           fabs(read->feet.y) <= FARTHEST_Y;
}

static settle_position block_of(double x, double y, double z) {
    return at((int)floor(x), (int)floor(y), (int)floor(z));
}

settle_position stl_body_block(const body *entity) {
    return block_of(entity->feet.x, entity->feet.y + GRAZE, entity->feet.z);
}

settle_box stl_body_box(const body *entity) {
    point feet = entity->feet;
    double half = fmax(entity->width / 2 - GRAZE, 0), height = fmax(entity->height - GRAZE, GRAZE);
    return (settle_box){block_of(feet.x - half, feet.y + GRAZE, feet.z - half),
                        block_of(feet.x + half, feet.y + height, feet.z + half)};
}

/* A painting's size is not stored with it, so it is taken to be the largest. */
settle_box stl_entity_mounting(const nbt_tag *entity, const body *read) {
    static const direction FRAME_FACES[] = {DOWN, UP, NORTH, SOUTH, WEST, EAST};
    settle_position centre = stl_body_block(read);
    int number = stl_nbt_get_int(entity, "Facing", stl_nbt_get_int(entity, "facing", -1));
    if (number < 0 || number >= FACES) return (settle_box){centre, centre};
    bool is_painting = !strcmp(kind_of_entity(entity)->name, "painting");
    direction face = is_painting ? turn(SOUTH, number) : FRAME_FACES[number];
    int reach = is_painting ? PAINTING_REACH : 0, along_x = STEP_X[face] ? 0 : reach,
        along_z = STEP_Z[face] ? 0 : reach;
    settle_position wall = step(centre, opposite(face));
    return (settle_box){at(min_int(centre.x, wall.x) - along_x, min_int(centre.y, wall.y) - reach,
                           min_int(centre.z, wall.z) - along_z),
                        at(max_int(centre.x, wall.x) + along_x, max_int(centre.y, wall.y) + reach,
                           max_int(centre.z, wall.z) + along_z)};
}

const uint8_t *stl_entity_uuid(const nbt_tag *entity) {
    const nbt_tag *uuid = stl_nbt_find(entity, "UUID", NBT_INTS);
    return nbt_length(uuid) == UUID_SIZE / 4 ? nbt_array(uuid) : NULL;
}

bool stl_entity_is_claimed(const nbt_tag *entity) {
    if (!stl_nbt_find(entity, "id", NBT_STRING)) return true;
    if (kind_of_entity(entity)->role == ROLE_DEBRIS) return false;
    static const char *const MARKS[] = {"CustomName", "Leash", "leash", "Owner"};
    NBT_EACH (member, entity)
        for (size_t i = 0; i < LENGTH(MARKS); i++)
            if (span_is(nbt_name(member), MARKS[i])) return true;
    return stl_nbt_get_int(entity, "Xp", 0) > 1;
}

void stl_entity_move(const nbt_tag *entity, uint8_t *copy, point by) {
    const uint8_t *feet = find_feet(entity);
    const double steps[] = {by.x, by.y, by.z};
    for (size_t i = 0; feet && i < LENGTH(steps); i++)
        store_double(copy + (feet - entity->payload) + 8 * i, load_double(feet + 8 * i) + steps[i]);
    const nbt_tag *passengers = stl_nbt_find_compounds(entity, "Passengers");
    NBT_EACH (rider, passengers) stl_entity_move(rider, copy + (rider->payload - entity->payload), by);
    const nbt_tag *vehicle = vehicle_of(entity);
    if (vehicle) stl_entity_move(vehicle, copy + (vehicle->payload - entity->payload), by);
}
