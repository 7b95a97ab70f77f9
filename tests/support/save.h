/* One test save at a time, in the scratch folder. */
#ifndef SAVE_H
#define SAVE_H

#include "support/check.h"
#include "support/fixture.h"

/* Writes a new save of 4 by 4 chunks, from chunk -1, -1 and so in four regions, and opens it for writing. */
settle_world *save_create(recipe_fn adjust);

/* A path in the save; "" for its folder. */
const char *save_path(const char *name);

void save_take(settle_world *world, int x, int y, int z, const char *text);
settle_state save_block(settle_world *world, int x, int y, int z);

/* Changes when any file in the save's region and poi folders does, or when one comes or goes. */
uint64_t save_fingerprint(void);

#endif
