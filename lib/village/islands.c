/* The cost cannot tell that lava or a player's land lies between two plots, so that no lane could join them.
 */
#include "village/village.h"

enum { UNSEEN, CLOSED, FIRST_ISLAND };

typedef struct {
    settle_area area;
    uint16_t *islands; /* For each column. */
    uint32_t *queue;
} chart;

static void flood(const chart *land, settle_position start, uint16_t island) {
    size_t count = 0;
    land->queue[count++] = (uint32_t)area_index(land->area, start.x, start.z);
    land->islands[*land->queue] = island;
    for (size_t next = 0; next < count; next++) {
        settle_position from = area_column(land->area, land->queue[next]);
        for (direction side = NORTH; side <= WEST; side++) {
            settle_position to = step(from, side);
            if (!area_holds(land->area, to.x, to.z) ||
                land->islands[area_index(land->area, to.x, to.z)] != UNSEEN)
                continue;
            land->queue[count] = (uint32_t)area_index(land->area, to.x, to.z);
            land->islands[land->queue[count++]] = island;
        }
    }
}

static settle_area yard_of(const settle_plot *plot) {
    return area_grow(plot_area(plot), 1);
}

static void close_off(const chart *land, const settle_village *village, const settle_terrain *terrain) {
    for (int z = land->area.z0; z <= land->area.z1; z++)
        for (int x = land->area.x0; x <= land->area.x1; x++)
            land->islands[area_index(land->area, x, z)] = terrain_is_free(terrain, x, z) ? UNSEEN : CLOSED;
    for (int i = 0; i < village->plot_count; i++) {
        settle_area yard = area_intersect(yard_of(&village->plots[i]), land->area);
        for (size_t j = 0; j < area_size(yard); j++)
            land->islands[area_index(land->area, area_column(yard, j).x, area_column(yard, j).z)] = CLOSED;
    }
}

/* The island that a door in that side would open on; CLOSED if none. */
static int island_before(const chart *land, const settle_plot *plot, direction side, int *count) {
    settle_position step_out =
        advance(area_middle(yard_of(plot)), side,
                plot->side / 2 + 2 - (plot->side % 2 == 0 && (side == EAST || side == SOUTH)));
    if (!area_holds(land->area, step_out.x, step_out.z)) return CLOSED;
    const uint16_t *island = &land->islands[area_index(land->area, step_out.x, step_out.z)];
    if (*island == UNSEEN) flood(land, step_out, (uint16_t)(*count)++);
    return *island;
}

/* The island that most plots open on, of all or of the worship place's. Notes which of their sides do. */
static int find_mainland(const chart *land, const settle_village *village, bool holds_worship,
                         uint8_t *sides) {
    int shores[MAX_SITES][SIDES], plots_on[FIRST_ISLAND + MAX_SITES * SIDES] = {0}, count = FIRST_ISLAND,
                                                                      mainland = UNSEEN;
    int eligible = INT32_MAX;
    for (int i = 0; i < village->plot_count; i++) {
        for (int side = 0; side < SIDES; side++) {
            int island = shores[i][side] = island_before(land, &village->plots[i], (direction)side, &count),
                earlier = 0;
            while (shores[i][earlier] != island) earlier++;
            plots_on[island] += earlier == side;
            if (island != CLOSED && island < eligible && plots_on[island] > plots_on[mainland])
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

static int find_stranded(const chart *land, const settle_village *village, settle_area terrain,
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

static bool chart_open(chart *land, const settle_village *village, const settle_terrain *terrain) {
    land->area = stl_village_surroundings(village, terrain);
    land->islands = malloc(area_size(land->area) * sizeof *land->islands);
    land->queue = malloc(area_size(land->area) * sizeof *land->queue);
    if (land->islands && land->queue) close_off(land, village, terrain);
    return land->islands && land->queue;
}

static void chart_close(chart *land) {
    free(land->islands);
    free(land->queue);
}

bool stl_village_find_stranded(settle_village *village, const settle_terrain *terrain, uint8_t *flags) {
    chart land;
    bool has_memory = chart_open(&land, village, terrain);
    if (has_memory) village->stranded = find_stranded(&land, village, terrain->area, flags);
    chart_close(&land);
    return has_memory;
}

bool stl_village_find_open_sides(const settle_village *village, const settle_terrain *terrain,
                                 uint8_t *sides) {
    chart land;
    bool has_memory = chart_open(&land, village, terrain);
    if (has_memory) find_mainland(&land, village, true, sides);
    chart_close(&land);
    return has_memory;
}
