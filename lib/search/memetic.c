/* The memetic search. Many layouts are founded on promising land, and the population then shrinks, so that
 * the work goes to fewer and better ones. Every child is annealed, and is a job with its own random numbers.
 */
#include <math.h>

#include "base/error.h"
#include "base/parallel.h"
#include "fitness/tally.h"
#include "search/anneal.h"

enum { LEAST_POPULATION = 4, SUITORS = 16, HOPS = 6, HOP = 7, MOST_COLUMNS_PACKED = 1 << 24 };

/* The moves that founding takes, over those of another generation. */
static const double FOUNDING_WORK = 1.6;

typedef struct {
    settle_search *search;
    int survivors;
    int64_t moves; /* For each child. */
    double temperature;
} brood;

static settle_status improve(const brood *young, random_stream *random, genome *child, settle_error *error) {
    TRY(search_score(young->search, child, error));
    if (!child->score.valid) return SETTLE_OK;
    return stl_anneal(young->search, random, child, young->moves, young->temperature, error);
}

static settle_status raise_brood(brood young, int size, double work, job_fn raise_one, settle_error *error) {
    settle_search *search = young.search;
    young.moves =
        (int64_t)(work * search->options.effort * (double)search->options.moves * search->sites / size);
    return stl_parallel_run((size_t)size, search_threads(search), raise_one, &young, error);
}

/* Houses that find no site are left on the worship place's. */
static settle_status found_one(void *context, size_t index, unsigned worker, settle_error *error) {
    (void)worker;
    const brood *young = context;
    settle_search *search = young->search;
    settle_plot *plots = search->children[index].plots;
    random_stream random = stream_of_child(search, index);
    for (int site = 1; site < search->sites; site++)
        plots[site] = search_plot(search, site, plots->x, plots->z);
    stl_place_houses(search, &random, plots, 1);
    return improve(young, &random, &search->children[index], error);
}

static settle_status pack_one(void *context, size_t index, unsigned worker, settle_error *error) {
    (void)worker;
    const brood *young = context;
    random_stream random = stream_of_child(young->search, index);
    stl_pack_layout(young->search, young->search->children[index].plots, (unsigned)index);
    return improve(young, &random, &young->search->children[index], error);
}

static settle_status found(settle_search *search, settle_error *error) {
    stl_table_fill(&search->worship_sites, search->options.threads);
    stl_table_fill(&search->house_sites, search->options.threads);
    int size;
    TRY(stl_scout_worship_sites(search, &size, error));
    brood young = {search, .temperature = search->options.temperature / 2};
    TRY(raise_brood(young, size, FOUNDING_WORK, found_one, error));
    if (!stl_search_gather_valid(search, size)) {
        int affordable = (int)(MOST_COLUMNS_PACKED / area_size(search->fitness->terrain->area));
        size = min_int(size, max_int(affordable, 1));
        TRY(raise_brood(young, size, 1, pack_one, error));
    }
    search->living = max_int(stl_search_gather_valid(search, size), 1);
    return SETTLE_OK;
}

/* Layouts in different valleys do not mix well. Returns the mother if no other lives near her. */
static const genome *find_father(const brood *young, random_stream *random, const genome *mother) {
    for (int tried = 0; tried < SUITORS; tried++) {
        const genome *suitor = search_select(young->search, random, young->survivors);
        if (suitor != mother && plots_overlap(suitor->plots, mother->plots, 0)) return suitor;
    }
    return mother;
}

/* The flattest of a few sites nearby, and for choice one that is no lower. */
static settle_plot hop(settle_search *search, random_stream *random, settle_plot from) {
    const double *weights = search->fitness->weights;
    settle_plot best = from;
    double least = INFINITY;
    for (int tried = 0; tried < HOPS; tried++) {
        int dx = random_between(random, -HOP, HOP), dz = random_between(random, -HOP, HOP);
        settle_plot plot = search_plot(search, 0, from.x + dx, from.z + dz);
        double cost = weights[SETTLE_TERM_EARTHWORK] * plot.earthwork +
                      weights[SETTLE_TERM_HIERARCHY] * (plot.level < from.level);
        if (!plot_is_usable(&plot) || cost >= least) continue;
        least = cost;
        best = plot;
    }
    return best;
}

/* Adds a parent's houses on one side of a line through the worship place, where they fit and do not intrude.
 */
static int inherit(settle_search *search, settle_plot *plots, int count, const genome *parent, int normal_x,
                   int normal_z) {
    double nearest = 2.0 * max_int(search->fitness->options.quiet_radius - 1, 0);
    for (int site = 1; site < search->sites && count < search->sites; site++) {
        const settle_plot *house = &parent->plots[site];
        tally_entry entry = entry_for(plots, *house);
        double east = entry.east, south = entry.south;
        if (east * normal_x + south * normal_z >= 0 && east * east + south * south >= nearest * nearest &&
            plot_fits(search, house, plots, count))
            plots[count++] = *house;
    }
    return count;
}

/* Houses are interchangeable, so parents are crossed by position. With no father, the worship place hops. */
static void conceive(const brood *young, random_stream *random, genome *child) {
    settle_search *search = young->search;
    const genome *mother = search_select(search, random, young->survivors);
    const genome *father =
        random_unit(random) < search->options.crossover ? find_father(young, random, mother) : mother;
    int normal_x = random_between(random, -8, 8), normal_z = random_between(random, -8, 8);
    child->plots[0] = father == mother ? hop(search, random, mother->plots[0]) : mother->plots[0];
    int count = inherit(search, child->plots, 1, mother, normal_x, normal_z);
    count = inherit(search, child->plots, count, father, -normal_x, -normal_z);
    if (!stl_place_houses(search, random, child->plots, count)) stl_genome_copy(search, child, mother);
}

static settle_status breed_one(void *context, size_t index, unsigned worker, settle_error *error) {
    (void)worker;
    const brood *young = context;
    settle_search *search = young->search;
    genome *child = &search->children[index];
    random_stream random = stream_of_child(search, index);
    int runners_up = search->place_count - 1;
    if ((int)index < young->survivors || !search->place_count)
        stl_genome_copy(search, child, &search->parents[min_int((int)index, young->survivors - 1)]);
    else if ((int)index == young->survivors && runners_up)
        /* The other places take turns, or they would be left half finished. */
        stl_genome_copy(search, child,
                        &search->places[1 + (search->generation - 1) % (uint32_t)runners_up].layout);
    else
        conceive(young, &random, child);
    return improve(young, &random, child, error);
}

static double between(double first, double last, double done) {
    return first + (last - first) * done;
}

static settle_status breed(settle_search *search, settle_error *error) {
    double done = fmin((search->generation - 1.0) / fmax(search->options.generations - 2.0, 1), 1);
    int size = max_int((int)(search->population / between(3, 18, done)),
                       min_int(LEAST_POPULATION, search->population));
    brood young = {search, .survivors = clamp_int((int)(size * between(0.85, 0.5, done)), 1, search->living),
                   .temperature = search->options.temperature * between(1, 0.5, done)};
    stl_search_rank(search, young.survivors);
    TRY(raise_brood(young, size, 1, breed_one, error));
    search->living = size;
    return SETTLE_OK;
}

void stl_memetic_spend_effort(settle_search_options *options) {
    options->population = (uint32_t)fmax(options->population * sqrt(options->effort), 2);
}

const search_method stl_memetic_method = {.population = 80,
                                          .generations = 8,
                                          .spend_effort = stl_memetic_spend_effort,
                                          .found = found,
                                          .breed = breed};
