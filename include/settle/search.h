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

/** The figures of a search. */
typedef struct settle_search_options {
    uint32_t size;        /**< Set by settle_search_options_init(). */
    uint32_t method;      /**< One of ::settle_search_method. Default memetic. */
    uint32_t population;  /**< From 2 to 10,000. Default 0: 50 for classic, 32 for memetic. */
    uint32_t generations; /**< Default 0: 1,000 for classic, 24 for memetic. */
    uint32_t tournament;  /**< Genomes that compete to be a parent, from 1 to 10,000. Default 3. */
    uint32_t elite;       /**< Classic: best genomes kept unchanged, up to the population. Default 1. */
    double crossover;     /**< Classic: chance that a site comes from the second parent. Default 0.5. */
    double mutation;      /**< Classic: chance that a bit flips. Default 0.01. */
    double temperature; /**< Memetic: rise in cost that a move may well get away with at first. Default 30. */
    uint64_t moves;     /**< Memetic: local moves for each genome in each generation. Default 200. */
} settle_search_options;

/** Where a search stands. */
typedef struct settle_search_progress {
    uint32_t generation;  /**< Generations made so far. */
    uint32_t generations; /**< Generations that settle_search_run() makes in all. */
    double best_cost;     /**< The lowest cost seen, valid or not. Infinite before the first generation. */
    double mean_cost;     /**< The mean cost of the population. Infinite before the first generation. */
} settle_search_progress;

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

SETTLE_END

#endif
