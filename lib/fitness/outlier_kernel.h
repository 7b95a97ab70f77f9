/* The Local Outlier Factor term, in one precision. outlier.c includes this twice, having defined `real`,
 * `key` as the integer of that size, and NAMED().
 *
 * A neighbour is one number: the bits of its squared distance, with its index in the lowest. The least such
 * numbers are the nearest, with ties going to the lower index, and can be found without branches. */

INLINE key NAMED(bits_of)(real value) {
    key bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

INLINE real NAMED(square_of)(key neighbour) {
    real value;
    neighbour &= -(key)RANKS;
    memcpy(&value, &neighbour, sizeof value);
    return value;
}

typedef struct {
    key near[VILLAGE_SITES / LANES][MAX_LOF_NEIGHBOURS][LANES]; /* Nearest first. */
    real furthest[VILLAGE_SITES];                      /* The squared distance to the last of them. */
    real reach[VILLAGE_SITES], density[VILLAGE_SITES]; /* A sum over them in half blocks, and its inverse. */
} NAMED(neighbourhood);

/* Offers every site to LANES sites at once. */
INLINE void NAMED(find_neighbours)(const site_arrays *sites, int first, int k, NAMED(neighbourhood) * found) {
    key least[MAX_LOF_NEIGHBOURS][LANES], nobody = NAMED(bits_of)(INFINITY);
    for (int rank = 0; rank < k; rank++)
        EACH_LANE (lane) least[rank][lane] = nobody;
    for (int other = 0; other < sites->count; other++) {
        key offered[LANES];
        int x = sites->x[other], z = sites->z[other];
        EACH_LANE (lane) {
            real dx = (real)(sites->x[first + lane] - x), dz = (real)(sites->z[first + lane] - z);
            key neighbour = (NAMED(bits_of)(dx * dx + dz * dz) & -(key)RANKS) | other;
            offered[lane] = first + lane == other ? nobody : neighbour;
        }
        for (int rank = 0; rank < k; rank++)
            EACH_LANE (lane) {
                key held = least[rank][lane];
                least[rank][lane] = held < offered[lane] ? held : offered[lane];
                offered[lane] = held < offered[lane] ? offered[lane] : held;
            }
    }
    for (int rank = 0; rank < k; rank++)
        EACH_LANE (lane) found->near[first / LANES][rank][lane] = least[rank][lane];
    EACH_LANE (lane) found->furthest[first + lane] = NAMED(square_of)(least[k - 1][lane]);
}

/* Each neighbour's value. */
INLINE void NAMED(look_up)(const real *values, int k, key (*near)[LANES], real (*found)[LANES]) {
    for (int rank = 0; rank < k; rank++)
        EACH_LANE (lane) found[rank][lane] = values[near[rank][lane] & (RANKS - 1)];
}

INLINE void NAMED(find_reach)(NAMED(neighbourhood) * found, int first, int k, real least_reach) {
    real theirs[MAX_LOF_NEIGHBOURS][LANES], sum[LANES] = {0};
    NAMED(look_up)(found->furthest, k, found->near[first / LANES], theirs);
    for (int rank = 0; rank < k; rank++)
        EACH_LANE (lane) {
            real own = NAMED(square_of)(found->near[first / LANES][rank][lane]);
            sum[lane] += sqrt(own > theirs[rank][lane] ? own : theirs[rank][lane]);
        }
    EACH_LANE (lane) {
        found->reach[first + lane] = sum[lane] > least_reach ? sum[lane] : least_reach;
        found->density[first + lane] = 1 / found->reach[first + lane];
    }
}

/* It is k times too large. */
INLINE double NAMED(sum_excess)(NAMED(neighbourhood) * found, int count, int first, int k, real allowed) {
    real theirs[MAX_LOF_NEIGHBOURS][LANES];
    NAMED(look_up)(found->density, k, found->near[first / LANES], theirs);
    for (int rank = 1; rank < k; rank++)
        EACH_LANE (lane) theirs[0][lane] += theirs[rank][lane];
    double excess[LANES];
    EACH_LANE (lane) {
        real over = theirs[0][lane] * found->reach[first + lane] - allowed;
        excess[lane] = ((over > 0) & (first + lane < count)) ? over : 0;
    }
    return sum_lanes(excess);
}

/* Each step ends in a long wait, which the same step for the next layout fills. */
INLINE void NAMED(measure_with)(const settle_fitness_options *options, const site_arrays *layouts, int batch,
                                int k, double *excess) {
    NAMED(neighbourhood) found[LARGEST_BATCH];
    int count = layouts->count;
    for (int i = 0; i < batch; i++)
        for (int first = 0; first < count; first += LANES)
            NAMED(find_neighbours)(&layouts[i], first, k, &found[i]);
    for (int i = 0; i < batch; i++)
        for (int first = 0; first < count; first += LANES)
            NAMED(find_reach)(&found[i], first, k, (real)(2 * k * options->lof_least_reach));
    for (int i = 0; i < batch; i++) {
        double sum = 0;
        for (int first = 0; first < count; first += LANES)
            sum += NAMED(sum_excess)(&found[i], count, first, k, (real)(k * options->lof_threshold));
        excess[i] = sum * (1.0 / k);
    }
}

INLINE void NAMED(measure)(const settle_fitness_options *options, const site_arrays *layouts, int batch,
                           double *excess) {
    int k = min_int(options->lof_neighbours, layouts->count - 1);
    /* With the usual k as a constant, the loops unroll and stay in registers. */
    if (k == 3)
        NAMED(measure_with)(options, layouts, batch, 3, excess);
    else
        NAMED(measure_with)(options, layouts, batch, k, excess);
}

KERNEL(NAMED(measure),
       (const settle_fitness_options *options, const site_arrays *layouts, int batch, double *excess),
       (options, layouts, batch, excess));
