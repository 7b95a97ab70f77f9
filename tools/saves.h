/* Opening the world that the user means. */
#ifndef SAVES_H
#define SAVES_H

#include "arguments.h"

/* Says so on standard error if an unfinished build had to be rolled back, unless the command is undo. */
settle_status saves_open(const arguments *given, settle_world **world, settle_error *error);

#endif
