/* The compressions of chunks and files. Each call replaces what was in its output. */
#ifndef STL_COMPRESSION_H
#define STL_COMPRESSION_H

#include <settle/base.h>

#include "format/bytes.h"

/* By the ids that region files give them. */
typedef enum {
    COMPRESSION_GZIP = 1,
    COMPRESSION_ZLIB = 2,
    COMPRESSION_NONE = 3,
    COMPRESSION_LZ4 = 4
} compression;

enum { MAX_INFLATED_SIZE = 64 << 20 };

/* State worth keeping between calls on one thread. It starts zeroed. */
typedef struct {
    void *inflater, *deflater;
} codec;

void stl_codec_free(codec *state);

settle_status stl_decompress(codec *state, compression kind, const byte_buffer *in, byte_buffer *out,
                             settle_error *error);
settle_status stl_decompress_up_to(codec *state, compression kind, const byte_buffer *in, size_t limit,
                                   byte_buffer *out, settle_error *error);
settle_status stl_compress(codec *state, compression kind, const byte_buffer *in, byte_buffer *out,
                           settle_error *error);

/* The parts of those. Inflating gives INFLATE_NEEDS_ROOM if the output's capacity is too small. */
typedef enum { INFLATE_DONE, INFLATE_NEEDS_ROOM, INFLATE_BAD_DATA, INFLATE_NO_MEMORY } inflate_result;

inflate_result stl_inflate(codec *state, bool gzip, const byte_buffer *in, byte_buffer *out);
void stl_deflate(codec *state, bool gzip, const byte_buffer *in, byte_buffer *out);
inflate_result stl_lz4_decode(const byte_buffer *in, byte_buffer *out);
void stl_lz4_encode(const byte_buffer *in, byte_buffer *out);

#endif
