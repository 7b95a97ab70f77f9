/** @file
 *  Taking a build back. Not in a generator-only build. */
#ifndef SETTLE_UNDO_H
#define SETTLE_UNDO_H

#include <settle/world.h>

SETTLE_BEGIN

/** Why an undo left something as it found it. */
enum settle_kept_reason {
    SETTLE_KEPT_CHANGED = 0,    /**< The block has been replaced or broken since the build. */
    SETTLE_KEPT_FILLED = 1,     /**< It is a container with something in it. */
    SETTLE_KEPT_SUPPORT = 2,    /**< A player's torch, sign, item frame or the like needs it. */
    SETTLE_KEPT_UNREADABLE = 3, /**< Its chunk is damaged or missing. The world's warning names the file. */
    SETTLE_KEPT_CLAIMED = 4     /**< It is a creature that was named, leashed, tamed or traded with. */
};

/** A block or creature that an undo left. */
typedef struct settle_kept {
    settle_position position; /**< Where it was found. */
    uint32_t reason;          /**< One of ::settle_kept_reason. */
    const char *name;         /**< What is there, such as `chest`. */
} settle_kept;

/** What an undo did. */
typedef struct settle_undo {
    uint32_t size;             /**< The size of this struct, which may grow at the end. */
    uint32_t was_unfinished;   /**< 1 if it rolled back a build or undo that had been cut short. */
    const char *dimension;     /**< Where the build was. */
    settle_area area;          /**< The columns that its blocks span. */
    uint64_t blocks_restored;  /**< Blocks that it changed back. */
    uint32_t entities_removed; /**< Creatures that it took away. */
    uint32_t builds_left;      /**< Earlier builds that can still be undone. */
    uint64_t kept_count;       /**< The length of `kept`. */
    const settle_kept *kept;   /**< What it left. */
    /** Usually NULL. If some blocks could not be read, the path of the record, which stays as the last build.
     */
    const char *kept_record;
} settle_undo;

/** Takes back the world's last build, block by block. It is as safe against a crash as settle_world_save(),
 * and can be cancelled in the same way by the world's progress function.
 * It returns ::SETTLE_ERROR_NO_BUILD if there is none, or if the world was opened in a named dimension and
 * the build is in another. */
SETTLE_API settle_status settle_world_undo(settle_world *world, settle_error *error);

/** Returns what the last undo on this handle did, or NULL if there was none or it failed. Opening a world
 * counts as one if it had to roll back. The result is valid until the next save or undo. */
SETTLE_API const settle_undo *settle_world_get_undo(const settle_world *world);

SETTLE_END

#endif
