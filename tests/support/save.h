/* One test save at a time, in the scratch folder. */
#ifndef SAVE_H
#define SAVE_H

#include "support/check.h"
#include "support/fixture.h"
#include "world/reader.h"

#define BATCH(...) (&(settle_batch){.size = sizeof(settle_batch), __VA_ARGS__})

/* Replaces the save with a new one of 4 by 4 chunks, from chunk -1, -1 and so in four regions. */
void save_write(recipe_fn adjust);

/* For writing. */
settle_world *save_open(void);

/* Both of those. */
settle_world *save_create(recipe_fn adjust);

/* A path in the save; "" for its folder. */
const char *save_path(const char *name);

void save_take(settle_world *world, int x, int y, int z, const char *text);
void save_fill(settle_world *world, settle_box box, const char *text);
settle_state save_block(settle_world *world, int x, int y, int z);

/* Saves what was taken, surveys the area, and gives one column. Its biome is good until the next call. */
settle_column save_column(settle_world *world, settle_area area, int x, int z);

/* Changes when any file in the save but its lock does, or when one comes or goes. */
uint64_t save_fingerprint(void);

/* Of all the blocks from y 48 to 95. */
uint64_t save_hash_blocks(settle_world *world);

/* What is on disk: a chunk of the overworld's region, entities or poi, or a gzipped file. Good until either
 * is next called. */
const chunk_reader *save_chunk(const char *store, int chunk_x, int chunk_z);
const nbt_tag *save_file(const char *path);

#endif
