/* Houses are placed one by one, each on the best site of a few random patches. */
#include "search/anneal.h"
#include "search/workbench.h"

enum { PATCHES = 9, MOST_PATCHES = 128 };

/* Looks further and further out while it finds no site. */
INLINE offer find_site(workbench *bench, int site) {
    offer best = {INFINITY, 0, 0};
    move_centre(&bench->sites, site, bench->plots);
    for (int tried = 0; tried < (best.cost == INFINITY ? MOST_PATCHES : PATCHES); tried++) {
        uint64_t bits = random_next(&bench->random);
        patch grid = patch_in_village(bench, max_int(0, tried - PATCHES), &bits);
        offer next = bench_best_offer(bench, bench->sum, site, grid, 0, 0);
        if (next.cost < best.cost) best = next;
    }
    return best;
}

INLINE void place_houses(workbench *bench, settle_plot *plots, int first) {
    bench_load(bench, plots, first);
    for (int site = first; site < bench->search->sites; site++) {
        offer best = find_site(bench, site);
        if (best.cost == INFINITY) return;
        plots[site] = search_plot(bench->search, site, best.x, best.z);
        bench_put(bench, bench->sum, site, plots[site]);
        bench->sites.count++;
    }
}

KERNEL(place_houses, (workbench * bench, settle_plot *plots, int first), (bench, plots, first));

bool stl_place_houses(settle_search *search, random_stream *random, settle_plot *plots, int first) {
    if (!search->house_sites.width || !search->house_sites.depth) return false;
    workbench bench;
    bench.search = search;
    bench.random = *random;
    place_houses_on[search->fitness->instructions](&bench, plots, first);
    *random = bench.random;
    return bench.sites.count == search->sites;
}
