#include "names.h"

#include <string.h>

#include "failure.h"

enum { MOST_LISTED = 10 };

const char *names_in_array(const void *array, uint32_t index) {
    return ((const char *const *)array)[index];
}

int names_find(name_list list, const void *owner, const char *what, const char *typed, settle_error *error) {
    uint32_t nearest = 0, least = UINT32_MAX, count = 0;
    for (; list(owner, count); count++) {
        uint32_t distance = settle_name_distance(typed, list(owner, count));
        if (distance < least) nearest = count, least = distance;
    }
    if (!least) return (int)nearest;
    char all[MOST_LISTED * 40] = "";
    for (uint32_t i = 0; count <= MOST_LISTED && i < count; i++)
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", i ? ", " : " There are ",
                 list(owner, i));
    if (*all && least > strlen(typed)) return FAIL(error, -1, "there is no %s '%.60s'.%s", what, typed, all);
    return FAIL(error, -1, "there is no %s '%.60s'; did you mean %s?%s", what, typed, list(owner, nearest),
                all);
}
