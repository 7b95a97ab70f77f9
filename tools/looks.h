/* The options that say what a village is like. Those that return false give the reason. */
#ifndef LOOKS_H
#define LOOKS_H

#include "arguments.h"

bool looks_add_name(const char *text, arguments *parsed, settle_error *error);
bool looks_set_style(char *text, arguments *parsed, settle_error *error);
bool looks_omit_layers(char *text, arguments *parsed, settle_error *error);

/* Makes " Cherry Grove" into "cherry_grove", in place. */
char *looks_tidy_id(char *text);

#endif
