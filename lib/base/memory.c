#include "base/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool stl_list_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size) return false;
    size_t grown = *capacity < 8 ? 16 : *capacity * 2;
    if (grown < needed) grown = needed;
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items) return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}

char *stl_text_copy(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *stl_text_print(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!text) return NULL;
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}
