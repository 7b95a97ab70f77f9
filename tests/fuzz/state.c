/* Block states as text. */
#include "block/state.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size), printed[SETTLE_STATE_TEXT_SIZE];
    settle_state state, again;
    settle_error error;
    if (settle_state_parse(text, &state, &error) == SETTLE_OK)
        for (int32_t version = SETTLE_NEWEST_DATA_VERSION; version >= SETTLE_OLDEST_DATA_VERSION;
             version -= 819) {
            MUST(settle_state_format(state, version, printed, NULL) == SETTLE_OK);
            MUST(settle_state_parse(printed, &again, NULL) == SETTLE_OK &&
                 again == stl_state_for_version(state, version));
        }
    free(text);
    return 0;
}
