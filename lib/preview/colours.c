/* Gives blocks their colours from data/colours.txt. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/lines.h"
#include "preview/look.h"

enum { FALLBACK = 0x9a9590 };

typedef struct {
    uint32_t *colours;
    uint16_t waiting[BLOCK_COUNT];
    int count;
} colouring;

static settle_status read_line(void *context, const text_line *line, settle_error *error) {
    colouring *job = context;
    char *end;
    uint32_t colour = (uint32_t)strtoul(line->words[0], &end, 16);
    if (*end) return FAIL(error, SETTLE_ERROR_DAMAGED, "'%s' is not a colour", line->words[0]);
    for (int word = 1; word < line->count; word++)
        for (int i = job->count - 1; i >= 0; i--) {
            if (!strstr(kind_of(job->waiting[i])->name, line->words[word])) continue;
            job->colours[job->waiting[i]] = colour;
            job->waiting[i] = job->waiting[--job->count];
        }
    return SETTLE_OK;
}

settle_status stl_colours_choose(uint32_t colours[BLOCK_COUNT], const char *text, settle_error *error) {
    colouring job = {.colours = colours};
    for (int block = 0; block < BLOCK_COUNT; block++) {
        if (!colours[block]) continue;
        colours[block] = FALLBACK;
        job.waiting[job.count++] = (uint16_t)block;
    }
    return stl_lines_read("colours", text, read_line, &job, error);
}
