/* The cost by generation. */
#ifndef STL_CHART_H
#define STL_CHART_H

#include <settle/search.h>

#include "preview/paper.h"

static const ink PAPER = 0xf6f3ea, TEXT = 0x2b2b2b;

void stl_chart_draw(paper sheet, settle_area frame, const settle_search_progress *history, uint32_t count);

#endif
