#include "format/compression.h"

#include "base/error.h"

enum { USUAL_CHUNK_SIZE = 128 << 10 };

/* Only gzip states its size, in its last four bytes, and those may be wrong. */
static size_t first_room(compression kind, const byte_buffer *in, size_t limit) {
    size_t stated = kind == COMPRESSION_GZIP && in->count >= 4 ? load_le32(in->items + in->count - 4) : 0,
           room = USUAL_CHUNK_SIZE;
    while (stated <= limit && room < stated) room *= 2;
    return room;
}

settle_status stl_decompress_up_to(codec *state, compression kind, const byte_buffer *in, size_t limit,
                                   byte_buffer *out, settle_error *error) {
    if (kind < COMPRESSION_GZIP || kind > COMPRESSION_LZ4)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "its compression, %d, is unknown", (int)kind);
    if (kind == COMPRESSION_NONE) return stl_compress(state, kind, in, out, error);
    for (size_t room = first_room(kind, in, limit); room <= limit; room = out->capacity * 2) {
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
                (int)(limit >> 20));
}

settle_status stl_decompress(codec *state, compression kind, const byte_buffer *in, byte_buffer *out,
                             settle_error *error) {
    return stl_decompress_up_to(state, kind, in, MAX_INFLATED_SIZE, out, error);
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
