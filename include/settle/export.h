/** @file
 *  Exports: a canvas as a file that the game or an editor places. Not in a generator-only build. */
#ifndef SETTLE_EXPORT_H
#define SETTLE_EXPORT_H

#include <settle/canvas.h>

SETTLE_BEGIN

/** The kinds of file. */
enum settle_export_format {
    SETTLE_EXPORT_BY_EXTENSION = 0, /**< The first of these that has the file's extension. */
    SETTLE_EXPORT_SPONGE_2 = 1,     /**< `.schem`, for any WorldEdit. */
    SETTLE_EXPORT_SPONGE_3 = 2,     /**< `.schem`, for WorldEdit 7.3 and later. */
    SETTLE_EXPORT_LITEMATIC = 3,    /**< `.litematic`, for Litematica. */
    SETTLE_EXPORT_STRUCTURE = 4,    /**< `.nbt`, for `/place template` and structure blocks. */
    SETTLE_EXPORT_DATA_PACK = 5     /**< `.zip`, a data pack with one function to call. Without a terrain, it
                                       builds at the caller's feet. */
};

/** What an export holds. */
typedef struct settle_export_options {
    uint32_t size;        /**< Set by settle_export_options_init(). */
    uint32_t format;      /**< One of ::settle_export_format. Default by extension. */
    int32_t data_version; /**< The game version to write for. Default the newest. */
    uint32_t reserved;    /**< Zero. */
    /** Default NULL: the edits alone, so that pasting leaves the land between them as it is. Otherwise
     *  everything in this box, land included. */
    const settle_box *box;
    /** Where a data pack builds, such as `minecraft:the_nether`. Default NULL: the overworld. */
    const char *dimension;
} settle_export_options;

/** How to place an export. */
typedef struct settle_export {
    uint32_t format;      /**< The ::settle_export_format that it has. */
    settle_box box;       /**< Where its blocks belong. The lowest corner is its origin. */
    char function[100];   /**< For a data pack, what to call, such as `village:build`. Otherwise empty. */
    uint32_t reserved[4]; /**< Zero. */
} settle_export;

/** Returns the name of a ::settle_export_format, such as `sponge2`, or NULL for 0 or past the last. */
SETTLE_API const char *settle_export_get_format_name(uint32_t format);

/** The same for its extension, such as `.schem`. */
SETTLE_API const char *settle_export_get_format_extension(uint32_t format);

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_export_options_init(settle_export_options *options, size_t size);

/** Fails if the format cannot be told or the options are wrong, so that a caller can tell before it builds.
 */
SETTLE_API settle_status settle_export_options_check(const settle_export_options *options, const char *path,
                                                     settle_error *error);

/** Writes a canvas, within a box of at most 2^28 blocks, and replaces any file at `path` atomically.
 * `options` and `written` may be NULL. */
SETTLE_API settle_status settle_export_write(settle_canvas *canvas, const settle_export_options *options,
                                             const char *path, settle_export *written, settle_error *error);

SETTLE_END

#endif
