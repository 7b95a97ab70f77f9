/* Who lives in a village, what they keep, and what they say of it. All of it comes once the blocks are built.
 */
#ifndef STL_LIFE_H
#define STL_LIFE_H

#include "land/worksite.h"

enum { NAME_SIZE = 4 * SETTLE_MAX_NAME + 1 };

/* Copies a caller's name, with each run of white space as one space and none at the ends. */
settle_status stl_name_read(const char *given, char name[NAME_SIZE], settle_error *error);

/* Makes up one that is not taken, with an ending that suits the land. */
void stl_name_invent(worksite *site, const settle_village_options *options, char name[NAME_SIZE]);

/* The animal that a pen holds, by its number among the pens. */
const char *stl_pen_animal(const worksite *site, int number);

static inline bool is_pen(const prop *item) {
    return span_ends_with(span_of(item->name.text), "pen");
}

settle_status stl_life_add_creatures(worksite *site, settle_error *error);
settle_status stl_life_add_goods(worksite *site, settle_error *error);
settle_status stl_life_add_signs(worksite *site, const char *name, settle_error *error);
settle_status stl_life_add_chronicle(worksite *site, const char *name, settle_error *error);

static inline settle_status add_extras(worksite *site, settle_batch batch, settle_error *error) {
    return stl_extras_add(&site->canvas->extra, &batch, error);
}

#endif
