/* Two ways to find villages on one tile, each through overlapping windows. */
#ifndef TILE_SEARCH_H
#define TILE_SEARCH_H

#include "settings.h"
#include "shortlist.h"

typedef struct {
    settings hasty;
    uint64_t seed; /* It moves on with each search. */
    int span;
    shortlist *list;
} tile_search;

/* Offers the list every village that is cheap enough for it. Threads do not change the result. */
settle_status tile_search_best(tile_search *work, const settle_terrain *land, settle_error *error);

/* Takes the first room there is, from the north-west, until the list has enough. More fit in this way. */
settle_status tile_search_pack(tile_search *work, const settle_terrain *land, settle_error *error);

#endif
