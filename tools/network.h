/* Chooses which villages a road should join, and builds the roads. */
#ifndef NETWORK_H
#define NETWORK_H

#include "settlement.h"

/* A pair with no way between them goes without. */
settle_status network_build(session *run, settle_error *error);

#endif
