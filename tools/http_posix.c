/* Requests by libcurl. */
#include <curl/curl.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "failure.h"
#include "http.h"
#include "http_body.h"

/* libcurl is loaded when it is needed. Linking it would add 5 ms to every run, which is half a search. */
#define LIBRARY "libcurl.so.4"
#define EACH_CALL(DO) \
    DO(easy_init)     \
    DO(easy_setopt)   \
    DO(easy_perform) DO(easy_getinfo) DO(easy_strerror) DO(easy_cleanup) DO(slist_append) DO(slist_free_all)

struct http_client {
#define DECLARE(name) __typeof__(curl_##name) *name; /* NOLINT(bugprone-macro-parentheses) */
    EACH_CALL(DECLARE)
    CURL *handle;
    struct curl_slist *headers;
    http_body body;
};

static size_t keep(char *data, size_t one, size_t size, void *user) {
    (void)one;
    return http_body_append(user, data, size) ? size : 0;
}

static settle_status load_library(http_client *client, settle_error *error) {
    void *library = dlopen(LIBRARY, RTLD_LAZY), *address;
#define FIND(name)                                                                               \
    if (!library || !(address = dlsym(library, "curl_" #name)))                                  \
        return FAIL(error, SETTLE_ERROR_IO, "talking to the game needs libcurl: %s", dlerror()); \
    memcpy(&client->name, &address, sizeof address);
    EACH_CALL(FIND)
    return SETTLE_OK;
}

settle_status http_open(http_client **client, settle_error *error) {
    http_client *made = *client = calloc(1, sizeof *made);
    if (!made) return FAIL_MEMORY(error);
    TRY(load_library(made, error));
    made->handle = made->easy_init();
    made->headers = made->slist_append(NULL, "Expect:");
    if (!made->handle || !made->headers || !made->slist_append(made->headers, HTTP_CONTENT_TYPE))
        return FAIL_MEMORY(error);
    made->easy_setopt(made->handle, CURLOPT_HTTPHEADER, made->headers);
    made->easy_setopt(made->handle, CURLOPT_WRITEFUNCTION, keep);
    made->easy_setopt(made->handle, CURLOPT_WRITEDATA, &made->body);
    /* A proxy that is set up for the web could not reach a game on this machine or its network. */
    made->easy_setopt(made->handle, CURLOPT_PROXY, "");
    made->easy_setopt(made->handle, CURLOPT_CONNECTTIMEOUT, (long)HTTP_SECONDS_TO_CONNECT);
    made->easy_setopt(made->handle, CURLOPT_TIMEOUT, (long)HTTP_SECONDS_TO_ANSWER);
    return SETTLE_OK;
}

void http_free(http_client *client) {
    if (!client) return;
    if (client->handle) client->easy_cleanup(client->handle);
    if (client->headers) client->slist_free_all(client->headers);
    free(client->body.bytes);
    free(client);
}

settle_status http_request(http_client *client, const char *method, const char *url, const char *body,
                           http_reply *reply, settle_error *error) {
    client->body.size = 0;
    client->easy_setopt(client->handle, CURLOPT_URL, url);
    client->easy_setopt(client->handle, CURLOPT_HTTPGET, 1L);
    if (body) client->easy_setopt(client->handle, CURLOPT_POSTFIELDS, body);
    client->easy_setopt(client->handle, CURLOPT_CUSTOMREQUEST, method);
    CURLcode result = client->easy_perform(client->handle);
    *reply = http_body_as_reply(&client->body, 0);
    client->easy_getinfo(client->handle, CURLINFO_RESPONSE_CODE, &reply->status);
    if (result == CURLE_OK) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_IO, "%s",
                result == CURLE_WRITE_ERROR ? HTTP_TOO_LARGE : client->easy_strerror(result));
}
