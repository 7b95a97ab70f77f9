/* The built-in terms. doc/cost.md defines them. */
#include <math.h>

#include "fitness/fitness.h"

static double earthwork(const layout *sites) {
    double sum = 0;
    for (int i = 0; i < sites->count; i++) sum += sites->plots[i].earthwork;
    return sum;
}

static double overlap(const layout *sites) {
    int pairs = 0;
    for (int i = 1; i < sites->count; i++)
        for (int j = 0; j < i; j++)
            pairs += plots_overlap(&sites->plots[i], &sites->plots[j], sites->options->gap);
    return pairs;
}

static double bounds(const layout *sites) {
    int outside = 0;
    for (int i = 0; i < sites->count; i++) outside += sites->plots[i].outside;
    return outside;
}

static double water(const layout *sites) {
    int drowned = 0;
    for (int i = 0; i < sites->count; i++) drowned += sites->plots[i].drowned;
    return drowned;
}

static double hierarchy(const layout *sites) {
    const settle_plot *worship = &sites->plots[0];
    int above = 0;
    for (int i = 1; i < sites->count; i++)
        above += !sites->plots[i].outside & (sites->plots[i].level > worship->level);
    return worship->outside ? 0 : above;
}

static double proximity(const layout *sites) {
    double radius = sites->options->quiet_radius, sum = 0;
    for (int i = 1; i < sites->count; i++) {
        double square = sites->x[i] * sites->x[i] + sites->z[i] * sites->z[i];
        if (square < radius * radius) sum += radius - sqrt(square);
    }
    return sum;
}

/* The squared differences of all pairs among n values add up to n * sum(v^2) - sum(v)^2. */
typedef struct {
    double count, sum, squares;
} moments;

static void include(moments *values, double value) {
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

static double over_pairs(moments values) {
    return values.count * values.squares - values.sum * values.sum;
}

static double clustering(const layout *sites) {
    moments x = {0}, z = {0}, level = {0};
    for (int i = 0; i < sites->count; i++) {
        include(&x, sites->x[i]);
        include(&z, sites->z[i]);
        if (!sites->plots[i].outside) include(&level, sites->plots[i].level);
    }
    double climb = sites->options->climb, pairs = x.count * (x.count - 1) / 2;
    return (over_pairs(x) + over_pairs(z) + climb * climb * over_pairs(level)) / pairs;
}

/* By comparisons alone, which are exact where an angle would be rounded. */
int stl_wedge(double dx, double dz) {
    bool second_half = (dz < 0) | ((dz == 0) & (dx < 0));
    double along = second_half ? -dx : dx, across = fabs(dz);
    int passed = (across >= along) + (along <= 0) + (across <= -along);
    return dx == 0 && dz == 0 ? 0 : 4 * second_half + passed;
}

static double octant(const layout *sites) {
    unsigned filled = 0;
    for (int i = 1; i < sites->count; i++) filled |= 1U << stl_wedge(sites->x[i], sites->z[i]);
    return WEDGES - __builtin_popcount(filled);
}

static double centroid(const layout *sites) {
    double x = 0, z = 0;
    for (int i = 1; i < sites->count; i++) {
        x += sites->x[i];
        z += sites->z[i];
    }
    return sqrt(x * x + z * z) / (sites->count - 1);
}

/* The slowest comes last, where a cutoff can spare it. */
const term_definition stl_terms[SETTLE_TERM_COUNT] = {
    [SETTLE_TERM_EARTHWORK] = {"earthwork", 1, earthwork, false},
    [SETTLE_TERM_OVERLAP] = {"overlap", 10000, overlap, true},
    [SETTLE_TERM_BOUNDS] = {"bounds", 10000, bounds, true},
    [SETTLE_TERM_WATER] = {"water", 10000, water, true},
    [SETTLE_TERM_HIERARCHY] = {"hierarchy", 200, hierarchy, false},
    [SETTLE_TERM_PROXIMITY] = {"proximity", 20, proximity, false},
    [SETTLE_TERM_CLUSTERING] = {"clustering", 0.1, clustering, false},
    [SETTLE_TERM_OCTANT] = {"octant", 50, octant, false},
    [SETTLE_TERM_CENTROID] = {"centroid", 5, centroid, false},
    [SETTLE_TERM_LOF] = {"lof", 100, stl_outlier_excess, false},
};
