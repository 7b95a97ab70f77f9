/* The terms between pairs of sites, for a town. Sites are filed in a grid and know who counts them as a
 * neighbour, so moving one takes the same time however many there are. */
#ifndef STL_CROWD_H
#define STL_CROWD_H

#include "fitness/fitness.h"

enum { CROWD_GRID = 64 }; /* Cells along a side, after which it wraps round. */

/* Links count from 1, and 0 ends a list. Lengths are in half blocks. */
typedef struct {
    int x, z;
    int16_t next_in_cell, first_follower;
    int16_t near[MAX_LOF_NEIGHBOURS], next_follower[MAX_LOF_NEIGHBOURS];
    double furthest, reach, excess;
} crowd_member;

typedef struct {
    const settle_fitness_options *options;
    int count, neighbours, cell_shift;
    double excess; /* The LOF term. */
    double widest; /* No site's last neighbour is further than this. */
    int16_t cells[CROWD_GRID * CROWD_GRID];
    crowd_member members[MAX_SITES];
} crowd;

/* Files the first `count` plots of a layout. */
void stl_crowd_start(crowd *sites, const settle_fitness_options *options, const settle_plot *plots,
                     int count);
void stl_crowd_add(crowd *sites, const settle_plot *house);

/* The sites that a house there would overlap, but for one. */
int stl_crowd_count_overlaps(const crowd *sites, const settle_plot *house, int except);

/* Sets `excess`, once all the sites are there. */
void stl_crowd_measure(crowd *sites);

/* Keeps `excess` up to date. */
void stl_crowd_move(crowd *sites, int site, const settle_plot *house);

/* The part of `excess` that is from a site and its neighbours. */
double stl_crowd_excess_near(const crowd *sites, int site);

#endif
