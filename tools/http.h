/* Requests to one server. */
#ifndef HTTP_H
#define HTTP_H

#include <settle/base.h>

typedef struct http_client http_client;

/* It lasts until the next request. A zero byte follows the body. */
typedef struct {
    long status;
    const char *body;
    size_t size;
} http_reply;

/* The client must be freed even after a failure. */
settle_status http_open(http_client **client, settle_error *error);
void http_free(http_client *client);

/* Fails only if there is no whole reply. `body` may be NULL. */
settle_status http_request(http_client *client, const char *method, const char *url, const char *body,
                           http_reply *reply, settle_error *error);

#endif
