/* The game's releases. */
#ifndef STL_RELEASES_H
#define STL_RELEASES_H

#include <settle/block.h>

typedef struct {
    const char *name;
    int32_t data_version;
    int pack_format,
        last_pack_format; /* The second is 0 unless the format is known only to lie between them. */
} release;

extern const release stl_releases[]; /* Oldest first. */
extern const size_t stl_release_count;

/* The last that is no later than a DataVersion, which must be in range. */
const release *stl_release_for(int32_t data_version);

#endif
