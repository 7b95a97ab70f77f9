/* The canvas, for the builders. No call here fails: the first failure is kept, later reads give
 * SETTLE_STATE_UNKNOWN, and stl_canvas_finish() reports it. */
#ifndef STL_CANVAS_H
#define STL_CANVAS_H

#include <settle/canvas.h>

#include "base/map.h"
#include "base/memory.h"
#include "block/extras.h"
#include "block/state.h"
#include "terrain/terrain.h"

enum { UNTOUCHED, RESHAPED, BUILT };

typedef struct {
    settle_state now[SECTION_SIZE];
    uint8_t edited[SECTION_SIZE];
} canvas_section;

typedef struct {
    settle_position position;
    settle_state was;
    const settle_state *now;
} canvas_edit;

typedef LIST(settle_position) position_list;

typedef struct {
    uint64_t key;
    canvas_section *section;
} recent_section;

struct settle_canvas {
    const settle_terrain *terrain; /* May be NULL. */
    LIST(canvas_section *) sections;
    index_map section_numbers;
    recent_section recent[4 * 4 * 4];
    LIST(canvas_edit) edits; /* Each position once. */
    position_list unsettled; /* Changed since the last stl_canvas_finish(). */
    extras extra;
    settle_status failure;
};

/* Reads it from the source if need be; NULL if that fails. */
canvas_section *stl_canvas_find_section(settle_canvas *canvas, settle_position position);

static inline recent_section *recent_section_for(settle_canvas *canvas, settle_position position) {
    return &canvas->recent[(position.x >> 4 & 3) | (position.y >> 2 & 12) | (position.z & 48)];
}

/* The same, and quick near the last few. */
static inline canvas_section *section_at(settle_canvas *canvas, settle_position position) {
    const recent_section *recent = recent_section_for(canvas, position);
    return recent->section && recent->key == map_key(position.x >> 4, position.y >> 4, position.z >> 4)
               ? recent->section
               : stl_canvas_find_section(canvas, position);
}

static inline settle_state stl_canvas_get(settle_canvas *canvas, settle_position position) {
    const canvas_section *section = section_at(canvas, position);
    return section ? section->now[section_index(position.x, position.y, position.z)] : SETTLE_STATE_UNKNOWN;
}

static inline bool stl_canvas_is_built(settle_canvas *canvas, settle_position position) {
    const canvas_section *section = section_at(canvas, position);
    return section && section->edited[section_index(position.x, position.y, position.z)] == BUILT;
}

/* As nature_of(), but whatever was built counts as made: a post is no trunk, and a planted flower stays. And
 * a retaining wall or a dam, which was merely set, is part of the ground. */
static inline block_nature nature_in(const canvas_section *section, int i) {
    if (!section || section->edited[i] == BUILT) return NATURE_MADE;
    block_nature nature = nature_of(section->now[i]);
    return nature == NATURE_MADE && section->edited[i] && shape_of(section->now[i]) == SHAPE_CUBE
               ? NATURE_GROUND
               : nature;
}

static inline block_nature stl_canvas_nature(settle_canvas *canvas, settle_position position) {
    return nature_in(section_at(canvas, position), section_index(position.x, position.y, position.z));
}

/* A bit for each block_beside() whose nature is among those, which have a bit each too. */
uint32_t stl_canvas_find_beside(settle_canvas *canvas, settle_position centre, uint32_t natures);

/* Returns whether that changed the block. It does not where the canvas protects the old one. */
bool stl_canvas_set(settle_canvas *canvas, settle_position position, settle_state state);

/* The same, for a block that is no part of the land, whatever it is made of. */
void stl_canvas_build(settle_canvas *canvas, settle_position position, settle_state state);

/* Whether that may be put there. SETTLE_STATE_UNKNOWN stands for anything at all. */
bool stl_canvas_allows(settle_canvas *canvas, settle_position position, settle_state state);

/* Takes a block away, and leaves the water that it held. */
bool stl_canvas_remove(settle_canvas *canvas, settle_position position);

/* Appends to a list of the caller's, or records that memory ran out. */
void stl_canvas_push(settle_canvas *canvas, position_list *list, settle_position position);

/* Reports the first failure, if there was one. */
settle_status stl_canvas_check(const settle_canvas *canvas, settle_error *error);

/* Does what the game would do about the edits so far: drops what lost its support, and joins fences, panes,
 * walls and stairs. Unlike the game, it also holds sand and water where they are. */
settle_status stl_canvas_finish(settle_canvas *canvas, settle_error *error);

/* What holds water back. */
enum { DAM = BLOCK_COBBLESTONE };

/* The two halves of that, for one changed position. */
void stl_support_around(settle_canvas *canvas, settle_position changed);
void stl_join_around(settle_canvas *canvas, settle_position changed);

/* The order that a live game accepts: clearing from the top down, and then the others from the bottom up. */
typedef enum { PASS_CLEARING, PASS_STANDING, PASS_SUPPORTED, PASSES } placing_pass;

static inline placing_pass pass_of(settle_state state) {
    switch (shape_of(state)) {
    case SHAPE_AIR: return PASS_CLEARING;
    case SHAPE_DOOR:
    case SHAPE_CARPET:
    case SHAPE_OTHER: return PASS_SUPPORTED;
    default: return PASS_STANDING;
    }
}

enum { LAYERS = SETTLE_MAX_Y - SETTLE_MIN_Y + 1, TURNS = PASSES * LAYERS };

static inline int placing_turn(settle_state state, int y) {
    placing_pass pass = pass_of(state);
    return (int)pass * LAYERS + (pass == PASS_CLEARING ? SETTLE_MAX_Y - y : y - SETTLE_MIN_Y);
}

/* Whether the snow on a place stays when this is put under it. */
static inline bool keeps_snow(settle_state state) {
    return has_flag(state, FLAG_SOIL) || state == BLOCK_SNOW_BLOCK;
}

/* Without a source the land is a guess, so an edit that seems to change nothing may yet do so. */
static inline bool canvas_knows_land(const settle_canvas *canvas) {
    return canvas->terrain && canvas->terrain->source;
}

static inline bool edit_counts(const settle_canvas *canvas, const canvas_edit *edit) {
    return *edit->now != edit->was || !canvas_knows_land(canvas);
}

#endif
