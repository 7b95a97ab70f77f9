/* The blocks that a picture or the demo shows. */
#ifndef SCENE_H
#define SCENE_H

#include "settlement.h"

/* The villages, and the land around them. They must share a terrain. */
settle_box scene_of(const settlement *made);

#endif
