/* From what a person gives for a world to its folder. */
#ifndef STL_LOCATE_H
#define STL_LOCATE_H

#include "world/reader.h"

typedef struct {
    path_text folder;
    path_text dimension; /* Empty unless the path was that of a dimension's own folder. */
} world_place;

/* `saves` may be NULL. */
settle_status stl_world_locate(const char *given, const char *saves, chunk_reader *reader, world_place *place,
                               settle_error *error);

#endif
