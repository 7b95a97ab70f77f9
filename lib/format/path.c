#include "format/path.h"

#include <stdarg.h>
#include <stdio.h>

path_text stl_path(const char *format, ...) {
    path_text path;
    va_list values;
    va_start(values, format);
    vsnprintf(path.text, sizeof path.text, format, values);
    va_end(values);
    return path;
}

static bool is_slash(char letter) {
    return letter == '/' || (HAS_DRIVES && letter == '\\');
}

static bool is_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/* Of the "/", "C:" or "C:/" that it starts with. */
static size_t measure_root(const char *path) {
    size_t drive = HAS_DRIVES && is_letter(path[0]) && path[1] == ':' ? 2 : 0;
    return drive + is_slash(path[drive]);
}

path_text stl_path_trim(const char *path) {
    size_t length = strlen(path);
    while (length > measure_root(path) && is_slash(path[length - 1])) length--;
    return stl_path("%.*s", (int)length, path);
}

bool stl_path_is_rooted(const char *path) {
    return measure_root(path) > 0;
}

path_text stl_path_parent(const char *path) {
    int length = (int)(stl_path_name(path) - path);
    return length ? stl_path_trim(stl_path("%.*s", length, path).text) : stl_path(".");
}

const char *stl_path_name(const char *path) {
    const char *root_end = path + measure_root(path), *name = path + strlen(path);
    while (name > root_end && !is_slash(name[-1])) name--;
    return name;
}
