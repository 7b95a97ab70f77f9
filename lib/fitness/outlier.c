/* The Local Outlier Factor term. */
#include <math.h>

#include "fitness/fitness.h"

/* A neighbour is one number: its squared distance in half blocks, times RANKS, plus its index. The least such
 * numbers are then the nearest, with ties going to the lower index, and can be found without branches. A
 * double holds them exactly for sites up to a million blocks apart. */
enum { RANKS = 128, LANES = 4, PADDED_SITES = (MAX_SITES + LANES - 1) / LANES * LANES };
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

/* Serves LANES sites at a time, in loops that the compiler vectorises. */
static inline void find_neighbours(const layout *sites, int k, int first, neighbourhood *near) {
    double x[LANES], z[LANES], least[MAX_LOF_NEIGHBOURS + 1][LANES];
    for (int lane = 0; lane < LANES; lane++) {
        int site = min_int(first + lane, sites->count - 1);
        x[lane] = sites->x[site];
        z[lane] = sites->z[site];
        for (int rank = 0; rank <= k; rank++) least[rank][lane] = INFINITY;
    }
    for (int other = 0; other < sites->count; other++) {
        double key[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            double dx = x[lane] - sites->x[other], dz = z[lane] - sites->z[other];
            key[lane] = (dx * dx + dz * dz) * (4 * RANKS) + other;
        }
        for (int rank = 0; rank <= k; rank++)
            for (int lane = 0; lane < LANES; lane++) {
                double held = least[rank][lane];
                least[rank][lane] = smaller(held, key[lane]);
                key[lane] = larger(held, key[lane]);
            }
    }
    /* One more than k were kept, because a site is among its own nearest. */
    for (int lane = 0; lane < LANES; lane++) {
        int site = first + lane, skipped = 0;
        for (int rank = 0; rank < k; rank++) {
            skipped |= least[rank][lane] == site;
            int64_t key = (int64_t)least[rank + skipped][lane], square = key / RANKS;
            near[site].index[rank] = min_int((int)(key % RANKS), sites->count - 1);
            near[site].distance[rank] = sqrt((double)square) / 2;
        }
    }
}

static inline double excess_with(const layout *sites, int k) {
    neighbourhood near[PADDED_SITES];
    for (int first = 0; first < sites->count; first += LANES) find_neighbours(sites, k, first, near);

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
