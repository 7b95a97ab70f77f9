/* Taking away and filling in. */
#ifndef STL_CLEAR_H
#define STL_CLEAR_H

#include "land/worksite.h"

/* If the block there is part of a tree, a giant mushroom or a stalk, fells all of it unless something pins
 * it. A tree's leaves, vines and snow follow when the canvas is finished. */
void stl_fell_tree_at(worksite *site, settle_position position);

/* The same, but that one block goes in any case. */
void stl_clear_trees_at(worksite *site, settle_position position);

/* Finishes the canvas, and takes away whatever this village has left hanging in the air. */
void stl_clear_remnants(worksite *site);

/* Whether there is rock there that no other rock joins to the land. */
bool stl_is_loose_rock(settle_canvas *canvas, settle_position position);

/* Paints from a place downward, through air, water and plants, for at most so many blocks. */
void stl_fill_down(worksite *site, settle_position top, settle_state state, int most);

enum { DEEPEST_FOOTING = 160 };

#endif
