/* Growing lists, and copies of text. */
#ifndef STL_MEMORY_H
#define STL_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#include "base/printf.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* A list starts zeroed, and ends with free(list.items). */
#define LIST(type)                                            \
    struct {                                                  \
        type *items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count, capacity;                               \
    }

/* Both are false when memory runs out, and then leave the list as it was. */
#define RESERVE(list, extra)                      \
    ((list).count + (extra) <= (list).capacity || \
     stl_list_grow(&(list).items, &(list).capacity, (list).count + (extra), sizeof *(list).items))
#define PUSH(list, ...) (RESERVE(list, 1) && ((list).items[(list).count++] = (__VA_ARGS__), true))

bool stl_list_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size);

/* Both return NULL when memory runs out. */
char *stl_text_copy(const char *text);
LIKE_PRINTF(1, 2) char *stl_text_print(const char *format, ...);

#endif
