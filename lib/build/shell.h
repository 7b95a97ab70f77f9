/* The walls, floors and roofs of a blueprint whose floors have been planned. */
#ifndef STL_SHELL_H
#define STL_SHELL_H

#include "build/blueprint.h"

typedef struct {
    const module_set *modules;
    unsigned variants[MAX_STOREYS + 1]; /* Which module each floor takes, so that its parts match. */
    direction front;                    /* Modules are drawn facing south, and turned to this. */
    bool has_upper_floors;              /* Otherwise each part is open to its ceiling. */
} shell_style;

settle_status stl_shell_raise(blueprint *design, const shell_style *style, settle_error *error);

/* Turns the windows in one floor of a wall's column into wall. */
void stl_shell_blind(blueprint *design, settle_position wall, int floor);

/* Blinds each window that has no room behind it or no open air before it. Call it once the roofs are on. */
void stl_shell_check_windows(blueprint *design);

void stl_shell_hang_door(blueprint *design, settle_position wall, direction outward);

typedef struct {
    block_id stairs, slab, full;
    block_id eaves; /* Stairs, in a second material. */
    int pitch;      /* Blocks of rise for each block inward. */
} roof_style;

/* Puts hipped roofs on the parts whose bits are set. Those of one height share a roof, which leans on any
 * taller. */
void stl_roof_raise(blueprint *design, unsigned parts, const roof_style *style);

#endif
