/** @file
 *  Java Edition saves, as a source of terrain and a sink for blocks. Not in a generator-only build. */
#ifndef SETTLE_WORLD_H
#define SETTLE_WORLD_H

#include <settle/terrain.h>

SETTLE_BEGIN

/** One dimension of a save. Use it on one thread at a time. */
typedef struct settle_world settle_world;

/** How to open a world. */
typedef struct settle_world_options {
    uint32_t size;               /**< Set by settle_world_options_init(). */
    uint32_t writable;           /**< Not zero to lock the world and allow saving. Default 0. */
    const char *dimension;       /**< Such as `the_nether` or `mod:name`. Default NULL: the overworld. */
    settle_progress_fn progress; /**< Called after each region that a survey reads. Default NULL. */
    void *progress_user;         /**< Passed to `progress`. */
    uint32_t threads;            /**< For reading and saving, from 1 to ::SETTLE_MAX_THREADS. Default 1. */
    int32_t margin;              /**< Columns blocked around anything man-made, from 0 to 64. Default 8. */
} settle_world_options;

/** Is offered an area. Returns zero to stop. */
typedef int32_t (*settle_area_fn)(void *user, const settle_area *area);

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_world_options_init(settle_world_options *options, size_t size);

/** Opens the save in a folder. Asked to write, it returns ::SETTLE_ERROR_BUSY while the game has the world
 *  open. `options` may be NULL. */
SETTLE_API settle_status settle_world_open(const char *folder, const settle_world_options *options,
                                           settle_world **world, settle_error *error);

/** Closes a world, after every terrain surveyed from it. Blocks not yet saved are dropped. */
SETTLE_API void settle_world_free(settle_world *world);

/** Returns the dimension's full name, such as `minecraft:overworld`. */
SETTLE_API const char *settle_world_get_dimension(const settle_world *world);

/** Offers overlapping squares of at least `side` columns that together cover the dimension's region files,
 *  nearest to the spawn first. Stopping early is no error. */
SETTLE_API settle_status settle_world_visit_areas(settle_world *world, int32_t side, settle_area_fn visit,
                                                  void *user, settle_error *error);

/** Derives a terrain from the blocks of an area, with this world as its source. Chunks that are unfinished,
 *  damaged or of an unsupported version are blocked; if that leaves none, the call fails and says why. */
SETTLE_API settle_status settle_world_survey(settle_world *world, const settle_area *area,
                                             settle_terrain **terrain, settle_error *error);

/** Returns the highest DataVersion among the chunks that the last survey could use, or 0. */
SETTLE_API int32_t settle_world_get_data_version(const settle_world *world);

/** Returns a line about the chunks that the last survey could not read, or NULL if there were none. */
SETTLE_API const char *settle_world_get_warning(const settle_world *world);

/** A ::settle_source_fn whose user pointer is a world. It reads what is on disk. */
SETTLE_API int32_t settle_world_read_blocks(void *world, const settle_box *box, settle_state *states);

/** A ::settle_sink_fn whose user pointer is a world. It keeps each block's position and state until
 *  settle_world_save(), and stops only when memory runs out. */
SETTLE_API int32_t settle_world_take_blocks(void *world, const settle_batch *batch);

/** Writes the blocks taken, each as its chunk's game version has it. All new files are written and flushed
 *  before the first replaces an old one, so a full disk or a block outside finished land changes nothing.
 *  The blocks taken are forgotten either way. */
SETTLE_API settle_status settle_world_save(settle_world *world, settle_error *error);

SETTLE_END

#endif
