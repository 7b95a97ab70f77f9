/* The command reports failures as the library does. */
#ifndef FAILURE_H
#define FAILURE_H

#include <settle/base.h>
#include <stdio.h>

#define TRY(call)                             \
    do {                                      \
        settle_status tried = (call);         \
        if (tried != SETTLE_OK) return tried; \
    } while (0)

/* Writes the message and evaluates to the result. */
#define FAIL(error, result, ...) (snprintf((error)->message, sizeof(error)->message, __VA_ARGS__), (result))
#define FAIL_MEMORY(error) FAIL((error), SETTLE_ERROR_MEMORY, "out of memory")

#endif
