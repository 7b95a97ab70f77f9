#include "text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "failure.h"

enum { LONGEST = 1 << 20 };
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

settle_status text_file_read(const char *path, char **text, settle_error *error) {
    char *start = *text = malloc(LONGEST + 1);
    if (!start) return FAIL_MEMORY(error);
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(start, 1, LONGEST + 1, file) : 0, mark = strlen(BYTE_ORDER_MARK);
    int cause = !file || ferror(file) ? errno : 0;
    if (file) fclose(file);
    if (cause) return FAIL(error, SETTLE_ERROR_IO, "cannot read %s: %s", path, strerror(cause));
    if (size > LONGEST)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "%s is larger than the limit of 1 MiB", path);
    if (memchr(start, 0, size))
        return FAIL(error, SETTLE_ERROR_DAMAGED,
                    "%s is not text in UTF-8; if it is UTF-16, save it again as UTF-8", path);
    start[size] = '\0';
    if (!strncmp(start, BYTE_ORDER_MARK, mark)) memmove(start, start + mark, size + 1 - mark);
    return SETTLE_OK;
}
