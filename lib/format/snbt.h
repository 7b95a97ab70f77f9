/* NBT as the text that commands take. */
#ifndef STL_SNBT_H
#define STL_SNBT_H

#include "format/nbt.h"

/* It starts zeroed, and can be used again. `failed` stays set once memory has run out. */
typedef struct {
    byte_buffer nbt, text;
    nbt_index index;
    bool failed;
} snbt_writer;

/* Gives a buffer to write the members of a compound to. */
byte_buffer *stl_snbt_begin(snbt_writer *writer);

/* Gives the compound in UTF-8 on one line, until the next call; "" if it has no members. */
const char *stl_snbt_finish(snbt_writer *writer);
void stl_snbt_free(snbt_writer *writer);

/* Appends the payload of a compound. What NBT cannot hold is left out: the items of a list that are not of
 * its first's type, and the end of a long string. Escapes are not decoded. Returns false if it is malformed.
 */
bool stl_snbt_read(const char *text, byte_buffer *out);

#endif
