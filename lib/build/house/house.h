/* The steps of designing a house. */
#ifndef STL_HOUSE_H
#define STL_HOUSE_H

#include <settle/house.h>

#include "base/random.h"
#include "build/shell.h"

enum { HOUSE_STOREYS = 3 };

struct settle_house_builder {
    module_set modules;
};

typedef struct {
    settle_position cell;
    direction wall;
} ladder_spot;

/* Places two or three rectangles in the outline, plans the floors, and returns their number. */
int stl_house_place_parts(blueprint *design, random_stream *random);

/* Finds the door and a ladder up from each floor but the last, and keeps the way to them free. */
bool stl_house_find_access(blueprint *design, int floors, direction front,
                           ladder_spot ladders[HOUSE_STOREYS]);

void stl_house_furnish(blueprint *design, const module_set *modules, int floor, random_stream *random);

settle_status stl_house_design(const module_set *modules, uint64_t seed, direction front, blueprint *design,
                               settle_error *error);

#endif
