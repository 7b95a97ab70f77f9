/* The measure of the square before the worship place. */
#ifndef STL_SQUARE_H
#define STL_SQUARE_H

#include "land/worksite.h"

/* From its middle: toward the worship place's door, and across. */
enum { SQUARE_DEPTH = 7, SQUARE_WIDTH = 10 };

#endif
