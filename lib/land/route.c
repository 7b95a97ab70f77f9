/* A* over columns and heights together, so that a lane cuts, banks, bridges or winds wherever that is
 * cheapest. From one column to the next it rises by half a block, or by a whole one on stairs. */
#include "land/route.h"

#include <math.h>

#include "base/noise.h"

enum {
    COST_PAVED = 7,
    COST_STEP = 10,
    COST_SLAB = 5,
    COST_STAIRS = 18,
    COST_BRIDGE = 42,
    COST_BEND_ALOFT = 30,
    COST_TREE = 45,
    COST_SHUNNED = 60,
    COST_STRAYING = 6,
};
enum { WANDER_SIZE = 7, WANDER_DIVISOR = 22, LOOP_MEMORY = 48, LEAST_JOURNEY = 40, NEAR_GOAL = 4 };

/* Among more trodden columns than the first, a goal is looked for within the second. */
enum { MANY_LANES = 1500, NEARBY = 48 };

/* The guess is the cost of each column still to go. The higher it is, the sooner a lane is found and the more
 * it digs and bridges. Patience is the places tried for each column of the way. */
typedef struct {
    int guess, patience;
    bool tries_every_height;
} attempt;

static const attempt ATTEMPTS[] = {{19, 60, false}, {40, 150, false}, {100, 2000, true}};
enum { CASUAL_PATIENCE = 20 };

typedef struct {
    int32_t cost, parent,
        sibling; /* Nodes count from 1. The sibling is an earlier node of the same column. */
    int32_t x, z;
    int16_t height;
    uint8_t heading;
    int8_t rise;
} route_node;

typedef struct {
    int32_t estimate;
    route_node node;
} candidate;

typedef struct {
    land_map *map;
    uint64_t seed;
    settle_position goal;
    int goal_height;
    attempt effort;
    bool seeks_open_ground; /* In place of a lane. */
    bool is_street;
    settle_position start;
    LIST(route_node) closed;
    LIST(candidate) open; /* A binary heap. */
} route_search;

static settle_position column_of(const route_node *node) {
    return at(node->x, 0, node->z);
}

static void push(route_search *search, route_node node) {
    int flat = (int)(search->effort.guess * sqrt(squared_distance(column_of(&node), search->goal)));
    candidate added = {node.cost + flat + search->effort.guess / 2 * abs(node.height - search->goal_height),
                       node};
    if (!RESERVE(search->open, 1)) {
        search->map->canvas->failure = SETTLE_ERROR_MEMORY;
        return;
    }
    candidate *heap = search->open.items;
    size_t i = search->open.count++;
    for (; i && heap[(i - 1) / 2].estimate > added.estimate; i = (i - 1) / 2) heap[i] = heap[(i - 1) / 2];
    heap[i] = added;
}

static route_node pop(route_search *search) {
    candidate *heap = search->open.items, last = heap[--search->open.count];
    route_node best = heap->node;
    size_t i = 0;
    for (size_t child = 1; child < search->open.count; i = child, child = 2 * i + 1) {
        child += child + 1 < search->open.count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= last.estimate) break;
        heap[i] = heap[child];
    }
    heap[i] = last;
    return best;
}

static const route_node *node_at(const route_search *search, int32_t number) {
    return number ? &search->closed.items[number - 1] : NULL;
}

static bool is_closed(const route_search *search, const map_cell *cell, int height) {
    for (const route_node *node = node_at(search, cell->last_node); node;
         node = node_at(search, node->sibling))
        if (node->height == height) return true;
    return false;
}

/* A lane cannot pass over itself. */
static bool loops(const route_search *search, const route_node *node, int memory) {
    const route_node *earlier = node_at(search, node->parent);
    for (; earlier && memory-- > 0; earlier = node_at(search, earlier->parent))
        if (earlier->x == node->x && earlier->z == node->z) return true;
    return false;
}

/* Nothing may dam lava or water on blocked land, so the lane must not be cut beside it. */
static bool would_flood(land_map *map, settle_position column, int height) {
    for (direction side = NORTH; side <= WEST; side++) {
        const map_cell *next = stl_land_cell(map, step(column, side));
        if (next->is_wet && next->use == USE_BLOCKED && next->height > height) return true;
    }
    return false;
}

static int natural_height(const map_cell *cell) {
    return cell->height + 2 * cell->is_wet;
}

static int cost_of_ground(const map_cell *cell, int height, bool bends) {
    int off = abs(height - natural_height(cell)), earthwork = 3 * off + off * off;
    if (cell->is_wet) return COST_BRIDGE + 2 * off + bends * COST_BEND_ALOFT;
    if (height > cell->height && earthwork > COST_BRIDGE) return COST_BRIDGE + off + bends * COST_BEND_ALOFT;
    return min_int(earthwork, 3 * COST_BRIDGE + off);
}

/* The higher of two columns holds the stairs between them, so it must be free to. */
static bool can_climb(const route_node *from, const map_cell *here, const map_cell *next, int rise) {
    if (abs(rise) < 2) return true;
    return abs(rise) == 2 && from->height % 2 == 0 &&
           (rise > 0 ? next->use == USE_WILD : here->use == USE_WILD && from->rise != 2);
}

/* At first, a change of height is tried only toward the ground, or toward the goal's. */
static bool is_worth_trying(const route_search *search, const map_cell *next, int from, int rise) {
    int height = from + rise, natural = natural_height(next);
    if (next->use == USE_PAVED) return height == next->height;
    if (next->is_wet && height < next->height) return false;
    return !rise || search->effort.tries_every_height || abs(height - natural) < abs(from - natural) ||
           abs(height - search->goal_height) < abs(from - search->goal_height);
}

static int cost_of_straying(const route_search *search, settle_position column) {
    settle_position from = search->start, to = search->goal;
    int off = abs((column.x - from.x) * (to.z - from.z) - (column.z - from.z) * (to.x - from.x));
    return COST_STRAYING * off / max_int(max_int(abs(to.x - from.x), abs(to.z - from.z)), 1);
}

static void expand(route_search *search, int32_t number, direction heading) {
    route_node from = *node_at(search, number);
    settle_position column = step(column_of(&from), heading);
    const map_cell *here = stl_land_cell(search->map, column_of(&from)),
                   *next = stl_land_cell(search->map, column);
    if ((next->use != USE_WILD && next->use != USE_PAVED) ||
        (from.parent && heading == opposite(from.heading)))
        return;
    bool is_wild = next->use == USE_WILD;
    int cost = from.cost + next->is_shunned * COST_SHUNNED + (is_wild ? COST_STEP : COST_PAVED);
    if (search->is_street) cost += cost_of_straying(search, column);
    if (is_wild)
        cost += stl_noise(search->seed, column, WANDER_SIZE) / WANDER_DIVISOR +
                (!search->is_street && stl_land_is_wooded(search->map, column)) * COST_TREE;
    for (int rise = -2; rise <= 2; rise++) {
        int height = from.height + rise;
        if (!is_worth_trying(search, next, from.height, rise) || !can_climb(&from, here, next, rise) ||
            is_closed(search, next, height) || (is_wild && would_flood(search->map, column, height)))
            continue;
        int effort = (abs(rise) == 2 ? COST_STAIRS : abs(rise) * COST_SLAB) +
                     (is_wild ? cost_of_ground(next, height, heading != from.heading) : 0);
        push(search, (route_node){cost + effort, number, 0, column.x, column.z, (int16_t)height,
                                  (uint8_t)heading, (int8_t)rise});
    }
}

static bool has_arrived(const route_search *search, const map_cell *cell, const route_node *node) {
    if (search->seeks_open_ground)
        return cell->use == USE_WILD && !cell->is_wet && cell->height == node->height && node->rise != 2;
    return cell->is_trodden &&
           (!search->is_street || squared_distance(column_of(node), search->goal) < NEAR_GOAL * NEAR_GOAL);
}

/* Returns the number of the node that has arrived, or 0. */
static int32_t search_from(route_search *search, settle_position start, size_t most_nodes) {
    push(search,
         (route_node){.x = start.x, .z = start.z, .height = stl_land_cell(search->map, start)->height});
    while (search->open.count && search->closed.count < most_nodes) {
        route_node node = pop(search);
        map_cell *cell = stl_land_cell(search->map, column_of(&node));
        if (is_closed(search, cell, node.height) || (cell->last_node && loops(search, &node, LOOP_MEMORY)))
            continue;
        node.sibling = cell->last_node;
        if (!PUSH(search->closed, node)) search->map->canvas->failure = SETTLE_ERROR_MEMORY;
        if (search->map->canvas->failure != SETTLE_OK) return 0;
        cell->last_node = (int32_t)search->closed.count;
        if (has_arrived(search, cell, &node)) return cell->last_node;
        for (direction heading = NORTH; heading <= WEST; heading++) expand(search, cell->last_node, heading);
    }
    return 0;
}

static bool crosses_itself(const route_search *search, const route_node *end) {
    for (const route_node *node = end; node; node = node_at(search, node->parent))
        if (node->sibling && loops(search, node, INT32_MAX)) return true;
    return false;
}

static void tread(route_search *search, const route_node *end) {
    land_map *map = search->map;
    if (search->seeks_open_ground) stl_land_claim(map, column_of(end), USE_WILD, end->height);
    for (const route_node *next = end, *node; (node = node_at(search, next->parent)); next = node) {
        map_cell *cell = stl_land_cell(map, column_of(node));
        if (cell->is_trodden) continue;
        if (cell->use == USE_WILD) stl_land_pave(map, column_of(node), PAVING_TRACK, node->height);
        if (node->rise == 2) cell->stairs = 1 + node->heading;
        if (next->rise == -2) cell->stairs = (uint8_t)(1 + opposite(next->heading));
        cell->is_trodden = true;
        cell->homeward = 1 + next->heading;
        stl_canvas_push(map->canvas, &map->trodden, column_of(node));
    }
}

/* A lane joins another where that is near, but not where it would then lead the long way round. */
static void consider_goal(land_map *map, settle_position start, settle_position column, settle_position *goal,
                          double *least) {
    double length = sqrt(squared_distance(start, column)) +
                    abs(stl_land_cell(map, column)->height - stl_land_cell(map, start)->height) +
                    0.4 * sqrt(squared_distance(map->trodden.items[0], column));
    if (length < *least) *goal = column;
    *least = fmin(*least, length);
}

static settle_position choose_goal(land_map *map, settle_position start) {
    settle_position goal = start;
    double least = INFINITY;
    for (int reach = NEARBY / 8; map->trodden.count > MANY_LANES && reach <= NEARBY && least == INFINITY;
         reach *= 2)
        for (int z = start.z - reach; z <= start.z + reach; z++)
            for (int x = start.x - reach; x <= start.x + reach; x++)
                if (stl_land_cell(map, at(x, 0, z))->is_trodden)
                    consider_goal(map, start, at(x, 0, z), &goal, &least);
    for (size_t i = 0, count = least == INFINITY ? map->trodden.count : 0; i < count; i++)
        consider_goal(map, start, map->trodden.items[i], &goal, &least);
    return goal;
}

static bool try_route(route_search search, settle_position start, int patience) {
    int journey = LEAST_JOURNEY + abs(start.x - search.goal.x) + abs(start.z - search.goal.z);
    const route_node *end = node_at(&search, search_from(&search, start, (size_t)journey * (size_t)patience));
    bool is_found = end && !crosses_itself(&search, end);
    if (is_found) tread(&search, end);
    for (size_t i = 0; i < search.closed.count; i++)
        stl_land_cell(search.map, column_of(&search.closed.items[i]))->last_node = 0;
    free(search.closed.items);
    free(search.open.items);
    return is_found;
}

bool stl_route_lay_toward(land_map *map, settle_position start, settle_position goal, uint64_t seed,
                          bool insists) {
    route_search search = {map, seed, goal, .goal_height = stl_land_cell(map, goal)->height};
    for (size_t i = 0; i < (insists ? LENGTH(ATTEMPTS) : 1); i++) {
        search.effort = ATTEMPTS[i];
        if (try_route(search, start, insists ? ATTEMPTS[i].patience : CASUAL_PATIENCE)) return true;
    }
    return false;
}

bool stl_route_lay(land_map *map, settle_position start, uint64_t seed, bool insists) {
    return stl_route_lay_toward(map, start, choose_goal(map, start), seed, insists);
}

static bool lay_from_wild_land(route_search search, settle_position start, int patience) {
    map_cell *cell = stl_land_cell(search.map, start);
    if (cell->use != USE_WILD && cell->use != USE_PAVED) return false;
    map_cell wild = *cell;
    search.goal_height = stl_land_cell(search.map, search.goal)->height;
    search.effort = *ATTEMPTS;
    search.start = start;
    if (wild.use == USE_WILD)
        stl_land_pave(search.map, start, PAVING_TRACK, height_over(start.y + cell->is_wet));
    if (try_route(search, start, patience)) return true;
    if (wild.use == USE_WILD) stl_land_claim(search.map, start, USE_WILD, wild.height)->paving = PAVING_NONE;
    return false;
}

bool stl_route_street(land_map *map, settle_position start, settle_position goal, uint64_t seed) {
    return lay_from_wild_land((route_search){map, seed, goal, .is_street = true}, start, ATTEMPTS->patience);
}

bool stl_route_branch(land_map *map, settle_position start, uint64_t seed) {
    return lay_from_wild_land((route_search){map, seed, .goal = choose_goal(map, start)}, start,
                              CASUAL_PATIENCE);
}

bool stl_route_to_ground(land_map *map, settle_position start, uint64_t seed) {
    route_search search = {map, seed, start, stl_land_cell(map, start)->height, .seeks_open_ground = true};
    return try_route(search, start, ATTEMPTS->patience);
}
