/* Random numbers that are the same on every platform: SplitMix64, and no floating-point library calls. */
#ifndef STL_RANDOM_H
#define STL_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} random_stream;

/* Each purpose has its own stream, so that changing one leaves the others as they were. */
typedef enum {
    STREAM_SEARCH,
    STREAM_BUILDING,
    STREAM_PLAN,
    STREAM_FABRIC,
    STREAM_FURNITURE,
    STREAM_UUID,
    STREAM_PAINT,
    STREAM_TRADES,
    STREAM_YARDS,
    STREAM_FARMS,
    STREAM_GOODS,
    STREAM_NAME
} stream_purpose;

static inline uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

static inline random_stream random_open(uint64_t seed, stream_purpose purpose, uint32_t index) {
    return (random_stream){scramble(scramble(seed) + ((uint64_t)purpose << 32 | index) + 1)};
}

static inline uint64_t random_next(random_stream *random) {
    return scramble(random->state += 0x9e3779b97f4a7c15U);
}

static inline int random_below(random_stream *random, int limit) {
    return (int)((random_next(random) >> 32) * (uint64_t)limit >> 32);
}

static inline int random_between(random_stream *random, int least, int most) {
    return least + random_below(random, most - least + 1);
}

/* From 0 up to but not including 1. */
static inline double random_unit(random_stream *random) {
    return (double)(int64_t)(random_next(random) >> 11) * 0x1p-53;
}

#endif
