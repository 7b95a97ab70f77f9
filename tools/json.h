/* Jansson passes a failure on as NULL, and frees whatever it was handed. So do these. */
#ifndef JSON_H
#define JSON_H

#include <jansson.h>

#include "failure.h"

static inline json_t *json_append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0) return array;
    json_decref(array);
    return NULL;
}

static inline settle_status json_print(json_t *report, settle_error *error) {
    if (!report) return FAIL_MEMORY(error);
    json_dumpf(report, stdout, JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(report);
    return SETTLE_OK;
}

#endif
