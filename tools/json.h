/* Jansson passes a failure on as NULL, and frees whatever it was handed. So do these. */
#ifndef JSON_H
#define JSON_H

#include <jansson.h>
#include <math.h>

#include "failure.h"

static inline json_t *json_append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0) return array;
    json_decref(array);
    return NULL;
}

static inline json_t *json_put(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) == 0) return object;
    json_decref(object);
    return NULL;
}

static inline json_t *json_number(double value) {
    return value == floor(value) && fabs(value) < 1e18 ? json_integer((json_int_t)value) : json_real(value);
}

static inline settle_status json_print(json_t *report, size_t layout, settle_error *error) {
    if (!report) return FAIL_MEMORY(error);
    json_dumpf(report, stdout, layout | JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(report);
    return SETTLE_OK;
}

#endif
