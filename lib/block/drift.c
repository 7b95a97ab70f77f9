#include "block/drift.h"

#include "base/memory.h"

/* Blocks of one family turn into each other by themselves. */
typedef enum {
    FAMILY_NONE,
    FAMILY_WEATHER,
    FAMILY_WATER,
    FAMILY_SOIL,
    FAMILY_CROP, /* A farmer replants whatever seeds are at hand. */
    FAMILY_CAULDRON,
    FAMILY_MELON,
    FAMILY_PUMPKIN
} family;

static family family_of(settle_state state) {
    switch (id_of(state)) {
    case BLOCK_AIR:
    case BLOCK_CAVE_AIR:
    case BLOCK_SNOW:
    case BLOCK_VINE:
    case BLOCK_FIRE: return FAMILY_WEATHER;
    case BLOCK_WATER:
    case BLOCK_LAVA:
        if (stl_state_get(state, PROPERTY_LEVEL) != VALUE_0) return FAMILY_WEATHER;
        break;
    case BLOCK_DIRT:
    case BLOCK_GRASS_BLOCK:
    case BLOCK_MYCELIUM: return FAMILY_SOIL;
    case BLOCK_WHEAT:
    case BLOCK_CARROTS:
    case BLOCK_POTATOES:
    case BLOCK_BEETROOTS: return FAMILY_CROP;
    case BLOCK_CAULDRON:
    case BLOCK_WATER_CAULDRON:
    case BLOCK_POWDER_SNOW_CAULDRON: return FAMILY_CAULDRON;
    case BLOCK_MELON_STEM:
    case BLOCK_ATTACHED_MELON_STEM: return FAMILY_MELON;
    case BLOCK_PUMPKIN_STEM:
    case BLOCK_ATTACHED_PUMPKIN_STEM: return FAMILY_PUMPKIN;
    default: break;
    }
    return nature_of(state) == NATURE_WATER ? FAMILY_WATER : FAMILY_NONE;
}

static bool wears_down_to(settle_state then, settle_state now) {
    if (id_of(then) == BLOCK_FARMLAND || id_of(then) == BLOCK_DIRT_PATH) return family_of(now) == FAMILY_SOIL;
    return (id_of(then) == BLOCK_CRIMSON_NYLIUM || id_of(then) == BLOCK_WARPED_NYLIUM) &&
           now == BLOCK_NETHERRACK;
}

bool stl_state_drifts_to(settle_state then, settle_state now) {
    /* These are fixed when a block is placed. */
    static const property_id PLACEMENT[] = {PROPERTY_FACING,    PROPERTY_AXIS,  PROPERTY_HALF,
                                            PROPERTY_TYPE,      PROPERTY_HINGE, PROPERTY_ROTATION,
                                            PROPERTY_PERSISTENT};
    if (then == SETTLE_STATE_UNKNOWN || now == SETTLE_STATE_UNKNOWN) return false;
    if (then == now) return true;
    if (family_of(then) != FAMILY_NONE) return family_of(then) == family_of(now);
    if (id_of(then) != id_of(now)) return wears_down_to(then, now);
    /* A gate turns to open away from whoever opens it. */
    if (shape_of(then) == SHAPE_GATE) return stl_state_facing(then) % 2 == stl_state_facing(now) % 2;
    for (size_t i = 0; i < LENGTH(PLACEMENT); i++)
        if (stl_state_get(then, PLACEMENT[i]) != stl_state_get(now, PLACEMENT[i])) return false;
    return true;
}
