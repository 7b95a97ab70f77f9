/* The block stream of lz4-java, which the game uses. It is not the LZ4 frame format. */
#include <lz4.h>
#include <xxhash.h>

#include "format/compression.h"

static const char MAGIC[8] = {'L', 'Z', '4', 'B', 'l', 'o', 'c', 'k'};

/* Offsets in a block's header. */
enum { TOKEN = 8, STORED_SIZE = 9, PLAIN_SIZE = 13, CHECKSUM = 17, HEADER = 21 };
enum { STORED = 0x10, PACKED = 0x20, METHOD_MASK = 0xf0, SIZE_CODE = 6, BLOCK_SIZE = 1024 << SIZE_CODE };

static uint32_t checksum(const uint8_t *data, size_t size) {
    return XXH32(data, size, 0x9747b28c) & 0x0fffffff;
}

inflate_result stl_lz4_decode(const byte_buffer *in, byte_buffer *out) {
    for (size_t offset = 0;;) {
        if (in->count - offset < HEADER || memcmp(in->items + offset, MAGIC, sizeof MAGIC) != 0)
            return INFLATE_BAD_DATA;
        const uint8_t *header = in->items + offset;
        uint32_t stored = load_le32(header + STORED_SIZE), plain = load_le32(header + PLAIN_SIZE);
        offset += HEADER;
        if (!stored && !plain) return INFLATE_DONE;
        if (stored > in->count - offset) return INFLATE_BAD_DATA;
        if (plain > out->capacity - out->count) return INFLATE_NEEDS_ROOM;

        uint8_t *block = out->items + out->count;
        int method = header[TOKEN] & METHOD_MASK;
        if (method == STORED && stored == plain)
            memcpy(block, header + HEADER, plain);
        else if (method != PACKED || LZ4_decompress_safe((const char *)header + HEADER, (char *)block,
                                                         (int)stored, (int)plain) != (int)plain)
            return INFLATE_BAD_DATA;
        if (checksum(block, plain) != load_le32(header + CHECKSUM)) return INFLATE_BAD_DATA;
        out->count += plain;
        offset += stored;
    }
}

/* An empty block ends the stream. */
static void encode_block(const uint8_t *plain, int size, byte_buffer *out) {
    uint8_t *header = bytes_extend(out, HEADER + (size_t)size);
    if (!header) return;
    int packed =
        size ? LZ4_compress_default((const char *)plain, (char *)header + HEADER, size, size - 1) : 0;
    if (packed)
        out->count -= (size_t)(size - packed);
    else
        memcpy(header + HEADER, plain, (size_t)size);
    memcpy(header, MAGIC, sizeof MAGIC);
    header[TOKEN] = (packed ? PACKED : STORED) | SIZE_CODE;
    store_be(header + STORED_SIZE, __builtin_bswap32((uint32_t)(packed ? packed : size)), 4);
    store_be(header + PLAIN_SIZE, __builtin_bswap32((uint32_t)size), 4);
    store_be(header + CHECKSUM, size ? __builtin_bswap32(checksum(plain, (size_t)size)) : 0, 4);
}

void stl_lz4_encode(const byte_buffer *in, byte_buffer *out) {
    for (size_t offset = 0; offset < in->count; offset += BLOCK_SIZE)
        encode_block(in->items + offset,
                     in->count - offset < BLOCK_SIZE ? (int)(in->count - offset) : BLOCK_SIZE, out);
    encode_block(in->items, 0, out);
}
