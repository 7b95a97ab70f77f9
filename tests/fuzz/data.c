/* Text files: modules, palettes, colours and server.properties. */
#include "build/modules.h"
#include "format/properties.h"
#include "fuzz.h"
#include "palette/palettes.h"
#include "preview/look.h"

static void use_modules(const char *text, settle_error *error) {
    module_set set = {0};
    if (stl_modules_read(&set, "fuzz", text, error) == SETTLE_OK)
        for (size_t i = 0; i < set.modules.count; i++) {
            const module *piece = &set.modules.items[i];
            if (!piece->height) continue;
            settle_state last =
                stl_module_block(&set, piece, 0, piece->width - 1, piece->height - 1, piece->depth - 1);
            MUST(last == SETTLE_STATE_UNKNOWN || stl_state_is_known(last));
        }
    stl_modules_free(&set);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size);
    settle_error error;
    use_modules(text, &error);

    settle_palettes *table = calloc(1, sizeof *table);
    MUST(table);
    if (stl_palettes_read(table, "fuzz", text, &error) == SETTLE_OK && table->palettes.count)
        MUST(stl_state_is_known(palette_convert(stl_palette_for_biome(table, text), BLOCK_OAK_STAIRS)));
    settle_palettes_free(table);

    uint32_t colours[BLOCK_COUNT] = {[BLOCK_STONE] = 1, [BLOCK_OAK_STAIRS] = 1};
    stl_colours_choose(colours, text, &error);

    MUST(strlen(stl_properties_get((text_span){(const char *)data, size}, "level-name").text) <= 2 * size);
    free(text);
    return 0;
}
