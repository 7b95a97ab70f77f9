/* Does to the test save what the game and its players would, behind libsettle's back. */
#ifndef GAME_H
#define GAME_H

#include "format/entity.h"
#include "support/save.h"

/* Any block: a mod's, or one with a property that is not the game's. `property` may be NULL. */
void game_set_named(int x, int y, int z, const char *name, const char *property, const char *value);

void game_set(int x, int y, int z, const char *text);

/* Gives the block there a block entity that holds one stack. */
void game_store(int x, int y, int z, const char *id, int count);

void game_lay_book(settle_book book);

typedef struct {
    const char *id;
    point feet;
    const char *tag; /* The name of a byte to set to `value`, or NULL. */
    int value;
    const uint8_t *uuid; /* May be NULL. */
    const char *rider;   /* May be NULL. */
} game_entity;

/* Where the chunk's version keeps entities. The second takes away all those of a chunk. */
void game_spawn(game_entity entity);
void game_clear_entities(int chunk_x, int chunk_z);

/* The first with that id in a chunk, or NULL. Good for as long as save_chunk() is. */
const nbt_tag *game_find(int chunk_x, int chunk_z, const char *id);
point game_feet(const nbt_tag *entity);

/* `path` is level.dat or a player's own file. */
void game_log_out(const char *path, const char *dimension, point feet);

/* Stores the same blocks from y 48 to 95 as another version would, and leaves the undo records alone. */
void game_upgrade(int32_t data_version, recipe_fn adjust);

/* Spoils the compressed data of a chunk. */
void game_damage(const char *store, int chunk_x, int chunk_z);

#endif
