#include "folders.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "failure.h"

settle_status folder_make(const char *path, settle_error *error) {
    char part[PATH_MAX];
    if (!*path || snprintf(part, sizeof part, "%s/", path) >= PATH_MAX)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the name of a folder is empty or too long");
    for (char *slash = part; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(part, 0777) != 0 && errno != EEXIST)
            return FAIL(error, SETTLE_ERROR_IO, "cannot create %.900s: %s", path, strerror(errno));
    }
    return SETTLE_OK;
}
