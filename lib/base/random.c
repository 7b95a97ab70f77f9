#include <errno.h>
#include <string.h>
#include <sys/random.h>

#include "base/error.h"

settle_status settle_seed_draw(uint64_t *seed, settle_error *error) {
    REQUIRE(seed, error);
    if (getentropy(seed, sizeof *seed) != 0)
        return FAIL(error, SETTLE_ERROR_IO, "cannot draw a random seed: %s", strerror(errno));
    /* Few enough digits to survive tools that hold every number as a double. */
    *seed >>= 16;
    return SETTLE_OK;
}
