/* Looks beside everything that was taken away for wood, foliage or rock that now has no footing. */
#include "land/clear.h"

/* A leaf does not hold up a log, nor a log a rock. */
typedef enum { MATTER_TIMBER, MATTER_FOLIAGE, MATTER_ROCK, MATTERS } matter;

static const uint32_t NATURES_OF[MATTERS] = {WOOD_NATURES, VEGETATION_NATURES, 1 << NATURE_GROUND};

enum { LARGEST_PIECE = 2048 }; /* More than this in one piece is taken to stand on something. */

typedef struct {
    settle_canvas *canvas;
    matter kind;
    index_map pieces; /* For each block seen, the number of its piece. */
    int32_t piece_count;
    position_list piece, stack;
    bool has_dropped;
} remnant_search;

static bool is_timber(block_nature nature, settle_state state) {
    return is_wood(nature) && state != BLOCK_NETHER_WART_BLOCK && state != BLOCK_WARPED_WART_BLOCK &&
           state != BLOCK_SHROOMLIGHT;
}

static bool is_of_kind(const remnant_search *search, block_nature nature, settle_state state) {
    return search->kind == MATTER_TIMBER ? is_timber(nature, state) : NATURES_OF[search->kind] >> nature & 1;
}

/* What a village builds holds up none of the vegetation. Ice does, and water holds up a lily pad. */
static bool is_footing(const remnant_search *search, block_nature nature, settle_position position) {
    if (nature == NATURE_MADE)
        return search->kind == MATTER_ROCK || !stl_canvas_is_built(search->canvas, position);
    return nature == NATURE_GROUND ||
           (nature == NATURE_WATER && shape_of(stl_canvas_get(search->canvas, position)) == SHAPE_CUBE);
}

/* Dropping one would only call for the next, and so on through a whole lake. */
static bool is_dam(settle_canvas *canvas, settle_position position, settle_state state) {
    for (direction face = NORTH; face <= DOWN && state == DAM; face++)
        if (holds_fluid(stl_canvas_get(canvas, step(position, face)))) return true;
    return false;
}

/* Returns whether the block holds up the piece in hand. One seen in an earlier piece is still there, so it
 * stands. */
static bool holds_piece(remnant_search *search, settle_position position) {
    block_nature nature = stl_canvas_nature(search->canvas, position);
    settle_state state = stl_canvas_get(search->canvas, position);
    if (!is_of_kind(search, nature, state)) return is_footing(search, nature, position);
    if (state == BLOCK_BEDROCK || state == BLOCK_LILY_PAD || is_dam(search->canvas, position, state))
        return true;
    int32_t piece = stl_map_get(&search->pieces, position_key(position));
    if (piece >= 0) return piece != search->piece_count;
    if (!stl_map_add(&search->pieces, position_key(position), search->piece_count))
        search->canvas->failure = SETTLE_ERROR_MEMORY;
    stl_canvas_push(search->canvas, &search->piece, position);
    stl_canvas_push(search->canvas, &search->stack, position);
    return search->piece.count > LARGEST_PIECE || search->canvas->failure != SETTLE_OK;
}

static bool is_timber_at(settle_canvas *canvas, settle_position position) {
    return is_timber(stl_canvas_nature(canvas, position), stl_canvas_get(canvas, position));
}

/* Depth first, and downward first. Only timber holds on by an edge or a corner. */
static bool stands(remnant_search *search) {
    while (search->stack.count) {
        settle_position from = search->stack.items[--search->stack.count];
        bool reaches = is_timber_at(search->canvas, from);
        for (int i = 0; i < NEIGHBOURS && reaches; i++)
            if (holds_piece(search, block_beside(from, i))) return true;
        for (direction face = NORTH; face <= DOWN && !reaches; face++)
            if (holds_piece(search, step(from, face))) return true;
    }
    return false;
}

static bool hangs(remnant_search *search, settle_position start) {
    if (!is_of_kind(search, stl_canvas_nature(search->canvas, start), stl_canvas_get(search->canvas, start)))
        return false;
    search->piece_count++;
    search->piece.count = search->stack.count = 0;
    return !holds_piece(search, start) && !stands(search);
}

static void drop_if_hanging(remnant_search *search, settle_position start) {
    if (!hangs(search, start)) return;
    for (size_t i = 0; i < search->piece.count; i++)
        search->has_dropped |= stl_canvas_remove(search->canvas, search->piece.items[i]);
}

static void search_free(remnant_search *search) {
    stl_map_free(&search->pieces);
    free(search->piece.items);
    free(search->stack.items);
}

bool stl_is_loose_rock(settle_canvas *canvas, settle_position position) {
    remnant_search search = {.canvas = canvas, .kind = MATTER_ROCK};
    bool is_loose = hangs(&search, position);
    search_free(&search);
    return is_loose;
}

static void search_beside(remnant_search *search, size_t first, size_t end) {
    settle_canvas *canvas = search->canvas;
    for (size_t i = first; i < end; i++) {
        canvas_edit edit = canvas->edits.items[i];
        block_nature was = nature_of(edit.was);
        /* Ground that was laid where an overhang has been cut away may hang too. */
        if (search->kind == MATTER_ROCK && was != NATURE_GROUND) drop_if_hanging(search, edit.position);
        bool bore_timber = was == NATURE_GROUND || was == NATURE_WATER || is_wood(was);
        if (id_of(*edit.now) == id_of(edit.was) || was == NATURE_AIR ||
            (search->kind == MATTER_TIMBER && !bore_timber) ||
            stl_canvas_nature(canvas, edit.position) == NATURE_GROUND)
            continue;
        if (!is_wood(was) && search->kind == MATTER_FOLIAGE)
            for (direction face = NORTH; face <= DOWN; face++)
                drop_if_hanging(search, step(edit.position, face));
        else
            for (uint32_t near = stl_canvas_find_beside(canvas, edit.position, NATURES_OF[search->kind]);
                 near;)
                drop_if_hanging(search, take_beside(edit.position, &near));
    }
}

void stl_clear_remnants(worksite *site) {
    settle_canvas *canvas = site->canvas;
    stl_canvas_finish(canvas, NULL);
    for (size_t first = site->first_edit; canvas_knows_land(canvas) && first < canvas->edits.count;) {
        size_t end = canvas->edits.count, next = end;
        for (matter kind = 0; kind < MATTERS; kind++) {
            remnant_search search = {.canvas = canvas, .kind = kind};
            search_beside(&search, first, end);
            /* Rock that was reshaped before it fell is no new edit, so all must be looked at again. */
            if (kind == MATTER_ROCK && search.has_dropped) next = site->first_edit;
            search_free(&search);
        }
        stl_canvas_finish(canvas, NULL);
        first = next;
    }
}
