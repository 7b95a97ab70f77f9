/** @file
 *  What the house and worship builders have in common. */
#ifndef SETTLE_BUILDING_H
#define SETTLE_BUILDING_H

#include <settle/canvas.h>
#include <settle/palette.h>

SETTLE_BEGIN

/** Measures of buildings, in blocks. */
enum settle_building_measure {
    SETTLE_HOUSE_SIDE = 10,      /**< The side of a house's plot. Eaves reach one block further. */
    SETTLE_WORSHIP_SIDE = 17,    /**< The side of a worship place's plot. Eaves reach one block further. */
    SETTLE_STOREY_HEIGHT = 5,    /**< From one floor to the next. */
    SETTLE_BUILDING_HEIGHT = 48, /**< No building is taller than this, its ground floor included. */
    SETTLE_MAX_PARTS = 9         /**< Rectangles in a building. */
};

/** Where a building goes, and in what materials. */
typedef struct settle_building_options {
    uint32_t size;          /**< Set by settle_building_options_init(). */
    settle_position corner; /**< The plot's lowest x and z, and the y of the ground floor's blocks. */
    uint64_t seed;          /**< One seed gives one building. Default 0. */
    const settle_palettes *palettes; /**< Default NULL: the blocks of the modules, unconverted. */
    const char *biome;               /**< Default NULL: the terrain's, at the centre of the plot. */
    uint32_t facing;                 /**< The ::settle_direction that the door faces. Default south. */
    uint32_t reserved;               /**< Zero. */
    const char *style;               /**< Default NULL: the palette's, or else the first. */
    /** The profession that a house is furnished for, such as `mason`. Default NULL: any. */
    const char *trade;
} settle_building_options;

/** One rectangle of a building. */
typedef struct settle_part {
    settle_area walls; /**< Its columns, walls included, in world coordinates. */
    int32_t storeys;   /**< Its height in storeys. */
} settle_part;

/** What a builder made. */
typedef struct settle_building {
    /** A house's rectangles in the order placed; or the hall, the four towers and the four nubs. */
    settle_part parts[SETTLE_MAX_PARTS];
    uint32_t part_count;  /**< The length of `parts`. */
    settle_position door; /**< The lower half of the front door. */
    settle_position top;  /**< Its highest block. */
    uint32_t facing;      /**< The ::settle_direction that the door faces. */
    uint32_t reserved[3]; /**< Zero. */
    /** The profession that a house is furnished for; NULL for a worship place. Never freed. */
    const char *trade;
} settle_building;

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_building_options_init(settle_building_options *options, size_t size);

SETTLE_END

#endif
