/* --area, as people type it or copy it from the game. */
#ifndef AREA_H
#define AREA_H

#include <settle/base.h>
#include <stdbool.h>

/* `rest` is the words after the option's value. An area with spaces may have been left unquoted, so this
 * takes as many of them as it needs, and says how many in `taken`. */
bool area_parse(const char *value, char *const *rest, int *taken, settle_area *area, settle_error *error);

#endif
