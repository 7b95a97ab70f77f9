#include "shortlist.h"

#include <math.h>
#include <string.h>

#include "geometry.h"

/* Each gap is worth paying so many times the cost of the cheapest choice. */
static const struct {
    int gap;
    double worth;
} SPREADS[] = {{192, 1.05}, {144, 1.08}, {96, 1.2}, {72, 1.25}};

/* How much dearer than the last that is needed a spare village may be. */
static const double SLACK = 1.5;

static int capacity_of(const shortlist *list) {
    return 2 * list->wanted + FEWEST_SPARES;
}

double shortlist_get_limit(const shortlist *list) {
    if (list->count < list->wanted) return INFINITY;
    double limit = SLACK * list->items[list->wanted - 1].cost;
    return list->count < capacity_of(list) ? limit : fmin(limit, list->items[list->count - 1].cost);
}

static bool can_make_way(const shortlist *list, candidate offered) {
    int rivals = 0;
    for (const candidate *held = list->items; held < list->items + list->count; held++) {
        if (!areas_are_near(held->area, offered.area, VILLAGE_GAP)) continue;
        if (held->cost <= offered.cost) return false;
        rivals++;
    }
    return rivals <= 1 || list->count - rivals + 1 >= list->wanted;
}

static void drop_surplus(shortlist *list) {
    while (list->count > list->wanted &&
           (list->count > capacity_of(list) ||
            list->items[list->count - 1].cost > SLACK * list->items[list->wanted - 1].cost))
        settle_village_free(list->items[--list->count].village);
}

bool shortlist_offer(shortlist *list, candidate offered) {
    if (!can_make_way(list, offered)) return false;
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (areas_are_near(list->items[i].area, offered.area, VILLAGE_GAP))
            settle_village_free(list->items[i].village);
        else
            list->items[kept++] = list->items[i];
    list->count = kept + 1;
    for (; kept && list->items[kept - 1].cost > offered.cost; kept--)
        list->items[kept] = list->items[kept - 1];
    list->items[kept] = offered;
    drop_surplus(list);
    return true;
}

/* Picks the cheapest that keep a gap, and returns their cost; or infinity if there are too few. */
static double pick(const shortlist *list, int gap, int picks[MAX_VILLAGES]) {
    int count = 0;
    double cost = 0;
    for (int i = 0; i < list->count && count < list->wanted; i++) {
        int apart = 0;
        while (apart < count && !areas_are_near(list->items[picks[apart]].area, list->items[i].area, gap))
            apart++;
        if (apart < count) continue;
        picks[count++] = i;
        cost += list->items[i].cost;
    }
    return count == list->wanted ? cost : INFINITY;
}

void shortlist_choose(shortlist *list) {
    int picks[MAX_VILLAGES] = {0};
    double cheapest = pick(list, VILLAGE_GAP, picks);
    for (size_t i = 0; i < sizeof SPREADS / sizeof *SPREADS; i++) {
        double cost = pick(list, SPREADS[i].gap, picks);
        if (isinf(cost) || cost > SPREADS[i].worth * cheapest) continue;
        for (int place = 0; place < list->wanted; place++) {
            candidate picked = list->items[picks[place]];
            memmove(&list->items[place + 1], &list->items[place],
                    (size_t)(picks[place] - place) * sizeof picked);
            list->items[place] = picked;
        }
        return;
    }
}

void shortlist_clear(shortlist *list) {
    while (list->count) settle_village_free(list->items[--list->count].village);
}
