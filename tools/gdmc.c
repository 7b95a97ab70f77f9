/* Reaching the game, and what is asked of it once. */
#include "gdmc.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "failure.h"

enum { OK = 200, NOT_FOUND = 404, NOT_ALLOWED = 405 };

static bool has_scheme(const char *source) {
    return !strncasecmp(source, "http://", strlen("http://")) ||
           !strncasecmp(source, "https://", strlen("https://"));
}

bool gdmc_is_address(const char *source) {
    const char *port = source + strcspn(source, ":/\\ ");
    size_t digits = *port == ':' ? strspn(port + 1, "0123456789") : 0;
    return has_scheme(source) ||
           (port > source + 1 && digits && !port[1 + digits + (port[1 + digits] == '/')]);
}

/* An endpoint that is not there gives SETTLE_ERROR_UNSUPPORTED. */
settle_status gdmc_request(game_link *link, const char *method, const char *query, const char *body,
                           http_reply *reply, settle_error *error) {
    char url[1024];
    int endpoint = (int)strcspn(query, "?");
    settle_error cause;
    snprintf(url, sizeof url, "%s%s", link->address, query);
    if (http_request(link->http, method, url, body, reply, &cause) != SETTLE_OK)
        return FAIL(error, SETTLE_ERROR_IO, "%s %s%.*s failed: %.200s", method, link->address, endpoint,
                    query, cause.message);
    if (reply->status == OK) return SETTLE_OK;
    json_t *fault = json_loadb(reply->body, reply->size, 0, NULL);
    const char *words = json_string_value(json_object_get(fault, "message"));
    settle_status status = FAIL(
        error,
        reply->status == NOT_FOUND || reply->status == NOT_ALLOWED ? SETTLE_ERROR_UNSUPPORTED
                                                                   : SETTLE_ERROR_IO,
        "%s %s%.*s got status %ld%s%.*s", method, link->address, endpoint, query, reply->status,
        words ? ": " : "", words ? (int)fmin((double)strcspn(words, "\r\n"), 200) : 0, words ? words : "");
    json_decref(fault);
    return status;
}

settle_status gdmc_request_json(game_link *link, const char *method, const char *query, const char *body,
                                json_t **reply, settle_error *error) {
    http_reply raw;
    *reply = NULL;
    TRY(gdmc_request(link, method, query, body, &raw, error));
    json_error_t fault;
    *reply = json_loadb(raw.body, raw.size, 0, &fault);
    if (*reply) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_DAMAGED, "the reply to %s %s%.*s is not JSON: %s", method, link->address,
                (int)strcspn(query, "?"), query, fault.text);
}

settle_status gdmc_connect(game_link *link, const char *address, settle_error *error) {
    int length = (int)strlen(address);
    while (length && strchr("/ \t\r\n", address[length - 1])) length--;
    if (snprintf(link->address, sizeof link->address, "%s%.*s", has_scheme(address) ? "" : "http://", length,
                 address) >= (int)sizeof link->address)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the game's address is too long");
    TRY(http_open(&link->http, error));
    json_t *facts;
    settle_error cause = {"the reply has no DataVersion"};
    gdmc_request_json(link, "OPTIONS", "/", NULL, &facts, &cause);
    link->data_version = (int32_t)json_integer_value(json_object_get(facts, "DataVersion"));
    json_decref(facts);
    if (link->data_version) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_IO, "no game with the GDMC-HTTP mod has a world open at %s: %.700s",
                link->address, cause.message);
}

void gdmc_close(game_link *link) {
    http_free(link->http);
    json_decref(link->replies[0]);
    json_decref(link->replies[1]);
    free(link->entities);
}

settle_status gdmc_read_build_area(game_link *link, settle_area *area, settle_error *error) {
    json_t *reply;
    settle_status status = gdmc_request_json(link, "GET", "/buildarea", NULL, &reply, error);
    if (status == SETTLE_ERROR_UNSUPPORTED)
        return FAIL(error, SETTLE_ERROR_NO_LAND,
                    "the game has no build area; set one with /buildarea set (/setbuildarea before GDMC-HTTP "
                    "1.8), or give --area");
    TRY(status);
    int x[2], z[2];
    bool is_whole =
        !json_unpack(reply, "{si si si si}", "xFrom", &x[0], "xTo", &x[1], "zFrom", &z[0], "zTo", &z[1]);
    json_decref(reply);
    if (!is_whole) return FAIL(error, SETTLE_ERROR_DAMAGED, "the game's build area has no corners");
    *area = (settle_area){x[x[0] > x[1]], z[z[0] > z[1]], x[x[0] <= x[1]], z[z[0] <= z[1]]};
    return SETTLE_OK;
}

/* The game says "Seed: [-123]". */
settle_status gdmc_name_world(game_link *link, char *name, size_t size, settle_error *error) {
    json_t *reply;
    settle_status status = gdmc_request_json(link, "POST", "/commands", "seed", &reply, error);
    if (status != SETTLE_ERROR_UNSUPPORTED) TRY(status);
    const char *words = json_string_value(json_object_get(json_array_get(reply, 0), "message"));
    const char *seed = words && strchr(words, '[') ? strchr(words, '[') + 1 : "";
    const char *host = strstr(link->address, "//") + 2;
    static const char LOOPBACK[] = "127.0.0.1";
    bool is_loopback =
        !strncmp(host, LOOPBACK, strlen(LOOPBACK)) && !isdigit((unsigned char)host[strlen(LOOPBACK)]);
    snprintf(name, size, "%s%.100s_%.*s", is_loopback ? "localhost" : "",
             host + (is_loopback ? strlen(LOOPBACK) : 0), (int)strspn(seed, "-0123456789"), seed);
    json_decref(reply);
    for (char *letter = name; *letter; letter++)
        *letter =
            isalnum((unsigned char)*letter) || *letter == '-' ? (char)tolower((unsigned char)*letter) : '_';
    return SETTLE_OK;
}
