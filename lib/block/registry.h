/* What is known of entities, and of the biomes that old chunks give by number. */
#ifndef STL_REGISTRY_H
#define STL_REGISTRY_H

#include "block/text.h"

typedef enum {
    ROLE_CREATURE,
    ROLE_SWIMMER,
    ROLE_DEBRIS,   /* Dropped items, arrows and the like. */
    ROLE_PROPERTY, /* Put there by somebody, and standing free. */
    ROLE_HANGING,  /* Put on a block by somebody. */
    ROLE_ANCHORED  /* Meant to be just where it is, even in a block. */
} entity_role;

typedef struct {
    const char *name;
    float width, height;
    uint16_t since;
    uint8_t role;
} entity_kind;

enum { NUMBERED_BIOMES = 256 };

extern const entity_kind stl_entity_kinds[]; /* In order of name. */
extern const size_t stl_entity_kind_count;
extern const char *const stl_numbered_biomes[NUMBERED_BIOMES]; /* By their present names; NULL for a mod's. */

static inline bool is_fixture(entity_role role) {
    return role == ROLE_PROPERTY || role == ROLE_HANGING || role == ROLE_ANCHORED;
}

/* NULL for a mod's entity, or one newer than the table. */
const entity_kind *stl_entity_find(text_span name);

#endif
