/* A running game. Its chunks and entities are fetched into memory, where they stand in for region files. */
#ifndef STL_LIVE_H
#define STL_LIVE_H

#include "world/revision.h"

/* Fetches what is not yet held of an area of chunks. */
settle_status stl_live_fetch(dimension *place, chunk_store store, settle_area chunks, settle_error *error);

/* Fails if a player has built where a revision will, since `surveyed` was fetched. */
settle_status stl_live_check_unchanged(const revision *work, const held_chunks *surveyed,
                                       settle_error *error);

/* Sends a revision to the game, and leaves its blocks in the order sent. After a failure, part of it may be
 * there. */
settle_status stl_live_send(const revision *work, settle_error *error);

#endif
