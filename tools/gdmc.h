/* A running game, through the GDMC-HTTP mod. */
#ifndef GDMC_H
#define GDMC_H

#include <jansson.h>
#include <settle/game.h>
#include <stdbool.h>

#include "http.h"

/* It starts zeroed. */
typedef struct {
    http_client *http;
    char address[256];
    int32_t data_version;
    char checked_dimension[256];
    json_t *replies[2]; /* Hold the entities' text. */
    const char **entities;
    settle_error failure; /* Why a callback last failed. */
    settle_error warning; /* Usually empty. */
} game_link;

/* Whether a source is one, as http://localhost:9000 and localhost:9000 are. */
bool gdmc_is_address(const char *source);

/* Close the link whether or not this succeeds. */
settle_status gdmc_connect(game_link *link, const char *address, settle_error *error);
void gdmc_close(game_link *link);

settle_status gdmc_read_build_area(game_link *link, settle_area *area, settle_error *error);

/* A name for the world that the game has open, fit for a folder: the address and the world's seed. */
settle_status gdmc_name_world(game_link *link, char *name, size_t size, settle_error *error);

/* The link must stay where it is for as long as these are in use. */
settle_game gdmc_callbacks(game_link *link);

/* The two halves share these. `query` follows the address, and `reply` is JSON that the caller frees. */
settle_status gdmc_request(game_link *link, const char *method, const char *query, const char *body,
                           http_reply *reply, settle_error *error);
settle_status gdmc_request_json(game_link *link, const char *method, const char *query, const char *body,
                                json_t **reply, settle_error *error);

#endif
