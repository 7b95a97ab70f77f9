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
    return state;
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
