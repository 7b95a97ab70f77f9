#include "block/state.h"

static const block_field *find_field(settle_state state, property_id property) {
    for (int i = 0; i < kind_of(state)->field_count; i++)
        if (field_of(state, i)->property == property) return field_of(state, i);
    return NULL;
}

value_id stl_state_get(settle_state state, property_id property) {
    const block_field *field = find_field(state, property);
    return field ? field_value(field, state) : VALUE_ABSENT;
}

settle_state stl_state_with(settle_state state, property_id property, value_id value) {
    const block_field *field = find_field(state, property);
    for (unsigned i = 0; field && i < field->value_count; i++)
        if (stl_field_values[field->first_value + i] == value)
            return state ^ (field_bits(field, state) ^ i) << field->shift;
    return state;
}

settle_state stl_state_convert(settle_state state, block_id block) {
    if (id_of(state) == block) return state;
    settle_state converted = block;
    for (int i = 0; i < kind_of(state)->field_count; i++) {
        const block_field *field = field_of(state, i);
        converted = stl_state_with(converted, (property_id)field->property, field_value(field, state));
    }
    return converted;
}

direction stl_state_facing(settle_state state) {
    value_id value = stl_state_get(state, PROPERTY_FACING);
    for (direction face = NORTH; face <= DOWN; face++)
        if (FACE_VALUE[face] == value) return face;
    return NORTH;
}

/* Joins are not turned, because the canvas works them out afresh. */
settle_state stl_state_turn(settle_state state, int quarters_clockwise) {
    direction face = stl_state_facing(state);
    if (face <= WEST) state = facing(state, turn(face, quarters_clockwise));
    value_id rotation = stl_state_get(state, PROPERTY_ROTATION);
    if (rotation != VALUE_ABSENT)
        state = stl_state_with(state, PROPERTY_ROTATION,
                               (value_id)(((int)rotation + 4 * quarters_clockwise) & 15));
    value_id axis = stl_state_get(state, PROPERTY_AXIS);
    if (quarters_clockwise % 2 == 0 || axis == VALUE_Y) return state;
    return stl_state_with(state, PROPERTY_AXIS, axis == VALUE_X ? VALUE_Z : VALUE_X);
}

settle_state stl_state_for_version(settle_state state, int32_t data_version) {
    while (kind_of(state)->since > data_version)
        state = stl_state_convert(state, (block_id)kind_of(state)->substitute);
    for (int i = 0; i < kind_of(state)->field_count; i++) {
        const block_field *field = field_of(state, i);
        if (field->since > data_version) state ^= field_bits(field, state) << field->shift;
    }
    for (const late_value *late = stl_late_values; late->block; late++) {
        property_id property = (property_id)late->property;
        if (late->block == id_of(state) && late->since > data_version &&
            stl_state_get(state, property) == late->value)
            state = stl_state_with(state, property, stl_state_get(late->block, property));
    }
    return state;
}

const char *stl_block_entity_id(settle_state state, int32_t data_version) {
    enum { BEDS_LOSE_THEIRS = 4886 };
    uint8_t number = kind_of(state)->block_entity;
    if (number == kind_of(BLOCK_RED_BED)->block_entity && data_version >= BEDS_LOSE_THEIRS) return NULL;
    return stl_block_entity_ids[number];
}

static direction mounted_on(settle_state state) {
    value_id face = stl_state_get(state, PROPERTY_FACE),
             attachment = stl_state_get(state, PROPERTY_ATTACHMENT);
    if (face == VALUE_CEILING || attachment == VALUE_CEILING || state_is(state, PROPERTY_HANGING)) return UP;
    if (face == VALUE_WALL) return opposite(stl_state_facing(state));
    return attachment == VALUE_ABSENT || attachment == VALUE_FLOOR ? DOWN : stl_state_facing(state);
}

bool stl_state_leans_on(settle_state state, direction face) {
    switch (kind_of(state)->support) {
    case SUPPORT_FLOOR: return face == DOWN;
    case SUPPORT_CEILING: return face == UP;
    case SUPPORT_FRONT: return face == stl_state_facing(state);
    case SUPPORT_BACK: return face == opposite(stl_state_facing(state));
    case SUPPORT_MOUNT: return face == mounted_on(state);
    case SUPPORT_FACES: return state_is(state, FACE_PROPERTY[face]);
    default: return face == DOWN && has_flag(state, FLAG_FALLS);
    }
}

bool stl_state_is_known(settle_state state) {
    if (id_of(state) == BLOCK_UNKNOWN || id_of(state) >= BLOCK_COUNT) return false;
    settle_state rebuilt = id_of(state);
    for (int i = 0; i < kind_of(state)->field_count; i++) {
        const block_field *field = field_of(state, i);
        if (field_bits(field, state) >= field->value_count) return false;
        rebuilt |= field_bits(field, state) << field->shift;
    }
    return rebuilt == state;
}
