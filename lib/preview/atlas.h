/* A small copy of any amount of land, and where it goes on a sheet that leaves out the emptiness. */
#ifndef STL_ATLAS_H
#define STL_ATLAS_H

#include <settle/preview.h>

#include "base/map.h"
#include "base/memory.h"
#include "preview/legend.h"

enum { PATCH_SHIFT = 8, PATCH_SIDE = 1 << PATCH_SHIFT, SAMPLE_IS_LAND = 128 };

typedef struct {
    int16_t height;
    uint8_t flags; /* The terrain's, with SAMPLE_IS_LAND; or 0. */
} land_sample;

/* A square of PATCH_SIDE columns. */
typedef struct {
    settle_area land; /* The part of it that has any. */
    land_sample *samples;
} land_patch;

struct settle_atlas {
    index_map patch_numbers;
    LIST(land_patch) patches;
    int shift; /* Samples are 1 << shift columns apart. */
    relief range;
};

/* Zero where there is no land. */
land_sample stl_atlas_sample(const settle_atlas *atlas, int x, int z);

/* Columns along one axis that are drawn to scale, and how many are drawn before them. */
typedef struct {
    int first, last, start;
} stretch;

/* It starts zeroed. */
typedef struct {
    LIST(stretch) stretches;
    int length; /* With a narrow break between each two. */
} atlas_axis;

/* The caller frees the stretches, even after a failure. */
settle_status stl_atlas_find_axes(const settle_atlas *atlas, atlas_axis *across, atlas_axis *down,
                                  settle_error *error);

#endif
