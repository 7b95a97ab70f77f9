/* Writes what was built as a file, and says how to place it. */
#ifndef EXPORTS_H
#define EXPORTS_H

#include "settlement.h"

/* In the order of their numbers, from 1. */
extern const char *const EXPORT_FORMATS[];

/* `scene` is NULL for the edits alone. */
settle_status export_write(session *run, const settle_box *scene, settle_error *error);
void export_explain(const session *run);

#endif
