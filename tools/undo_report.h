/* Says what the world's last undo did. */
#ifndef UNDO_REPORT_H
#define UNDO_REPORT_H

#include <settle/undo.h>
#include <stdio.h>

void undo_report_text(const settle_world *world, FILE *stream);
settle_status undo_report_json(const settle_world *world, settle_error *error);

#endif
