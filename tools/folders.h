/* Folders that the command makes. */
#ifndef FOLDERS_H
#define FOLDERS_H

#include <settle/base.h>

/* With its parents. It may exist already. */
settle_status folder_make(const char *path, settle_error *error);

#endif
