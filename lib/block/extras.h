/* What goes with blocks: the text of signs, the goods in chests, the books on lecterns, and creatures. */
#ifndef STL_EXTRAS_H
#define STL_EXTRAS_H

#include "base/map.h"
#include "base/memory.h"
#include "block/registry.h"

enum { SIGN_LINES = 4, LONGEST_SIGN_LINE = 384, LONGEST_PAGE = 1023, LONGEST_TITLE = 32, CHEST_SLOTS = 27 };
enum { LARGEST_STACK = 64 };

/* It starts zeroed, and owns all that its lists point to. Names lack the game's namespace, a sign's lines are
 * never NULL, and only a villager has a profession and an attire. */
typedef struct {
    LIST(settle_sign) signs;
    LIST(settle_chest) chests;
    LIST(settle_book) books;
    LIST(settle_entity) entities;
    index_map sign_numbers, chest_numbers, book_numbers;
    LIST(void *) owned;
} extras;

/* Checks and copies all of a batch but its blocks. The last for a position wins. */
settle_status stl_extras_add(extras *kept, const settle_batch *batch, settle_error *error);
void stl_extras_free(extras *kept);

/* A batch without blocks, valid until the next addition. */
settle_batch stl_extras_batch(const extras *kept);

/* NULL where there is none. */
const settle_sign *stl_extras_sign(const extras *kept, settle_position position);
const settle_chest *stl_extras_chest(const extras *kept, settle_position position);
const settle_book *stl_extras_book(const extras *kept, settle_position position);

/* Fails unless text is UTF-8 that the game shows as it is. `what` starts the message. */
settle_status stl_text_check(const char *what, const char *text, bool may_break_lines, settle_error *error);

/* In the units of UTF-16, as the game counts. */
size_t stl_text_length(const char *text);

static inline bool extras_are_empty(const extras *kept) {
    return !kept->signs.count && !kept->chests.count && !kept->books.count && !kept->entities.count;
}

#endif
