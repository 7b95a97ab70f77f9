/* Makes the land ready for buildings. The canvas must have a terrain, and is left unfinished. */
#ifndef STL_GROUND_H
#define STL_GROUND_H

#include "build/blueprint.h"

/* A building and where it will stand. */
typedef struct {
    blueprint design;
    settle_position corner;
    const biome_palette *palette;
} building_site;

/* How far from a building's walls the ground is eased toward its level. */
enum { SLOPE_REACH = 4 };

static inline settle_area site_surroundings(const building_site *site) {
    return area_grow(area_square(site->corner.x, site->corner.z, site->design.side), SLOPE_REACH);
}

/* The distance of a column from a building's walls: 0 under it, and 1 all along them, corners included. */
int stl_site_distance(const building_site *site, int x, int z);

/* Fells the trees that stand in a building's way, or on ground that will move. */
void stl_ground_fell_trees(settle_canvas *canvas, const building_site *site);

/* Fells whatever wood the edits so far have left hanging. */
void stl_ground_drop_limbs(settle_canvas *canvas);

/* Levels, decks and clears the land of one site among `count`, and lays its foundations. */
void stl_ground_grade(settle_canvas *canvas, const building_site *sites, int count, int index);

#endif
