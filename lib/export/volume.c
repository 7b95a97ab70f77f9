#include "export/volume.h"

#include <stdlib.h>

#include "base/error.h"
#include "format/palette_entry.h"

enum { MOST_BLOCKS = 1 << 28 };

/* -1 when memory runs out. */
static int32_t number_state(volume *blocks, settle_state state) {
    state = state == SETTLE_STATE_UNKNOWN ? BLOCK_STRUCTURE_VOID
                                          : stl_state_for_version(state, blocks->data_version);
    int32_t number = stl_map_get(&blocks->numbers, state);
    if (number >= 0) return number;
    number = (int32_t)blocks->palette.count;
    return PUSH(blocks->palette, state) && stl_map_add(&blocks->numbers, state, number) ? number : -1;
}

static bool is_inside(const volume *blocks, settle_position where) {
    return area_holds(box_area(&blocks->box), where.x, where.z) && where.y >= blocks->box.min.y &&
           where.y <= blocks->box.max.y;
}

static settle_status take_land(volume *blocks, settle_canvas *canvas, settle_state *layer,
                               settle_error *error) {
    size_t size = area_size(box_area(&blocks->box)), cell = 0;
    for (settle_box slice = blocks->box; slice.min.y <= blocks->box.max.y; slice.min.y++) {
        slice.max.y = slice.min.y;
        TRY(settle_canvas_read(canvas, &slice, layer, error));
        int32_t number = 0;
        for (size_t i = 0; i < size; i++) {
            if (!i || layer[i] != layer[i - 1]) number = number_state(blocks, layer[i]);
            if (number < 0) return FAIL_MEMORY(error);
            blocks->cells[cell++] = (uint16_t)number;
        }
    }
    return SETTLE_OK;
}

static bool take_edits(volume *blocks, const settle_canvas *canvas) {
    for (const canvas_edit *edit = canvas->edits.items; edit < canvas->edits.items + canvas->edits.count;
         edit++) {
        settle_position where = edit->position;
        if (!edit_counts(canvas, edit) || !is_inside(blocks, where)) continue;
        int32_t number = number_state(blocks, *edit->now);
        if (number < 0) return false;
        blocks->cells[box_index(&blocks->box, where.x, where.y, where.z)] = (uint16_t)number;
        if (stl_block_entity_id(blocks->palette.items[number], blocks->data_version) &&
            !PUSH(blocks->block_entities, where))
            return false;
    }
    for (size_t i = 0; i < blocks->extra->entities.count; i++) {
        settle_entity entity = blocks->extra->entities.items[i];
        if (is_inside(blocks, entity.position) && !PUSH(blocks->entities, entity)) return false;
    }
    return true;
}

settle_status stl_volume_fill(volume *blocks, settle_canvas *canvas, bool with_land, settle_error *error) {
    TRY(stl_canvas_check(canvas, error));
    TRY(stl_box_check(&blocks->box, MOST_BLOCKS, error));
    TRY(check_range("an export's side", max_int(volume_size(blocks).x, volume_size(blocks).z), 1, UINT16_MAX,
                    error));
    size_t size = box_size(&blocks->box);
    uint16_t *cells = blocks->cells = malloc(size * sizeof *cells);
    if (!cells || number_state(blocks, BLOCK_AIR) < 0 || number_state(blocks, BLOCK_STRUCTURE_VOID) < 0)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < size; i++) cells[i] = CELL_UNTOUCHED;
    if (with_land) {
        settle_state *layer = malloc(area_size(box_area(&blocks->box)) * sizeof *layer);
        settle_status status = layer ? take_land(blocks, canvas, layer, error) : FAIL_MEMORY(error);
        free(layer);
        TRY(status);
    }
    return take_edits(blocks, canvas) ? SETTLE_OK : FAIL_MEMORY(error);
}

void stl_volume_free(volume *blocks) {
    free(blocks->cells);
    free(blocks->palette.items);
    stl_map_free(&blocks->numbers);
    free(blocks->block_entities.items);
    free(blocks->entities.items);
}

void stl_volume_put_palette(const volume *blocks, const char *name, byte_buffer *out) {
    nbt_list list = stl_nbt_open_list(out, name);
    for (size_t i = 0; i < blocks->palette.count; i++)
        stl_entry_write_state(&list, blocks->palette.items[i], entry_form_for(blocks->data_version));
}

void stl_volume_put_block_entity(const volume *blocks, settle_position where, const char *key,
                                 byte_buffer *out) {
    settle_state state = volume_state(blocks, where);
    if (key) stl_nbt_put_id(out, key, stl_block_entity_id(state, blocks->data_version));
    stl_block_entity_put(out, where, state, blocks->extra, blocks->data_version);
}

settle_status stl_volume_put_entity(const volume *blocks, settle_entity entity, const char *key,
                                    byte_buffer *out, settle_error *error) {
    if (key) stl_nbt_put_id(out, key, entity.id);
    entity.position = in_volume(blocks, entity.position);
    return stl_entity_put(out, &entity, blocks->data_version, error);
}
