#include "folders.h"

#include <errno.h>
#include <string.h>

#include "failure.h"
#include "host.h"

settle_status folder_make(const char *path, settle_error *error) {
    char part[LONGEST_PATH];
    if (!*path || snprintf(part, sizeof part, "%s/", path) >= LONGEST_PATH)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the name of a folder is empty or too long");
    for (char *slash = part + host_measure_root(part); (slash = strpbrk(slash + 1, HOST_SLASHES));) {
        char kept = *slash;
        *slash = '\0';
        if (!host_make_folder(part))
            return FAIL(error, SETTLE_ERROR_IO, "cannot create %.900s: %s", path, strerror(errno));
        *slash = kept;
    }
    return SETTLE_OK;
}
