/** @file
 *  The house builder. */
#ifndef SETTLE_HOUSE_H
#define SETTLE_HOUSE_H

#include <settle/building.h>

SETTLE_BEGIN

/** The storey and furniture modules that houses are made from. Threads may share one. */
typedef struct settle_house_builder settle_house_builder;

/** Makes a builder with the built-in modules. */
SETTLE_API settle_status settle_house_builder_create(settle_house_builder **builder, settle_error *error);

/** Frees a builder. */
SETTLE_API void settle_house_builder_free(settle_house_builder *builder);

/** Draws a furnished house of two or three rectangles on a canvas, and leaves the ground around it alone.
 *  Returns ::SETTLE_ERROR_NO_ROOM if the canvas would refuse a part of it. `options` and `building` may be
 * NULL. */
SETTLE_API settle_status settle_house_build(const settle_house_builder *builder,
                                            const settle_building_options *options, settle_canvas *canvas,
                                            settle_building *building, settle_error *error);

SETTLE_END

#endif
