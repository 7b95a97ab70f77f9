/* The design of the worship place. */
#ifndef STL_WORSHIP_H
#define STL_WORSHIP_H

#include <settle/worship.h>

#include "build/shell.h"

struct settle_worship_builder {
    module_set modules;
};

settle_status stl_worship_design(const module_set *modules, uint64_t seed, direction front, blueprint *design,
                                 settle_error *error);

/* The lower half of the door on one side. */
settle_position stl_worship_door(direction side);

#endif
