#include "network.h"

#include <math.h>
#include <stdlib.h>

#include "failure.h"
#include "geometry.h"
#include "land.h"
#include "progress.h"

enum { LONGEST_LINK = 400 }; /* Columns between the plots of two villages. */

/* A pair gets no road of its own if other roads join it by at most so many times its distance. */
static const double LONGEST_DETOUR = 2;

typedef struct {
    road_ends ends;
    double distance; /* Between their middles. */
} village_pair;

typedef struct {
    village_pair pairs[MAX_VILLAGES * (MAX_VILLAGES - 1) / 2];
    size_t count;
    double journeys[MAX_VILLAGES][MAX_VILLAGES]; /* By the roads so far, from middle to middle. */
} network;

static int compare_pairs(const void *first, const void *second) {
    const village_pair *a = first, *b = second;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return a->ends.from != b->ends.from ? a->ends.from - b->ends.from : a->ends.to - b->ends.to;
}

static double distance_between(double dx, double dz) {
    return sqrt(dx * dx + dz * dz);
}

static void list_pairs(const settlement *made, network *net) {
    for (int from = 0; from < made->count; from++)
        for (int to = from + 1; to < made->count; to++) {
            net->journeys[from][to] = net->journeys[to][from] = INFINITY;
            settle_area a = area_of_village(made->villages[from]), b = area_of_village(made->villages[to]),
                        between = area_intersect(a, b);
            if (distance_between(MIN(area_width(between), 0), MIN(area_depth(between), 0)) > LONGEST_LINK)
                continue;
            net->pairs[net->count++] = (village_pair){
                {from, to}, distance_between(a.x0 + a.x1 - b.x0 - b.x1, a.z0 + a.z1 - b.z0 - b.z1) / 2};
        }
    qsort(net->pairs, net->count, sizeof *net->pairs, compare_pairs);
}

static void shorten_journeys(network *net, int villages, const village_pair *joined) {
    for (int from = 0; from < villages; from++)
        for (int to = 0; to < villages; to++) {
            double through = net->journeys[from][joined->ends.from] + joined->distance +
                             net->journeys[joined->ends.to][to];
            if (through < net->journeys[from][to])
                net->journeys[from][to] = net->journeys[to][from] = through;
        }
}

static settle_status build_road(session *run, road_ends ends, settle_error *error) {
    settlement *made = &run->chosen;
    settle_village *from = made->villages[ends.from], *to = made->villages[ends.to];
    settle_road_options options;
    settle_road_options_init(&options, sizeof options);
    options.omitted = run->set.omitted;
    options.palettes = run->set.palettes;
    options.neighbours = (const settle_village *const *)made->villages;
    settle_area area;
    settle_road_get_area(from, to, &area);
    worksheet sheet;
    settle_status status = worksheet_open(run, area, &sheet, error);
    if (status == SETTLE_OK)
        status = settle_road_build(from, to, &options, sheet.canvas, &made->roads[made->road_count], error);
    if (status == SETTLE_OK) made->ends[made->road_count++] = ends;
    return worksheet_close(run, &sheet, status, error);
}

/* The nearest pairs come first, so a longer link is tried only where shorter ones leave a need for it. */
static settle_status join_pairs(session *run, network *net, settle_error *error) {
    progress_begin("Building roads", net->count);
    for (const village_pair *pair = net->pairs; pair < net->pairs + net->count; pair++) {
        progress_step();
        if (net->journeys[pair->ends.from][pair->ends.to] <= LONGEST_DETOUR * pair->distance ||
            run->chosen.road_count == MAX_ROADS)
            continue;
        settle_status status = build_road(run, pair->ends, error);
        if (status == SETTLE_ERROR_NO_ROOM) continue;
        TRY(status);
        shorten_journeys(net, run->chosen.count, pair);
    }
    return SETTLE_OK;
}

settle_status network_build(session *run, settle_error *error) {
    network *net = calloc(1, sizeof *net);
    if (!net) return FAIL_MEMORY(error);
    list_pairs(&run->chosen, net);
    settle_status status = join_pairs(run, net, error);
    free(net);
    return status;
}
