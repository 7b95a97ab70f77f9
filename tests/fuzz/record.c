/* Undo records, once inflated. */
#include "format/record.h"

#include "block/drift.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static nbt_index index, again;
    static byte_buffer out;
    build_record record = {0};
    if (stl_nbt_read(data, size, &index, NULL) == SETTLE_OK &&
        stl_record_read(index.items, &record, NULL) == SETTLE_OK)
        for (size_t i = 0; i < record.blocks.count; i++) {
            const recorded_block *block = &record.blocks.items[i];
            MUST(block->position.y >= SETTLE_MIN_Y && block->position.y <= SETTLE_MAX_Y);
            MUST(block->was == SETTLE_STATE_UNKNOWN || stl_state_drifts_to(block->was, block->was));
            bytes_clear(&out);
            stl_nbt_put_header(&out, NBT_COMPOUND, "");
            nbt_list palette = stl_nbt_open_list(&out, "");
            stl_entry_translate(&palette, block->was_entry, (entry_form){SETTLE_NEWEST_DATA_VERSION, true});
            stl_nbt_end(&out);
            MUST(stl_nbt_read(out.items, out.count, &again, NULL) == SETTLE_OK);
            MUST(stl_entry_state(again.items + 2) == block->was);
        }
    stl_record_free(&record);
    return 0;
}
