/* What the tests ask of the operating system. Paths are UTF-8. */
#ifndef HOST_H
#define HOST_H

#include <stdbool.h>
#include <stdio.h>

#include "format/path.h"

/* Makes a new, empty folder among the temporary files. */
bool host_make_scratch(path_text *path);

FILE *host_create_file(const char *path);
bool host_enter_folder(const char *path);
void remove_tree(const char *path);

#endif
