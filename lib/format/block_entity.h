/* The data that chests, signs and the like have beside their state. */
#ifndef STL_BLOCK_ENTITY_H
#define STL_BLOCK_ENTITY_H

#include "block/extras.h"
#include "format/nbt.h"

#define BOOK_COMPONENT NAMESPACE "written_book_content"

/* Writes the members of a new block's entity but for its id and position, whose form is the file's. */
void stl_block_entity_put(byte_buffer *out, settle_position position, settle_state state, const extras *given,
                          int32_t data_version);

/* Writes what a build puts in chests and on lecterns as a list called Stock, for its record. */
void stl_stock_write(byte_buffer *out, const extras *given);

/* Whether a block entity holds items, a book, a disc or bees beyond those of an entry of that list, which may
 * be NULL. */
bool stl_block_entity_is_filled(const nbt_tag *entity, const nbt_tag *stock);

#endif
