/* The public builders, which raise one building and leave the land alone. */
#include <settle/house.h>
#include <settle/worship.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"
#include "build/house/house.h"
#include "build/site.h"
#include "build/trades.h"
#include "build/worship/worship.h"

typedef LIST(kit) kit_list; /* One for each style. */

struct settle_house_builder {
    kit_list styles;
};

struct settle_worship_builder {
    kit_list styles;
};

static const settle_building_options DEFAULTS = {.size = sizeof DEFAULTS, .facing = SETTLE_SOUTH};

void settle_building_options_init(settle_building_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_status load_styles(kit_list *styles, settle_error *error) {
    for (int i = 0; i < stl_style_count(NULL); i++) {
        if (!PUSH(*styles, (kit){0})) return FAIL_MEMORY(error);
        TRY(stl_kit_load(&styles->items[i], NULL, i, error));
    }
    return SETTLE_OK;
}

static void free_styles(kit_list *styles) {
    for (size_t i = 0; i < styles->count; i++) stl_kit_free(&styles->items[i]);
    free(styles->items);
}

static settle_status check_options(const settle_building_options *options, settle_error *error) {
    TRY(check_coordinate("the corner's x", options->corner.x, error));
    TRY(check_range("the corner's y", options->corner.y, SETTLE_MIN_Y, SETTLE_MAX_Y - SETTLE_HEADROOM + 1,
                    error));
    TRY(check_coordinate("the corner's z", options->corner.z, error));
    return check_range("facing", options->facing, SETTLE_NORTH, SETTLE_WEST, error);
}

static settle_status design(const kit_list *styles, bool is_house, const settle_building_options *options,
                            settle_canvas *canvas, kit *own, building_site *site, settle_error *error) {
    int side = is_house ? SETTLE_HOUSE_SIDE : SETTLE_WORSHIP_SIDE;
    const biome_palette *palette = NULL;
    if (options->palettes)
        palette = options->biome
                      ? stl_palette_for_biome(options->palettes, options->biome, NULL)
                      : stl_site_palette(options->palettes, canvas->terrain, options->corner, side);
    int style = palette ? palette->style : 0;
    if (options->style) TRY(stl_style_find(options->palettes, options->style, &style, error));

    commission asked = stl_site_commission(canvas, options->corner, side, palette);
    bool has_modules = options->palettes && options->palettes->modules.count;
    if (has_modules) TRY(stl_kit_load(own, options->palettes, style, error));
    asked.style = has_modules ? own : &styles->items[style];
    asked.seed = options->seed;
    asked.front = (direction)options->facing;
    random_stream random = random_open(options->seed, STREAM_PAINT, 0);
    site->corner = options->corner;
    site->paint = stl_paintwork_draw(asked.style, is_house ? "house" : "hall", palette, &random);
    if (!is_house) return stl_worship_design(&asked, &site->design, error);
    asked.trade = stl_trades[random_below(&random, TRADES)];
    if (options->trade) TRY(stl_trade_find(options->trade, &asked.trade, error));
    return stl_house_design(&asked, &site->design, error);
}

static settle_status build(const kit_list *styles, bool is_house, const settle_building_options *options,
                           settle_canvas *canvas, settle_building *building, settle_error *error) {
    REQUIRE(canvas, error);
    settle_building_options given = DEFAULTS;
    TRY(stl_options_read(&given, sizeof given, options, error));
    TRY(check_options(&given, error));
    building_site *site = calloc(1, sizeof *site);
    if (!site) return FAIL_MEMORY(error);
    kit own = {0};
    settle_status status = design(styles, is_house, &given, canvas, &own, site, error);
    if (status == SETTLE_OK) status = stl_site_check(site, canvas, error);
    if (status == SETTLE_OK) {
        stl_site_build(site, false, canvas);
        if (building) *building = stl_site_describe(site);
        status = stl_canvas_finish(canvas, error);
    }
    stl_kit_free(&own);
    free(site);
    return status;
}

settle_status settle_house_builder_create(settle_house_builder **builder, settle_error *error) {
    REQUIRE(builder, error);
    *builder = calloc(1, sizeof **builder);
    settle_status status = *builder ? load_styles(&(*builder)->styles, error) : FAIL_MEMORY(error);
    if (status == SETTLE_OK) return status;
    settle_house_builder_free(*builder);
    *builder = NULL;
    return status;
}

void settle_house_builder_free(settle_house_builder *builder) {
    if (builder) free_styles(&builder->styles);
    free(builder);
}

settle_status settle_house_build(const settle_house_builder *builder, const settle_building_options *options,
                                 settle_canvas *canvas, settle_building *building, settle_error *error) {
    REQUIRE(builder, error);
    return build(&builder->styles, true, options, canvas, building, error);
}

settle_status settle_worship_builder_create(settle_worship_builder **builder, settle_error *error) {
    REQUIRE(builder, error);
    *builder = calloc(1, sizeof **builder);
    settle_status status = *builder ? load_styles(&(*builder)->styles, error) : FAIL_MEMORY(error);
    if (status == SETTLE_OK) return status;
    settle_worship_builder_free(*builder);
    *builder = NULL;
    return status;
}

void settle_worship_builder_free(settle_worship_builder *builder) {
    if (builder) free_styles(&builder->styles);
    free(builder);
}

settle_status settle_worship_build(const settle_worship_builder *builder,
                                   const settle_building_options *options, settle_canvas *canvas,
                                   settle_building *building, settle_error *error) {
    REQUIRE(builder, error);
    return build(&builder->styles, false, options, canvas, building, error);
}
