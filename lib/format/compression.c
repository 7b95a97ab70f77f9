#include "format/compression.h"

#include "base/error.h"

enum { USUAL_CHUNK_SIZE = 128 << 10 };

settle_status stl_decompress(codec *state, compression kind, const byte_buffer *in, byte_buffer *out,
                             settle_error *error) {
    if (kind < COMPRESSION_GZIP || kind > COMPRESSION_LZ4)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "its compression, %d, is unknown", (int)kind);
    if (kind == COMPRESSION_NONE) return stl_compress(state, kind, in, out, error);
    /* No header gives the size, so the room doubles until it is enough. */
    for (size_t room = USUAL_CHUNK_SIZE; room <= MAX_INFLATED_SIZE; room = out->capacity * 2) {
        bytes_clear(out);
        if (!RESERVE(*out, room)) return FAIL_MEMORY(error);
        switch (kind == COMPRESSION_LZ4 ? stl_lz4_decode(in, out)
                                        : stl_inflate(state, kind == COMPRESSION_GZIP, in, out)) {
        case INFLATE_DONE: return SETTLE_OK;
        case INFLATE_BAD_DATA: return FAIL(error, SETTLE_ERROR_DAMAGED, "its compressed data is corrupt");
        case INFLATE_NO_MEMORY: return FAIL_MEMORY(error);
        case INFLATE_NEEDS_ROOM: break;
        }
    }
    return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "it inflates to more than the limit of %d MiB",
                MAX_INFLATED_SIZE >> 20);
}

settle_status stl_compress(codec *state, compression kind, const byte_buffer *in, byte_buffer *out,
                           settle_error *error) {
    bytes_clear(out);
    if (in->failed) return FAIL_MEMORY(error);
    if (kind == COMPRESSION_NONE)
        bytes_append(out, in->items, in->count);
    else if (kind == COMPRESSION_LZ4)
        stl_lz4_encode(in, out);
    else
        stl_deflate(state, kind == COMPRESSION_GZIP, in, out);
    return out->failed ? FAIL_MEMORY(error) : SETTLE_OK;
}
