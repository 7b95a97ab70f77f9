/* Undo records, once inflated. */
#include "format/record.h"

#include "block/drift.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static nbt_index again;
    static byte_buffer out;
    build_record record = {0};
    bool is_sound = stl_record_read(data, size, &record, NULL) == SETTLE_OK;
    const set_section *sections = record.positions.sections.items;
    for (size_t i = 0; is_sound && i < record.positions.sections.count; i++)
        for (int32_t number = sections[i].first; number < sections[i].end; number++) {
            recorded_block block = record_block(&record, &sections[i], number);
            MUST(position_number(&record.positions, block.position) == number);
            MUST(block.position.y >= SETTLE_MIN_Y && block.position.y <= SETTLE_MAX_Y);
            MUST(block.was == SETTLE_STATE_UNKNOWN || stl_state_drifts_to(block.was, block.was));
            bytes_clear(&out);
            stl_nbt_put_header(&out, NBT_COMPOUND, "");
            nbt_list palette = stl_nbt_open_list(&out, "");
            stl_entry_translate(&palette, block.was_entry, (entry_form){SETTLE_NEWEST_DATA_VERSION, true});
            stl_nbt_end(&out);
            MUST(stl_nbt_read(out.items, out.count, &again, NULL) == SETTLE_OK);
            MUST(stl_entry_state(again.items + 2) == block.was);
        }
    stl_record_free(&record);
    return 0;
}
