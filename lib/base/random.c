#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier): for rand_s(). */

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

#ifdef _WIN32
static bool draw_entropy(uint64_t *bits) {
    unsigned low, high;
    if (rand_s(&low) || rand_s(&high)) return false;
    *bits = (uint64_t)high << 32 | low;
    return true;
}
#else
#include <sys/random.h>
#include <unistd.h>

static bool draw_entropy(uint64_t *bits) {
    return getentropy(bits, sizeof *bits) == 0;
}
#endif

settle_status settle_seed_draw(uint64_t *seed, settle_error *error) {
    REQUIRE(seed, error);
    if (!draw_entropy(seed))
        return FAIL(error, SETTLE_ERROR_IO, "cannot draw a random seed: %s", strerror(errno));
    /* Few enough digits to survive tools that hold every number as a double. */
    *seed >>= 16;
    return SETTLE_OK;
}
