/* Reporting failures. */
#ifndef STL_ERROR_H
#define STL_ERROR_H

#include <settle/base.h>

#include "base/printf.h"

/* Returns from the calling function if the call fails. */
#define TRY(call)                             \
    do {                                      \
        settle_status tried = (call);         \
        if (tried != SETTLE_OK) return tried; \
    } while (0)

/* Writes the message and evaluates to the status. A macro, so that static analysis sees the status. */
#define FAIL(error, status, ...) (stl_error_set((error), __VA_ARGS__), (settle_status)(status))
#define FAIL_MEMORY(error) FAIL((error), SETTLE_ERROR_MEMORY, "out of memory")

/* Fails the calling function if a pointer argument is NULL. */
#define REQUIRE(pointer, error)                                                              \
    do {                                                                                     \
        if (!(pointer)) return FAIL((error), SETTLE_ERROR_ARGUMENT, "%s is NULL", #pointer); \
    } while (0)

LIKE_PRINTF(2, 3) void stl_error_set(settle_error *error, const char *format, ...);

/* Puts "context: " before the message already there. */
LIKE_PRINTF(2, 3) void stl_error_prefix(settle_error *error, const char *format, ...);

/* NaN is in no range. */
static inline settle_status check_range(const char *name, double value, double least, double most,
                                        settle_error *error) {
    if (value >= least && value <= most) return SETTLE_OK;
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "%s is %.15g, but must be from %.15g to %.15g", name, value,
                least, most);
}

static inline settle_status check_reserved(uint32_t value, settle_error *error) {
    return check_range("a reserved field", value, 0, 0, error);
}

static inline settle_status check_coordinate(const char *name, int32_t value, settle_error *error) {
    return check_range(name, value, -SETTLE_MAX_COORDINATE, SETTLE_MAX_COORDINATE, error);
}

static inline settle_status check_position(settle_position position, settle_error *error) {
    TRY(check_coordinate("x", position.x, error));
    TRY(check_range("y", position.y, SETTLE_MIN_Y, SETTLE_MAX_Y, error));
    return check_coordinate("z", position.z, error);
}

#endif
