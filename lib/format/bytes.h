/* A buffer that grows, and numbers in a stated byte order. */
#ifndef STL_BYTES_H
#define STL_BYTES_H

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

/* It starts zeroed. Writers need not check each step: `failed` stays set once memory has run out. */
typedef struct {
    uint8_t *items;
    size_t count, capacity;
    bool failed;
} byte_buffer;

/* Returns the new bytes, uninitialised, or NULL. */
static inline uint8_t *bytes_extend(byte_buffer *buffer, size_t size) {
    /* One to spare, so that even an empty buffer has an address. */
    if (buffer->failed || !RESERVE(*buffer, size + 1)) {
        buffer->failed = true;
        return NULL;
    }
    buffer->count += size;
    return buffer->items + buffer->count - size;
}

static inline void bytes_append(byte_buffer *buffer, const void *data, size_t size) {
    uint8_t *added = bytes_extend(buffer, size);
    if (added && size) memcpy(added, data, size);
}

static inline void bytes_append_text(byte_buffer *buffer, const char *text) {
    bytes_append(buffer, text, strlen(text));
}

static inline void bytes_append_buffer(byte_buffer *buffer, const byte_buffer *other) {
    buffer->failed |= other->failed;
    bytes_append(buffer, other->items, other->count);
}

/* A zero byte follows the text, but is not counted. */
LIKE_PRINTF(2, 3) void stl_bytes_print(byte_buffer *buffer, const char *format, ...);

static inline void bytes_clear(byte_buffer *buffer) {
    buffer->count = 0;
    buffer->failed = false;
}

/* Compilers turn these into one load and a byte swap. */
static inline uint32_t load_be16(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static inline uint32_t load_be32(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static inline uint32_t load_le32(const uint8_t *bytes) {
    return (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[1] << 8 | bytes[0];
}

static inline uint64_t load_be64(const uint8_t *bytes) {
    return (uint64_t)load_be32(bytes) << 32 | load_be32(bytes + 4);
}

static inline void store_be(uint8_t *bytes, uint64_t value, int size) {
    for (int i = 0; i < size; i++) bytes[i] = (uint8_t)(value >> 8 * (size - 1 - i));
}

static inline double load_double(const uint8_t *bytes) {
    uint64_t bits = load_be64(bytes);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline void store_double(uint8_t *bytes, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    store_be(bytes, bits, 8);
}

static inline float load_float(const uint8_t *bytes) {
    uint32_t bits = load_be32(bytes);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline void store_float(uint8_t *bytes, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    store_be(bytes, bits, 4);
}

static inline void bytes_append_be(byte_buffer *buffer, uint64_t value, int size) {
    uint8_t *added = bytes_extend(buffer, (size_t)size);
    if (added) store_be(added, value, size);
}

#endif
