/** @file
 *  Isometric pictures of a canvas, maps of a plan, and maps of a whole world. */
#ifndef SETTLE_PREVIEW_H
#define SETTLE_PREVIEW_H

#include <settle/road.h>

SETTLE_BEGIN

/** Draws a box of at most 2^27 blocks from the south-east, as large as fits. `pixels` receives `height` rows
 *  of `width` red, green and blue bytes, top row first. Each side is from 16 to 16,384 pixels. */
SETTLE_API settle_status settle_preview_draw(settle_canvas *canvas, const settle_box *box, uint8_t *pixels,
                                             int32_t width, int32_t height, settle_error *error);

/** The key and the chart take the bottom of a map that is at least this wide, and more than this high. */
enum settle_map_panel {
    SETTLE_MAP_PANEL_WIDTH = 800,  /**< In pixels. */
    SETTLE_MAP_PANEL_HEIGHT = 200, /**< In pixels. */
    SETTLE_ATLAS_PANEL_HEIGHT = 76 /**< In pixels, for an atlas, which has no chart. */
};

/** Draws a terrain from above, as large as fits: relief, water, blocked land, and the sites of `count`
 * villages. The first also gives its places, and its cost by generation. `pixels` is as for
 * settle_preview_draw(). */
SETTLE_API settle_status settle_preview_draw_map(const settle_terrain *terrain,
                                                 const settle_village *const *villages, uint32_t count,
                                                 uint8_t *pixels, int32_t width, int32_t height,
                                                 settle_error *error);

/** A small copy of any amount of land, for one map of it all. It takes about 16 MB at most, and grows coarser
 *  as land is added. Use it on one thread at a time. */
typedef struct settle_atlas settle_atlas;

/** Makes an atlas without land. */
SETTLE_API settle_status settle_atlas_create(settle_atlas **atlas, settle_error *error);

/** Frees an atlas. */
SETTLE_API void settle_atlas_free(settle_atlas *atlas);

/** Copies a terrain, which may overlap earlier ones. Columns that are blocked at y 0, as a survey gives land
 *  that is not generated, are left out. */
SETTLE_API settle_status settle_atlas_add_land(settle_atlas *atlas, const settle_terrain *terrain,
                                               settle_error *error);

/** Gives the size of its map in blocks. A band of more than 512 with no land counts as a narrow break. */
SETTLE_API settle_status settle_atlas_measure(const settle_atlas *atlas, int32_t *width, int32_t *depth,
                                              settle_error *error);

/** Draws it from above, as large as fits, with roads, and with villages numbered from 1 and named. `pixels`
 * is as for settle_preview_draw(). */
SETTLE_API settle_status settle_atlas_draw(const settle_atlas *atlas, const settle_village *const *villages,
                                           uint32_t village_count, const settle_road *const *roads,
                                           uint32_t road_count, uint8_t *pixels, int32_t width,
                                           int32_t height, settle_error *error);

SETTLE_END

#endif
