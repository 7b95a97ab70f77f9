#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/suggest.h"
#include "palette/palettes.h"

void stl_module_file_free(module_file *file) {
    free(file->name);
    free(file->text);
    free(file->new_style);
}

const char *settle_palettes_get_style_name(const settle_palettes *palettes, uint32_t index) {
    for (const data_file *file = stl_style_files; file->name; file++)
        if (!index--) return file->name;
    for (size_t i = 0; palettes && i < palettes->modules.count; i++)
        if (palettes->modules.items[i].new_style && !index--) return palettes->modules.items[i].new_style;
    return NULL;
}

int stl_style_count(const settle_palettes *table) {
    int count = 0;
    while (settle_palettes_get_style_name(table, (uint32_t)count)) count++;
    return count;
}

settle_status stl_style_find(const settle_palettes *table, const char *name, int *style,
                             settle_error *error) {
    char known[sizeof error->message] = "";
    suggestion found = {.typed = name};
    const char *own;
    for (*style = 0; (own = settle_palettes_get_style_name(table, (uint32_t)*style)); ++*style) {
        if (!strcmp(name, own)) return SETTLE_OK;
        consider(&found, own);
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "", own);
    }
    if (found.distance > strlen(name))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no style called '%.60s'. There are %s", name,
                    known);
    return FAIL(error, SETTLE_ERROR_ARGUMENT,
                "there is no style called '%.60s'; did you mean %s? There are %s", name, found.nearest,
                known);
}
