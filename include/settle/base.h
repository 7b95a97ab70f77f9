/** @file
 *  Statuses, errors, coordinates and callbacks that every handle shares. */
#ifndef SETTLE_BASE_H
#define SETTLE_BASE_H

#include <stddef.h>
#include <stdint.h>

/** @cond */
#if defined _WIN32 && defined SETTLE_BUILDING
#define SETTLE_API __declspec(dllexport)
#elif defined __GNUC__ && !defined _WIN32
#define SETTLE_API __attribute__((visibility("default")))
#else
#define SETTLE_API
#endif

#ifdef __cplusplus
#define SETTLE_BEGIN extern "C" {
#define SETTLE_END }
#else
#define SETTLE_BEGIN
#define SETTLE_END
#endif
/** @endcond */

SETTLE_BEGIN

/** What a call that can fail returns: one of ::settle_status_code. */
typedef int32_t settle_status;

/** The values of ::settle_status. */
enum settle_status_code {
    SETTLE_OK = 0,                /**< Success. */
    SETTLE_ERROR_ARGUMENT = 1,    /**< An argument is missing or out of range. */
    SETTLE_ERROR_MEMORY = 2,      /**< An allocation failed. */
    SETTLE_ERROR_NO_ROOM = 3,     /**< No valid layout, building or road fits. */
    SETTLE_ERROR_CANCELLED = 4,   /**< A callback returned zero. */
    SETTLE_ERROR_IO = 5,          /**< A file could not be read or written. */
    SETTLE_ERROR_DAMAGED = 6,     /**< A file does not hold what its format demands. */
    SETTLE_ERROR_UNSUPPORTED = 7, /**< A file is of a version that cannot be used, or past a limit. */
    SETTLE_ERROR_BUSY = 8,        /**< Another program has the world open. */
    SETTLE_ERROR_NO_LAND = 9,     /**< The game has not finished generating any land there. */
    SETTLE_ERROR_NO_BUILD = 10    /**< There is no build to undo. */
};

/** Receives the cause of a failure. Every call that takes one also accepts NULL. */
typedef struct settle_error {
    char message[1024]; /**< One line of text, written only when the call fails. */
} settle_error;

/** Limits, past which a call is refused. */
enum settle_limit {
    SETTLE_MAX_HOUSES = 1000,         /**< Houses in one village. From 32 on, it is a town with streets. */
    SETTLE_MAX_SIDE = 8192,           /**< Columns along either side of a terrain. */
    SETTLE_MAX_COORDINATE = 30000000, /**< The distance of the world border from zero, in x and z. */
    SETTLE_MIN_Y = -2032,             /**< The lowest y that the game allows. */
    SETTLE_MAX_Y = 2031,              /**< The highest y that the game allows. */
    SETTLE_HEADROOM = 28,             /**< The least height that buildings need, from the ground up. */
    SETTLE_MAX_NAME = 60,             /**< Characters in a village's name. */
    SETTLE_MAX_PLACES = 5,            /**< Layouts at distinct places that a search keeps. */
    SETTLE_MAX_THREADS = 256          /**< Threads in one call. */
};

/** A block position: x runs east, y up and z south. */
typedef struct settle_position {
    int32_t x; /**< East. */
    int32_t y; /**< Up. */
    int32_t z; /**< South. */
} settle_position;

/** A rectangle of columns, with both corners included. */
typedef struct settle_area {
    int32_t x0; /**< Lowest x. */
    int32_t z0; /**< Lowest z. */
    int32_t x1; /**< Highest x. */
    int32_t z1; /**< Highest z. */
} settle_area;

/** A box of blocks, with both corners included. */
typedef struct settle_box {
    settle_position min; /**< The lowest corner. */
    settle_position max; /**< The highest corner. */
} settle_box;

/** The compass directions, clockwise. */
enum settle_direction {
    SETTLE_NORTH = 0, /**< Toward -z. */
    SETTLE_EAST = 1,  /**< Toward +x. */
    SETTLE_SOUTH = 2, /**< Toward +z. */
    SETTLE_WEST = 3   /**< Toward -x. */
};

/** Hears, on the calling thread, that `done` of `total` steps are over. Returns zero to cancel. */
typedef int32_t (*settle_progress_fn)(void *user, uint32_t done, uint32_t total);

/** Returns the library's version, such as "0.1.0". */
SETTLE_API const char *settle_version_get(void);

/** Tells how unlike a right name a typed one is, so that a frontend can suggest the nearest, as the library's
 *  messages do. It is 0 for the same letters in any case. */
SETTLE_API uint32_t settle_name_compare(const char *typed, const char *name);

/** Draws a fresh seed from the operating system. */
SETTLE_API settle_status settle_seed_draw(uint64_t *seed, settle_error *error);

SETTLE_END

#endif
