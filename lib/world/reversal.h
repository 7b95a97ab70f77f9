/* Decides which blocks of a build an undo takes back, and which it keeps for the players. */
#ifndef STL_REVERSAL_H
#define STL_REVERSAL_H

#include "world/world.h"

/* Fills in the blocks of `changes`, whose record must be set. Sets the area and the count of blocks in the
 * world's report, and adds to its list of what is kept. */
settle_status stl_reversal_plan(settle_world *world, dimension *place, change_set *changes,
                                settle_error *error);

#endif
