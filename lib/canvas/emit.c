/* Sends a canvas's edits out, in an order that a live game accepts. */
#include <stdlib.h>

#include "base/error.h"
#include "block/text.h"
#include "canvas/canvas.h"

enum { BATCH = 4096 };

typedef struct {
    settle_state state;
    char text[SETTLE_STATE_TEXT_SIZE];
} spelling;

typedef struct {
    uint32_t *order; /* Indexes of the edits that count. */
    size_t count;
    index_map spelling_numbers;
    LIST(spelling) spellings;
    settle_block *blocks;
} emission;

uint64_t settle_canvas_count_edits(const settle_canvas *canvas) {
    uint64_t count = 0;
    for (size_t i = 0; i < canvas->edits.count; i++) count += edit_counts(canvas, &canvas->edits.items[i]);
    return count;
}

settle_status settle_canvas_get_bounds(const settle_canvas *canvas, settle_box *bounds, settle_error *error) {
    REQUIRE(canvas, error);
    REQUIRE(bounds, error);
    settle_box box = {at(INT32_MAX, INT32_MAX, INT32_MAX), at(INT32_MIN, INT32_MIN, INT32_MIN)};
    for (size_t i = 0; i < canvas->edits.count; i++)
        if (edit_counts(canvas, &canvas->edits.items[i])) box_include(&box, canvas->edits.items[i].position);
    if (box.min.x > box.max.x) return FAIL(error, SETTLE_ERROR_ARGUMENT, "nothing is built on the canvas");
    *bounds = box;
    return SETTLE_OK;
}

static int turn_of(const canvas_edit *edit) {
    return placing_turn(*edit->now, edit->position.y);
}

/* A counting sort, which keeps edits of one turn in the order that they were made. */
static bool sort_edits(const settle_canvas *canvas, emission *out) {
    uint32_t *starts = calloc(TURNS + 1, sizeof *starts);
    if (!starts) return false;
    const canvas_edit *edits = canvas->edits.items;
    for (size_t i = 0; i < canvas->edits.count; i++)
        starts[turn_of(&edits[i]) + 1] += edit_counts(canvas, &edits[i]);
    for (int i = 0; i < TURNS; i++) starts[i + 1] += starts[i];
    out->count = starts[TURNS];
    for (size_t i = 0; i < canvas->edits.count; i++)
        if (edit_counts(canvas, &edits[i])) out->order[starts[turn_of(&edits[i])]++] = (uint32_t)i;
    free(starts);
    return true;
}

static bool spell_states(const settle_canvas *canvas, int32_t data_version, emission *out) {
    for (size_t i = 0; i < canvas->edits.count; i++) {
        settle_state state = *canvas->edits.items[i].now;
        if (stl_map_get(&out->spelling_numbers, state) >= 0) continue;
        if (!RESERVE(out->spellings, 1) ||
            !stl_map_add(&out->spelling_numbers, state, (int32_t)out->spellings.count))
            return false;
        spelling *added = &out->spellings.items[out->spellings.count++];
        added->state = stl_state_for_version(state, data_version);
        stl_state_print(added->state, data_version, added->text);
    }
    return true;
}

static settle_status send(const settle_canvas *canvas, const emission *out, settle_sink_fn sink, void *user,
                          settle_error *error) {
    for (size_t sent = 0; sent < out->count;) {
        bool is_last = out->count - sent <= BATCH;
        settle_batch batch =
            is_last ? stl_extras_batch(&canvas->extra) : (settle_batch){.size = sizeof batch};
        batch.blocks = out->blocks;
        while (batch.block_count < BATCH && sent < out->count) {
            const canvas_edit *edit = &canvas->edits.items[out->order[sent++]];
            const spelling *spelt = &out->spellings.items[stl_map_get(&out->spelling_numbers, *edit->now)];
            out->blocks[batch.block_count++] = (settle_block){edit->position, spelt->state, spelt->text};
        }
        if (!sink(user, &batch)) return FAIL(error, SETTLE_ERROR_CANCELLED, "the sink stopped the work");
    }
    return SETTLE_OK;
}

settle_status settle_canvas_emit(const settle_canvas *canvas, int32_t data_version, settle_sink_fn sink,
                                 void *user, settle_error *error) {
    REQUIRE(canvas, error);
    REQUIRE(sink, error);
    TRY(stl_data_version_check(data_version, error));
    TRY(stl_canvas_check(canvas, error));
    emission out = {.order = calloc(canvas->edits.count + 1, sizeof *out.order),
                    .blocks = malloc(BATCH * sizeof *out.blocks)};
    bool ready =
        out.order && out.blocks && sort_edits(canvas, &out) && spell_states(canvas, data_version, &out);
    settle_status status = ready ? send(canvas, &out, sink, user, error) : FAIL_MEMORY(error);
    free(out.order);
    free(out.blocks);
    free(out.spellings.items);
    stl_map_free(&out.spelling_numbers);
    return status;
}
