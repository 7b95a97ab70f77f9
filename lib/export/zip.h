/* A zip file in memory, by minizip. */
#ifndef STL_ZIP_H
#define STL_ZIP_H

#include "format/compression.h"

/* It must stay where it is while it is open. A failure shows as `failed` in the buffer. */
typedef struct {
    byte_buffer *out;
    size_t cursor;
    void *archive;
    codec state;
    byte_buffer packed;
} zip_writer;

void stl_zip_open(zip_writer *zip, byte_buffer *out);
void stl_zip_add(zip_writer *zip, const char *name, const byte_buffer *contents);
void stl_zip_close(zip_writer *zip);

#endif
