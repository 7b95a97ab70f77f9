/* One dimension of a save: where its files are, and what was last read from them. */
#ifndef STL_DIMENSION_H
#define STL_DIMENSION_H

#include <settle/game.h>

#include "base/error.h"
#include "format/entity.h"
#include "world/reader.h"

#define OVERWORLD NAMESPACE "overworld"
#define NETHER NAMESPACE "the_nether"
#define END NAMESPACE "the_end"

/* The folders of region files, in the order that they are replaced: points of interest that are marked for a
 * rescan are right for the old blocks and the new. */
typedef enum { STORE_POI, STORE_ENTITIES, STORE_BLOCKS, STORES } chunk_store;

/* The dimensions that had folders of their own before 26.1. Paper and Spigot put each in a world folder of
 * its own, named with a suffix. */
typedef struct {
    const char *name, *folder, *suffix;
} old_dimension;

enum { OLD_DIMENSIONS = 2, CACHE_SIDE = 8 };
extern const old_dimension stl_old_dimensions[OLD_DIMENSIONS];

typedef struct {
    bool filled;
    int chunk_x, chunk_z;
    chunk_reader reader;
} cached_chunk;

typedef struct {
    char *path;
    body shape;
} player;

/* It starts zeroed. */
typedef struct {
    char *name;
    path_text folders[STORES];
    path_text bukkit_folder; /* Usually empty. The world folder of its own that holds it. */
    world_lock lock;         /* Of that folder. */
    cached_chunk *cache;     /* It wraps around every CACHE_SIDE chunks. */
    settle_status read_status;
    settle_error read_failure; /* Why the blocks could not last be read. */
    bool knows_players;
    LIST(player) players;
    const settle_game *game;  /* NULL for a save. */
    held_chunks held[STORES]; /* What has been fetched from it. */
} dimension;

/* Whether it is in a world folder of its own. */
bool stl_dimension_lies_beside(const char *world_folder, const old_dimension *old, bool is_bukkit);

/* The dimension need not exist yet. Close it whether or not this succeeds. */
settle_status stl_dimension_open(dimension *opened, const char *world_folder, bool is_bukkit,
                                 const char *typed, settle_error *error);
void stl_dimension_close(dimension *opened);

/* Forgets what was read, because the files have changed. */
void stl_dimension_forget(dimension *opened);

static inline bool dimension_has_terrain(const dimension *opened) {
    return opened->game || stl_path_kind(opened->folders[STORE_BLOCKS].text, NULL) == PATH_FOLDER;
}

/* Fails, and names the dimensions that have terrain. */
settle_status stl_dimension_refuse_empty(const dimension *opened, const char *world_folder,
                                         settle_error *error);

/* Opens the region that holds an area of chunks, to read those. Close it whether or not this succeeds. */
settle_status stl_dimension_open_region(dimension *opened, chunk_store store, settle_area chunks,
                                        region *file, settle_error *error);

/* Reads one chunk of blocks. */
settle_status stl_dimension_load(dimension *opened, int chunk_x, int chunk_z, chunk_reader *reader,
                                 settle_error *error);

#endif
