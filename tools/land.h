/* Terrains, from whatever the source is. */
#ifndef LAND_H
#define LAND_H

#include "settlement.h"

/* Of an area of a world; any other source comes whole. The first warning of a survey is kept in `made`. */
settle_status land_load(session *run, settle_area area, settlement *made, settle_terrain **terrain,
                        settle_error *error);

/* Copies the part of a terrain that lies in an area. Its blocks are those of `world`, which may be NULL. */
settle_status land_cut(const settle_terrain *whole, settle_area area, settle_world *world,
                       settle_terrain **part, settle_error *error);

/* Blocks the plots of a village, and a gap around them. */
void land_keep_off(settle_terrain *terrain, settle_area village, int gap);

/* For several villages: a part of the land that was searched. Only a save is read piece by piece. */
settle_status land_load_part(session *run, settle_area area, settle_terrain **part, settle_error *error);

/* Where one of several villages, or a road, is drawn. */
typedef struct {
    settle_terrain *terrain; /* NULL if the canvas is the one that they all share. */
    settle_canvas *canvas;
} worksheet;

/* In a world it is a small one of its own, which sees all that came before. Close it even after a failure. */
settle_status worksheet_open(session *run, settle_area area, worksheet *sheet, settle_error *error);

/* Gives its blocks to the world if `status`, that of the work on it, is SETTLE_OK. */
settle_status worksheet_close(session *run, worksheet *sheet, settle_status status, settle_error *error);

settle_status heightmap_load(const arguments *given, settle_terrain **terrain, settle_error *error);

/* Wooded hills around a lake, with a source for their blocks. */
settle_status demo_terrain_create(const arguments *given, settle_terrain **terrain, settle_error *error);

#endif
