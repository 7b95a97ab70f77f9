/* Goes through all the land a tile at a time, and keeps the best places for villages. */
#ifndef PROSPECT_H
#define PROSPECT_H

#include "settlement.h"
#include "shortlist.h"

/* Fails, and says how many would fit, unless it finds as many as the list wants. */
settle_status prospect_land(session *run, shortlist *list, settle_error *error);

#endif
