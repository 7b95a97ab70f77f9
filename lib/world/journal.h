/* The folder of undo records. A record is named as unfinished for as long as the world may hold only part of
 * its build: before the first file is replaced until after the last, whether building or undoing. */
#ifndef STL_JOURNAL_H
#define STL_JOURNAL_H

#include "format/file.h"

typedef struct {
    path_text folder;
    int latest;     /* The highest number, or 0. */
    int unfinished; /* The highest number of an unfinished record, or 0. */
    int finished_count;
    bool has_litter; /* A crash came while a record was being stored. */
} journal;

settle_status stl_journal_read(journal *records, const char *world_folder, settle_error *error);

path_text stl_journal_path(const journal *records, int number, bool finished);

/* Stores an unfinished record, numbered one past the latest, or replaces it. On failure the caller should
 * drop it. */
settle_status stl_journal_begin(const journal *records, const byte_buffer *record, settle_error *error);

settle_status stl_journal_mark(const journal *records, int number, bool finished, settle_error *error);

/* Deletes an unfinished record, and the folder with the last. */
settle_status stl_journal_drop(const journal *records, int number, settle_error *error);

#endif
