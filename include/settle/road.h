/** @file
 *  Roads between villages that have been built. */
#ifndef SETTLE_ROAD_H
#define SETTLE_ROAD_H

#include <settle/village.h>

SETTLE_BEGIN

/** The course of a road that has been built. Threads may share one. */
typedef struct settle_road settle_road;

/** How to make a road. Whatever it points to is borrowed for the call alone. */
typedef struct settle_road_options {
    uint32_t size; /**< Set by settle_road_options_init(). */
    /** Bits of ::settle_layer. Only ::SETTLE_LAYER_STORY counts, and leaves out the signposts. Default 0. */
    uint32_t omitted;
    const settle_palettes *palettes; /**< Those that the villages were built with. Default NULL: built-in. */
    /** Other villages that may lie near, ending with NULL. The road goes round their houses and fields, and
     * may cross their lanes and roads. Its own two may be among them. Default NULL. */
    const settle_village *const *neighbours;
} settle_road_options;

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_road_options_init(settle_road_options *options, size_t size);

/** Gives the land that a road between two villages may use, and so the land to survey for it. */
SETTLE_API void settle_road_get_area(const settle_village *from, const settle_village *to, settle_area *area);

/** Builds a road from the lanes of one built village to those of another. Both remember it, so that later
 *  roads can join or cross it. `options` may be NULL; so may `road`, which otherwise receives its course.
 *
 *  The canvas is the one that the villages were built on, or another whose source shows their blocks. Either
 *  way its terrain gives the heights from before they were built, and must not block the land round them.
 *
 *  Returns ::SETTLE_ERROR_NO_ROOM, with nothing drawn, if blocked land, wide water or a cliff leaves no
 *  sensible way, if the villages are over 1,000 blocks apart, or if one has no lanes. */
SETTLE_API settle_status settle_road_build(settle_village *from, settle_village *to,
                                           const settle_road_options *options, settle_canvas *canvas,
                                           settle_road **road, settle_error *error);

/** Frees a road. */
SETTLE_API void settle_road_free(settle_road *road);

/** Returns its length in blocks, as a traveller who cuts the corners walks it. */
SETTLE_API uint32_t settle_road_get_length(const settle_road *road);

/** Returns the blocks that a traveller's feet pass through, a column at a time from `from` to `to`, and
 * stores their number. The road owns them. */
SETTLE_API const settle_position *settle_road_get_course(const settle_road *road, uint32_t *count);

SETTLE_END

#endif
