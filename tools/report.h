/* What the command prints when it has succeeded. */
#ifndef REPORT_H
#define REPORT_H

#include "settlement.h"

void report_text(const session *run);
settle_status report_json(const session *run, settle_error *error);

#endif
