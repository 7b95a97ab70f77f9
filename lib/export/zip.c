#include "export/zip.h"

#include <zip.h>

static voidpf open_memory(voidpf zip, const char *name, int mode) {
    (void)name, (void)mode;
    return zip;
}

static uLong write_memory(voidpf context, voidpf stream, const void *data, uLong size) {
    (void)stream;
    zip_writer *zip = context;
    size_t end = zip->cursor + size;
    if (!bytes_extend(zip->out, end > zip->out->count ? end - zip->out->count : 0)) return 0;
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
    zip->out->failed =
        zip->out->failed || contents->failed ||
        zipOpenNewFileInZip(zip->archive, name, &DATED, NULL, 0, NULL, 0, NULL, Z_DEFLATED, Z_BEST_SPEED) !=
            ZIP_OK ||
        zipWriteInFileInZip(zip->archive, contents->items, (unsigned)contents->count) != ZIP_OK ||
        zipCloseFileInZip(zip->archive) != ZIP_OK;
}

void stl_zip_close(zip_writer *zip) {
    if (zip->archive && zipClose(zip->archive, NULL) != ZIP_OK) zip->out->failed = true;
}
