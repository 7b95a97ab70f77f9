/** @file
 *  Block states, and the callbacks that bring blocks in and take them out. */
#ifndef SETTLE_BLOCK_H
#define SETTLE_BLOCK_H

#include <settle/base.h>

SETTLE_BEGIN

/** A block with all its properties, as a number. The numbers can change from one release of the library to
 *  the next, so store a state as text. */
typedef uint32_t settle_state;

/** Constants for block states. */
enum settle_state_constant {
    SETTLE_STATE_UNKNOWN = 0,    /**< A mod's block, or land not yet generated. It is never replaced. */
    SETTLE_STATE_TEXT_SIZE = 256 /**< Bytes enough for the text of any state. */
};

/** The game versions, by DataVersion, that blocks can be named for. */
enum settle_data_version {
    SETTLE_OLDEST_DATA_VERSION = 2566, /**< 1.16. */
    SETTLE_NEWEST_DATA_VERSION = 5023  /**< 26.3. */
};

/** Gives the DataVersion of a release of the game, such as "1.21.4". */
SETTLE_API settle_status settle_release_find(const char *name, int32_t *data_version, settle_error *error);

/** Returns the name of the last release that is no later than a DataVersion, or else of the oldest. */
SETTLE_API const char *settle_release_get_name(int32_t data_version);

/** Reads text such as `minecraft:oak_stairs[facing=east]`. The namespace is optional, properties left out
 *  take the game's defaults, and a block's former name is accepted. */
SETTLE_API settle_status settle_state_parse(const char *text, settle_state *state, settle_error *error);

/** Writes a state as the given game version spells it, with every property. A block that the version lacks
 *  becomes a substitute of the same shape. */
SETTLE_API settle_status settle_state_format(settle_state state, int32_t data_version,
                                             char text[SETTLE_STATE_TEXT_SIZE], settle_error *error);

/** One block to place. */
typedef struct settle_block {
    settle_position position; /**< Where it goes. */
    settle_state state;       /**< What it is. */
    const char *text;         /**< The same state as text. */
} settle_block;

/** The front of a sign that is among the blocks placed. */
typedef struct settle_sign {
    settle_position position; /**< Where the sign is. */
    const char *lines[4];     /**< Plain text in UTF-8, each of at most 384 bytes. NULL for an empty line. */
} settle_sign;

/** A stack of one of the game's items. */
typedef struct settle_item {
    const char *id;    /**< Such as `minecraft:bread`. The namespace is optional. */
    uint32_t count;    /**< From 1 to 64. */
    uint32_t reserved; /**< Zero. */
} settle_item;

/** The goods in a chest or a barrel that is among the blocks placed. */
typedef struct settle_chest {
    settle_position position; /**< Where it is. */
    uint32_t item_count;      /**< The length of `items`, from 1 to 27. */
    const settle_item *items; /**< One for each slot, from the first. */
} settle_chest;

/** The book on a lectern that is among the blocks placed. Its text is plain, and in UTF-8. */
typedef struct settle_book {
    settle_position position; /**< Where the lectern is. */
    uint32_t page_count;      /**< The length of `pages`, from 1 to 100. */
    const char *const *pages; /**< Each of at most 1,023 bytes. They may hold line breaks. */
    const char *title;        /**< At most 32 characters. */
    const char *author;       /**< At most 384 bytes. */
} settle_book;

/** A creature to add. */
typedef struct settle_entity {
    settle_position position; /**< The block that its feet are in. */
    const char *id;           /**< Such as `minecraft:villager`. The namespace is optional. */
    const char *profession;   /**< Of a villager, such as `farmer`. NULL: none. */
    const char *attire;       /**< A villager's type, such as `desert`. NULL: `plains`. */
} settle_entity;

/** What one call of a sink is given. It is valid until the sink returns. */
typedef struct settle_batch {
    uint32_t size;                 /**< The size of this struct, which may grow at the end. */
    uint32_t block_count;          /**< The length of `blocks`. */
    const settle_block *blocks;    /**< Blocks in the order to place them. */
    uint32_t sign_count;           /**< The length of `signs`. */
    uint32_t entity_count;         /**< The length of `entities`. */
    const settle_sign *signs;      /**< Text for signs of this batch or an earlier one. */
    const settle_entity *entities; /**< Creatures. */
    uint32_t chest_count;          /**< The length of `chests`. */
    uint32_t book_count;           /**< The length of `books`. */
    const settle_chest *chests;    /**< Goods for chests of this batch or an earlier one. */
    const settle_book *books;      /**< Books for lecterns of this batch or an earlier one. */
} settle_batch;

/** Takes blocks, on the calling thread. Each position comes once: removals from the top down, then blocks
 *  that stand alone from the bottom up, then those that need support. A canvas sends signs, goods, books and
 * creatures with its last batch. Returns zero to stop. */
typedef int32_t (*settle_sink_fn)(void *user, const settle_batch *batch);

/** Reads the blocks that are already in a box, air included. `states` arrives full of ::SETTLE_STATE_UNKNOWN
 * and is indexed `(y * depth + z) * width + x` from the box's lowest corner. Returns zero to stop. */
typedef int32_t (*settle_source_fn)(void *user, const settle_box *box, settle_state *states);

SETTLE_END

#endif
