#include "block/releases.h"

#include <string.h>

#include "base/error.h"

const release *stl_release_for(int32_t data_version) {
    const release *found = stl_releases + stl_release_count - 1;
    while (found > stl_releases && found->data_version > data_version) found--;
    return found;
}

settle_status settle_release_find(const char *name, int32_t *data_version, settle_error *error) {
    REQUIRE(name, error);
    REQUIRE(data_version, error);
    for (const release *known = stl_releases; known < stl_releases + stl_release_count; known++) {
        size_t length = strlen(known->name);
        if (strncmp(name, known->name, length) != 0 || (name[length] && strcmp(name + length, ".0") != 0))
            continue;
        *data_version = known->data_version;
        return SETTLE_OK;
    }
    return FAIL(error, SETTLE_ERROR_ARGUMENT,
                "'%.60s' is no release of Java Edition from %s to %s, such as 1.21.4", name,
                stl_releases->name, settle_release_get_name(SETTLE_NEWEST_DATA_VERSION));
}

const char *settle_release_get_name(int32_t data_version) {
    return stl_release_for(data_version)->name;
}
