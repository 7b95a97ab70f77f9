/** @file
 *  Java Edition saves, as a source of terrain and a sink for blocks. Not in a generator-only build. */
#ifndef SETTLE_WORLD_H
#define SETTLE_WORLD_H

#include <settle/canvas.h>

SETTLE_BEGIN

/** One dimension of a save. Use it on one thread at a time. */
typedef struct settle_world settle_world;

/** How to open a world. */
typedef struct settle_world_options {
    uint32_t size;         /**< Set by settle_world_options_init(). */
    uint32_t writable;     /**< Not zero to lock the world and allow saving. Default 0. */
    const char *dimension; /**< Such as `the_nether` or `mod:name`. Default NULL: the overworld, or the
                              dimension whose folder is given. */
    settle_progress_fn
        progress; /**< Hears of a survey, a save or an undo, and must not use the world. Default NULL. */
    void *progress_user; /**< Passed to `progress`. */
    uint32_t threads;    /**< For reading and saving, from 1 to ::SETTLE_MAX_THREADS. Default 1. */
    int32_t margin;      /**< Columns blocked around anything man-made, from 0 to 64. Default 8. */
    const char *saves; /**< A folder of worlds, in which to look for a name that is no path. Default NULL. */
} settle_world_options;

/** Is offered an area. Returns zero to stop. */
typedef int32_t (*settle_area_fn)(void *user, const settle_area *area);

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_world_options_init(settle_world_options *options, size_t size);

/** Opens a save by its folder, its `level.dat`, a region or dimension folder in it, or its server's folder.
 *  Asked to write, it returns ::SETTLE_ERROR_BUSY while the game has the world open. Even if only asked to
 *  read, it rolls back a build that was cut short: see settle_world_get_undo(). `options` may be NULL. */
SETTLE_API settle_status settle_world_open(const char *path, const settle_world_options *options,
                                           settle_world **world, settle_error *error);

/** Closes a world, after every terrain surveyed from it. Blocks not yet saved are dropped. */
SETTLE_API void settle_world_free(settle_world *world);

/** For a program that is about to end without freeing the world: gives up its lock, and removes any lock file
 *  that opening it made. It can no longer be saved. A signal handler may call it, unless files are being
 * written. NULL is fine. */
SETTLE_API void settle_world_abandon(settle_world *world);

/** Returns the folder that holds the save. */
SETTLE_API const char *settle_world_get_folder(const settle_world *world);

/** Returns the dimension's full name, such as `minecraft:overworld`. */
SETTLE_API const char *settle_world_get_dimension(const settle_world *world);

/** Offers overlapping squares of at least `side` columns that together cover the dimension's region files,
 *  nearest to the spawn first. Stopping early is no error. */
SETTLE_API settle_status settle_world_visit_areas(settle_world *world, int32_t side, settle_area_fn visit,
                                                  void *user, settle_error *error);

/** Offers, for each region file that has chunks, the smallest area that holds them, in no fixed order. It
 * reads only the files' headers. Stopping early is no error. */
SETTLE_API settle_status settle_world_visit_regions(settle_world *world, settle_area_fn visit, void *user,
                                                    settle_error *error);

/** Derives a terrain from the blocks of an area, with this world as its source. Chunks that are unfinished,
 *  damaged or of an unsupported version are blocked; if that leaves none, the call fails and says why. */
SETTLE_API settle_status settle_world_survey(settle_world *world, const settle_area *area,
                                             settle_terrain **terrain, settle_error *error);

/** Returns the highest DataVersion among the chunks that the last survey could use, or 0. */
SETTLE_API int32_t settle_world_get_data_version(const settle_world *world);

/** Returns the DataVersion of the game that last had it open, which may be later than that of any chunk. */
SETTLE_API int32_t settle_world_get_game_data_version(const settle_world *world);

/** Returns a line about what the last survey, save, undo or settle_world_read_blocks() could not read, or
 * why settle_world_take_blocks() stopped, or NULL. */
SETTLE_API const char *settle_world_get_warning(const settle_world *world);

/** A ::settle_source_fn whose user pointer is a world. It reads what is on disk, with what has been taken
 *  and not yet saved laid over it. A survey sees only what is on disk. */
SETTLE_API int32_t settle_world_read_blocks(void *world, const settle_box *box, settle_state *states);

/** A ::settle_sink_fn whose user pointer is a world. It keeps what it is given until settle_world_save(). If
 * it stops, for bad input or want of memory, that call fails and says why. The last block for a position
 * wins, and text, goods or a book that it cannot hold are dropped. */
SETTLE_API int32_t settle_world_take_blocks(void *world, const settle_batch *batch);

/** Counts the positions at which what was taken differs from what is on disk. It reads their chunks. */
SETTLE_API settle_status settle_world_count_changes(settle_world *world, uint64_t *count,
                                                    settle_error *error);

/** Moves all that was taken onto a new canvas over any terrain of this world, so that what was drawn on
 * several canvases can be exported as one. The world, which need not be writable, forgets it either way. */
SETTLE_API settle_status settle_world_move_to_canvas(settle_world *world, settle_canvas *canvas,
                                                     settle_error *error);

/** Writes all that was taken, each thing as its chunk's game version has it, and a record for
 * settle_world_undo(). Creatures and players in the way are moved aside. It refuses to replace an unknown
 * block or one with a block entity, or to dislodge an item frame. After a failure or a crash the world is as
 * it was, or will be once it is next opened. What was taken is forgotten either way. */
SETTLE_API settle_status settle_world_save(settle_world *world, settle_error *error);

SETTLE_END

#endif
