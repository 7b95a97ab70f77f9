/* The memetic search: the cheaper genomes survive, the rest are bred by position, and all are annealed. */
#include <math.h>

#include "base/error.h"
#include "search/search.h"

enum { REPLACED_ONE_IN = 6 };

typedef struct {
    int site, x, z;
} move;

/* Mostly a nudge; otherwise a house leaps to the side of another, or to anywhere around the worship place. */
static move draw_move(settle_search *search, const settle_plot *plots) {
    random_stream *random = &search->random;
    const settle_fitness_options *figures = &search->fitness->options;
    int site = random_below(random, search->sites), kind = random_below(random, 8);
    if (site == 0 || kind < 5) {
        int reach = kind < 3 ? 1 : 4, dx = random_between(random, -reach, reach);
        return (move){site, plots[site].x + dx, plots[site].z + random_between(random, -reach, reach)};
    }
    if (kind < 7) {
        const settle_plot *anchor = &plots[random_between(random, 1, search->sites - 1)];
        int pitch = figures->house_side + figures->gap, along = random_between(random, -pitch, pitch);
        direction side = (direction)random_below(random, SIDES);
        return (move){site, anchor->x + (STEP_X[side] ? STEP_X[side] * pitch : along),
                      anchor->z + (STEP_Z[side] ? STEP_Z[side] * pitch : along)};
    }
    int reach = figures->quiet_radius + 2 * figures->house_side + search->sites / 2;
    int shift = (figures->worship_side - figures->house_side) / 2, dx = random_between(random, -reach, reach);
    return (move){site, plots[0].x + shift + dx, plots[0].z + shift + random_between(random, -reach, reach)};
}

/* Close to -ln of a uniform draw, as annealing wants, but the same on every platform. */
static double draw_tolerance(random_stream *random) {
    uint64_t bits = random_next(random);
    return 0.693 * (__builtin_clzll(bits | 1) + (double)(bits & 0xffff) / 0x10000);
}

static double temperature(const settle_search *search) {
    double left = 1 - (double)(search->generation + 1) / search->options.generations;
    return left > 0 ? search->options.temperature * left * left : 0;
}

static settle_status anneal(settle_search *search, genome *member, settle_error *error) {
    double heat = temperature(search);
    for (uint64_t i = 0; i < search->options.moves; i++) {
        move next = draw_move(search, member->plots);
        settle_plot *plot = &member->plots[next.site], old = *plot;
        settle_plot moved = {.x = next.x, .z = next.z, .side = old.side};
        if (moved.x == old.x && moved.z == old.z) continue;
        if (member->score.valid && !plot_fits(search, &moved, next.site, member->plots, search->sites))
            continue;
        moved = stl_search_plot(search, next.site, next.x, next.z);
        if (!plot_is_usable(&moved)) continue;

        layout_score old_score = member->score;
        double cutoff = old_score.cost + heat * draw_tolerance(&search->random);
        *plot = moved;
        TRY(stl_search_score(search, member, cutoff, error));
        if (member->score.cost <= cutoff) continue;
        *plot = old;
        member->score = old_score;
    }
    return SETTLE_OK;
}

/* Houses are interchangeable, so the child takes the father's on one side of a line through the worship
 * place, as far as they fit, in place of the mother's on that side. */
static void cross(settle_search *search, genome *child, const genome *mother, const genome *father) {
    stl_genome_copy(search, child, mother);
    settle_plot *plots = child->plots;
    int normal_x = random_between(&search->random, -8, 8), normal_z = random_between(&search->random, -8, 8);
    bool replaceable[MAX_SITES] = {false};
    for (int site = 1; site < search->sites; site++)
        replaceable[site] =
            (plots[site].x - plots[0].x) * normal_x + (plots[site].z - plots[0].z) * normal_z > 0;
    for (int donor = 1; donor < search->sites; donor++) {
        const settle_plot *offered = &father->plots[donor];
        if ((offered->x - plots[0].x) * normal_x + (offered->z - plots[0].z) * normal_z <= 0) continue;
        for (int site = 1; site < search->sites; site++) {
            if (!replaceable[site] || !plot_fits(search, offered, site, plots, search->sites)) continue;
            plots[site] = *offered;
            replaceable[site] = false;
            break;
        }
    }
}

/* Layouts in different valleys do not mix well. */
static bool share_a_valley(const settle_search *search, const genome *a, const genome *b) {
    return plots_overlap(&a->plots[0], &b->plots[0], search->fitness->options.gap);
}

static settle_status found(settle_search *search, settle_error *error) {
    TRY(stl_scout_layouts(search, error));
    for (int i = 0; i < search->population; i++) {
        genome *child = &search->children[i];
        if (i == search->population - 1 && !search->best_valid.score.valid)
            stl_pack_layout(search, child->plots);
        TRY(stl_search_score(search, child, INFINITY, error));
        TRY(anneal(search, child, error));
    }
    return SETTLE_OK;
}

static settle_status breed(settle_search *search, settle_error *error) {
    int survivors = search->population - max_int(1, search->population / REPLACED_ONE_IN);
    stl_search_rank(search, survivors);
    for (int i = 0; i < search->population; i++) {
        genome *child = &search->children[i];
        if (i < survivors) {
            stl_genome_copy(search, child, &search->parents[i]);
        } else {
            const genome *mother = stl_search_select(search), *father = stl_search_select(search);
            cross(search, child, mother, share_a_valley(search, mother, father) ? father : mother);
            TRY(stl_search_score(search, child, INFINITY, error));
        }
        TRY(anneal(search, child, error));
    }
    return SETTLE_OK;
}

const search_method stl_memetic_method = {
    .population = 32, .generations = 24, .found = found, .breed = breed};
