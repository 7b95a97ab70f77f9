/* The last resort on cramped land, where scattered houses waste the room that the rest need. */
#include "search/search.h"

/* A quick test that spares most surveys on water or blocked land. */
static bool has_usable_corners(const settle_fitness *fitness, int x, int z, int side) {
    int wet = 0;
    for (int corner = 0; corner < 4; corner++) {
        int corner_x = x + (corner & 1) * (side - 1), corner_z = z + (corner >> 1) * (side - 1);
        if (!terrain_is_free(fitness->terrain, corner_x, corner_z)) return false;
        wet += terrain_is_wet(fitness->terrain, corner_x, corner_z);
    }
    return wet <= fitness->options.wet_corners;
}

/* Fills the sites from `site` to before `end` in reading order, as far as the room goes. */
static void pack(settle_search *search, settle_plot *plots, int site, int end) {
    settle_area area = search->fitness->terrain->area;
    int side = side_of_site(search->fitness, site);
    for (int z = area.z0; z <= area.z1; z++)
        for (int x = area.x0; x <= area.x1; x++) {
            settle_plot plot = {.x = x, .z = z, .side = side};
            if (!has_usable_corners(search->fitness, x, z, side) ||
                !plot_fits(search, &plot, site, plots, site))
                continue;
            plot = stl_search_plot(search, site, x, z);
            if (!plot_is_usable(&plot)) continue;
            plots[site++] = plot;
            if (site == end) return;
        }
}

void stl_pack_layout(settle_search *search, settle_plot *plots) {
    settle_area area = search->fitness->terrain->area;
    for (int site = 0; site < search->sites; site++)
        plots[site] = stl_search_plot(search, site, area.x0, area.z0);
    pack(search, plots, 0, 1);
    pack(search, plots, 1, search->sites);
}
