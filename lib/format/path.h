/* Paths, by value, so that making one cannot fail. */
#ifndef STL_PATH_H
#define STL_PATH_H

#include <limits.h>

/* One that is cut short here is still too long for the system, so it cannot name the wrong file. */
typedef struct {
    char text[PATH_MAX + 1];
} path_text;

__attribute__((format(printf, 1, 2))) path_text stl_path(const char *format, ...);

/* The folder that holds it, going by its text alone. It must not end in a slash. */
path_text stl_path_parent(const char *path);

/* What follows its last slash. */
const char *stl_path_name(const char *path);

#endif
