#include "format/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

path_text stl_path(const char *format, ...) {
    path_text path;
    va_list values;
    va_start(values, format);
    vsnprintf(path.text, sizeof path.text, format, values);
    va_end(values);
    return path;
}

path_text stl_path_parent(const char *path) {
    int length = (int)(stl_path_name(path) - path);
    while (length > 1 && path[length - 1] == '/') length--;
    return length ? stl_path("%.*s", length, path) : stl_path(".");
}

const char *stl_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
