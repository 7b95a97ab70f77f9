/* What the libFuzzer targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdlib.h>

#include "format/bytes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Beyond not crashing, each target checks what must hold of anything that is accepted. */
#define MUST(condition) ((condition) ? (void)0 : abort())

static inline byte_buffer buffer_of(const uint8_t *data, size_t size) {
    return (byte_buffer){(uint8_t *)data, size, size, false};
}

/* The caller frees it. */
static inline char *text_of(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    MUST(text);
    return memcpy(text, data, size);
}

#endif
