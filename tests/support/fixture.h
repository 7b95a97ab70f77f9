/* Small saves for the tests: level grass at y 64, lit, with tags that libsettle does not know. Every chunk
 * has a tick and a point of interest at its corner, at y 60, and another of each one block east. */
#ifndef FIXTURE_H
#define FIXTURE_H

#include <settle/base.h>

#include "format/compression.h"
#include "support/host.h"

enum { FIXTURE_MARK_Y = 60 };
enum {
    V1_16 = 2566,
    V1_17 = 2730,
    V1_18 = 2860,
    V1_20 = 3465,
    V1_21_4 = 4189,
    V26_1 = 4786,
    V26_2 = 4903,
    V26_3 = 5023
};

/* Of the saves written from now on. It starts as 1.21.4. */
extern int32_t fixture_version;

/* Where that version keeps the overworld's folders, ending in a slash unless it is empty. */
const char *fixture_overworld(void);

typedef struct {
    int32_t data_version;
    const char *status; /* NULL leaves the chunk out. */
    compression kind;
    bool half_upgraded;           /* As Optimize World leaves a chunk from before 1.18. */
    size_t ballast;               /* Bytes of noise in an unknown tag. */
    int lowest_section, sections; /* A custom height, unless `sections` is 0. */
    const char *surface;          /* The name of a block in place of the grass, or NULL. */
} chunk_recipe;

/* Changes the recipe of a chunk from the usual one. */
typedef void (*recipe_fn)(int chunk_x, int chunk_z, chunk_recipe *recipe);

/* Writes the chunks of an area, which is in chunks, and a level.dat with the spawn in their middle. Aborts on
 * failure. `adjust` may be NULL. */
void fixture_write(const char *folder, settle_area chunks, recipe_fn adjust);

/* A folder for one test program, removed at exit. */
const char *scratch_folder(void);

/* A path in it, good until a few more have been asked for. */
const char *scratch_path(const char *name);

/* The caller frees the items. */
byte_buffer read_file(const char *path);
void write_file(const char *path, const void *data, size_t size);

/* Closes the root of the NBT, gzips it, and frees it. */
void write_nbt_file(const char *path, byte_buffer *plain);

void make_folders(const char *path);

#endif
