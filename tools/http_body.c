#include "http_body.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_REPLY = 256 << 20 };

bool http_body_append(http_body *body, const char *data, size_t size) {
    if (body->size + size >= body->capacity) {
        size_t capacity = 2 * (body->size + size) + 1;
        char *larger = body->size + size <= LARGEST_REPLY ? realloc(body->bytes, capacity) : NULL;
        if (!larger) return false;
        body->bytes = larger;
        body->capacity = capacity;
    }
    memcpy(body->bytes + body->size, data, size);
    body->size += size;
    body->bytes[body->size] = '\0';
    return true;
}

http_reply http_body_as_reply(const http_body *body, long status) {
    return (http_reply){status, body->size ? body->bytes : "", body->size};
}
