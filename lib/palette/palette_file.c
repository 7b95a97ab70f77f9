/* Reads palettes from text. data/palettes.txt describes the form. */
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/lines.h"
#include "palette/palettes.h"

static settle_status read_line(void *context, const text_line *line, settle_error *error) {
    settle_palettes *table = context;
    const char *const *words = line->words;
    if (!strcmp(words[0], "palette")) {
        bool has_base = line->count == 4 && !strcmp(words[2], "like");
        if (line->count == 2 || has_base)
            return settle_palettes_add(table, words[1], has_base ? words[3] : NULL, error);
        return FAIL(error, SETTLE_ERROR_DAMAGED, "expected 'palette NAME' or 'palette NAME like OTHER'");
    }
    if (!table->palettes.count) return FAIL(error, SETTLE_ERROR_DAMAGED, "expected 'palette NAME' first");

    biome_palette *last = &table->palettes.items[table->palettes.count - 1];
    const char *current = last->name;
    if (line->count == 2 && !strcmp(words[0], "style"))
        return settle_palettes_set_style(table, current, strcmp(words[1], "any") ? words[1] : NULL, error);
    if (line->count == 2 && !strcmp(words[0], "villagers")) {
        snprintf(last->attire, sizeof last->attire, "%s", words[1]);
        return SETTLE_OK;
    }
    if (line->count == 2 && !strcmp(words[0], "beds") && !strcmp(words[1], "explode")) {
        last->beds_explode = true;
        return SETTLE_OK;
    }
    bool biomes = !strcmp(words[0], "biomes");
    if (biomes || !strcmp(words[0], "hints")) {
        for (int i = 1; i < line->count; i++)
            TRY((biomes ? settle_palettes_set_biome : stl_palettes_add_hint)(table, words[i], current,
                                                                             error));
        return SETTLE_OK;
    }
    if (line->count == 3 && !strcmp(words[1], "->"))
        return settle_palettes_set_swap(table, current, words[0], words[2], error);
    return FAIL(
        error, SETTLE_ERROR_DAMAGED,
        "expected 'palette', 'biomes', 'hints', 'style', 'villagers', 'beds explode' or 'BLOCK -> BLOCK'");
}

settle_status stl_palettes_read(settle_palettes *table, const char *name, const char *text,
                                settle_error *error) {
    return stl_lines_read(name, text, read_line, table, error);
}
