/* Characters to and from UTF-8. The C library can do this only by way of the process's locale. */
#ifndef STL_UTF8_H
#define STL_UTF8_H

#include <stdint.h>

/* Reads one character and moves past it. Returns -1, and moves one byte, if it is not well formed. */
int32_t stl_utf8_take(const char **cursor);

/* Writes at most four bytes, and returns their end. A surrogate is written like any other character. */
char *stl_utf8_put(char *out, int32_t character);

/* Of ASCII alone. */
static inline char lower_case(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, LAST_SURROGATE = 0xdfff, FIRST_PAIRED = 0x10000 };

#endif
