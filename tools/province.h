/* Several villages on the best of all the land, and the roads between them. */
#ifndef PROVINCE_H
#define PROVINCE_H

#include "settlement.h"

/* Even a plan draws their blocks, as their names and roads depend on them. */
settle_status province_settle(session *run, settle_error *error);

#endif
