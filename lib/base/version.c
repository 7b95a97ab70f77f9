#include <settle/base.h>

const char *settle_version_get(void) {
    return SETTLE_VERSION;
}
