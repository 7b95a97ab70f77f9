/* What the POSIX files share. */
#ifndef STL_SYSTEM_POSIX_H
#define STL_SYSTEM_POSIX_H

#include "format/system.h"

/* Gives a new file the owner and mode of another, or of its folder, as far as that is allowed. */
void stl_file_inherit(int descriptor, const char *model);

#endif
