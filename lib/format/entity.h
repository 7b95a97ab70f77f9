/* Entities and players, as NBT. */
#ifndef STL_ENTITY_H
#define STL_ENTITY_H

#include "base/geometry.h"
#include "block/registry.h"
#include "format/nbt.h"

enum { ENTITIES_GAIN_A_FOLDER = 2681, UUID_SIZE = 16, PAINTING_REACH = 2 };

typedef struct {
    double x, y, z;
} point;

/* Of a block's floor. */
static inline point middle_of(settle_position block) {
    return (point){block.x + 0.5, block.y, block.z + 0.5};
}

/* Where an entity is, and the room that it takes. */
typedef struct {
    point feet;
    double width, height;
    entity_role role;
} body;

/* Returns false if it has no position within the world. A player who rides gives the body of the mount, made
 * taller. */
bool stl_entity_read(const nbt_tag *entity, body *read);

settle_position stl_body_block(const body *entity);

/* The blocks that it reaches into. */
settle_box stl_body_box(const body *entity);

/* The blocks that a hanging entity needs left as they are: those it fills and those behind. */
settle_box stl_entity_mounting(const nbt_tag *entity, const body *read);

/* NULL if it has none. */
const uint8_t *stl_entity_uuid(const nbt_tag *entity);

/* Whether it is a player, or one has named, leashed, tamed or traded with it. */
bool stl_entity_is_claimed(const nbt_tag *entity);

/* Moves it, and whatever it carries or rides, in a copy of its payload. */
void stl_entity_move(const nbt_tag *entity, uint8_t *copy, point by);

typedef struct {
    uint8_t bytes[UUID_SIZE];
} entity_uuid;

void stl_nbt_put_feet(byte_buffer *out, const char *name, point feet);

/* Writes the members of an entity from a list of extras but for its id and UUID, whose form is the file's. */
settle_status stl_entity_put(byte_buffer *out, const settle_entity *entity, int32_t data_version,
                             settle_error *error);

#endif
