/* level.dat. A world without one is taken to have its spawn at the origin. */
#ifndef STL_LEVEL_H
#define STL_LEVEL_H

#include "world/reader.h"

/* It starts zeroed. */
typedef struct {
    settle_position spawn;
    uint64_t time;
    int32_t data_version;
    bool is_bukkit;
    settle_error damage; /* Empty unless it could not be read. */
} level_facts;

/* Refuses a world that it shows to be too old or too new. */
settle_status stl_level_read(const char *world_folder, chunk_reader *reader, level_facts *level,
                             settle_error *error);

#endif
