/* The data that chests, signs and the like have beside their state. */
#ifndef STL_BLOCK_ENTITY_H
#define STL_BLOCK_ENTITY_H

#include "format/nbt.h"

enum { SIGN_LINES = 4, LONGEST_SIGN_LINE = 384 };

typedef struct {
    settle_position position;
    char lines[SIGN_LINES][LONGEST_SIGN_LINE + 1];
} sign_text;

/* Copies a caller's sign, if its text is fit for one. */
settle_status stl_sign_read(const settle_sign *given, sign_text *sign, settle_error *error);

/* Adds the block entity of a new block, which must have one in that version. `sign` may be NULL. */
void stl_block_entity_write(nbt_list *list, settle_position position, settle_state state,
                            const sign_text *sign, int32_t data_version);

/* Whether it holds items, a book, a disc or bees. */
bool stl_block_entity_is_filled(const nbt_tag *entity);

#endif
