/* A planned village. */
#ifndef STL_VILLAGE_H
#define STL_VILLAGE_H

#include <settle/village.h>

#include "fitness/fitness.h"

struct settle_village {
    uint64_t seed;
    double cost;
    int plot_count;
    settle_plot plots[MAX_SITES];
    uint32_t term_count;
    double *terms;
    char **term_names;
};

#endif
