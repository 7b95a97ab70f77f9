/* Sponge schematics, version 2, which every WorldEdit since 1.13 reads. */
#include <settle/schematic.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"
#include "canvas/canvas.h"
#include "format/block_entity.h"
#include "format/compression.h"
#include "format/entity.h"
#include "format/file.h"
#include "format/nbt.h"

enum { MOST_BLOCKS = 1 << 28 };

static const settle_schematic_options DEFAULTS = {.size = sizeof DEFAULTS,
                                                  .data_version = SETTLE_NEWEST_DATA_VERSION};

void settle_schematic_options_init(settle_schematic_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

typedef struct {
    settle_box box;
    int32_t data_version;
    uint16_t *cells; /* Palette numbers, in the order of box_index(). Number 0 is structure void. */
    index_map numbers;
    LIST(settle_state) palette;
    settle_state *layer;
    byte_buffer nbt, packed;
} schematic;

static bool set_cell(schematic *file, size_t cell, settle_state state) {
    state = state == SETTLE_STATE_UNKNOWN ? BLOCK_STRUCTURE_VOID
                                          : stl_state_for_version(state, file->data_version);
    int32_t number = stl_map_get(&file->numbers, state);
    if (number < 0) {
        number = (int32_t)file->palette.count;
        if (!PUSH(file->palette, state) || !stl_map_add(&file->numbers, state, number)) return false;
    }
    file->cells[cell] = (uint16_t)number;
    return true;
}

static int32_t take_edits(void *user, const settle_batch *batch) {
    schematic *file = user;
    for (const settle_block *block = batch->blocks; block < batch->blocks + batch->block_count; block++)
        if (!set_cell(file, box_index(&file->box, block->position.x, block->position.y, block->position.z),
                      block->state))
            return 0;
    return 1;
}

static settle_status take_everything(schematic *file, settle_canvas *canvas, settle_error *error) {
    size_t size = area_size(box_area(&file->box)), cell = 0;
    file->layer = malloc(size * sizeof *file->layer);
    if (!file->layer) return FAIL_MEMORY(error);
    for (settle_box layer = file->box; layer.min.y <= file->box.max.y; layer.min.y++) {
        layer.max.y = layer.min.y;
        TRY(settle_canvas_read(canvas, &layer, file->layer, error));
        for (size_t i = 0; i < size; i++, cell++) {
            if (i && file->layer[i] == file->layer[i - 1])
                file->cells[cell] = file->cells[cell - 1];
            else if (!set_cell(file, cell, file->layer[i]))
                return FAIL_MEMORY(error);
        }
    }
    return SETTLE_OK;
}

static void write_cells(schematic *file) {
    size_t count = box_size(&file->box), size = count;
    for (size_t i = 0; i < count; i++)
        size += (size_t)(file->cells[i] >= 1 << 7) + (size_t)(file->cells[i] >= 1 << 14);
    stl_nbt_put_header(&file->nbt, NBT_BYTES, "BlockData");
    bytes_append_be(&file->nbt, size, 4);
    uint8_t *next = bytes_extend(&file->nbt, size);
    for (size_t i = 0; next && i < count; i++) {
        unsigned number = file->cells[i];
        for (; number >= 0x80; number >>= 7) *next++ = (uint8_t)(number | 0x80);
        *next++ = (uint8_t)number;
    }
}

static bool is_inside(const schematic *file, settle_position where) {
    return area_holds(box_area(&file->box), where.x, where.z) && where.y >= file->box.min.y &&
           where.y <= file->box.max.y;
}

static void write_block_entities(schematic *file, const settle_canvas *canvas) {
    nbt_list list = stl_nbt_open_list(&file->nbt, "BlockEntities");
    for (size_t i = 0; i < canvas->edits.count; i++) {
        settle_position where = canvas->edits.items[i].position, corner = file->box.min;
        settle_state state = *canvas->edits.items[i].now;
        if (!kind_of(state)->block_entity || !is_inside(file, where)) continue;
        const char *id =
            stl_block_entity_id(stl_state_for_version(state, file->data_version), file->data_version);
        if (!id) continue;
        stl_nbt_add_item(&list);
        stl_nbt_put_id(list.out, "Id", id);
        stl_nbt_put_position(list.out, "Pos", at(where.x - corner.x, where.y - corner.y, where.z - corner.z));
        stl_block_entity_put(list.out, where, state, &canvas->extra, file->data_version);
        stl_nbt_end(list.out);
    }
}

/* In version 2, WorldEdit takes their positions to be the world's. */
static settle_status write_entities(schematic *file, const extras *extra, settle_error *error) {
    nbt_list list = stl_nbt_open_list(&file->nbt, "Entities");
    for (size_t i = 0; i < extra->entities.count; i++) {
        const settle_entity *entity = &extra->entities.items[i];
        if (!is_inside(file, entity->position)) continue;
        stl_nbt_add_item(&list);
        stl_nbt_put_id(list.out, "Id", entity->id);
        TRY(stl_entity_put(list.out, entity, file->data_version, error));
        stl_nbt_end(list.out);
    }
    return SETTLE_OK;
}

/* WorldEdit pastes at Offset with -o, and otherwise with the corner at the player's feet. */
static settle_status write_nbt(schematic *file, const settle_canvas *canvas, settle_error *error) {
    byte_buffer *out = &file->nbt;
    stl_nbt_put_header(out, NBT_COMPOUND, "Schematic");
    stl_nbt_put_int(out, NBT_INT, "Version", 2);
    stl_nbt_put_int(out, NBT_INT, "DataVersion", file->data_version);
    stl_nbt_put_int(out, NBT_SHORT, "Width", area_width(box_area(&file->box)));
    stl_nbt_put_int(out, NBT_SHORT, "Height", box_height(&file->box));
    stl_nbt_put_int(out, NBT_SHORT, "Length", area_depth(box_area(&file->box)));
    stl_nbt_put_position(out, "Offset", file->box.min);
    stl_nbt_put_header(out, NBT_COMPOUND, "Metadata");
    stl_nbt_put_int(out, NBT_INT, "WEOffsetX", 0);
    stl_nbt_put_int(out, NBT_INT, "WEOffsetY", 0);
    stl_nbt_put_int(out, NBT_INT, "WEOffsetZ", 0);
    stl_nbt_end(out);
    stl_nbt_put_int(out, NBT_INT, "PaletteMax", (int32_t)file->palette.count);
    stl_nbt_put_header(out, NBT_COMPOUND, "Palette");
    for (size_t i = 0; i < file->palette.count; i++) {
        char text[SETTLE_STATE_TEXT_SIZE];
        stl_state_print(file->palette.items[i], file->data_version, text);
        stl_nbt_put_int(out, NBT_INT, text, (int32_t)i);
    }
    stl_nbt_end(out);
    write_cells(file);
    write_block_entities(file, canvas);
    TRY(write_entities(file, &canvas->extra, error));
    stl_nbt_end(out);
    return SETTLE_OK;
}

static settle_status encode(schematic *file, settle_canvas *canvas, bool with_land, settle_error *error) {
    TRY(stl_box_check(&file->box, MOST_BLOCKS, error));
    TRY(check_range("a schematic's side",
                    max_int(area_width(box_area(&file->box)), area_depth(box_area(&file->box))), 1,
                    UINT16_MAX, error));
    file->cells = calloc(box_size(&file->box), sizeof *file->cells);
    if (!file->cells || !set_cell(file, 0, BLOCK_STRUCTURE_VOID)) return FAIL_MEMORY(error);
    TRY(stl_canvas_check(canvas, error));
    if (with_land)
        TRY(take_everything(file, canvas, error));
    else if (settle_canvas_emit(canvas, file->data_version, take_edits, file, NULL) != SETTLE_OK)
        return FAIL_MEMORY(error);
    TRY(write_nbt(file, canvas, error));
    codec state = {0};
    settle_status status = stl_compress(&state, COMPRESSION_GZIP, &file->nbt, &file->packed, error);
    stl_codec_free(&state);
    return status;
}

settle_status settle_schematic_write(settle_canvas *canvas, const settle_schematic_options *options,
                                     const char *path, settle_error *error) {
    REQUIRE(canvas, error);
    REQUIRE(path, error);
    settle_schematic_options given = DEFAULTS;
    TRY(stl_options_read(&given, sizeof given, options, error));
    TRY(stl_data_version_check(given.data_version, error));
    schematic file = {.data_version = given.data_version};
    if (given.box)
        file.box = *given.box;
    else
        TRY(settle_canvas_get_bounds(canvas, &file.box, error));

    staging stage = {0};
    settle_status status = encode(&file, canvas, given.box != NULL, error);
    if (status == SETTLE_OK) status = stl_stage_file(&stage, path, path, &file.packed, error);
    free(file.cells);
    stl_map_free(&file.numbers);
    free(file.palette.items);
    free(file.layer);
    free(file.nbt.items);
    free(file.packed.items);
    return stl_stage_finish(&stage, status, error);
}
