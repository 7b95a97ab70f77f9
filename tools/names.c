#include "names.h"

#include "failure.h"

const char *names_in_array(const void *array, uint32_t index) {
    return ((const char *const *)array)[index];
}

int names_find(name_list list, const void *owner, const char *what, const char *typed, settle_error *error) {
    uint32_t nearest = 0, least = UINT32_MAX;
    for (uint32_t i = 0; list(owner, i); i++) {
        uint32_t distance = settle_name_distance(typed, list(owner, i));
        if (distance < least) nearest = i, least = distance;
    }
    if (!least) return (int)nearest;
    return FAIL(error, -1, "there is no %s '%.60s'; did you mean %s?", what, typed, list(owner, nearest));
}
