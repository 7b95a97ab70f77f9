/* The steps of designing a house. Those that return false have found no room, and it is drawn afresh. */
#ifndef STL_HOUSE_H
#define STL_HOUSE_H

#include "build/fabric.h"

enum { HOUSE_STOREYS = 3 };

/* Places two or three rectangles in the outline, the tallest of so many storeys, and plans the floors. */
bool stl_house_place_parts(blueprint *design, uint32_t count, int storeys, random_stream *random);

/* Decides for each part whether its ridge runs east and west. */
bool stl_house_plan_ridges(const settle_building *house, bool *ridges_run_east, random_stream *random);
void stl_house_roof(blueprint *design, const fabric *made_of, const bool *ridges_run_east);

/* Hangs the door in the front, with a porch if there is room, and keeps the way to it clear. */
bool stl_house_add_door(blueprint *design, const kit *style, random_stream *random);

/* From one floor to the next. */
bool stl_house_add_stairs(blueprint *design, const kit *style, int floor, random_stream *random);

/* A chimney with its hearth, a balcony, and whatever stands on a flat roof. */
void stl_house_adorn(blueprint *design, const kit *style, int storeys, random_stream *random);

/* Puts a piece against the wall behind a cell, if it blocks nobody's way. Its back is toward `wall`. */
bool stl_furniture_place(blueprint *design, const module *piece, settle_position cell, direction wall);

/* The same in the open, with a way left all round it. */
bool stl_furniture_stand(blueprint *design, const module *piece, placement where);

bool stl_house_furnish(blueprint *design, const commission *asked, int storeys, random_stream *random);

/* Hangs lanterns until the whole of a floor is bright enough to keep monsters out in every version. */
void stl_house_light(blueprint *design, int floor);

settle_status stl_house_design(const commission *asked, blueprint *design, settle_error *error);

#endif
