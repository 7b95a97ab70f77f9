/* What every export is made from: a box of blocks as numbers in a palette. */
#ifndef STL_VOLUME_H
#define STL_VOLUME_H

#include <settle/export.h>

#include "canvas/canvas.h"
#include "format/block_entity.h"
#include "format/entity.h"

/* The first two of every palette. Litematica wants air first, and the editors' masks pass over structure
 * void. */
enum { CELL_AIR, CELL_UNTOUCHED };

/* Set the first five, and leave the rest zero. */
typedef struct {
    settle_box box;
    int32_t data_version;
    const extras *extra;
    const char *name;  /* Of the file, made fit for a namespace. */
    bool is_placeless; /* It was built on no terrain. */
    uint16_t *cells;   /* In the order of box_index(). */
    LIST(settle_state) palette;
    index_map numbers;
    position_list block_entities;
    LIST(settle_entity) entities; /* Those in the box. */
} volume;

/* Free the volume whether or not this succeeds. */
settle_status stl_volume_fill(volume *blocks, settle_canvas *canvas, bool with_land, settle_error *error);
void stl_volume_free(volume *blocks);

static inline settle_state volume_state(const volume *blocks, settle_position where) {
    return blocks->palette.items[blocks->cells[box_index(&blocks->box, where.x, where.y, where.z)]];
}

static inline settle_position in_volume(const volume *blocks, settle_position where) {
    return at(where.x - blocks->box.min.x, where.y - blocks->box.min.y, where.z - blocks->box.min.z);
}

static inline settle_position volume_size(const volume *blocks) {
    return shifted(in_volume(blocks, blocks->box.max), at(1, 1, 1));
}

/* Writes the palette as a list of compounds. */
void stl_volume_put_palette(const volume *blocks, const char *name, byte_buffer *out);

/* Writes the id of the block entity there as `key`, unless that is NULL, and then its own members. */
void stl_volume_put_block_entity(const volume *blocks, settle_position where, const char *key,
                                 byte_buffer *out);

/* The same for an entity, with its position counted from the volume's corner. */
settle_status stl_volume_put_entity(const volume *blocks, settle_entity entity, const char *key,
                                    byte_buffer *out, settle_error *error);

/* The formats. All but the last write NBT, which is yet to be compressed. */
settle_status stl_sponge_2_write(const volume *blocks, byte_buffer *out, settle_error *error);
settle_status stl_sponge_3_write(const volume *blocks, byte_buffer *out, settle_error *error);
settle_status stl_litematic_write(const volume *blocks, byte_buffer *out, settle_error *error);
settle_status stl_structure_write(const volume *blocks, byte_buffer *out, settle_error *error);
settle_status stl_data_pack_write(const volume *blocks, const char *dimension, byte_buffer *out,
                                  settle_error *error);

#endif
