/* The cheapest villages seen so far, which all stand apart, and the choice among them. */
#ifndef SHORTLIST_H
#define SHORTLIST_H

#include "arguments.h"

enum {
    VILLAGE_GAP =
        48, /* The fewest columns between the plots of two. Lanes and farms take up to 22 of each. */
    FEWEST_SPARES = 8, /* The list has as many spares as are wanted, and these. */
};

typedef struct {
    settle_village *village;
    settle_area area;
    double cost;
} candidate;

/* Set `wanted`, and leave the rest zero. */
typedef struct {
    int wanted, count;
    candidate items[2 * MAX_VILLAGES + FEWEST_SPARES + 1]; /* Cheapest first. */
} shortlist;

/* A village that costs this much, or more, is of no use. */
double shortlist_get_limit(const shortlist *list);

/* Takes the village in place of those too near it, if it is cheaper than each and the list can spare them. So
 * a list never shrinks below `wanted`, and until it is that long, it is the same whatever is wanted. */
bool shortlist_offer(shortlist *list, candidate offered);

/* Moves `wanted` of them to the front: as far apart as can be had without much dearer land. */
void shortlist_choose(shortlist *list);

void shortlist_clear(shortlist *list);

#endif
