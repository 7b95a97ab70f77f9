#include "palette/styles.h"

#include <settle/building.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

int stl_style_count(void) {
    int count = 0;
    while (stl_style_files[count].name) count++;
    return count;
}

const char *settle_style_get_name(uint32_t index) {
    return index < (uint32_t)stl_style_count() ? stl_style_files[index].name : NULL;
}

settle_status stl_style_find(const char *name, int *style, settle_error *error) {
    char known[sizeof error->message] = "";
    for (*style = 0; stl_style_files[*style].name; ++*style) {
        if (!strcmp(name, stl_style_files[*style].name)) return SETTLE_OK;
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "", stl_style_files[*style].name);
    }
    return FAIL(error, SETTLE_ERROR_ARGUMENT, "there is no style called '%.60s'; there are %s", name, known);
}
