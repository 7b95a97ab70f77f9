/* Finds a lane that nobody has to jump on. */
#ifndef STL_ROUTE_H
#define STL_ROUTE_H

#include "land/map.h"

/* Lays the cheapest lane that it finds from a paved column to one that is trodden, and treads it. Unless it
 * insists, it soon gives up. */
bool stl_route_lay(land_map *map, settle_position start, uint64_t seed, bool insists);

/* The same, heading for one trodden column. It ends at the first that it meets. */
bool stl_route_lay_toward(land_map *map, settle_position start, settle_position goal, uint64_t seed,
                          bool insists);

/* Lays a street that keeps near the line to a trodden column, from wild land or from another street. */
bool stl_route_street(land_map *map, settle_position start, settle_position goal, uint64_t seed);

/* As stl_route_lay(), from a block of wild land, which is left wild if there is no easy way. */
bool stl_route_branch(land_map *map, settle_position start, uint64_t seed);

/* Lays just the steps that lead from a paved column to open ground. */
bool stl_route_to_ground(land_map *map, settle_position start, uint64_t seed);

#endif
