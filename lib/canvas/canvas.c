#include "canvas/canvas.h"

#include <stdlib.h>

#include "base/cpu.h"
#include "base/error.h"

enum { GUESSED_SOIL = 3, GUESSED_WATER = 6 };

settle_status settle_canvas_create(const settle_terrain *terrain, settle_canvas **canvas,
                                   settle_error *error) {
    REQUIRE(canvas, error);
    *canvas = calloc(1, sizeof **canvas);
    if (!*canvas) return FAIL_MEMORY(error);
    (*canvas)->terrain = terrain;
    return SETTLE_OK;
}

void settle_canvas_free(settle_canvas *canvas) {
    if (!canvas) return;
    for (size_t i = 0; i < canvas->sections.count; i++) free(canvas->sections.items[i]);
    free(canvas->sections.items);
    stl_map_free(&canvas->section_numbers);
    free(canvas->edits.items);
    free(canvas->unsettled.items);
    stl_extras_free(&canvas->extra);
    free(canvas);
}

static settle_state guess_block(int depth, bool wet) {
    if (depth < 0) return BLOCK_AIR;
    if (wet) return depth < GUESSED_WATER ? BLOCK_WATER : BLOCK_STONE;
    return depth == 0 ? BLOCK_GRASS_BLOCK : depth <= GUESSED_SOIL ? BLOCK_DIRT : BLOCK_STONE;
}

static void guess_land(const settle_terrain *terrain, const settle_box *box, settle_state *states) {
    settle_area area = terrain ? area_intersect(box_area(box), terrain->area) : box_area(box);
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++) {
            int height = terrain ? terrain_height(terrain, x, z) : box->min.y - 1;
            bool wet = terrain && terrain_is_wet(terrain, x, z);
            for (int y = box->min.y; y <= box->max.y; y++)
                states[section_index(x, y, z)] = guess_block(height - y, wet);
        }
}

static settle_status read_land(const settle_canvas *canvas, const settle_box *box, settle_state *states) {
    if (box->min.y < SETTLE_MIN_Y || box->max.y > SETTLE_MAX_Y) return SETTLE_OK;
    if (!canvas_knows_land(canvas)) {
        guess_land(canvas->terrain, box, states);
        return SETTLE_OK;
    }
    if (!canvas->terrain->source(canvas->terrain->source_user, box, states)) return SETTLE_ERROR_CANCELLED;
    settle_state checked = SETTLE_STATE_UNKNOWN;
    for (int i = 0; i < SECTION_SIZE; i++) {
        if (states[i] == checked) continue;
        checked = states[i];
        if (checked != SETTLE_STATE_UNKNOWN && !stl_state_is_known(checked)) return SETTLE_ERROR_ARGUMENT;
    }
    return SETTLE_OK;
}

static canvas_section *load_section(settle_canvas *canvas, settle_position inside, uint64_t key) {
    if (canvas->failure != SETTLE_OK) return NULL;
    settle_box box = section_box(inside);
    canvas_section *section = calloc(1, sizeof *section);
    canvas->failure = section ? read_land(canvas, &box, section->now) : SETTLE_ERROR_MEMORY;
    if (canvas->failure == SETTLE_OK) {
        int32_t number = (int32_t)canvas->sections.count;
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers. */
        if (RESERVE(canvas->sections, 1) && stl_map_add(&canvas->section_numbers, key, number))
            return canvas->sections.items[canvas->sections.count++] = section;
        canvas->failure = SETTLE_ERROR_MEMORY;
    }
    free(section);
    return NULL;
}

canvas_section *stl_canvas_find_section(settle_canvas *canvas, settle_position position) {
    uint64_t key = map_key(position.x >> 4, position.y >> 4, position.z >> 4);
    int32_t number = stl_map_get(&canvas->section_numbers, key);
    recent_section *recent = recent_section_for(canvas, position);
    *recent = (recent_section){key, number < 0 ? load_section(canvas, position, key)
                                               : canvas->sections.items[number]};
    return recent->section;
}

uint32_t stl_canvas_find_beside(settle_canvas *canvas, settle_position centre, uint32_t natures) {
    uint32_t found = 0;
    bool rows_are_whole = (centre.x - 1) >> 4 == (centre.x + 1) >> 4;
    UNROLLED for (int row = 0; row < NEIGHBOURS; row += 3) {
        settle_position position = block_beside(centre, row);
        const canvas_section *section = NULL;
        for (int i = 0; i < 3; i++, position.x++) {
            if (!i || !rows_are_whole) section = section_at(canvas, position);
            found |= (natures >> nature_in(section, section_index(position.x, position.y, position.z)) & 1)
                     << (row + i);
        }
    }
    return found;
}

void stl_canvas_push(settle_canvas *canvas, position_list *list, settle_position position) {
    if (!PUSH(*list, position)) canvas->failure = SETTLE_ERROR_MEMORY;
}

static bool is_untouched_work(settle_canvas *canvas, settle_position position) {
    const canvas_section *section = section_at(canvas, position);
    int i = section_index(position.x, position.y, position.z);
    return section && !section->edited[i] && nature_of(section->now[i]) == NATURE_MADE;
}

/* A torch may hang on a tree, a tree house stand in it, and lava lean on it where no dam may be built. */
static bool holds_something(settle_canvas *canvas, settle_position position, bool leaves_air) {
    for (direction face = NORTH; face <= DOWN; face++)
        if (is_untouched_work(canvas, step(position, face)) ||
            (leaves_air && face != DOWN &&
             shape_of(stl_canvas_get(canvas, step(position, face))) == SHAPE_FLUID))
            return true;
    return false;
}

static bool is_protected(settle_canvas *canvas, settle_position position, settle_state old, settle_state new,
                         bool edited) {
    if (!edited && nature_of(old) == NATURE_MADE) return true;
    if (!canvas->terrain || terrain_is_free(canvas->terrain, position.x, position.z)) return false;
    /* On forbidden land a tree may still go whole, and a vine or a fence may still answer its neighbour. */
    bool clears = shape_of(new) == SHAPE_AIR || shape_of(new) == SHAPE_FLUID;
    bool adjusts = id_of(old) == id_of(new) && old != new;
    if (adjusts) return false;
    return !clears || !is_vegetation(nature_of(old)) ||
           holds_something(canvas, position, shape_of(new) == SHAPE_AIR);
}

bool stl_canvas_allows(settle_canvas *canvas, settle_position position, settle_state state) {
    const canvas_section *section = section_at(canvas, position);
    int i = section_index(position.x, position.y, position.z);
    return section && !is_protected(canvas, position, section->now[i], state, section->edited[i]);
}

bool stl_canvas_set(settle_canvas *canvas, settle_position position, settle_state state) {
    canvas_section *section = section_at(canvas, position);
    if (!section || canvas->failure != SETTLE_OK) return false;
    int i = section_index(position.x, position.y, position.z);
    settle_state old = section->now[i];
    bool edited = section->edited[i];
    bool same = old == state || (shape_of(old) == SHAPE_AIR && shape_of(state) == SHAPE_AIR);
    if ((same && (edited || canvas_knows_land(canvas))) || is_protected(canvas, position, old, state, edited))
        return false;
    if (!edited && !PUSH(canvas->edits, (canvas_edit){position, old, &section->now[i]})) {
        canvas->failure = SETTLE_ERROR_MEMORY;
        return false;
    }
    section->edited[i] = id_of(old) == id_of(state) && edited ? section->edited[i] : RESHAPED;
    section->now[i] = state;
    if (!same) stl_canvas_push(canvas, &canvas->unsettled, position);
    return !same;
}

void stl_canvas_build(settle_canvas *canvas, settle_position position, settle_state state) {
    stl_canvas_set(canvas, position, state);
    canvas_section *section = section_at(canvas, position);
    int i = section_index(position.x, position.y, position.z);
    if (!section || section->now[i] != state || shape_of(state) == SHAPE_AIR) return;
    if (!section->edited[i] && !PUSH(canvas->edits, (canvas_edit){position, state, &section->now[i]}))
        canvas->failure = SETTLE_ERROR_MEMORY;
    section->edited[i] = BUILT;
}

bool stl_canvas_remove(settle_canvas *canvas, settle_position position) {
    bool wet = holds_fluid(stl_canvas_get(canvas, position));
    return stl_canvas_set(canvas, position, wet ? BLOCK_WATER : BLOCK_AIR);
}

settle_status stl_canvas_check(const settle_canvas *canvas, settle_error *error) {
    switch (canvas->failure) {
    case SETTLE_OK: return SETTLE_OK;
    case SETTLE_ERROR_CANCELLED: return FAIL(error, canvas->failure, "the terrain's source stopped the work");
    case SETTLE_ERROR_ARGUMENT:
        return FAIL(error, canvas->failure, "the terrain's source gave a number that is no block state");
    default: return FAIL_MEMORY(error);
    }
}

settle_status stl_canvas_finish(settle_canvas *canvas, settle_error *error) {
    /* The list grows as each loss of support leads to the next. */
    for (size_t i = 0; i < canvas->unsettled.count; i++)
        stl_support_around(canvas, canvas->unsettled.items[i]);
    for (size_t i = 0, changed = canvas->unsettled.count; i < changed; i++)
        stl_join_around(canvas, canvas->unsettled.items[i]);
    canvas->unsettled.count = 0;
    return stl_canvas_check(canvas, error);
}

settle_status settle_canvas_read(settle_canvas *canvas, const settle_box *box, settle_state *states,
                                 settle_error *error) {
    REQUIRE(canvas, error);
    REQUIRE(states, error);
    TRY(stl_box_check(box, 1 << 30, error));
    for (int y = box->min.y; y <= box->max.y; y++)
        for (int z = box->min.z; z <= box->max.z; z++)
            for (int x = box->min.x; x <= box->max.x;) {
                const canvas_section *section = section_at(canvas, at(x, y, z));
                if (!section) return stl_canvas_check(canvas, error);
                for (int last = min_int(x | 15, box->max.x); x <= last; x++)
                    *states++ = section->now[section_index(x, y, z)];
            }
    return stl_canvas_check(canvas, error);
}
