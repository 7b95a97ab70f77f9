/** @file
 *  The fitness evaluator: what a layout of sites costs on a terrain. */
#ifndef SETTLE_FITNESS_H
#define SETTLE_FITNESS_H

#include <settle/terrain.h>

SETTLE_BEGIN

/** Weighted terms over a terrain. Threads may share one as long as none of them changes it. */
typedef struct settle_fitness settle_fitness;

/** The built-in terms. A caller's own are numbered from ::SETTLE_TERM_COUNT on. */
enum settle_term {
    SETTLE_TERM_EARTHWORK = 0,  /**< Blocks to add or remove to level the plots. Weight 1. */
    SETTLE_TERM_OVERLAP = 1,    /**< Pairs of plots that are too close. Weight 10,000. */
    SETTLE_TERM_BOUNDS = 2,     /**< Plots off the terrain or on blocked land. Weight 10,000. */
    SETTLE_TERM_WATER = 3,      /**< Plots with too many wet corners. Weight 10,000. */
    SETTLE_TERM_HIERARCHY = 4,  /**< Houses above the worship place. Weight 200. */
    SETTLE_TERM_PROXIMITY = 5,  /**< How far houses intrude on the worship place. Weight 20. */
    SETTLE_TERM_CLUSTERING = 6, /**< Mean squared distance between sites. Weight 0.1, times sites / 12. */
    SETTLE_TERM_OCTANT = 7,     /**< Wedges around the worship place with no house. Weight 50. */
    SETTLE_TERM_CENTROID = 8,   /**< From the worship place to the middle of the houses. Weight 5. */
    SETTLE_TERM_LOF = 9,        /**< How isolated sites are, by Local Outlier Factor. Weight 100. */
    SETTLE_TERM_COUNT = 10      /**< The number of built-in terms. */
};

/** The lowest corner of a plot, in world coordinates. A layout is an array of 2 to ::SETTLE_MAX_HOUSES + 1
 *  sites, with the worship place first. */
typedef struct settle_site {
    int32_t x; /**< Lowest x. */
    int32_t z; /**< Lowest z. */
} settle_site;

/** A site as surveyed on the terrain. One that is outside has zero for its level, earthwork and `drowned`. */
typedef struct settle_plot {
    int32_t x;         /**< Lowest x. */
    int32_t z;         /**< Lowest z. */
    int32_t side;      /**< Columns along each side. */
    int32_t level;     /**< Mean height, rounded. */
    int32_t earthwork; /**< Its share of ::SETTLE_TERM_EARTHWORK. */
    int32_t outside;   /**< 1 if it leaves the terrain or holds a blocked column. */
    int32_t drowned;   /**< 1 if too many of its corners are wet. */
} settle_plot;

/** The figures inside the terms. */
typedef struct settle_fitness_options {
    uint32_t size;          /**< Set by settle_fitness_options_init(). */
    int32_t house_side;     /**< Side of a house's plot, from 1 to 64. Default 10. */
    int32_t worship_side;   /**< Side of the worship place's plot, from 1 to 64. Default 17. */
    int32_t gap;            /**< Free columns needed between plots, from 0 to 64. Default 3. */
    int32_t wet_earthwork;  /**< Earthwork added by a wet column, from 0 to 1,000. Default 1. */
    int32_t wet_corners;    /**< Wet corners that a plot may have, from 0 to 4. Default 2. */
    int32_t lof_neighbours; /**< Neighbours that LOF looks at, from 1 to 8. Default 3. */
    int32_t quiet_radius;   /**< Distance within which a house intrudes, from 0 to 1,000. Default 24. */
    double climb;           /**< Horizontal blocks that one vertical block counts for. Default 3. */
    double lof_threshold;   /**< LOF that costs nothing. Default 1.1. */
    double lof_least_reach; /**< Floor on the mean reachability distance, above 0. Default 1. */
} settle_fitness_options;

/** A caller's term: stores a finite value for the layout, lower for better. Returns zero to stop. A plot that
 * is `outside` may lie off the terrain. */
typedef int32_t (*settle_term_fn)(void *user, const settle_plot *plots, uint32_t count, double *value);

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_fitness_options_init(settle_fitness_options *options, size_t size);

/** Makes an evaluator with the default weights. It borrows the terrain. `options` may be NULL. */
SETTLE_API settle_status settle_fitness_create(const settle_terrain *terrain,
                                               const settle_fitness_options *options,
                                               settle_fitness **fitness, settle_error *error);

/** Frees an evaluator, after every search that uses it. */
SETTLE_API void settle_fitness_free(settle_fitness *fitness);

/** Adds a term under a name that no other has. Its number is the count of terms before the call. */
SETTLE_API settle_status settle_fitness_add_term(settle_fitness *fitness, const char *name, double weight,
                                                 settle_term_fn evaluate, void *user, settle_error *error);

/** Returns the number of terms, the caller's included. */
SETTLE_API uint32_t settle_fitness_count_terms(const settle_fitness *fitness);

/** Returns a term's name, such as "earthwork", or NULL if there is no such term. */
SETTLE_API const char *settle_fitness_get_term_name(const settle_fitness *fitness, uint32_t term);

/** Returns a term's weight, or 0 if there is no such term. */
SETTLE_API double settle_fitness_get_weight(const settle_fitness *fitness, uint32_t term);

/** Sets a term's weight, from 0 to 1e12. */
SETTLE_API settle_status settle_fitness_set_weight(settle_fitness *fitness, uint32_t term, double weight,
                                                   settle_error *error);

/** Gives the weighted cost of a layout. `terms` is NULL, or receives every term unweighted. */
SETTLE_API settle_status settle_fitness_evaluate(const settle_fitness *fitness, const settle_site *sites,
                                                 uint32_t count, double *cost, double *terms,
                                                 settle_error *error);

/** Gives one term of a layout, unweighted, without calling any other term of the caller's. */
SETTLE_API settle_status settle_fitness_evaluate_term(const settle_fitness *fitness, uint32_t term,
                                                      const settle_site *sites, uint32_t count, double *value,
                                                      settle_error *error);

SETTLE_END

#endif
