/* Finds a lane that nobody has to jump on. */
#ifndef STL_ROUTE_H
#define STL_ROUTE_H

#include "land/map.h"

/* Lays the cheapest lane that it finds from a paved column to one that is trodden, and treads it. It gives up
 * after `patience` places for each column of the way, or if memory runs out. */
bool stl_route_lay(land_map *map, settle_position start, uint64_t seed, int patience);

/* The same from a block of wild land, which is left wild if there is no way. */
bool stl_route_branch(land_map *map, settle_position start, uint64_t seed, int patience);

#endif
