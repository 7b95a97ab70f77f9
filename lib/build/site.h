/* A blueprint, and where on a canvas it is to stand. */
#ifndef STL_SITE_H
#define STL_SITE_H

#include "build/blueprint.h"
#include "canvas/canvas.h"

typedef struct {
    blueprint design;
    settle_position corner;
    paintwork paint;
    int stilts; /* Blocks from the ground up to its floor. */
} building_site;

/* The biome's palette at the middle of a plot. */
const biome_palette *stl_site_palette(const settle_palettes *palettes, const settle_terrain *terrain,
                                      settle_position corner, int side);

/* Fills in what the land allows there: the bounds, the headroom, and whether beds explode. */
commission stl_site_commission(settle_canvas *canvas, settle_position corner, int side,
                               const biome_palette *palette);

/* Fails if the canvas would refuse any block within the plot. */
settle_status stl_site_check(const building_site *site, settle_canvas *canvas, settle_error *error);

/* Puts the building on a canvas, which is left unfinished. Signs go up only if asked for. */
void stl_site_build(const building_site *site, bool with_signs, settle_canvas *canvas);

/* In world coordinates. */
settle_building stl_site_describe(const building_site *site);

static inline settle_position in_world(const building_site *site, settle_position own) {
    return shifted(site->corner, own);
}

static inline settle_position in_blueprint(const building_site *site, settle_position world) {
    return at(world.x - site->corner.x, world.y - site->corner.y, world.z - site->corner.z);
}

/* All that the blueprint has drawn, in its own coordinates. */
static inline settle_box drawn_box(const blueprint *design) {
    return (settle_box){at(design->bounds.x0, 0, design->bounds.z0),
                        at(design->bounds.x1, design->top, design->bounds.z1)};
}

#endif
