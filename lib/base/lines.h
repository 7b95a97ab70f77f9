/* Reads the data files: lines of words. A line that starts with # is a comment. */
#ifndef STL_LINES_H
#define STL_LINES_H

#include <settle/base.h>
#include <stdbool.h>

enum { LINE_WORDS = 64 };

typedef struct {
    const char *words[LINE_WORDS];
    int count; /* At least 1. */
    bool is_indented;
} text_line;

typedef settle_status (*line_fn)(void *context, const text_line *line, settle_error *error);

/* Hands each line to `read`. A failure's message gains the file's name and the line's number. */
settle_status stl_lines_read(const char *name, const char *text, line_fn read, void *context,
                             settle_error *error);

typedef struct {
    const char *name, *text;
} data_file;

/* The files of data/, compiled in. Each table ends with NULLs. */
extern const data_file stl_kit_files[], stl_style_files[], stl_palette_files[], stl_colour_files[];

#endif
