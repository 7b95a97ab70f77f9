#include "format/bytes.h"

#include <stdarg.h>
#include <stdio.h>

enum { USUAL_LINE = 256 };

void stl_bytes_print(byte_buffer *buffer, const char *format, ...) {
    for (size_t room = USUAL_LINE;;) {
        char *start = (char *)bytes_extend(buffer, room);
        if (!start) return;
        va_list values;
        va_start(values, format);
        size_t length = (size_t)vsnprintf(start, room + 1, format, values);
        va_end(values);
        buffer->count -= length <= room ? room - length : room;
        if (length <= room) return;
        room = length;
    }
}
