/** @file
 *  The terrain grid: the land that a village is planned on. */
#ifndef SETTLE_TERRAIN_H
#define SETTLE_TERRAIN_H

#include <settle/block.h>

SETTLE_BEGIN

/** Height, wetness, freedom to build and biome for each column of an area. Threads may share one as long as
 *  none of them changes it. */
typedef struct settle_terrain settle_terrain;

/** The caller's description of the land. Each array is indexed `z * width + x` and is copied. A column
 * without ::SETTLE_HEADROOM under ::SETTLE_MAX_Y is blocked. */
typedef struct settle_terrain_input {
    uint32_t size;          /**< Set by settle_terrain_input_init(). */
    int32_t x;              /**< World x of the first column. */
    int32_t z;              /**< World z of the first column. */
    int32_t width;          /**< Columns along x, from 1 to ::SETTLE_MAX_SIDE. */
    int32_t depth;          /**< Columns along z, from 1 to ::SETTLE_MAX_SIDE. */
    uint32_t biome_count;   /**< The length of `biome_names`. */
    const int32_t *height;  /**< The y of the top block of ground, or of the water on it. Required. */
    const uint8_t *wet;     /**< Not zero where that top block is water, lava or ice. NULL: all dry. */
    const uint8_t *blocked; /**< Not zero where nothing may be built or dug. NULL: all free. */
    const uint16_t *biome;  /**< Indexes into `biome_names`. NULL: the first name everywhere. */
    const char *const *biome_names; /**< Names such as `minecraft:desert`. NULL: plains. */
    /** Reads the real blocks, so that builders fell whole trees and reach the real bed of a lake. NULL: they
     *  clear the volume they need. It is called for as long as a canvas on this terrain is in use. */
    settle_source_fn source;
    void *source_user; /**< Passed to `source`. */
    /** Such as `minecraft:the_nether`, where beds explode whatever the biome. NULL: the overworld. */
    const char *dimension;
} settle_terrain_input;

/** What a terrain knows of one column. */
typedef struct settle_column {
    int32_t height;    /**< The y of its top block. */
    int32_t wet;       /**< 1 or 0. */
    int32_t blocked;   /**< 1 or 0. */
    const char *biome; /**< The biome's name, owned by the terrain. */
} settle_column;

/** Fills in the defaults. Pass `sizeof *input`. */
SETTLE_API void settle_terrain_input_init(settle_terrain_input *input, size_t size);

/** Makes a terrain from the caller's arrays. */
SETTLE_API settle_status settle_terrain_create(const settle_terrain_input *input, settle_terrain **terrain,
                                               settle_error *error);

/** Frees a terrain, after every fitness and canvas that uses it. */
SETTLE_API void settle_terrain_free(settle_terrain *terrain);

/** Gives the columns that the terrain covers. */
SETTLE_API void settle_terrain_get_area(const settle_terrain *terrain, settle_area *area);

/** Reads the column at a world position. */
SETTLE_API settle_status settle_terrain_get_column(const settle_terrain *terrain, int32_t x, int32_t z,
                                                   settle_column *column, settle_error *error);

/** Copies every column, indexed as in ::settle_terrain_input. Any array may be NULL. */
SETTLE_API void settle_terrain_read(const settle_terrain *terrain, int32_t *height, uint8_t *wet,
                                    uint8_t *blocked, uint16_t *biome);

/** Returns the name of a biome by its number in that array, or NULL past the last. */
SETTLE_API const char *settle_terrain_get_biome_name(const settle_terrain *terrain, uint32_t index);

/** Blocks the part of an area that lies on the terrain, say to keep a second village off the first. Do not
 * call it while a search on this terrain is in use. */
SETTLE_API void settle_terrain_block_area(settle_terrain *terrain, const settle_area *area);

SETTLE_END

#endif
