/* Lettering for signs. */
#ifndef STL_SIGNS_H
#define STL_SIGNS_H

#include "life/life.h"

/* Wraps text over a sign. A footer, which may be NULL, takes the last line, and cuts a long text short. */
settle_status stl_sign_letter(worksite *site, settle_position position, const char *text, const char *footer,
                              settle_error *error);

#endif
