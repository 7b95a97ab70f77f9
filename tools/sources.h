/* Opens the world that the command line names: a save, or a running game. */
#ifndef SOURCES_H
#define SOURCES_H

#include "settlement.h"

/* Says on standard error if that rolled back an unfinished build, unless the command is undo. */
settle_status sources_open(session *run, settle_error *error);

/* A source or a game can only say "stop", and keeps the cause; a survey knows only of its own area. This puts
 * the whole cause in the message. */
settle_status sources_explain(const session *run, settle_status status, settle_error *error);

#endif
