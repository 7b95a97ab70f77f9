/* Writes what was built as a file, and says how to place it. */
#ifndef EXPORTS_H
#define EXPORTS_H

#include "settlement.h"

/* A name_list of the formats, from number 1. */
const char *export_format_at(const void *unused, uint32_t index);

/* Refuses a name that the format's readers would not open, and an archive that is not a data pack. */
bool export_accepts_output(const arguments *given, settle_error *error);

/* `scene` is NULL for the edits alone. */
settle_status export_write(session *run, const settle_box *scene, settle_error *error);
void export_explain(const session *run);

#endif
