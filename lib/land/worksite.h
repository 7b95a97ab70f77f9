/* One village on its way from a layout to blocks. Memory that runs out is a failure of the canvas. */
#ifndef STL_WORKSITE_H
#define STL_WORKSITE_H

#include <settle/village.h>

#include "build/site.h"
#include "land/map.h"
#include "search/streets.h"

/* A well, a stall, a lamp and the like. Its lowest layer is level with the ground. */
typedef struct {
    kit_word name;
    const module *piece;
    placement where;
    paintwork paint;
} prop;

typedef struct {
    settle_area area;
    settle_position gate;
    settle_state crop, hedge;
    int planted; /* Blocks, once it is built. */
} field;

typedef struct {
    settle_canvas *canvas;
    kit style;
    uint64_t seed;
    uint32_t omitted;         /* Bits of settle_layer. */
    building_site *buildings; /* The worship place first. */
    int count;
    bool is_stranded[MAX_SITES]; /* No lane is to be sought for it. */
    paintwork paint;             /* For all that lies between them. */

    settle_area owned;
    uint16_t *owners;    /* Over that: 1 more than the building whose plot or eaves are there, or 0. */
    street_plan streets; /* Empty for a village. */
    position_list small_squares; /* Their middles, at the level of the feet. */
    settle_position landmark;    /* The top of the worship place. */
    land_map map;
    settle_position square; /* Its middle, at the level of the feet. */
    bool has_road;
    settle_position road_end; /* Where it leaves the village. */
    position_list jetties;    /* Where each leaves its terrace. */
    LIST(prop) props;
    LIST(field) fields;
    size_t first_edit; /* Of the canvas, for this village. */
    int trees_felled;
} worksite;

static inline bool wants(const worksite *site, enum settle_layer layer) {
    return !(site->omitted & (uint32_t)layer);
}

static inline settle_area plot_of(const building_site *building) {
    return area_square(building->corner.x, building->corner.z, building->design.side);
}

/* At the level of the ground. */
static inline settle_position middle_of_plot(const building_site *building) {
    return advance(area_middle(plot_of(building)), UP, building->corner.y - building->stilts);
}

static inline settle_position doorstep_of(const building_site *building) {
    return in_world(building, step(building->design.outline.door, building->design.front));
}

/* NULL where there is no building's plot or eaves. */
static inline const building_site *owner_of(const worksite *site, settle_position column) {
    int owner = area_holds(site->owned, column.x, column.z)
                    ? site->owners[area_index(site->owned, column.x, column.z)]
                    : 0;
    return owner ? &site->buildings[owner - 1] : NULL;
}

/* In a town, only the houses near the worship place can hope to see it. */
static inline bool seeks_view(const worksite *site, const building_site *house) {
    enum { FURTHEST_VIEW = 40 };
    return !is_town(site->count) ||
           squared_distance(middle_of_plot(house), site->landmark) < FURTHEST_VIEW * FURTHEST_VIEW;
}

/* Fills in `owners`, once the buildings have their corners. Returns false when memory runs out. */
bool stl_worksite_mark_plots(worksite *site, settle_area area);
void stl_worksite_free(worksite *site);

/* Gives the number of each house, the nearest first. */
void stl_sort_houses_outward(const worksite *site, settle_position centre, bool by_doorstep, int *order);

static inline void build_painted(worksite *site, settle_position position, settle_state state) {
    stl_canvas_build(site->canvas, position, stl_paint(&site->paint, state, position));
}

/* Whatever the style, nothing green grows without a sun, and open water freezes in the snow. */
block_list stl_farm_blocks(const worksite *site, const char *name);

/* False if a house seeks a view of the landmark, and the blueprints or the ground hide it. */
bool stl_has_outlook(worksite *site, const building_site *house);

/* Planning, in this order. Each changes only the map and the lists above. */
void stl_plan_building(worksite *site, const building_site *building);
void stl_plan_doorstep(worksite *site, const building_site *building);
void stl_plan_square(worksite *site);
void stl_plan_waterfront(worksite *site, const building_site *house);
bool stl_plan_lanes(worksite *site, bool *is_cut_off); /* False if it has set that for any house. */
void stl_plan_streets(worksite *site);                 /* The start of that, in a town. */
void stl_plan_surfaces(worksite *site);                /* Its end: paves and widens all that is trodden. */
void stl_plan_steps(worksite *site); /* In place of the last five, for a village without paths. */
void stl_plan_view(worksite *site, const building_site *house);
void stl_plan_market(worksite *site);
void stl_plan_small_squares(worksite *site);
void stl_plan_outlying_bells(worksite *site);
void stl_plan_farms(worksite *site);
void stl_plan_rails(worksite *site);
void stl_plan_lamps(worksite *site);
void stl_plan_gardens(worksite *site);
void stl_plan_banks(worksite *site);

/* Building, in this order. */
void stl_build_earthworks(worksite *site);
void stl_build_paving(worksite *site);
void stl_build_footings(worksite *site, const building_site *building);
void stl_build_props(worksite *site);
void stl_build_fields(worksite *site);
void stl_build_sightlines(worksite *site);

#endif
