/* A town's streets: a warped lattice that grows from a crossroads by the worship place, wherever the land
 * lets it. It follows from the land and that site alone, so the builders find again what the search kept
 * clear. */
#ifndef STL_STREETS_H
#define STL_STREETS_H

#include "fitness/fitness.h"

/* From the middle of the square before the worship place: toward its door, and across. */
enum { SQUARE_DEPTH = 7, SQUARE_WIDTH = 10 };

/* Columns from the middle of a small square to the plots around it. */
enum { SMALL_SQUARE = 7 };

/* One straight stretch. */
typedef struct {
    settle_position from, to; /* At the level of the ground. */
    int before;               /* The earlier stretch that ends at `from`, or -1 at the crossroads. */
    bool is_main, ends_in_square;
    bool closes_loop; /* An earlier stretch ends at `to` as well. */
} street;

/* It starts zeroed. */
typedef struct {
    direction front; /* Of the worship place. */
    int house_side;  /* Of the plots. */
    LIST(street) streets;
    settle_area area;  /* All that they keep clear, and the plots along them. */
    uint16_t *columns; /* Over that: 0 where a house may stand, or else 1 more than the street's number. */
} street_plan;

/* It has streets to spare for so many houses. Returns false when memory runs out. Free it either way. */
bool stl_streets_plan(street_plan *plan, const settle_terrain *terrain, const settle_plot *worship,
                      int house_side, int houses);
void stl_streets_free(street_plan *plan);

/* The step of that which fills in `area` and `columns`. */
bool stl_streets_draw(street_plan *plan, const settle_plot *worship);

/* The number of the street that a door in that side of a plot would open on, or -1. The middle of a plot will
 * do. */
int stl_street_before(const street_plan *plan, settle_area plot, direction side);

bool stl_faces_street(const street_plan *plan, settle_area plot);

static inline bool is_kept_clear(const street_plan *plan, int x, int z) {
    return plan->columns && area_holds(plan->area, x, z) && plan->columns[area_index(plan->area, x, z)];
}

static inline int street_length(settle_position from, settle_position to) {
    return max_int(max_int(abs(to.x - from.x), abs(to.z - from.z)), 1);
}

/* From 0 to street_length() steps. */
static inline settle_position along_street(settle_position from, settle_position to, int steps) {
    int length = street_length(from, to);
    return at(from.x + (to.x - from.x) * steps / length, from.y + (to.y - from.y) * steps / length,
              from.z + (to.z - from.z) * steps / length);
}

/* The middle of the square, were the worship place to face that way. */
static inline settle_position square_before(const settle_plot *worship, direction front) {
    return advance(advance(area_middle(plot_area(worship)), front, worship->side / 2 + SQUARE_DEPTH), UP,
                   worship->level);
}

#endif
