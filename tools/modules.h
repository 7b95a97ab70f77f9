/* A folder of the user's own modules: NAME.txt for every style, and styles/NAME.txt for one. */
#ifndef MODULES_H
#define MODULES_H

#include <settle/palette.h>

settle_status modules_load(const char *folder, settle_palettes *palettes, settle_error *error);

#endif
