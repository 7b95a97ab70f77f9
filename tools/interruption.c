#include "interruption.h"

#include <stdatomic.h>

#include "host.h"
#include "progress.h"

enum { HELD, ALLOWED, ENDING };

static atomic_int state;
static atomic_bool is_noted;

/* These change only while it is held. */
static settle_world *locked_world;
static const char *last_words;

/* It is a signal handler, and may run on any thread. */
static void hear(void) {
    is_noted = true;
    if (!atomic_compare_exchange_strong(&state, &(int){ALLOWED}, ENDING)) return;
    settle_world_abandon(locked_world);
    progress_abandon();
    host_write_error(last_words);
    host_end_interrupted();
}

void interruption_hold(void) {
    host_catch_interruptions(hear);
    atomic_compare_exchange_strong(&state, &(int){ALLOWED}, HELD);
    while (state == ENDING) continue; /* Another thread is ending the program. */
}

static void allow(settle_world *world, const char *words) {
    interruption_hold();
    locked_world = world;
    last_words = words;
    state = ALLOWED;
    if (is_noted) hear();
}

void interruption_allow(settle_world *world) {
    allow(world, "settle: interrupted; nothing was changed\n");
}

void interruption_allow_midway(settle_world *game) {
    allow(game, "settle: interrupted; 'settle undo' takes back whatever of the build is in the game\n");
}

bool interruption_is_noted(void) {
    return is_noted;
}
