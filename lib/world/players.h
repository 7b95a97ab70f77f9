/* The players of a save. A single player may be in level.dat, and each has a file of their own. */
#ifndef STL_PLAYERS_H
#define STL_PLAYERS_H

#include "world/world.h"

/* Fills in the players of a dimension, unless it knows them. Like the game, it falls back on the older copy
 * of a damaged file. */
settle_status stl_players_read(settle_world *world, dimension *place, settle_error *error);

settle_status stl_player_stage_move(const player *moved, point by, chunk_reader *reader, staging *stage,
                                    settle_error *error);

/* Deletes the new files of a stage that never finished. */
settle_status stl_players_sweep(const char *world_folder, settle_error *error);

#endif
