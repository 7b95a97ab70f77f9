/* Tells what the game does to a block from what a player does. */
#ifndef STL_DRIFT_H
#define STL_DRIFT_H

#include "block/state.h"

/* Whether `then` can have become `now` by weather, growth or use, with nobody breaking or placing a block. */
bool stl_state_drifts_to(settle_state then, settle_state now);

#endif
