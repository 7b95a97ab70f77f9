/** @file
 *  Export to a Sponge schematic, which WorldEdit pastes. Not in a generator-only build. */
#ifndef SETTLE_SCHEMATIC_H
#define SETTLE_SCHEMATIC_H

#include <settle/canvas.h>

SETTLE_BEGIN

/** What a schematic holds. */
typedef struct settle_schematic_options {
    uint32_t size;        /**< Set by settle_schematic_options_init(). */
    int32_t data_version; /**< The game version to name blocks for. Default the newest. */
    /** Default NULL: the edits alone, with structure void between them. Otherwise everything in this box,
     * land included. */
    const settle_box *box;
} settle_schematic_options;

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_schematic_options_init(settle_schematic_options *options, size_t size);

/** Writes a canvas as a version 2 `.schem` of at most 2^28 blocks, and replaces any file at `path`
 * atomically. `options` may be NULL. */
SETTLE_API settle_status settle_schematic_write(settle_canvas *canvas,
                                                const settle_schematic_options *options, const char *path,
                                                settle_error *error);

SETTLE_END

#endif
