/* What is decided before anything is drawn: the style, and each building's level, materials and trade. */
#include "base/error.h"
#include "village/design.h"

enum { HIGHEST_LIFT = 2 };

static int side_of(int index) {
    return index ? SETTLE_HOUSE_SIDE : SETTLE_WORSHIP_SIDE;
}

/* A building stands in the middle of a plot that is larger than it needs. */
static settle_position corner_of(const settle_plot *plot, int side) {
    int inset = (plot->side - side) / 2;
    return at(plot->x + inset, plot->level, plot->z + inset);
}

static settle_status check_plot(const settle_plot *plot, int side, const settle_terrain *terrain,
                                settle_error *error) {
    if (plot->side < side)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "a plot of %d is too small for a building of %d",
                    plot->side, side);
    if (!terrain) return FAIL(error, SETTLE_ERROR_ARGUMENT, "a village needs a canvas with a terrain");
    int heights = 0, columns = plot->side * plot->side;
    for (int z = plot->z; z < plot->z + plot->side; z++)
        for (int x = plot->x; x < plot->x + plot->side; x++) {
            if (!terrain_is_free(terrain, x, z))
                return FAIL(error, SETTLE_ERROR_NO_ROOM,
                            "x %d, z %d is not free land on the canvas's terrain", x, z);
            heights += terrain_height(terrain, x, z);
        }
    if (abs(heights - plot->level * columns) <= columns / 2) return SETTLE_OK;
    return FAIL(
        error, SETTLE_ERROR_ARGUMENT,
        "the canvas's terrain is not the land that the village was planned on: it differs at x %d, z %d",
        plot->x, plot->z);
}

/* The palette of most buildings, among those that ask for a style. */
static const biome_palette *elect_palette(const worksite *site) {
    const biome_palette *elected = site->buildings->paint.palette;
    int most = 0;
    for (int i = 0; i < site->count; i++) {
        const biome_palette *own = site->buildings[i].paint.palette;
        int votes = 0;
        for (int j = 0; j < site->count && own->has_style && (!i || own != elected); j++) {
            const biome_palette *other = site->buildings[j].paint.palette;
            votes +=
                (other->has_style && other->style == own->style) * (SETTLE_MAX_HOUSES + 2) + (other == own);
        }
        if (votes > most) elected = own;
        most = max_int(most, votes);
    }
    return elected;
}

/* Raises the floor clear of water, and so far up a slope that the house is not sunk in it. Gives the number
 * of wet columns. */
static int lift(const settle_terrain *terrain, building_site *building, bool is_house) {
    settle_area around = area_intersect(area_grow(plot_of(building), 1), terrain->area);
    int wet = 0, highest = building->corner.y + HIGHEST_LIFT;
    for (size_t i = 0; i < area_size(around); i++) {
        settle_position column = area_column(around, i);
        bool is_wet = terrain_is_wet(terrain, column.x, column.z);
        int top = terrain_height(terrain, column.x, column.z);
        if (!terrain_is_free(terrain, column.x, column.z) || (!is_wet && !is_house)) continue;
        wet += is_wet;
        building->corner.y = clamp_int(is_wet ? top + 1 : top - 1, building->corner.y, highest);
    }
    return wet;
}

settle_status stl_design_start(worksite *site, const settle_village *village,
                               const settle_village_options *options, village_design *plan,
                               settle_error *error) {
    const settle_terrain *terrain = site->canvas->terrain;
    for (int i = 0; i < site->count; i++) {
        building_site *building = &site->buildings[i];
        TRY(check_plot(&village->plots[i], side_of(i), terrain, error));
        building->corner = corner_of(&village->plots[i], side_of(i));
        building->design.side = side_of(i);
        building->paint.palette = stl_site_palette(options->palettes, terrain, building->corner, side_of(i));
    }
    const biome_palette *palette = elect_palette(site);
    int style = palette->style, wetness[MAX_SITES];
    if (options->style) TRY(stl_style_find(options->palettes, options->style, &style, error));
    TRY(stl_kit_load(&site->style, options->palettes, style, error));
    random_stream random = random_open(site->seed, STREAM_PAINT, 0);
    site->paint = stl_paintwork_draw(&site->style, "outdoors", palette, &random);
    for (int i = 0; i < site->count; i++) {
        building_site *building = &site->buildings[i];
        building->paint =
            stl_paintwork_draw(&site->style, i ? "house" : "hall", building->paint.palette, &random);
        /* Dealt in turn, so that chance cannot make a village all of one colour. */
        if (i) building->paint.scheme = stl_kit_tint(&site->style, "house", site->seed % 60 + (uint64_t)i);
        building->stilts = i ? nth_number(stl_kit_words(&site->style, "stilts"), random_next(&random)) : 0;
        building->corner.y += building->stilts;
        wetness[i] = lift(terrain, building, i);
    }
    stl_design_trades(site, wetness, plan->trades);
    return SETTLE_OK;
}
