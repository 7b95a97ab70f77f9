/* The text that a running game describes its entities in. */
#include "format/snbt.h"

#include "format/entity.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static byte_buffer out;
    static nbt_index index;
    char *text = text_of(data, size);
    bytes_clear(&out);
    stl_nbt_put_header(&out, NBT_COMPOUND, "");
    if (stl_snbt_read(text, &out)) {
        MUST(stl_nbt_read(out.items, out.count, &index, NULL) == SETTLE_OK);
        stl_entity_read(index.items, &(body){0});
    }
    free(text);
    return 0;
}
