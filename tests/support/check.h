/* cmocka, and helpers that most tests want. */
#ifndef CHECK_H
#define CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <settle/settle.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "block/state.h"

/* Calls take `&error`, so that a failure shows its message. */
extern settle_error error;

#define assert_ok(call)                                                  \
    do {                                                                 \
        if ((call) != SETTLE_OK) {                                       \
            fail_msg("%s: %s", #call, error.message);                    \
            abort(); /* Not reached, but static analysis cannot tell. */ \
        }                                                                \
    } while (0)

#define assert_refused(call, status, words)                                                          \
    do {                                                                                             \
        assert_int_equal((call), (status));                                                          \
        if (!strstr(error.message, (words))) fail_msg("'%s' is not in: %s", (words), error.message); \
    } while (0)

#define assert_near(value, expected, tolerance)                                                            \
    do {                                                                                                   \
        double got = (value), wanted = (expected);                                                         \
        if (!(fabs(got - wanted) <= (tolerance))) fail_msg("%s is %.10g, not %.10g", #value, got, wanted); \
    } while (0)

#define TEST(name) static void name(void **unused __attribute__((unused)))

/* Arrays to shape a terrain in. It starts as dry, free plains at y 64, with its corner at the origin. */
typedef struct {
    settle_terrain_input input;
    int32_t *height;
    uint8_t *wet, *blocked;
    uint16_t *biome;
} land;

enum { GROUND = 64 };

land land_start(int width, int depth);

/* Frees the arrays. */
settle_terrain *land_finish(land *shape);

settle_terrain *flat_terrain(int side);

/* Hills, a cliff, lakes and a blocked patch, different for each seed. */
land rough_land(int side, uint64_t seed);

/* The usual number, times $SETTLE_EFFORT if that is set. */
uint32_t count_seeds(uint32_t usual);

settle_state state_of(const char *text);
settle_state block_on(settle_canvas *canvas, int x, int y, int z);

/* A sink that keeps everything. Each block's text is dropped, after being counted in the hash. */
typedef struct {
    LIST(settle_block) blocks;
    uint64_t hash;
} collection;

int32_t collect(void *user, const settle_batch *batch);

#endif
