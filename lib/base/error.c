#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void stl_error_set(settle_error *error, const char *format, ...) {
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void stl_error_prefix(settle_error *error, const char *format, ...) {
    if (!error) return;
    settle_error context, cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context.message, sizeof context.message, format, arguments);
    va_end(arguments);
    stl_error_set(error, "%s: %s", context.message, cause.message);
}
