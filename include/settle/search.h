/** @file
 *  The genetic algorithm that places all sites at once. */
#ifndef SETTLE_SEARCH_H
#define SETTLE_SEARCH_H

#include <settle/fitness.h>

SETTLE_BEGIN

/** A population of layouts and the best one seen so far. Use it on one thread at a time. */
typedef struct settle_search settle_search;

/** How each generation is made. */
enum settle_search_method {
    /** Starts on promising land, crosses layouts by position and improves each by local moves. */
    SETTLE_SEARCH_MEMETIC = 0,
    /** Random bitstrings, tournaments, uniform crossover of whole sites and bit flips. */
    SETTLE_SEARCH_CLASSIC = 1
};

#define SETTLE_MIN_EFFORT 0.01   /**< The least `effort`. */
#define SETTLE_MAX_EFFORT 1000.0 /**< The most `effort`. */

/** The figures of a search. */
typedef struct settle_search_options {
    uint32_t size;   /**< Set by settle_search_options_init(). */
    uint32_t method; /**< One of ::settle_search_method. Default memetic. */
    /** From 2 to 10,000. Default 0: 50 for classic; for memetic, 80 at first, or 16 in a town. */
    uint32_t population;
    uint32_t generations; /**< Default 0: 1,000 for classic, 8 for memetic. */
    uint32_t tournament;  /**< Genomes that compete to be a parent, from 1 to 10,000. Default 3. */
    uint32_t elite;       /**< Classic: best genomes kept unchanged, up to the population. Default 1. */
    /** Chance that a site (classic) or half a child (memetic) is from a second parent. Default 0.5. */
    double crossover;
    double mutation; /**< Classic: chance that a bit flips. Default 0.01. */
    /** Memetic: the heat that annealing starts at, over a site's mean cost. Default 0.36. */
    double temperature;
    /** Memetic: moves for each site in a generation, which the genomes share. A town makes a tenth as many.
     * Default 600. */
    uint64_t moves;
    double effort; /**< Multiplies the work, from ::SETTLE_MIN_EFFORT to ::SETTLE_MAX_EFFORT. Default 1. */
    /** Memetic: from 1 to ::SETTLE_MAX_THREADS. They never change the result. Default 1. */
    uint32_t threads;
    uint32_t reserved; /**< Zero. */
} settle_search_options;

/** Where a search stands. */
typedef struct settle_search_progress {
    uint32_t generation;  /**< Generations made so far. */
    uint32_t generations; /**< Generations that settle_search_run() makes in all. */
    double best_cost;     /**< The lowest cost seen, valid or not. Infinite before the first generation. */
    double mean_cost;     /**< The mean cost of the population. Infinite before the first generation. */
} settle_search_progress;

/** The best layout that was found in one part of the terrain. */
typedef struct settle_place {
    double cost;         /**< Its weighted cost. */
    settle_site worship; /**< Its worship site. */
    settle_area area;    /**< Its plots with a small margin. Search this alone to settle here. */
} settle_place;

/** Fills in the defaults. Pass `sizeof *options`. */
SETTLE_API void settle_search_options_init(settle_search_options *options, size_t size);

/** Prepares a search for a worship place and `houses` houses. It borrows the evaluator, which must not change
 *  meanwhile. `options` may be NULL. */
SETTLE_API settle_status settle_search_create(const settle_fitness *fitness, uint32_t houses, uint64_t seed,
                                              const settle_search_options *options, settle_search **search,
                                              settle_error *error);

/** Frees a search. */
SETTLE_API void settle_search_free(settle_search *search);

/** Makes one generation. Stepping past the planned number is allowed. */
SETTLE_API settle_status settle_search_step(settle_search *search, settle_error *error);

/** Makes the generations that remain, and calls `progress`, which may be NULL, after each. A cancelled search
 *  can still be read or resumed. */
SETTLE_API settle_status settle_search_run(settle_search *search, settle_progress_fn progress, void *user,
                                           settle_error *error);

/** Tells where the search stands. It may be called from the progress callback. */
SETTLE_API void settle_search_get_progress(const settle_search *search, settle_search_progress *progress);

/** Copies the cheapest valid layout seen into `sites`, which holds `houses + 1`, or returns
 *  ::SETTLE_ERROR_NO_ROOM. A layout is valid when its overlap, bounds and water terms are zero, whatever
 * their weights. `cost` may be NULL. */
SETTLE_API settle_status settle_search_get_best(const settle_search *search, settle_site *sites, double *cost,
                                                settle_error *error);

/** Returns the number of distinct places that have a valid layout, up to ::SETTLE_MAX_PLACES. Two places are
 *  distinct if neither's worship place is in the other's area. */
SETTLE_API uint32_t settle_search_count_places(const settle_search *search);

/** As settle_search_get_best(), for a place by its rank: 0 is the cheapest. `sites` or `place` may be NULL.
 */
SETTLE_API settle_status settle_search_get_place(const settle_search *search, uint32_t rank,
                                                 settle_site *sites, settle_place *place,
                                                 settle_error *error);

SETTLE_END

#endif
