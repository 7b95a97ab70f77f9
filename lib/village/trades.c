/* Who lives where. */
#include "build/trades.h"

#include "village/design.h"

enum { HOUSES_FOR_A_FISHERMAN = 12 };

/* A town's trades, dealt in turn from the square outward. A ring ends at that share of the houses, in
 * hundredths. */
static const struct {
    int end;
    uint8_t count, trades[10];
} RINGS[] = {
    {22,
     8,
     {TRADE_CLERIC, TRADE_LIBRARIAN, TRADE_CARTOGRAPHER, TRADE_ARMORER, TRADE_BUTCHER, TRADE_LIBRARIAN,
      TRADE_WEAPONSMITH, TRADE_TOOLSMITH}},
    {68,
     10,
     {TRADE_MASON, TRADE_LEATHERWORKER, TRADE_FLETCHER, TRADE_TOOLSMITH, TRADE_BUTCHER, TRADE_MASON,
      TRADE_WEAPONSMITH, TRADE_LEATHERWORKER, TRADE_ARMORER, TRADE_FARMER}},
    {100, 3, {TRADE_FARMER, TRADE_SHEPHERD, TRADE_FARMER}},
};

static void deal_in_rings(const worksite *site, const char **trades) {
    int order[MAX_SITES], houses = site->count - 1;
    stl_sort_houses_outward(site, area_middle(plot_of(site->buildings)), false, order);
    for (int i = 0, ring = 0, dealt = 0; i < houses; i++) {
        if (100 * i >= RINGS[ring].end * houses) ring++, dealt = 0;
        if (!trades[order[i]]) trades[order[i]] = stl_trades[RINGS[ring].trades[dealt++ % RINGS[ring].count]];
    }
}

/* Every trade comes once before any comes twice. */
static void deal_at_random(const worksite *site, const char **trades) {
    random_stream random = random_open(site->seed, STREAM_TRADES, 0);
    int order[TRADE_FISHERMAN], dealt = 0, houses = site->count - 1;
    for (int i = 0; i < TRADE_FISHERMAN; i++) {
        int other = i < TRADE_ANY ? i : random_between(&random, TRADE_ANY, i);
        order[i] = other == i ? i : order[other];
        order[other] = i;
    }
    for (int i = 0, first = random_below(&random, houses); i < houses; i++) {
        int house = 1 + (first + i) % houses;
        if (!trades[house]) trades[house] = stl_trades[order[dealt++ % TRADE_FISHERMAN]];
    }
}

void stl_design_trades(const worksite *site, const int *wetness, const char **trades) {
    for (int left = is_town(site->count) ? site->count / HOUSES_FOR_A_FISHERMAN : 1; left; left--) {
        int wettest = 0;
        for (int i = 1; i < site->count; i++)
            if (!trades[i] && wetness[i] > (wettest ? wetness[wettest] : 0)) wettest = i;
        if (!wettest) break;
        trades[wettest] = stl_trades[TRADE_FISHERMAN];
    }
    (is_town(site->count) ? deal_in_rings : deal_at_random)(site, trades);
}
