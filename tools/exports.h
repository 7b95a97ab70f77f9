/* Writes what was built as a file, and says how to place it. */
#ifndef EXPORTS_H
#define EXPORTS_H

#include "settlement.h"

/* In the order of their numbers, from 1. */
extern const char *const EXPORT_FORMATS[];

/* Refuses a name that the format's readers would not open, and an archive that is not a data pack. */
bool export_accepts_output(const arguments *given, settle_error *error);

/* `scene` is NULL for the edits alone. */
settle_status export_write(session *run, const settle_box *scene, settle_error *error);
void export_explain(const session *run);

#endif
