#include "base/options.h"

#include <string.h>

#include "base/error.h"

enum { LARGEST_STRUCT = 4096 };

void stl_options_init(void *options, size_t size, const void *defaults, size_t our_size) {
    uint32_t stated = (uint32_t)size;
    if (!options || size < sizeof stated) return;
    memset(options, 0, size);
    memcpy(options, defaults, size < our_size ? size : our_size);
    memcpy(options, &stated, sizeof stated);
}

settle_status stl_options_read(void *ours, size_t our_size, const void *given, settle_error *error) {
    if (!given) return SETTLE_OK;
    uint32_t size;
    memcpy(&size, given, sizeof size);
    if (size < sizeof size || size > LARGEST_STRUCT)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "the options were not set up by their _init function");
    if (size <= sizeof(uint64_t))
        return FAIL(error, SETTLE_ERROR_ARGUMENT,
                    "the options' size is that of a pointer, and not of the struct");
    for (size_t i = our_size; i < size; i++)
        if (((const unsigned char *)given)[i])
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "an option is set that needs a newer libsettle");
    memcpy(ours, given, size < our_size ? size : our_size);
    return SETTLE_OK;
}
