/* Deflate by libdeflate where the build found it, and otherwise by zlib. */
#include "format/compression.h"

/* The game compresses a chunk again when it next saves it, so speed matters more than size. */
enum { LEVEL = 1 };

#ifdef HAVE_LIBDEFLATE

#include <libdeflate.h>

void stl_codec_free(codec *state) {
    libdeflate_free_decompressor(state->inflater);
    libdeflate_free_compressor(state->deflater);
}

inflate_result stl_inflate(codec *state, bool gzip, const byte_buffer *in, byte_buffer *out) {
    if (!state->inflater) state->inflater = libdeflate_alloc_decompressor();
    if (!state->inflater) return INFLATE_NO_MEMORY;
    enum libdeflate_result result = (gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
        state->inflater, in->items, in->count, out->items, out->capacity, &out->count);
    return result == LIBDEFLATE_SUCCESS              ? INFLATE_DONE
           : result == LIBDEFLATE_INSUFFICIENT_SPACE ? INFLATE_NEEDS_ROOM
                                                     : INFLATE_BAD_DATA;
}

void stl_deflate(codec *state, bool gzip, const byte_buffer *in, byte_buffer *out) {
    if (!state->deflater) state->deflater = libdeflate_alloc_compressor(LEVEL);
    out->failed =
        !state->deflater || !RESERVE(*out, libdeflate_gzip_compress_bound(state->deflater, in->count));
    if (out->failed) return;
    out->count = (gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress)(
        state->deflater, in->items, in->count, out->items, out->capacity);
}

#else

#include <zlib.h>

enum { GZIP_WRAPPER = 16, MEMORY_LEVEL = 8 };

void stl_codec_free(codec *state) {
    (void)state;
}

inflate_result stl_inflate(codec *state, bool gzip, const byte_buffer *in, byte_buffer *out) {
    (void)state;
    z_stream stream = {.next_in = in->items,
                       .avail_in = (uInt)in->count,
                       .next_out = out->items,
                       .avail_out = (uInt)out->capacity};
    if (inflateInit2(&stream, MAX_WBITS + (gzip ? GZIP_WRAPPER : 0)) != Z_OK) return INFLATE_NO_MEMORY;
    int result = inflate(&stream, Z_FINISH);
    out->count = stream.total_out;
    inflateEnd(&stream);
    if (result == Z_BUF_ERROR && !stream.avail_out) return INFLATE_NEEDS_ROOM;
    return result == Z_STREAM_END  ? INFLATE_DONE
           : result == Z_MEM_ERROR ? INFLATE_NO_MEMORY
                                   : INFLATE_BAD_DATA;
}

void stl_deflate(codec *state, bool gzip, const byte_buffer *in, byte_buffer *out) {
    (void)state;
    z_stream stream = {.next_in = in->items, .avail_in = (uInt)in->count};
    int window = MAX_WBITS + (gzip ? GZIP_WRAPPER : 0);
    out->failed = deflateInit2(&stream, LEVEL, Z_DEFLATED, window, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK;
    if (out->failed) return;
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    stream.next_out = bytes_extend(out, stream.avail_out);
    out->failed = !stream.next_out || deflate(&stream, Z_FINISH) != Z_STREAM_END;
    out->count = stream.total_out;
    deflateEnd(&stream);
}

#endif
