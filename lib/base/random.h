/* Random numbers that are the same on every platform: SplitMix64, and no floating-point library calls. */
#ifndef STL_RANDOM_H
#define STL_RANDOM_H

#include <stdint.h>
#include <string.h>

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
    STREAM_NAME,
    STREAM_SCOUT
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

/* Uses up `width` bits of a draw on a number below a limit, which should be well under 1 << width. */
static inline int random_part(uint64_t *bits, int width, int limit) {
    int part = (int)((*bits & ((1U << width) - 1)) * (uint64_t)limit >> width);
    *bits >>= width;
    return part;
}

/* From 0 up to but not including 1. */
static inline double random_unit(random_stream *random) {
    return (double)(int64_t)(random_next(random) >> 11) * 0x1p-53;
}

/* The natural logarithm of a value that is not negative, to 7 digits. That of 0 is -709. */
static inline double portable_log(double value) {
    const int64_t bits_of_root_half = 0x3fe6a09e667f3bcd, doubling = (int64_t)1 << 52;
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    int64_t exponent = (bits - bits_of_root_half) >> 52;
    bits -= exponent * doubling;
    memcpy(&value, &bits, sizeof bits);
    double ratio = (value - 1) / (value + 1), square = ratio * ratio;
    return (double)exponent * 0.6931471805599453 +
           ratio * (2 + square * (2.0 / 3 + square * (2.0 / 5 + square * (2.0 / 7))));
}

/* Above 0, with a mean of 1. */
static inline double random_exponential(random_stream *random) {
    return -portable_log(random_unit(random));
}

#endif
