/* Doubles tell neighbours apart exactly up to two million blocks away, and floats up to 180. */
#include <string.h>
#include <tgmath.h>

#include "fitness/fitness.h"

enum { RANKS = 128 };
_Static_assert((int)VILLAGE_SITES <= (int)RANKS, "an index must fit under the distance");

#define real double
#define key int64_t
#define NAMED(name) exact_##name
#include "fitness/outlier_kernel.h"
#undef real
#undef key
#undef NAMED

#define real float
#define key int32_t
#define NAMED(name) quick_##name
#include "fitness/outlier_kernel.h"

void stl_outlier_excess(const settle_fitness *fitness, const site_arrays *layouts, int batch,
                        precision wanted, double *excess) {
    (wanted == EXACT ? exact_measure_on : quick_measure_on)[fitness->instructions](&fitness->options, layouts,
                                                                                   batch, excess);
}
