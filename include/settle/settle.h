/** @file
 *  All of libsettle. */
#ifndef SETTLE_SETTLE_H
#define SETTLE_SETTLE_H

#include <settle/base.h>
#include <settle/block.h>
#include <settle/building.h>
#include <settle/canvas.h>
#include <settle/export.h>
#include <settle/fitness.h>
#include <settle/game.h>
#include <settle/house.h>
#include <settle/palette.h>
#include <settle/preview.h>
#include <settle/road.h>
#include <settle/search.h>
#include <settle/terrain.h>
#include <settle/undo.h>
#include <settle/village.h>
#include <settle/world.h>
#include <settle/worship.h>

#endif
