#include "names.h"

#include <string.h>

#include "failure.h"

enum { MOST_LISTED = 10 };

const char *names_in_array(const void *array, uint32_t index) {
    return ((const char *const *)array)[index];
}

joined_names names_join(name_list list, const void *owner) {
    joined_names all = {""};
    for (uint32_t i = 0; list(owner, i); i++)
        snprintf(all.text + strlen(all.text), sizeof all.text - strlen(all.text), "%s%s", i ? ", " : "",
                 list(owner, i));
    return all;
}

int names_find(name_list list, const void *owner, const char *what, const char *typed, settle_error *error) {
    uint32_t nearest = 0, least = UINT32_MAX, count = 0;
    for (; list(owner, count); count++) {
        uint32_t distance = settle_name_compare(typed, list(owner, count));
        if (distance < least) nearest = count, least = distance;
    }
    if (!least) return (int)nearest;
    const char *guess = list(owner, nearest);
    if (count > MOST_LISTED)
        return FAIL(error, -1, "there is no %s '%.60s'; did you mean %s?", what, typed, guess);
    if (least > strlen(typed))
        return FAIL(error, -1, "there is no %s '%.60s'. There are %s", what, typed,
                    names_join(list, owner).text);
    return FAIL(error, -1, "there is no %s '%.60s'; did you mean %s? There are %s", what, typed, guess,
                names_join(list, owner).text);
}
