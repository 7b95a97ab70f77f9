/* From a layout to blocks on a canvas. */
#include "base/error.h"
#include "build/ground/ground.h"
#include "build/house/house.h"
#include "build/worship/worship.h"
#include "village/village.h"

static const direction WORSHIP_FRONT = SOUTH;

typedef struct {
    settle_house_builder *house;
    settle_worship_builder *worship;
    settle_palettes *built_in_palettes;
    building_site *sites;
} workshop;

static int building_side(int index) {
    return index ? SETTLE_HOUSE_SIDE : SETTLE_WORSHIP_SIDE;
}

/* A building stands in the middle of a plot that is larger than it needs. */
static settle_position corner_of(const settle_village *village, int index) {
    const settle_plot *plot = &village->plots[index];
    int inset = (plot->side - building_side(index)) / 2;
    return at(plot->x + inset, plot->level, plot->z + inset);
}

void settle_village_get_arrival(const settle_village *village, settle_position *arrival) {
    settle_position corner = corner_of(village, 0),
                    inside = step(stl_worship_door(WORSHIP_FRONT), opposite(WORSHIP_FRONT));
    *arrival = at(corner.x + inside.x, corner.y + inside.y, corner.z + inside.z);
}

static direction toward(const settle_plot *from, const settle_plot *to) {
    int dx = 2 * (to->x - from->x) + to->side - from->side,
        dz = 2 * (to->z - from->z) + to->side - from->side;
    if (abs(dx) > abs(dz)) return dx > 0 ? EAST : WEST;
    return dz > 0 ? SOUTH : NORTH;
}

static settle_status check_plot(const settle_plot *plot, int side, const settle_terrain *terrain,
                                settle_error *error) {
    if (plot->side < side)
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "a plot of %d is too small for a building of %d",
                    plot->side, side);
    for (int z = plot->z; z < plot->z + plot->side; z++)
        for (int x = plot->x; x < plot->x + plot->side; x++)
            if (!terrain || !terrain_is_free(terrain, x, z))
                return FAIL(error, SETTLE_ERROR_ARGUMENT,
                            "x %d, z %d is not free land on the canvas's terrain", x, z);
    return SETTLE_OK;
}

static settle_status design_buildings(const settle_village *village, const settle_palettes *palettes,
                                      const settle_terrain *terrain, const workshop *shop,
                                      settle_error *error) {
    for (int i = 0; i < village->plot_count; i++) {
        const settle_plot *plot = &village->plots[i];
        TRY(check_plot(plot, building_side(i), terrain, error));
        building_site *site = &shop->sites[i];
        site->corner = corner_of(village, i);
        site->palette = stl_palette_for_biome(
            palettes, terrain_biome(terrain, plot->x + plot->side / 2, plot->z + plot->side / 2));
        uint64_t seed = random_open(village->seed, STREAM_BUILDING, (uint32_t)i).state;
        if (i)
            TRY(stl_house_design(&shop->house->modules, seed, toward(plot, village->plots), &site->design,
                                 error));
        else
            TRY(stl_worship_design(&shop->worship->modules, seed, WORSHIP_FRONT, &site->design, error));
    }
    return SETTLE_OK;
}

static settle_status construct(const settle_village *village, const settle_palettes *palettes,
                               settle_canvas *canvas, workshop *shop, settle_error *error) {
    int count = village->plot_count;
    shop->sites = calloc((size_t)count, sizeof *shop->sites);
    if (!shop->sites) return FAIL_MEMORY(error);
    TRY(settle_house_builder_create(&shop->house, error));
    TRY(settle_worship_builder_create(&shop->worship, error));
    if (!palettes) TRY(settle_palettes_create(&shop->built_in_palettes, error));
    TRY(design_buildings(village, palettes ? palettes : shop->built_in_palettes, canvas->terrain, shop,
                         error));

    for (int i = 0; i < count; i++)
        TRY(stl_blueprint_check(&shop->sites[i].design, shop->sites[i].corner, canvas, error));

    for (int i = 0; i < count; i++) stl_ground_fell_trees(canvas, &shop->sites[i]);
    for (int i = 0; i < count; i++) stl_ground_grade(canvas, shop->sites, count, i);
    stl_ground_drop_limbs(canvas);
    /* Leaves must fall before there are posts that they could take for their trunk. */
    TRY(stl_canvas_finish(canvas, error));
    for (const building_site *site = shop->sites; site < shop->sites + count; site++)
        stl_blueprint_stamp(&site->design, site->corner, site->palette, canvas);
    return stl_canvas_finish(canvas, error);
}

settle_status settle_village_build(const settle_village *village, const settle_palettes *palettes,
                                   settle_canvas *canvas, settle_error *error) {
    REQUIRE(village, error);
    REQUIRE(canvas, error);
    workshop shop = {0};
    settle_status status = construct(village, palettes, canvas, &shop, error);
    settle_house_builder_free(shop.house);
    settle_worship_builder_free(shop.worship);
    settle_palettes_free(shop.built_in_palettes);
    free(shop.sites);
    return status;
}
