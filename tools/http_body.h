/* What both ways of making a request share. */
#ifndef HTTP_BODY_H
#define HTTP_BODY_H

#include <stdbool.h>

#include "http.h"

/* The game may have to generate land before it can answer. */
enum { HTTP_SECONDS_TO_CONNECT = 10, HTTP_SECONDS_TO_ANSWER = 600 };

#define HTTP_CONTENT_TYPE "Content-Type: application/json; charset=UTF-8"
#define HTTP_TOO_LARGE "the reply is too large"

/* It starts zeroed, and ends with free(bytes). */
typedef struct {
    char *bytes;
    size_t size, capacity;
} http_body;

/* False if it would grow too large. */
bool http_body_append(http_body *body, const char *data, size_t size);

http_reply http_body_as_reply(const http_body *body, long status);

#endif
