/* What is known of each block. A state holds its block_id in the low 16 bits and a bit field for each
 * property above them. Field value 0 is the default, so BLOCK_OAK_STAIRS is also a state. */
#ifndef STL_FACTS_H
#define STL_FACTS_H

#include <settle/block.h>
#include <stdbool.h>

#include "block/generated/names.h"

typedef enum {
    SHAPE_AIR,
    SHAPE_FLUID,
    SHAPE_CUBE,
    SHAPE_SLAB,
    SHAPE_STAIRS,
    SHAPE_FENCE,
    SHAPE_GATE,
    SHAPE_WALL,
    SHAPE_PANE,
    SHAPE_DOOR,
    SHAPE_TRAPDOOR,
    SHAPE_CARPET,
    SHAPE_OTHER
} block_shape;

/* What a block is in a landscape. */
typedef enum {
    NATURE_MADE, /* By a player, a structure or a mod. */
    NATURE_AIR,
    NATURE_WATER, /* With its plants, and plain ice. */
    NATURE_LAVA,
    NATURE_GROUND,
    NATURE_LOG,
    NATURE_LEAVES,
    NATURE_ROOTS,
    NATURE_CAP,   /* The body of a giant mushroom, fungus or chorus plant. */
    NATURE_GROWTH /* Plants, vines and snow. */
} block_nature;

/* What holds a block up. */
typedef enum {
    SUPPORT_NONE,
    SUPPORT_FLOOR,
    SUPPORT_CEILING,
    SUPPORT_FRONT,
    SUPPORT_BACK,
    SUPPORT_MOUNT, /* The floor, the ceiling or a wall, as its properties say. */
    SUPPORT_FACES
} block_support;

enum { FLAG_SOIL = 1, FLAG_FALLS = 2, FLAG_SHUNS_JOINS = 4, FLAG_CROP = 8, FLAG_HURTS = 16 };

typedef struct {
    uint8_t property, shift, bits, value_count;
    uint16_t first_value; /* In stl_field_values. */
    uint16_t since;       /* The DataVersion that added it. */
} block_field;

typedef struct {
    const char *name;
    uint16_t since;
    uint16_t substitute;  /* For games older than `since`. */
    uint16_t first_field; /* In stl_block_fields. */
    uint8_t field_count, shape, nature, support, flags;
    uint8_t block_entity; /* In stl_block_entity_ids; 0 for none. */
} block_kind;

typedef struct {
    const char *former; /* NULL ends the table. */
    uint16_t block, until;
} block_rename;

/* A value that is newer than its property. */
typedef struct {
    uint16_t block; /* BLOCK_UNKNOWN ends the table. */
    uint8_t property, value;
    uint16_t since;
} late_value;

extern const block_kind stl_block_kinds[]; /* In order of name. */
extern const block_field stl_block_fields[];
extern const uint8_t stl_field_values[];
extern const block_rename stl_block_renames[];
extern const late_value stl_late_values[];
extern const char *const stl_property_names[], *const stl_value_names[], *const stl_block_entity_ids[];

static inline block_id id_of(settle_state state) {
    return (block_id)(state & 0xffff);
}

static inline const block_kind *kind_of(settle_state state) {
    return &stl_block_kinds[id_of(state)];
}

static inline block_shape shape_of(settle_state state) {
    return (block_shape)kind_of(state)->shape;
}

static inline bool has_flag(settle_state state, int flag) {
    return kind_of(state)->flags & flag;
}

static inline const block_field *field_of(settle_state state, int index) {
    return &stl_block_fields[kind_of(state)->first_field + index];
}

static inline unsigned field_bits(const block_field *field, settle_state state) {
    return state >> field->shift & ((1U << field->bits) - 1);
}

static inline value_id field_value(const block_field *field, settle_state state) {
    return (value_id)stl_field_values[field->first_value + field_bits(field, state)];
}

#endif
