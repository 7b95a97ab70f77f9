/* One village on one terrain: its search, and what it is worth. */
#ifndef PLANNING_H
#define PLANNING_H

#include "settings.h"

/* All but the seed, the evaluator and the names. */
settle_village_options planning_options(const settings *set);

/* `village` is NULL after a failure. With the memetic search, a village in far-flung parts counts as no room.
 */
settle_status planning_search(const settings *set, const settle_terrain *terrain, uint64_t seed,
                              settle_village **village, settle_error *error);

/* Its cost, with a heavy one for each building that no lane can reach. */
double planning_judge(const settle_village *village);

/* Whether it is so cheap, by the default weights, that other land is not worth a look. */
bool planning_is_fair(const settings *set, const settle_village *village);

/* Whether it is a town with more than a fifth of its houses on no street. */
bool planning_is_cramped(const settle_village *village);

/* How far across such a village's plots reach on fair land. */
int planning_span(const settings *set);

/* A generous guess at the houses that a terrain could hold, from its dry and free columns. */
uint32_t planning_count_room(const settings *set, const settle_terrain *terrain);

/* Why the areas tried so far had no village. It starts zeroed. */
typedef struct {
    settle_status status;
    settle_error error;
} setback;

/* Keeps the more telling failure. Returns it only if trying another area would not help. */
settle_status setback_note(setback *worst, settle_status status, const settle_error *error);

#endif
