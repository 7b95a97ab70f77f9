/* Reads the data files: lines of words. A line that starts with # is a comment. */
#ifndef STL_LINES_H
#define STL_LINES_H

#include <settle/base.h>

enum { LINE_WORDS = 32 };

typedef struct {
    const char *words[LINE_WORDS];
    int count; /* At least 1. */
} text_line;

typedef settle_status (*line_fn)(void *context, const text_line *line, settle_error *error);

/* Hands each line to `read`. A failure's message gains the file's name and the line's number. */
settle_status stl_lines_read(const char *name, const char *text, line_fn read, void *context,
                             settle_error *error);

/* The files of data/, compiled in. */
extern const char stl_data_house[], stl_data_worship[], stl_data_palettes[], stl_data_colours[];

#endif
