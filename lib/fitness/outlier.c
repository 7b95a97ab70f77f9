/* The Local Outlier Factor term. */
#include <math.h>

#include "fitness/fitness.h"

/* A neighbour is one number: its squared distance in half blocks, times RANKS, plus its index. The least such
 * numbers are then the nearest, with ties going to the lower index, and can be found without branches. A
 * double holds them exactly for sites up to a million blocks apart. */
enum { RANKS = 128 };
_Static_assert((int)MAX_SITES <= (int)RANKS, "an index must fit under the distance");

typedef struct {
    double distance[MAX_LOF_NEIGHBOURS]; /* Nearest first. */
    int index[MAX_LOF_NEIGHBOURS];
} neighbourhood;

static double smaller(double a, double b) {
    return a < b ? a : b;
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

/* Offers each site to all the others at once, in a loop that the compiler vectorises. */
static inline void find_neighbours(const layout *sites, int k, neighbourhood *near) {
    double least[MAX_LOF_NEIGHBOURS][MAX_SITES];
    for (int rank = 0; rank < k; rank++)
        for (int i = 0; i < sites->count; i++) least[rank][i] = INFINITY;
    for (int other = 0; other < sites->count; other++) {
        double own[MAX_LOF_NEIGHBOURS];
        for (int rank = 0; rank < k; rank++) own[rank] = least[rank][other];
        for (int i = 0; i < sites->count; i++) {
            double dx = sites->x[i] - sites->x[other], dz = sites->z[i] - sites->z[other];
            double key = (dx * dx + dz * dz) * (4 * RANKS) + other;
            for (int rank = 0; rank < k; rank++) {
                double held = least[rank][i];
                least[rank][i] = smaller(held, key);
                key = larger(held, key);
            }
        }
        /* A site is not its own neighbour. */
        for (int rank = 0; rank < k; rank++) least[rank][other] = own[rank];
    }
    for (int i = 0; i < sites->count; i++)
        for (int rank = 0; rank < k; rank++) {
            uint64_t key = (uint64_t)(int64_t)least[rank][i];
            int64_t square = (int64_t)(key / RANKS);
            near[i].index[rank] = min_int((int)(key % RANKS), sites->count - 1);
            near[i].distance[rank] = sqrt((double)square) / 2;
        }
}

static inline double excess_with(const layout *sites, int k) {
    neighbourhood near[MAX_SITES];
    find_neighbours(sites, k, near);

    double density[MAX_SITES], excess = 0;
    for (int i = 0; i < sites->count; i++) {
        double reach = 0;
        for (int rank = 0; rank < k; rank++)
            reach += larger(near[i].distance[rank], near[near[i].index[rank]].distance[k - 1]);
        density[i] = 1 / larger(reach / k, sites->options->lof_least_reach);
    }
    for (int i = 0; i < sites->count; i++) {
        double around = 0;
        for (int rank = 0; rank < k; rank++) around += density[near[i].index[rank]];
        excess += larger(around / k / density[i] - sites->options->lof_threshold, 0);
    }
    return excess;
}

double stl_outlier_excess(const layout *sites) {
    int k = min_int(sites->options->lof_neighbours, sites->count - 1);
    /* With the usual k as a constant, the loops unroll and stay in registers. */
    return k == 3 ? excess_with(sites, 3) : excess_with(sites, k);
}
