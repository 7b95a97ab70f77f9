/* One village on its way from a layout to blocks. Memory that runs out is a failure of the canvas. */
#ifndef STL_WORKSITE_H
#define STL_WORKSITE_H

#include <settle/village.h>

#include "build/site.h"
#include "land/map.h"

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
    bool is_stranded[SETTLE_MAX_HOUSES + 1]; /* No lane is to be sought for it. */
    paintwork paint;                         /* For all that lies between them. */

    settle_position landmark; /* The top of the worship place. */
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

static inline void build_painted(worksite *site, settle_position position, settle_state state) {
    stl_canvas_build(site->canvas, position, stl_paint(&site->paint, state, position));
}

/* Whatever the style, nothing green grows without a sun, and open water freezes in the snow. */
block_list stl_farm_blocks(const worksite *site, const char *name);

/* Whether the landmark can be seen from a house, as far as the blueprints and the ground can tell. */
bool stl_has_outlook(worksite *site, const building_site *house);

/* Planning, in this order. Each changes only the map and the lists above. */
void stl_plan_building(worksite *site, const building_site *building);
void stl_plan_doorstep(worksite *site, const building_site *building);
void stl_plan_square(worksite *site);
void stl_plan_waterfront(worksite *site, const building_site *house);
int stl_plan_lanes(worksite *site);     /* Returns a house that no lane can reach, or 0. */
void stl_plan_surfaces(worksite *site); /* The end of that: paves and widens all that is trodden. */
void stl_plan_steps(worksite *site);    /* In place of the last four, for a village without paths. */
void stl_plan_view(worksite *site, const building_site *house);
void stl_plan_market(worksite *site);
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
