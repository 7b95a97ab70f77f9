/** @file
 *  The canvas: the builders' edits, laid over the land until they go to a sink. */
#ifndef SETTLE_CANVAS_H
#define SETTLE_CANVAS_H

#include <settle/terrain.h>

SETTLE_BEGIN

/** Edits over a terrain's blocks. Reading one also fills its cache, so use it on one thread at a time. It
 *  refuses to replace unknown or man-made blocks, and to build or dig off the terrain or on blocked land. */
typedef struct settle_canvas settle_canvas;

/** Makes a canvas without edits. It borrows the terrain; with NULL, it is endless air. */
SETTLE_API settle_status settle_canvas_create(const settle_terrain *terrain, settle_canvas **canvas,
                                              settle_error *error);

/** Frees a canvas. */
SETTLE_API void settle_canvas_free(settle_canvas *canvas);

/** Returns the number of blocks that settle_canvas_emit() would send. */
SETTLE_API uint64_t settle_canvas_count_edits(const settle_canvas *canvas);

/** Gives the smallest box around the edits. Fails if there are none. */
SETTLE_API settle_status settle_canvas_get_bounds(const settle_canvas *canvas, settle_box *bounds,
                                                  settle_error *error);

/** Reads the land with the edits applied, into `states` as ::settle_source_fn lays them out. Where the
 * terrain has no source, the land is plain grass, soil, stone and water. */
SETTLE_API settle_status settle_canvas_read(settle_canvas *canvas, const settle_box *box,
                                            settle_state *states, settle_error *error);

/** Sends the edits to a sink, as blocks that exist in the given game version. */
SETTLE_API settle_status settle_canvas_emit(const settle_canvas *canvas, int32_t data_version,
                                            settle_sink_fn sink, void *user, settle_error *error);

SETTLE_END

#endif
