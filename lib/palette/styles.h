/* The names of the styles. They are numbered from 0, which is the default. */
#ifndef STL_STYLES_H
#define STL_STYLES_H

#include "base/lines.h"

int stl_style_count(void);
settle_status stl_style_find(const char *name, int *style, settle_error *error);

#endif
