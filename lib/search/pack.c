/* The last resort on cramped land, where scattered houses waste the room that the rest need. */
#include "search/search.h"

enum { FROM_EAST = 1, FROM_SOUTH = 2, BY_COLUMNS = 4, ORDERS = 8, FIRST_REACH = 64 };

/* Fills the sites from `site` to before `end`, which are of one size, in one of the orders of reading. */
static bool pack(settle_search *search, settle_plot *plots, int site, int end, settle_area area,
                 unsigned order) {
    int width = area_width(area), depth = area_depth(area);
    for (int line = 0; line < (order & BY_COLUMNS ? width : depth); line++)
        for (int along = 0; along < (order & BY_COLUMNS ? depth : width) && site < end; along++) {
            int dx = order & BY_COLUMNS ? line : along, dz = order & BY_COLUMNS ? along : line;
            settle_plot plot = search_plot(search, site, order & FROM_EAST ? area.x1 - dx : area.x0 + dx,
                                           order & FROM_SOUTH ? area.z1 - dz : area.z0 + dz);
            if (plot_fits(search, &plot, plots, site)) plots[site++] = plot;
        }
    return site == end;
}

void stl_pack_layout(settle_search *search, settle_plot *plots, unsigned variant) {
    settle_area land = search->fitness->terrain->area;
    for (int reach = FIRST_REACH;; reach *= 2) {
        settle_area near = area_grow(area_square(plots->x, plots->z, 1), reach);
        if (pack(search, plots, 1, search->sites, area_intersect(near, land), variant % ORDERS)) return;
        if (area_covers(near, land)) break;
    }
    if (variant < ORDERS && pack(search, plots, 0, 1, land, variant))
        pack(search, plots, 1, search->sites, land, variant);
}
