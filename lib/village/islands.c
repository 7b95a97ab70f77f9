/* The cost cannot tell that lava or a player's land lies between two plots, so that no lane could join them.
 */
#include "terrain/flood.h"
#include "village/village.h"

static settle_area yard_of(const settle_plot *plot) {
    return area_grow(plot_area(plot), 1);
}

static bool chart_open(island_chart *land, const settle_village *village, const settle_terrain *terrain) {
    if (!stl_islands_open(land, terrain, stl_village_surroundings(village, terrain))) return false;
    for (int i = 0; i < village->plot_count; i++) {
        settle_area yard = area_intersect(yard_of(&village->plots[i]), land->area);
        for (size_t j = 0; j < area_size(yard); j++) *island_at(land, area_column(yard, j)) = ISLAND_CLOSED;
    }
    return true;
}

/* The island that a door in that side would open on; ISLAND_CLOSED if none. */
static int island_before(const island_chart *land, const settle_plot *plot, direction side, int *count) {
    settle_position step_out =
        advance(area_middle(yard_of(plot)), side,
                plot->side / 2 + 2 - (plot->side % 2 == 0 && (side == EAST || side == SOUTH)));
    if (!area_holds(land->area, step_out.x, step_out.z)) return ISLAND_CLOSED;
    const uint16_t *island = island_at(land, step_out);
    if (*island == ISLAND_UNSEEN) stl_islands_flood(land, step_out, (uint16_t)(*count)++);
    return *island;
}

/* The island that most plots open on, of all or of the worship place's. Notes which of their sides do. */
static int find_mainland(const island_chart *land, const settle_village *village, bool holds_worship,
                         uint8_t *sides) {
    int shores[MAX_SITES][SIDES], plots_on[FIRST_ISLAND + MAX_SITES * SIDES] = {0}, count = FIRST_ISLAND,
                                                                      mainland = ISLAND_UNSEEN;
    int eligible = INT32_MAX;
    for (int i = 0; i < village->plot_count; i++) {
        for (int side = 0; side < SIDES; side++) {
            int island = shores[i][side] = island_before(land, &village->plots[i], (direction)side, &count),
                earlier = 0;
            while (shores[i][earlier] != island) earlier++;
            plots_on[island] += earlier == side;
            if (island != ISLAND_CLOSED && island < eligible && plots_on[island] > plots_on[mainland])
                mainland = island;
        }
        if (!i && holds_worship) eligible = count;
    }
    for (int i = 0; i < village->plot_count; i++) {
        sides[i] = 0;
        for (int side = 0; side < SIDES; side++) sides[i] |= (uint8_t)((shores[i][side] == mainland) << side);
    }
    return mainland;
}

static int find_stranded(const island_chart *land, const settle_village *village, settle_area terrain,
                         uint8_t *flags) {
    uint8_t sides[MAX_SITES];
    int mainland = find_mainland(land, village, false, sides), stranded = 0;
    for (int i = 0; i < village->plot_count; i++) {
        settle_position middle = area_middle(yard_of(&village->plots[i]));
        stranded += !sides[i];
        if (!sides[i] && flags) flags[area_index(terrain, middle.x, middle.z)] |= COLUMN_BLOCKED;
    }
    for (size_t i = 0; stranded && flags && i < area_size(land->area); i++) {
        settle_position column = area_column(land->area, i);
        if (land->islands[i] >= FIRST_ISLAND && land->islands[i] != mainland)
            flags[area_index(terrain, column.x, column.z)] |= COLUMN_BLOCKED;
    }
    return sides[0] ? stranded : village->plot_count - 1;
}

bool stl_village_find_stranded(settle_village *village, const settle_terrain *terrain, uint8_t *flags) {
    island_chart land;
    bool has_memory = chart_open(&land, village, terrain);
    if (has_memory) village->stranded = find_stranded(&land, village, terrain->area, flags);
    stl_islands_close(&land);
    return has_memory;
}

bool stl_village_find_open_sides(const settle_village *village, const settle_terrain *terrain,
                                 uint8_t *sides) {
    island_chart land;
    bool has_memory = chart_open(&land, village, terrain);
    if (has_memory) find_mainland(&land, village, true, sides);
    stl_islands_close(&land);
    return has_memory;
}
