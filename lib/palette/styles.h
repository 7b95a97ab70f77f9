/* The names of the styles. They are numbered from 0, which is the default; a table's own follow the built-in
 * ones. */
#ifndef STL_STYLES_H
#define STL_STYLES_H

#include <settle/palette.h>

#include "base/lines.h"

enum { EVERY_STYLE = -1, STYLE_NAME_SIZE = 32 };

/* A caller's. It owns its text. */
typedef struct {
    char *name, *text;
    int style;
    char *new_style; /* The style's name, in the file that first named it. */
} module_file;

void stl_module_file_free(module_file *file);

/* The table may be NULL in these. After a failure to find it, `style` is the count. */
int stl_style_count(const settle_palettes *table);
settle_status stl_style_find(const settle_palettes *table, const char *name, int *style, settle_error *error);

#endif
