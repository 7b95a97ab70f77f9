/* One road on its way from two villages to blocks. Memory that runs out is a failure of the canvas. */
#ifndef STL_ROADWORKS_H
#define STL_ROADWORKS_H

#include <math.h>
#include <settle/road.h>

#include "village/village.h"

/* In columns: how far a road may stray from the straight line, and how long that line may be. */
enum { ROAD_MARGIN = 64, LONGEST_ROAD = 1000 };

enum { FROM, TO, ENDS };

typedef struct {
    settle_village *village;
    settle_position middle;    /* Of its worship place. */
    settle_position outskirts; /* Of its plot that is nearest to the other village. */
    position_list gates;       /* The columns of its lanes where the road may end. */
    kit style;
    paintwork paint;
} road_end;

typedef struct {
    worksite site; /* It has no buildings, and borrows its style from either end in turn. */
    road_end ends[ENDS];
    const settle_village *const *neighbours;
    position_list obstacles; /* Columns where something stands that no village has told of. */
    position_list trail;     /* Places for it to pass, from a gate of TO back to one of FROM. */
    position_list course;    /* Every column of its middle, at the level of the feet. */
} roadworks;

static inline double distance_between(settle_position a, settle_position b) {
    double dx = a.x - b.x, dz = a.z - b.z;
    return sqrt(dx * dx + dz * dz);
}

static inline bool is_open(const map_cell *cell) {
    return cell->use == USE_WILD || cell->use == USE_PAVED;
}

static inline int nearer_end(const roadworks *works, settle_position column) {
    return squared_distance(column, works->ends[TO].outskirts) <
           squared_distance(column, works->ends[FROM].outskirts);
}

static inline void use_style_of(roadworks *works, int end) {
    works->site.style = works->ends[end].style;
    works->site.paint = works->ends[end].paint;
}

/* Starts the map afresh with what the villages have built, and finds the gates. */
void stl_road_map_surroundings(roadworks *works, settle_area area);

/* Marks whatever else stands along the course. Returns whether any of it is in the way. */
bool stl_road_find_obstacles(roadworks *works);

/* Lets the villages' fences and walls beside the road's edits answer them. A canvas that did not build those
 * would protect them. */
void stl_road_adopt_joins(roadworks *works);

/* The way in outline, and then column by column. Each returns false if there is none. */
bool stl_road_find_trail(roadworks *works);
bool stl_road_lay_course(roadworks *works);

/* In blocks, between two of its columns. */
double stl_road_measure(const position_list *course, size_t first, size_t last);

void stl_road_plan_signposts(roadworks *works);
void stl_road_plan_lamps(roadworks *works);
settle_status stl_road_letter_signposts(roadworks *works, settle_error *error);

#endif
