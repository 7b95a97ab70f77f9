#include "base/lines.h"

#include <string.h>

#include "base/error.h"

enum { LONGEST_LINE = 511 };
static const char BLANKS[] = " \t";

static settle_status read_line(const char *text, size_t length, line_fn read, void *context,
                               settle_error *error) {
    if (length > LONGEST_LINE)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "the line is longer than %d bytes", LONGEST_LINE);
    char copy[LONGEST_LINE + 1];
    memcpy(copy, text, length);
    copy[length] = '\0';

    char *next = copy + strspn(copy, BLANKS);
    text_line line = {.is_indented = next != copy};
    if (*next == '#') return SETTLE_OK;
    while (*next) {
        if (line.count == LINE_WORDS)
            return FAIL(error, SETTLE_ERROR_DAMAGED, "the line has more than %d words", LINE_WORDS);
        line.words[line.count++] = next;
        next += strcspn(next, BLANKS);
        if (*next) *next++ = '\0';
        next += strspn(next, BLANKS);
    }
    return line.count ? read(context, &line, error) : SETTLE_OK;
}

settle_status stl_lines_read(const char *name, const char *text, line_fn read, void *context,
                             settle_error *error) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    if (!strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK))) text += strlen(BYTE_ORDER_MARK);
    for (int number = 1; *text; number++) {
        size_t length = strcspn(text, "\r\n");
        settle_status status = read_line(text, length, read, context, error);
        if (status != SETTLE_OK) {
            stl_error_prefix(error, "%s, line %d", name, number);
            return status;
        }
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    return SETTLE_OK;
}
