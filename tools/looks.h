/* The options that say what a village is like. Those that return false give the reason. */
#ifndef LOOKS_H
#define LOOKS_H

#include "arguments.h"

bool looks_add_name(const char *text, arguments *parsed, settle_error *error);
bool looks_omit_layers(char *text, arguments *parsed, settle_error *error);

/* Makes " Cherry Grove" into "cherry_grove", in place. */
char *looks_tidy_id(char *text);

/* In the order of their bits, and ending with NULL. */
extern const char *const LAYERS[];

/* A mod's biome always passes, as the words in its name choose its palette. */
bool looks_know_biome(const settle_palettes *palettes, const char *name, settle_error *error);

#endif
