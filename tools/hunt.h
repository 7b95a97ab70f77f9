/* Finds land for a single village, and draws it on a canvas. */
#ifndef HUNT_H
#define HUNT_H

#include "settlement.h"

/* In the area given, or else near the spawn. With too little room, it says how many houses would fit. */
settle_status hunt_settle(session *run, settle_error *error);

#endif
