/** @file
 *  A running game as a world, through callbacks. Not in a generator-only build. */
#ifndef SETTLE_GAME_H
#define SETTLE_GAME_H

#include <settle/world.h>

SETTLE_BEGIN

/** A block to set, without updating its neighbours. */
typedef struct settle_game_block {
    settle_position position; /**< Where it goes. */
    uint32_t reserved;        /**< Zero. */
    const char *state;        /**< Such as `minecraft:chest[facing=east]`. */
    const char *data;         /**< Its block entity as SNBT, or NULL. */
} settle_game_block;

/** What is to become of an entity. */
enum settle_game_action {
    SETTLE_GAME_ADD = 0,   /**< Summon it. */
    SETTLE_GAME_MOVE = 1,  /**< Teleport it. It may be a player. */
    SETTLE_GAME_REMOVE = 2 /**< Take it away, without drops. */
};

/** A change to one entity. */
typedef struct settle_game_entity {
    uint32_t action;   /**< One of ::settle_game_action. */
    uint32_t reserved; /**< Zero. */
    double x;          /**< Where its feet are to be. */
    double y;          /**< Where its feet are to be. */
    double z;          /**< Where its feet are to be. */
    const char *uuid;  /**< With hyphens. */
    const char *id;    /**< For one to add, such as `minecraft:villager`. */
    const char *data;  /**< For one to add, SNBT that includes the UUID. */
} settle_game_entity;

/** How to reach a game. Each callback is given the dimension's full name, and returns zero if it fails. What
 * one hands back must last until the next call. */
typedef struct settle_game {
    uint32_t size;        /**< `sizeof` this struct. */
    int32_t data_version; /**< The game's. */
    void *user;           /**< Passed to each callback. */
    /** Gives uncompressed NBT whose list `Chunks` holds the chunks of an area, which is in chunk coordinates.
     */
    int32_t (*read_chunks)(void *user, const char *dimension, const settle_area *chunks, const uint8_t **nbt,
                           size_t *size);
    /** Gives the SNBT of each entity and each player in an area of columns. A player's has no `id`. */
    int32_t (*read_entities)(void *user, const char *dimension, const settle_area *columns,
                             const char *const **entities, uint32_t *count);
    /** Sets a batch of blocks. No position comes twice. */
    int32_t (*set_blocks)(void *user, const char *dimension, const settle_game_block *blocks, uint32_t count);
    /** Changes a batch of entities, which all have the same action. */
    int32_t (*change_entities)(void *user, const char *dimension, const settle_game_entity *entities,
                               uint32_t count);
} settle_game;

/** Opens a running game as a world, which surveys, saves and undoes as a save does, but cannot visit areas.
 *  Undo records go in `folder`, which must exist if `writable` is set. A game cannot roll back: a save that
 * fails part of the way says so, and keeps its record for settle_world_undo(). `options` may be NULL. */
SETTLE_API settle_status settle_world_attach(const settle_game *game, const char *folder,
                                             const settle_world_options *options, settle_world **world,
                                             settle_error *error);

SETTLE_END

#endif
