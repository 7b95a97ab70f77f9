/* One building with no village, for --building. */
#ifndef LONE_BUILDING_H
#define LONE_BUILDING_H

#include "settlement.h"

/* In endless air, with its ground floor at y 0. */
settle_status lone_building_raise(session *run, settle_error *error);

#endif
