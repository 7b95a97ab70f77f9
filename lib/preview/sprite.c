/* A block's outline as a few boxes, and its picture from a ray through each pixel. */
#include "base/memory.h"
#include "preview/look.h"

enum { FULL = 16, MOST_PIECES = 9 };

/* In sixteenths of a block. */
typedef struct {
    int x0, y0, z0, x1, y1, z1;
} piece;

typedef struct {
    piece pieces[MOST_PIECES];
    int count;
} outline;

/* Takes a piece drawn for the north side. */
static void add(outline *shape, piece box, direction side) {
    for (int i = 0; i < (int)side; i++)
        box = (piece){FULL - box.z1, box.y0, box.x0, FULL - box.z0, box.y1, box.x1};
    shape->pieces[shape->count++] = box;
}

static void add_layer(outline *shape, int inset, int bottom, int top) {
    add(shape, (piece){inset, bottom, inset, FULL - inset, top, FULL - inset}, NORTH);
}

static void add_stairs(outline *shape, settle_state state) {
    int base = stl_state_get(state, PROPERTY_HALF) == VALUE_TOP ? 8 : 0, rise = 8 - base;
    value_id corner = stl_state_get(state, PROPERTY_SHAPE);
    direction side = stl_state_facing(state);
    add_layer(shape, 0, base, base + 8);
    add(shape,
        (piece){corner == VALUE_OUTER_RIGHT ? 8 : 0, rise, 0, corner == VALUE_OUTER_LEFT ? 8 : FULL, rise + 8,
                8},
        side);
    if (corner == VALUE_INNER_LEFT || corner == VALUE_INNER_RIGHT)
        add(shape, (piece){0, rise, 0, FULL, rise + 8, 8}, turn(side, corner == VALUE_INNER_LEFT ? -1 : 1));
}

/* An arm to each side that the block joins or clings to. */
static void add_arms(outline *shape, settle_state state, piece arm) {
    for (direction side = NORTH; side <= WEST; side++) {
        value_id joined = stl_state_get(state, FACE_PROPERTY[side]);
        if (joined != VALUE_FALSE && joined != VALUE_NONE) add(shape, arm, side);
    }
}

/* Blocks that are one upright box: how far in from the sides, and from where to where. */
static const struct {
    block_id block;
    int inset, bottom, top;
} UPRIGHTS[] = {
    {BLOCK_BAMBOO, 6, 0, FULL},     {BLOCK_SUGAR_CANE, 6, 0, FULL},     {BLOCK_END_ROD, 6, 0, FULL},
    {BLOCK_IRON_CHAIN, 7, 0, FULL}, {BLOCK_CACTUS, 1, 0, FULL},         {BLOCK_DIRT_PATH, 0, 0, 15},
    {BLOCK_FARMLAND, 0, 0, 15},     {BLOCK_LEAF_LITTER, 3, 0, 1},       {BLOCK_CHEST, 1, 0, 14},
    {BLOCK_COMPOSTER, 0, 0, FULL},  {BLOCK_WATER_CAULDRON, 0, 0, FULL}, {BLOCK_ANVIL, 2, 0, FULL},
    {BLOCK_BELL, 4, 4, FULL},       {BLOCK_CAMPFIRE, 2, 0, 13},         {BLOCK_SOUL_CAMPFIRE, 2, 0, 13},
    {BLOCK_WHEAT, 1, 0, 12},        {BLOCK_CARROTS, 3, 0, 8},           {BLOCK_POTATOES, 3, 0, 8},
    {BLOCK_BEETROOTS, 3, 0, 7},     {BLOCK_NETHER_WART, 3, 0, 9},
};

static void add_other(outline *shape, settle_state state) {
    for (size_t i = 0; i < LENGTH(UPRIGHTS); i++)
        if (UPRIGHTS[i].block == id_of(state))
            add_layer(shape, UPRIGHTS[i].inset, UPRIGHTS[i].bottom, UPRIGHTS[i].top);
    if (shape->count) return;
    if (kind_of(state)->support == SUPPORT_FACES)
        add_arms(shape, state, (piece){3, 0, 0, 13, FULL, 1});
    else if (kind_of(state)->support == SUPPORT_BACK)
        add(shape, (piece){4, 4, 13, 12, 13, FULL}, stl_state_facing(state));
    else if (stl_state_get(state, PROPERTY_PART) != VALUE_ABSENT)
        add_layer(shape, 0, 0, 9);
    else if (stl_state_get(state, PROPERTY_HALF) != VALUE_UPPER)
        add_layer(shape, 5, 0, 7);
}

static void add_trapdoor(outline *shape, settle_state state) {
    int bottom = stl_state_get(state, PROPERTY_HALF) == VALUE_TOP ? 13 : 0;
    if (state_is(state, PROPERTY_OPEN))
        add(shape, (piece){0, 0, 13, FULL, FULL, FULL}, stl_state_facing(state));
    else
        add_layer(shape, 0, bottom, bottom + 3);
}

static outline outline_of(settle_state state) {
    outline shape = {.count = 0};
    value_id type = stl_state_get(state, PROPERTY_TYPE);
    switch (shape_of(state)) {
    case SHAPE_AIR: break;
    case SHAPE_FLUID:
    case SHAPE_CUBE: add_layer(&shape, 0, 0, FULL); break;
    case SHAPE_SLAB: add_layer(&shape, 0, type == VALUE_TOP ? 8 : 0, type == VALUE_BOTTOM ? 8 : FULL); break;
    case SHAPE_STAIRS: add_stairs(&shape, state); break;
    case SHAPE_FENCE:
        add_layer(&shape, 6, 0, FULL);
        add_arms(&shape, state, (piece){7, 9, 0, 9, 14, 8});
        break;
    case SHAPE_WALL:
        add_layer(&shape, 4, 0, FULL);
        add_arms(&shape, state, (piece){5, 0, 0, 11, 14, 8});
        break;
    case SHAPE_PANE:
        add_layer(&shape, 7, 0, FULL);
        add_arms(&shape, state, (piece){7, 0, 0, 9, FULL, 8});
        break;
    case SHAPE_GATE: add(&shape, (piece){0, 5, 7, FULL, 15, 9}, stl_state_facing(state)); break;
    case SHAPE_DOOR: add(&shape, (piece){0, 0, 11, FULL, FULL, FULL}, stl_state_facing(state)); break;
    case SHAPE_TRAPDOOR: add_trapdoor(&shape, state); break;
    case SHAPE_CARPET: add_layer(&shape, 0, 0, 2); break;
    case SHAPE_OTHER: add_other(&shape, state); break;
    }
    return shape;
}

/* The ray passes through (x + t, t, z + t), and comes from high t. */
static sprite_pixel cast(const outline *shape, double x, double z) {
    sprite_pixel seen = PIXEL_CLEAR;
    double nearest = -1;
    for (const piece *box = shape->pieces; box < shape->pieces + shape->count; box++) {
        double east = box->x1 - x, south = box->z1 - z, top = box->y1;
        sprite_pixel face = top <= east && top <= south ? PIXEL_TOP : east < south ? PIXEL_EAST : PIXEL_SOUTH;
        double enters = face == PIXEL_TOP ? top : face == PIXEL_EAST ? east : south;
        if (enters <= nearest || enters < box->y0 || enters < box->x0 - x || enters < box->z0 - z) continue;
        nearest = enters;
        seen = face;
    }
    return seen;
}

void stl_sprite_draw(settle_state state, int unit, uint8_t *pixels) {
    outline shape = outline_of(state);
    for (int row = -unit; row < unit; row++)
        for (int column = -unit; column < unit; column++) {
            double down = (row + 0.5) * FULL / unit, across = (column + 0.5) * FULL / unit / 2;
            *pixels++ = (uint8_t)cast(&shape, down + across, down - across);
        }
}
