/* What the two halves of the roofer share. */
#ifndef STL_ROOFING_H
#define STL_ROOFING_H

#include "build/fabric.h"

typedef struct {
    blueprint *design;
    const fabric *made_of;
    settle_part wing;
    bool ridge_runs_east;
    int base; /* The y of the ceiling. */
} roofing;

/* Distances are from the eaves, which lie one column out from the walls. */
typedef struct {
    int side, end, inset;
    direction uphill;
    bool is_ridge;
    int top, before; /* In half blocks: its own height, and that of the column downhill. */
} roof_column;

/* The column must lie within the wing's eaves. */
roof_column stl_roof_survey(const roofing *job, settle_position where);

/* Eaves do not come out on the far side of a taller part. */
bool stl_roof_covers(const roofing *job, settle_position where);

#endif
