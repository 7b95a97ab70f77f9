/* Smooth noise in whole numbers, the same on every platform. */
#ifndef STL_NOISE_H
#define STL_NOISE_H

#include <settle/base.h>

enum { NOISE_MAX = 255 };

/* From 0 to NOISE_MAX, in blobs about `size` blocks across. `size` is at most 64. */
int stl_noise(uint64_t seed, settle_position position, int size);

#endif
