#include "base/utf8.h"

/* By the number of bytes after the first. */
static const int32_t LEAST[] = {0, 0x80, 0x800, FIRST_PAIRED, 0x110000};
static const uint8_t MARK[] = {0, 0xc0, 0xe0, 0xf0};

int32_t stl_utf8_take(const char **cursor) {
    const uint8_t *bytes = (const uint8_t *)(*cursor)++;
    if (bytes[0] < LEAST[1]) return bytes[0];
    int more = (bytes[0] >= MARK[1]) + (bytes[0] >= MARK[2]) + (bytes[0] >= MARK[3]);
    int32_t character = bytes[0] - MARK[more];
    for (int i = 1; i <= more; i++) {
        if (bytes[i] >> 6 != 2) return -1;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    if (character < LEAST[more] || character >= LEAST[more + 1] ||
        (character >= HIGH_SURROGATE && character <= LAST_SURROGATE))
        return -1;
    *cursor += more;
    return character;
}

char *stl_utf8_put(char *out, int32_t character) {
    int more = (character >= LEAST[1]) + (character >= LEAST[2]) + (character >= LEAST[3]);
    *out++ = (char)(MARK[more] | character >> 6 * more);
    while (more--) *out++ = (char)(0x80 | (character >> 6 * more & 0x3f));
    return out;
}
