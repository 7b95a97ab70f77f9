#include "search/streets.h"

#include <math.h>

#include "base/noise.h"
#include "base/random.h"

enum {
    LATTICE_REACH = 24,
    LATTICE = 2 * LATTICE_REACH + 1,
    MAIN_EVERY = 5,
    HOUSES_FOR_A_JUNCTION = 3,
    SPARE_JUNCTIONS = 12
};
enum { WARP_STEP = 22, WARP_SIZE = 64, SNAP = 5, BEND = 4, BENDS = 3, LANES_FOR_A_GAP = 9 };

/* What a stretch may cross: columns of water, and blocks that the ground is off an even slope. */
enum { LANE_WATER = 9, MAIN_WATER = 24, WORST_BUMP = 6 };
enum { COST_WATER = 4, COST_BEND = 3, MAIN_BONUS = 60, UNFIT = 1 << 24 };

/* A way from a junction that is reached to its neighbour on the lattice. */
typedef struct {
    int cost, column, row, before;
    settle_position from, bend, to;
    bool is_main;
} opening;

typedef struct {
    street_plan *plan;
    const settle_terrain *terrain;
    settle_area close; /* The worship place, and a way round it. */
    uint64_t seed;
    int spacing;
    settle_position crossroads;
    bool is_reached[LATTICE][LATTICE];
    LIST(opening) openings;
} surveyor;

static settle_position on_ground(const surveyor *job, int x, int z) {
    return at(x, terrain_is_free(job->terrain, x, z) ? terrain_height(job->terrain, x, z) : 0, z);
}

static bool is_open(const surveyor *job, int x, int z) {
    return terrain_is_free(job->terrain, x, z) && !area_holds(job->close, x, z);
}

/* How far the land within a distance is from dry and level. */
static int cost_of_place(const surveyor *job, settle_position place, int reach) {
    if (!is_open(job, place.x, place.z)) return UNFIT;
    int cost = 0;
    for (int i = 0; i < 9; i++) {
        int x = place.x + (i % 3 - 1) * reach, z = place.z + (i / 3 - 1) * reach;
        cost += !terrain_is_free(job->terrain, x, z) ? 2 * WORST_BUMP
                                                     : abs(terrain_height(job->terrain, x, z) - place.y) +
                                                           COST_WATER * terrain_is_wet(job->terrain, x, z);
    }
    return cost;
}

static bool is_dry_and_open(const surveyor *job, settle_position place) {
    return is_open(job, place.x, place.z) && !terrain_is_wet(job->terrain, place.x, place.z);
}

/* The crossroads is at a far corner of the square, so that a street passes beside the worship place. */
static bool find_crossroads(surveyor *job, const settle_plot *worship) {
    int least = UNFIT;
    for (int i = 0; i < 2 * SIDES; i++) {
        direction front = turn((direction)(job->seed % SIDES), i / 2);
        settle_position square = square_before(worship, front);
        settle_position corner =
            advance(advance(square, front, SQUARE_DEPTH),
                    turn(front, (job->seed >> 2 ^ (uint64_t)i) & 1 ? 1 : -1), worship->side / 2 + 6);
        settle_position ground = on_ground(job, corner.x, corner.z);
        int cost = 2 * cost_of_place(job, square, SQUARE_DEPTH - 2) + cost_of_place(job, corner, 2);
        if (cost >= least || !is_dry_and_open(job, ground)) continue;
        least = cost;
        job->plan->front = front;
        job->crossroads = ground;
    }
    return least < UNFIT;
}

static int warp(const surveyor *job, int axis, int column, int row) {
    uint64_t seed = job->seed + (uint64_t)axis;
    int drift = stl_noise(seed, at(column * WARP_STEP, 0, row * WARP_STEP), WARP_SIZE) -
                stl_noise(seed, at(0, 0, 0), WARP_SIZE);
    return drift * job->spacing / NOISE_MAX;
}

/* The most level dry place near that point of the lattice. */
static bool find_junction(const surveyor *job, int column, int row, settle_position *found) {
    int x = job->crossroads.x + column * job->spacing + warp(job, 0, column, row),
        z = job->crossroads.z + row * job->spacing + warp(job, 1, column, row), least = UNFIT;
    for (int i = 0; i < 25; i++) {
        int dx = i % 5 - 2, dz = i / 5 - 2;
        settle_position place = on_ground(job, x + dx * SNAP, z + dz * SNAP);
        int cost =
            is_dry_and_open(job, place) ? cost_of_place(job, place, 3) + 2 * (dx * dx + dz * dz) : UNFIT;
        if (cost < least) *found = place;
        least = min_int(least, cost);
    }
    return least < UNFIT;
}

static int cost_of_stretch(const surveyor *job, settle_position from, settle_position to, bool is_main) {
    int length = street_length(from, to), climb = abs(to.y - from.y), wet = 0, cost = climb * climb / 2;
    if (3 * climb > 2 * length) return UNFIT;
    for (int steps = 0; steps <= length; steps++) {
        settle_position even = along_street(from, to, steps);
        if (!is_open(job, even.x, even.z)) return UNFIT;
        int bump = abs(terrain_height(job->terrain, even.x, even.z) - even.y);
        wet += terrain_is_wet(job->terrain, even.x, even.z);
        if (bump > WORST_BUMP || wet > (is_main ? MAIN_WATER : LANE_WATER)) return UNFIT;
        cost += bump;
    }
    return cost + COST_WATER * wet;
}

/* A street bends once between two junctions, where that suits the land. */
static int find_bend(const surveyor *job, opening *way, direction heading) {
    settle_position middle = along_street(way->from, way->to, street_length(way->from, way->to) / 2);
    int least = UNFIT,
        whim = (int)(scramble(job->seed + (uint64_t)middle.x * 31 + (uint64_t)middle.z) % 3) - 1;
    for (int i = -BENDS; i <= BENDS; i++) {
        settle_position bend = advance(middle, turn(heading, 1), i * BEND);
        bend = on_ground(job, bend.x, bend.z);
        int cost = cost_of_stretch(job, way->from, bend, way->is_main) +
                   cost_of_stretch(job, bend, way->to, way->is_main) + COST_BEND * (i - whim) * (i - whim);
        if (cost < least) way->bend = bend;
        least = min_int(least, cost);
    }
    return least;
}

/* Notes the ways on from a junction. Some lanes are left out, which leaves a green. */
static bool reach(surveyor *job, int column, int row, settle_position place) {
    job->is_reached[row + LATTICE_REACH][column + LATTICE_REACH] = true;
    for (direction heading = NORTH; heading <= WEST; heading++) {
        opening way = {.column = column + STEP_X[heading],
                       .row = row + STEP_Z[heading],
                       .before = (int)job->plan->streets.count - 1,
                       .from = place,
                       .is_main = (heading % 2 ? row : column) % MAIN_EVERY == 0};
        if (abs(way.column) > LATTICE_REACH || abs(way.row) > LATTICE_REACH ||
            job->is_reached[way.row + LATTICE_REACH][way.column + LATTICE_REACH] ||
            (!way.is_main &&
             scramble(job->seed + (uint64_t)((column + way.column) * 2 * LATTICE + row + way.row)) %
                     LANES_FOR_A_GAP ==
                 0) ||
            !find_junction(job, way.column, way.row, &way.to))
            continue;
        int roughness = find_bend(job, &way, heading);
        way.cost = (int)(job->spacing * sqrt(way.column * way.column + way.row * way.row)) + roughness / 4 -
                   way.is_main * MAIN_BONUS;
        if (roughness < UNFIT && !PUSH(job->openings, way)) return false;
    }
    return true;
}

static opening take_cheapest(surveyor *job) {
    opening *ways = job->openings.items, *cheapest = ways;
    for (opening *way = ways; way < ways + job->openings.count; way++)
        if (way->cost < cheapest->cost) cheapest = way;
    opening taken = *cheapest;
    *cheapest = ways[--job->openings.count];
    return taken;
}

static bool grow(surveyor *job, int junctions) {
    street_plan *plan = job->plan;
    if (!reach(job, 0, 0, job->crossroads)) return false;
    while (junctions && job->openings.count) {
        opening way = take_cheapest(job);
        bool is_new = !job->is_reached[way.row + LATTICE_REACH][way.column + LATTICE_REACH];
        /* Squares lie a knight's move apart. */
        bool has_square = is_new && (way.column + 2 * way.row) % 5 == 0 &&
                          cost_of_place(job, way.to, SMALL_SQUARE - 3) <= 2 * WORST_BUMP;
        int first = (int)plan->streets.count;
        if (!PUSH(plan->streets, (street){way.from, way.bend, way.before, .is_main = way.is_main}) ||
            !PUSH(plan->streets, (street){way.bend, way.to, first, way.is_main, has_square, !is_new}) ||
            (is_new && !reach(job, way.column, way.row, way.to)))
            return false;
        junctions -= is_new;
    }
    return true;
}

bool stl_streets_plan(street_plan *plan, const settle_terrain *terrain, const settle_plot *worship,
                      int house_side, int houses) {
    plan->house_side = house_side;
    /* Three plots along each side of a block, and the street. */
    surveyor job = {plan, terrain, area_grow(plot_area(worship), 2),
                    scramble(scramble((uint64_t)worship->x) + (uint64_t)worship->z),
                    .spacing = 3 * max_int(house_side, 5) + 19};
    bool has_memory =
        !find_crossroads(&job, worship) || grow(&job, houses / HOUSES_FOR_A_JUNCTION + SPARE_JUNCTIONS);
    free(job.openings.items);
    return has_memory && stl_streets_draw(plan, worship);
}

void stl_streets_free(street_plan *plan) {
    free(plan->streets.items);
    free(plan->columns);
    *plan = (street_plan){0};
}
