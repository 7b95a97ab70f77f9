/* The local search. Both calls need full site tables, and give only sites that keep a layout valid. */
#ifndef STL_ANNEAL_H
#define STL_ANNEAL_H

#include "search/search.h"

/* Finds sites around the worship place for the houses from `first` on. False if some are left over. */
bool stl_place_houses(settle_search *search, random_stream *random, settle_plot *plots, int first);

/* Improves a valid, scored genome, and leaves it as the cheapest layout met, with the cost that the tally
 * gave. `temperature` is where the cooling starts. */
settle_status stl_anneal(settle_search *search, random_stream *random, genome *member, int64_t moves,
                         double temperature, settle_error *error);

#endif
