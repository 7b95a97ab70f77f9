#include "world/journal.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/geometry.h"

static const char PREFIX[] = "build-", FINISHED[] = ".dat", UNFINISHED[] = ".unfinished";

enum { HIGHEST_NUMBER = 999999999 };

path_text stl_journal_path(const journal *records, int number, bool finished) {
    return stl_path("%s/%s%d%s", records->folder.text, PREFIX, number, finished ? FINISHED : UNFINISHED);
}

static settle_status count_record(void *context, const char *name, settle_error *error) {
    (void)error;
    journal *records = context;
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0) return SETTLE_OK;
    records->has_litter |= span_ends_with(span_of(name), TEMPORARY_SUFFIX);
    long number = strtol(name + strlen(PREFIX), NULL, 10);
    bool finished = span_ends_with(span_of(name), FINISHED);
    if (number < 1 || number > HIGHEST_NUMBER ||
        strcmp(name, stl_path_name(stl_journal_path(records, (int)number, finished).text)) != 0)
        return SETTLE_OK;
    records->latest = max_int(records->latest, (int)number);
    records->finished_count += finished;
    if (!finished) records->unfinished = max_int(records->unfinished, (int)number);
    return SETTLE_OK;
}

settle_status stl_journal_read(journal *records, const char *world_folder, settle_error *error) {
    *records = (journal){.folder = stl_path("%s/settle", world_folder)};
    return stl_folder_list(records->folder.text, count_record, records, error);
}

settle_status stl_journal_begin(const journal *records, const byte_buffer *record, settle_error *error) {
    if (records->latest == HIGHEST_NUMBER)
        return FAIL(error, SETTLE_ERROR_DAMAGED, "the numbers in %s have run out", records->folder.text);
    TRY(stl_folder_make(records->folder.text, error));
    staging stage = {0};
    settle_status status = stl_stage_file(&stage, stl_journal_path(records, records->latest + 1, false).text,
                                          records->folder.text, record, error);
    return stl_stage_finish(&stage, status, error);
}

settle_status stl_journal_mark(const journal *records, int number, bool finished, settle_error *error) {
    return stl_file_rename(stl_journal_path(records, number, !finished).text,
                           stl_journal_path(records, number, finished).text, error);
}

settle_status stl_journal_drop(const journal *records, int number, settle_error *error) {
    settle_status status = stl_file_rename(stl_journal_path(records, number, false).text, NULL, error);
    stl_folder_remove_if_empty(records->folder.text);
    return status;
}
