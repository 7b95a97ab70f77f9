/* Hand-designed pieces of buildings, read from text. data/house.txt describes the form. */
#ifndef STL_MODULES_H
#define STL_MODULES_H

#include "base/memory.h"
#include "block/state.h"

typedef enum { USE_GROUND, USE_UPPER, USE_FURNITURE, USE_COUNT } module_use;

typedef struct {
    module_use use;
    int width, depth, height;
    size_t first_block;
} module;

typedef struct {
    LIST(module) modules;
    LIST(settle_state) blocks; /* SETTLE_STATE_UNKNOWN where a module leaves a place alone. */
} module_set;

/* On failure the set must still be freed. */
settle_status stl_modules_read(module_set *set, const char *name, const char *text, settle_error *error);

void stl_modules_free(module_set *set);

/* Picks among the modules of a use and size, turned or not. `variant` wraps around. NULL if there is none. */
const module *stl_module_pick(const module_set *set, module_use use, int width, int depth, unsigned variant);

/* A block of a module that has been turned clockwise; x and z count from its lowest corner as it then lies.
 */
settle_state stl_module_block(const module_set *set, const module *piece, int quarters, int x, int y, int z);

#endif
