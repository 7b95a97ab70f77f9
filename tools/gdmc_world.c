/* The game's chunks, blocks and entities, as the library asks for them. */
#include <stdlib.h>
#include <string.h>

#include "gdmc.h"
#include "http_body.h"
#include "json.h"

enum { TALLEST = SETTLE_MAX_Y - SETTLE_MIN_Y + 1, LONGEST_TELEPORT = 160 };

/* The mod reads a body in the system's own encoding, so it is all ASCII. */
enum { AS_SENT = JSON_COMPACT | JSON_ENSURE_ASCII };

typedef struct {
    char text[512];
} query;

/* The mod knows a dimension by the second half of its name, and takes one that it lacks for the overworld. */
static settle_status address_in(game_link *link, const char *dimension, const char *endpoint, query *made) {
    snprintf(made->text, sizeof made->text, "%s%sdimension=%s", endpoint, strchr(endpoint, '?') ? "&" : "?",
             strchr(dimension, ':') + 1);
    if (!strcmp(dimension, "minecraft:overworld") || !strcmp(dimension, "minecraft:the_nether") ||
        !strcmp(dimension, "minecraft:the_end") || !strcmp(dimension, link->checked_dimension))
        return SETTLE_OK;
    query command;
    json_t *reply;
    snprintf(command.text, sizeof command.text, "execute in %s run seed", dimension);
    TRY(gdmc_request_json(link, "POST", "/commands", command.text, &reply, &link->failure));
    bool exists = json_integer_value(json_object_get(json_array_get(reply, 0), "status"));
    json_decref(reply);
    if (!exists)
        return FAIL(&link->failure, SETTLE_ERROR_ARGUMENT, "the game has no dimension %s", dimension);
    snprintf(link->checked_dimension, sizeof link->checked_dimension, "%s", dimension);
    return SETTLE_OK;
}

static int32_t read_chunks(void *user, const char *dimension, const settle_area *chunks, const uint8_t **nbt,
                           size_t *size) {
    game_link *link = user;
    char endpoint[128];
    snprintf(endpoint, sizeof endpoint, "/chunks?x=%d&z=%d&dx=%d&dz=%d", chunks->x0, chunks->z0,
             chunks->x1 - chunks->x0 + 1, chunks->z1 - chunks->z0 + 1);
    query where;
    http_reply reply;
    if (address_in(link, dimension, endpoint, &where) != SETTLE_OK ||
        gdmc_request(link, "GET", where.text, NULL, &reply, &link->failure) != SETTLE_OK)
        return 0;
    *nbt = (const uint8_t *)reply.body;
    *size = reply.size;
    return 1;
}

static settle_status list_entities(game_link *link, const char *dimension, const char *endpoint,
                                   json_t **list) {
    query where;
    json_decref(*list);
    *list = NULL;
    TRY(address_in(link, dimension, endpoint, &where));
    settle_status status = gdmc_request_json(link, "GET", where.text, NULL, list, &link->failure);
    if (status == SETTLE_ERROR_UNSUPPORTED)
        return FAIL(&link->warning, SETTLE_OK,
                    "the game does not list its creatures or players, so none is moved or removed: %.800s",
                    link->failure.message);
    TRY(status);
    return json_is_array(*list)
               ? SETTLE_OK
               : FAIL(&link->failure, SETTLE_ERROR_DAMAGED, "the game's entities are not a list");
}

/* A selector with a box keeps to the dimension. */
static int32_t read_entities(void *user, const char *dimension, const settle_area *columns,
                             const char *const **entities, uint32_t *count) {
    game_link *link = user;
    int dx = columns->x1 - columns->x0 + 1, dz = columns->z1 - columns->z0 + 1;
    char creatures[160], players[200];
    snprintf(creatures, sizeof creatures, "/entities?includeData=true&x=%d&y=%d&z=%d&dx=%d&dy=%d&dz=%d",
             columns->x0, SETTLE_MIN_Y, columns->z0, dx, TALLEST, dz);
    snprintf(
        players, sizeof players,
        "/players?includeData=true&selector=%%40a%%5Bx%%3D%d,y%%3D%d,z%%3D%d,dx%%3D%d,dy%%3D%d,dz%%3D%d%%5D",
        columns->x0, SETTLE_MIN_Y, columns->z0, dx, TALLEST, dz);
    if (list_entities(link, dimension, creatures, &link->replies[0]) != SETTLE_OK ||
        list_entities(link, dimension, players, &link->replies[1]) != SETTLE_OK)
        return 0;
    free(link->entities);
    *entities = link->entities = calloc(
        json_array_size(link->replies[0]) + json_array_size(link->replies[1]) + 1, sizeof *link->entities);
    if (!link->entities) return FAIL(&link->failure, 0, "out of memory");
    *count = 0;
    for (int kind = 0; kind < 2; kind++)
        for (size_t i = 0; i < json_array_size(link->replies[kind]); i++)
            link->entities[(*count)++] =
                json_string_value(json_object_get(json_array_get(link->replies[kind], i), "data"));
    return 1;
}

/* The reply has an answer for each item. Status 0 without a message means that there was nothing to do. Gives
 * the first that failed, or the count. */
static settle_status send_items(game_link *link, const char *method, const char *dimension,
                                const char *endpoint, const char *body, size_t count, size_t *failed) {
    query where;
    json_t *reply;
    if (!body) return FAIL_MEMORY(&link->failure);
    TRY(address_in(link, dimension, endpoint, &where));
    TRY(gdmc_request_json(link, method, where.text, body, &reply, &link->failure));
    size_t answers = json_array_size(reply);
    for (*failed = 0; *failed < answers; ++*failed) {
        json_t *answer = json_array_get(reply, *failed), *status = json_object_get(answer, "status");
        const char *words = json_string_value(json_object_get(answer, "message"));
        if (json_is_integer(status) && (json_integer_value(status) || !words)) continue;
        snprintf(link->failure.message, sizeof link->failure.message, "%.300s",
                 words ? words : "it gave no status");
        break;
    }
    json_decref(reply);
    if (answers == count) return SETTLE_OK;
    return FAIL(&link->failure, SETTLE_ERROR_DAMAGED, "the game gave %d answers for %d items", (int)answers,
                (int)count);
}

static int32_t refuse(game_link *link, const char *what, double x, double y, double z) {
    settle_error cause = link->failure;
    return FAIL(&link->failure, 0, "the game refused %.256s at %.0f %.0f %.0f: %.300s", what, x, y, z,
                cause.message);
}

/* From minecraft:chest[facing=east]. */
static json_t *describe_state(const char *text) {
    size_t length = strcspn(text, "[");
    json_t *properties = json_object();
    if (!properties) return NULL;
    for (const char *key = text + length; *key && *key != ']'; key += strcspn(key, ",]")) {
        size_t key_length = strcspn(++key, "=");
        const char *value = key + key_length + 1;
        if (json_object_setn_new(properties, key, key_length, json_stringn(value, strcspn(value, ",]"))) == 0)
            continue;
        json_decref(properties);
        return NULL;
    }
    json_t *state =
        json_pack("{ss% sO*}", "id", text, length, "state", json_object_size(properties) ? properties : NULL);
    json_decref(properties);
    return state;
}

/* The members of an object as text, without its braces. Frees the object. */
static json_t *spell_members(json_t *object) {
    char *text = object ? json_dumps(object, AS_SENT | JSON_EMBED) : NULL;
    json_t *members = json_string_nocheck(text);
    json_decref(object);
    free(text);
    return members;
}

static bool append_members(http_body *body, const json_t *members) {
    return members && http_body_append(body, json_string_value(members), json_string_length(members));
}

/* Each state is spelt once, as making and dumping an object for each block is slow. */
static bool append_block(http_body *body, json_t *states, const settle_game_block *block) {
    if (!json_object_get(states, block->state))
        json_object_set_new(states, block->state, spell_members(describe_state(block->state)));
    char place[64];
    int length = snprintf(place, sizeof place, "%c{\"x\":%d,\"y\":%d,\"z\":%d,", body->size ? ',' : '[',
                          block->position.x, block->position.y, block->position.z);
    json_t *data = block->data ? spell_members(json_pack("{ss}", "data", block->data)) : NULL;
    bool is_whole = http_body_append(body, place, (size_t)length) &&
                    append_members(body, json_object_get(states, block->state)) &&
                    (!block->data || (http_body_append(body, ",", 1) && append_members(body, data))) &&
                    http_body_append(body, "}", 1);
    json_decref(data);
    return is_whole;
}

/* With updates on, the game would reshape blocks, and add the other half of each door and bed by itself. */
static int32_t set_blocks(void *user, const char *dimension, const settle_game_block *blocks,
                          uint32_t count) {
    json_t *states = json_object();
    http_body body = {0};
    bool is_whole = true;
    for (uint32_t i = 0; is_whole && i < count; i++) is_whole = append_block(&body, states, &blocks[i]);
    is_whole = is_whole && http_body_append(&body, "]", 1);
    size_t failed;
    settle_status status = send_items(user, "PUT", dimension, "/blocks?doBlockUpdates=false&spawnDrops=false",
                                      is_whole ? body.bytes : NULL, count, &failed);
    json_decref(states);
    free(body.bytes);
    if (status != SETTLE_OK) return 0;
    return failed == count || refuse(user, blocks[failed].state, blocks[failed].position.x,
                                     blocks[failed].position.y, blocks[failed].position.z);
}

/* One that has died or left meanwhile needs no moving. */
static int32_t move_entities(game_link *link, const char *dimension, const settle_game_entity *entities,
                             uint32_t count) {
    char *commands = malloc((size_t)count * LONGEST_TELEPORT), *end = commands;
    for (uint32_t i = 0; commands && i < count; i++)
        end += snprintf(end, LONGEST_TELEPORT, "tp %s %.2f %.2f %.2f\n", entities[i].uuid, entities[i].x,
                        entities[i].y, entities[i].z);
    size_t failed;
    settle_status status = send_items(link, "POST", dimension, "/commands", commands, count, &failed);
    free(commands);
    if (status == SETTLE_OK && failed < count)
        return FAIL(&link->warning, 1, "a creature could not be moved out of the way: %.300s",
                    link->failure.message);
    return status == SETTLE_OK;
}

static int32_t change_entities(void *user, const char *dimension, const settle_game_entity *entities,
                               uint32_t count) {
    if (entities->action == SETTLE_GAME_MOVE) return move_entities(user, dimension, entities, count);
    bool adds = entities->action == SETTLE_GAME_ADD;
    json_t *list = json_array();
    for (const settle_game_entity *entity = entities; entity < entities + count; entity++)
        list = json_append(list, adds ? json_pack("{ss sf sf sf ss}", "id", entity->id, "x", entity->x, "y",
                                                  entity->y, "z", entity->z, "data", entity->data)
                                      : json_string(entity->uuid));
    size_t failed;
    char *body = list ? json_dumps(list, AS_SENT) : NULL;
    settle_status status =
        send_items(user, adds ? "PUT" : "DELETE", dimension, "/entities", body, count, &failed);
    json_decref(list);
    free(body);
    if (status != SETTLE_OK) return 0;
    return failed == count || refuse(user, adds ? entities[failed].id : "to remove the creature",
                                     entities[failed].x, entities[failed].y, entities[failed].z);
}

settle_game gdmc_callbacks(game_link *link) {
    return (settle_game){sizeof(settle_game), link->data_version, link,           read_chunks,
                         read_entities,       set_blocks,         change_entities};
}
