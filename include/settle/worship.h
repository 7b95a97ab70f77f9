/** @file
 *  The worship place builder. */
#ifndef SETTLE_WORSHIP_H
#define SETTLE_WORSHIP_H

#include <settle/building.h>

SETTLE_BEGIN

/** The storey modules that worship places are made from. Threads may share one. */
typedef struct settle_worship_builder settle_worship_builder;

/** Makes a builder with the built-in modules. */
SETTLE_API settle_status settle_worship_builder_create(settle_worship_builder **builder, settle_error *error);

/** Frees a builder. */
SETTLE_API void settle_worship_builder_free(settle_worship_builder *builder);

/** Draws a hall with its towers, nubs and chandelier on a canvas, and leaves the ground around it alone.
 *  Returns ::SETTLE_ERROR_NO_ROOM if the canvas would refuse a part of it. `options` and `building` may be
 * NULL. */
SETTLE_API settle_status settle_worship_build(const settle_worship_builder *builder,
                                              const settle_building_options *options, settle_canvas *canvas,
                                              settle_building *building, settle_error *error);

SETTLE_END

#endif
