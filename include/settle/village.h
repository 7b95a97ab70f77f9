/** @file
 *  The pipeline from terrain to blocks, in one call or stage by stage. */
#ifndef SETTLE_VILLAGE_H
#define SETTLE_VILLAGE_H

#include <settle/building.h>
#include <settle/search.h>

SETTLE_BEGIN

/** A valid layout, its cost, and the seed that its buildings grow from. Threads may share one
 *  as long as none of them builds it, or a road to it. */
typedef struct settle_village settle_village;

/** What a village has beside its furnished buildings and the ground under them. Each is a bit. */
enum settle_layer {
    SETTLE_LAYER_PATHS = 1,      /**< The square, lanes, bridges, lamps, waterfront terraces and jetties. */
    SETTLE_LAYER_MARKET = 2,     /**< The well, stalls and benches. */
    SETTLE_LAYER_GARDENS = 4,    /**< Gardens, planted trees, and what the trades keep in their yards. */
    SETTLE_LAYER_FARMS = 8,      /**< Fields and pens. */
    SETTLE_LAYER_ANIMALS = 16,   /**< The animals in the pens. */
    SETTLE_LAYER_VILLAGERS = 32, /**< The villagers, the bell that they meet at, and their golem. */
    SETTLE_LAYER_GOODS = 64,     /**< What is in the chests and barrels. */
    SETTLE_LAYER_STORY = 128,    /**< The signs and the chronicle. */
    SETTLE_LAYER_ALL = 255       /**< All of those. */
};

/** How to make a village. Whatever it points to is borrowed for the call alone. */
typedef struct settle_village_options {
    uint32_t size;                 /**< Set by settle_village_options_init(). */
    uint32_t houses;               /**< From 1 to ::SETTLE_MAX_HOUSES. Default 11. */
    const uint64_t *seed;          /**< Default NULL: a fresh seed for each call. */
    const settle_fitness *fitness; /**< An evaluator on the same terrain. Default NULL: the usual cost. */
    const settle_search_options *search; /**< Default NULL: the default search. */
    const settle_palettes *palettes;     /**< Default NULL: the built-in palettes. */
    settle_progress_fn
        progress;         /**< Counts the generations, and then the stages of building. Default NULL. */
    void *progress_user;  /**< Passed to `progress`. */
    int32_t data_version; /**< The game version to emit blocks for. Default the newest. */
    uint32_t omitted;     /**< The bits of each ::settle_layer to leave out. Default 0. */
    const char *style; /**< See settle_palettes_get_style_name(). Default NULL: that of most plots' biomes. */
    /** Plain text in UTF-8, of at most ::SETTLE_MAX_NAME characters. Default NULL: made up. */
    const char *name;
    /** Names that a made-up one must differ from, ending with NULL. Default NULL. */
    const char *const *taken_names;
} settle_village_options;

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_village_options_init(settle_village_options *options, size_t size);

/** Fails if the name, the style or the layers could not be built, so that a caller can tell before it
 * searches. */
SETTLE_API settle_status settle_village_options_check(const settle_village_options *options,
                                                      settle_error *error);

/** Plans a village, builds it and sends its blocks to a sink, which hears nothing unless the first two
 *  succeed. `options` may be NULL; so may `village`, which otherwise receives the plan. */
SETTLE_API settle_status settle_village_generate(const settle_terrain *terrain,
                                                 const settle_village_options *options, settle_sink_fn sink,
                                                 void *user, settle_village **village, settle_error *error);

/** Searches for a layout, and searches again elsewhere if blocked land would cut it in two. Returns
 * ::SETTLE_ERROR_NO_ROOM if it finds no valid one. `options` may be NULL. */
SETTLE_API settle_status settle_village_plan(const settle_terrain *terrain,
                                             const settle_village_options *options, settle_village **village,
                                             settle_error *error);

/** Makes a village from a layout of the caller's. Returns ::SETTLE_ERROR_NO_ROOM unless that is valid. */
SETTLE_API settle_status settle_village_create(const settle_fitness *fitness, const settle_site *sites,
                                               uint32_t count, uint64_t seed, settle_village **village,
                                               settle_error *error);

/** Frees a village. */
SETTLE_API void settle_village_free(settle_village *village);

/** Builds it on a canvas over the land that it was planned on, and keeps its name, style and buildings. Of
 * the options, which may be NULL, it uses `palettes`, `progress`, `omitted`, `style` and the names. Returns
 * ::SETTLE_ERROR_NO_ROOM, with nothing drawn, if the canvas would refuse a building, or already has something
 * built on a plot. After any other failure, the canvas may hold a part. */
SETTLE_API settle_status settle_village_build(settle_village *village, const settle_village_options *options,
                                              settle_canvas *canvas, settle_error *error);

/** Returns its name, or NULL until it has been built. The village owns it. */
SETTLE_API const char *settle_village_get_name(const settle_village *village);

/** Returns the name of its style, or NULL until it has been built. */
SETTLE_API const char *settle_village_get_style(const settle_village *village);

/** Returns what stands on a plot, or NULL past the last or until it has been built. The village owns it. */
SETTLE_API const settle_building *settle_village_get_building(const settle_village *village, uint32_t plot);

/** Returns the number of buildings that no lane can reach, because blocked land or a cliff cuts them off.
 * Until the village has been built, it knows only of blocked land. */
SETTLE_API uint32_t settle_village_count_stranded(const settle_village *village);

/** Returns the number of a town's houses that are on no street, because the land has too little room. */
SETTLE_API uint32_t settle_village_count_crowded(const settle_village *village);

/** Returns the seed that makes this village again. */
SETTLE_API uint64_t settle_village_get_seed(const settle_village *village);

/** Returns the weighted cost of the layout. */
SETTLE_API double settle_village_get_cost(const settle_village *village);

/** Returns the number of terms in the cost. */
SETTLE_API uint32_t settle_village_count_terms(const settle_village *village);

/** Returns a term's name, or NULL past the last, and stores its unweighted value. */
SETTLE_API const char *settle_village_get_term(const settle_village *village, uint32_t term, double *value);

/** Returns the plots, worship place first, and stores their number. The village owns them. */
SETTLE_API const settle_plot *settle_village_get_plots(const settle_village *village, uint32_t *count);

/** Returns the best layouts that its search found at distinct places, cheapest first, and stores their
 * number. The first is its own. A village from settle_village_create() has none. The village owns them. */
SETTLE_API const settle_place *settle_village_get_places(const settle_village *village, uint32_t *count);

/** Returns where its search stood after each generation, and stores their number, as for the places. */
SETTLE_API const settle_search_progress *settle_village_get_history(const settle_village *village,
                                                                    uint32_t *count);

/** Gives the smallest area that holds every plot. */
SETTLE_API void settle_village_get_area(const settle_village *village, settle_area *area);

/** Gives a place where a player can stand: inside the worship place's door, or until it has been built, over
 * the middle of its plot. */
SETTLE_API void settle_village_get_arrival(const settle_village *village, settle_position *arrival);

SETTLE_END

#endif
