/* Settings as JSON. doc/settings.md describes the form. */
#ifndef CONFIG_H
#define CONFIG_H

#include "settings.h"

/* Reads a file over the settings, after the folder of modules that it or else `modules` names. Either may be
 * NULL. */
settle_status config_read(settings *chosen, const char *path, const char *modules, settle_error *error);

settle_status config_print(const settings *chosen, const char *modules, settle_error *error);

/* Reads the member called "palettes", whose key starts any message. */
settle_status config_read_palettes(settle_palettes *palettes, json_t *section, settle_error *error);

/* Puts the path of a key before the message of a failure, as in "search.effort: ". */
settle_status config_blame(const char *key, settle_status status, settle_error *error);

/* Fails unless a value is of the kind that `words` names, such as "a number". */
settle_status config_expect(bool is_right, const char *words, settle_error *error);

#endif
