/* The terrains that do not come from a world. */
#ifndef LAND_H
#define LAND_H

#include "arguments.h"

settle_status heightmap_load(const arguments *given, settle_terrain **terrain, settle_error *error);

/* Wooded hills around a lake, with a source for their blocks. */
settle_status demo_terrain_create(const arguments *given, settle_terrain **terrain, settle_error *error);

#endif
