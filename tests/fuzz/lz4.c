/* The framing of LZ4 chunks. */
#include "format/compression.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static byte_buffer plain, packed;
    codec state = {0};
    byte_buffer input = buffer_of(data, size);
    if (stl_decompress(&state, COMPRESSION_LZ4, &input, &plain, NULL) == SETTLE_OK)
        MUST(plain.count <= MAX_INFLATED_SIZE);
    MUST(stl_compress(&state, COMPRESSION_LZ4, &input, &packed, NULL) == SETTLE_OK);
    MUST(stl_decompress(&state, COMPRESSION_LZ4, &packed, &plain, NULL) == SETTLE_OK);
    MUST(plain.count == size && !memcmp(plain.items, data, size));
    return 0;
}
