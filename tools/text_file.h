/* The user's own files of text. */
#ifndef TEXT_FILE_H
#define TEXT_FILE_H

#include <settle/base.h>

/* Reads at most 1 MiB of UTF-8, less any byte-order mark. The caller frees the text, even after a failure. */
settle_status text_file_read(const char *path, char **text, settle_error *error);

#endif
