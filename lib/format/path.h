/* Paths, by value, so that making one cannot fail. */
#ifndef STL_PATH_H
#define STL_PATH_H

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "base/printf.h"

#ifdef _WIN32
enum { LONGEST_PATH = 4096, HAS_DRIVES = true };
#else
enum { LONGEST_PATH = PATH_MAX, HAS_DRIVES = false };
#endif

/* One that is cut short here is still too long for the system, so it cannot name the wrong file. */
typedef struct {
    char text[LONGEST_PATH + 1];
} path_text;

LIKE_PRINTF(1, 2) path_text stl_path(const char *format, ...);

/* Without slashes at its end, unless it is a root. On Windows, a backslash is a slash too. */
path_text stl_path_trim(const char *path);

/* Whether it starts at a root or names a drive. */
bool stl_path_is_rooted(const char *path);

/* The folder that holds it, going by its text alone. It must not end in a slash. */
path_text stl_path_parent(const char *path);

/* What follows its last slash. */
const char *stl_path_name(const char *path);

static inline bool path_is_dots(const char *name) {
    return !strcmp(name, ".") || !strcmp(name, "..");
}

#endif
