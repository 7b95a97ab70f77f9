#include "export/zip.h"

#include <stdlib.h>
#include <zip.h>

enum { GZIP_HEADER = 10, GZIP_TRAILER = 8 };

static voidpf open_memory(voidpf zip, const char *name, int mode) {
    (void)name, (void)mode;
    return zip;
}

static uLong write_memory(voidpf context, voidpf stream, const void *data, uLong size) {
    (void)stream;
    zip_writer *zip = context;
    size_t end = zip->cursor + size;
    /* The buffer remembers a failure. minizip would leak if it heard of one. */
    if (bytes_extend(zip->out, end > zip->out->count ? end - zip->out->count : 0))
        memcpy(zip->out->items + zip->cursor, data, size);
    zip->cursor = end;
    return size;
}

static long tell_memory(voidpf zip, voidpf stream) {
    (void)stream;
    return (long)((zip_writer *)zip)->cursor;
}

/* Writing a new archive seeks only from its start. */
static long seek_memory(voidpf zip, voidpf stream, uLong offset, int origin) {
    (void)stream;
    ((zip_writer *)zip)->cursor = offset;
    return origin != ZLIB_FILEFUNC_SEEK_SET;
}

static int do_nothing(voidpf zip, voidpf stream) {
    (void)zip, (void)stream;
    return 0;
}

void stl_zip_open(zip_writer *zip, byte_buffer *out) {
    zlib_filefunc_def memory = {open_memory, NULL,       write_memory, tell_memory,
                                seek_memory, do_nothing, do_nothing,   zip};
    *zip = (zip_writer){.out = out};
    zip->archive = zipOpen2("", APPEND_STATUS_CREATE, NULL, &memory);
    out->failed |= !zip->archive;
}

void stl_zip_add(zip_writer *zip, const char *name, const byte_buffer *contents) {
    /* The earliest date there is, so that one seed gives one file. */
    static const zip_fileinfo DATED = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    /* minizip would use zlib, which takes three times as long. gzip is deflate between a header and a sum. */
    const byte_buffer *packed = &zip->packed;
    bool fails = zip->out->failed ||
                 stl_compress(&zip->state, COMPRESSION_GZIP, contents, &zip->packed, NULL) != SETTLE_OK ||
                 zipOpenNewFileInZip2(zip->archive, name, &DATED, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                      Z_BEST_SPEED, true) != ZIP_OK ||
                 zipWriteInFileInZip(zip->archive, packed->items + GZIP_HEADER,
                                     (unsigned)packed->count - GZIP_HEADER - GZIP_TRAILER) != ZIP_OK ||
                 zipCloseFileInZipRaw(zip->archive, (uLong)contents->count,
                                      load_le32(packed->items + packed->count - GZIP_TRAILER)) != ZIP_OK;
    zip->out->failed |= fails;
}

void stl_zip_close(zip_writer *zip) {
    if (zip->archive && zipClose(zip->archive, NULL) != ZIP_OK) zip->out->failed = true;
    stl_codec_free(&zip->state);
    free(zip->packed.items);
}
