/* Reading and changing the properties of a state. */
#ifndef STL_STATE_H
#define STL_STATE_H

#include "base/geometry.h"
#include "block/facts.h"

/* The property that tells of a face, and the value that points at it. */
static const property_id FACE_PROPERTY[FACES] = {PROPERTY_NORTH, PROPERTY_EAST, PROPERTY_SOUTH,
                                                 PROPERTY_WEST,  PROPERTY_UP,   PROPERTY_DOWN};
static const value_id FACE_VALUE[FACES] = {VALUE_NORTH, VALUE_EAST, VALUE_SOUTH,
                                           VALUE_WEST,  VALUE_UP,   VALUE_DOWN};

/* VALUE_ABSENT if the block has no such property. The id of a number is that number. */
value_id stl_state_get(settle_state state, property_id property);

/* The state as it was, if the block has no such property or value. */
settle_state stl_state_with(settle_state state, property_id property, value_id value);

/* Another block, with every property that the two share. */
settle_state stl_state_convert(settle_state state, block_id block);

/* Where a block faces; north if it faces nowhere. */
direction stl_state_facing(settle_state state);

settle_state stl_state_turn(settle_state state, int quarters_clockwise);

/* A substitute if that game version lacks the block, and defaults for the properties that it lacks. */
settle_state stl_state_for_version(settle_state state, int32_t data_version);

/* Without its namespace; NULL if the block has no block entity in that game version. */
const char *stl_block_entity_id(settle_state state, int32_t data_version);

/* Whether a block breaks or falls without its neighbour on that face. */
bool stl_state_leans_on(settle_state state, direction face);

/* Whether a number from outside the library is a state. SETTLE_STATE_UNKNOWN is not. */
bool stl_state_is_known(settle_state state);

static inline bool state_is(settle_state state, property_id property) {
    return stl_state_get(state, property) == VALUE_TRUE;
}

static inline value_id truth(bool is_true) {
    return is_true ? VALUE_TRUE : VALUE_FALSE;
}

static inline settle_state facing(settle_state state, direction face) {
    return stl_state_with(state, PROPERTY_FACING, FACE_VALUE[face]);
}

/* Only players place leaves that never decay. */
static inline block_nature nature_of(settle_state state) {
    block_nature nature = (block_nature)kind_of(state)->nature;
    return nature == NATURE_LEAVES && state_is(state, PROPERTY_PERSISTENT) ? NATURE_MADE : nature;
}

static inline bool holds_fluid(settle_state state) {
    return shape_of(state) == SHAPE_FLUID || state_is(state, PROPERTY_WATERLOGGED);
}

/* Whether a creature can be where the block is. */
static inline bool is_passable(settle_state state) {
    return shape_of(state) == SHAPE_AIR || shape_of(state) == SHAPE_FLUID ||
           (nature_of(state) == NATURE_GROWTH && shape_of(state) != SHAPE_CUBE);
}

static inline bool is_sign(settle_state state) {
    uint8_t entity = kind_of(state)->block_entity;
    return entity == kind_of(BLOCK_OAK_SIGN)->block_entity ||
           entity == kind_of(BLOCK_OAK_HANGING_SIGN)->block_entity;
}

static inline bool is_storage(settle_state state) {
    return id_of(state) == BLOCK_CHEST || id_of(state) == BLOCK_BARREL;
}

/* Sets of natures, with a bit for each. */
enum {
    WOOD_NATURES = 1 << NATURE_LOG | 1 << NATURE_ROOTS | 1 << NATURE_CAP,
    VEGETATION_NATURES = WOOD_NATURES | 1 << NATURE_LEAVES | 1 << NATURE_GROWTH
};

static inline bool is_wood(block_nature nature) {
    return WOOD_NATURES >> nature & 1;
}

static inline bool is_vegetation(block_nature nature) {
    return VEGETATION_NATURES >> nature & 1;
}

#endif
