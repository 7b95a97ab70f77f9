/* Ctrl-C and its like. They end the program at once, except while files are being changed. */
#ifndef INTERRUPTION_H
#define INTERRUPTION_H

#include <settle/world.h>
#include <stdbool.h>

/* From now on one ends the program, as does any that has been held back. `world`, which may be NULL, is
 * unlocked first. */
void interruption_allow(settle_world *world);

/* The same, for a game that is being changed, which cannot be waited for and cannot roll back. */
void interruption_allow_midway(settle_world *game);

/* From now on one is only noted. It must come before that world is freed. */
void interruption_hold(void);

bool interruption_is_noted(void);

#endif
