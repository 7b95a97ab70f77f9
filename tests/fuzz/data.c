/* Text files: kits, palettes, colours and server.properties. */
#include "format/properties.h"
#include "fuzz.h"
#include "kit/kit.h"
#include "palette/palettes.h"
#include "preview/look.h"

static void use_kit(const char *text, settle_error *error) {
    kit style = {0};
    if (stl_kit_read(&style, "fuzz", text, error) == SETTLE_OK)
        for (size_t i = 0; i < style.modules.count; i++)
            for (int j = 0; j < module_size(&style.modules.items[i]); j++) {
                settle_state state =
                    module_block_at(&style.modules.items[i], (placement){.front = EAST}, j).state;
                MUST(state == EMPTY || stl_state_is_known(state));
            }
    stl_kit_free(&style);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size);
    settle_error error;
    use_kit(text, &error);

    settle_palettes *table = calloc(1, sizeof *table);
    MUST(table);
    if (stl_palettes_read(table, "fuzz", text, &error) == SETTLE_OK && table->palettes.count)
        MUST(stl_state_is_known(palette_convert(stl_palette_for_biome(table, text, NULL), BLOCK_OAK_STAIRS)));
    settle_palettes_free(table);

    uint32_t colours[BLOCK_COUNT] = {[BLOCK_STONE] = 1, [BLOCK_OAK_STAIRS] = 1};
    stl_colours_choose(colours, text, &error);

    MUST(strlen(stl_properties_get((text_span){(const char *)data, size}, "level-name").text) <= 2 * size);
    free(text);
    return 0;
}
