/* The public builders, which raise one building and leave the land alone. */
#include <settle/house.h>
#include <settle/worship.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/options.h"
#include "build/house/house.h"
#include "build/site.h"
#include "build/trades.h"
#include "build/worship/worship.h"

/* A style is read when it is first used, which threads that share a builder may do at once. */
typedef _Atomic(kit *) kit_slot;

struct settle_house_builder {
    kit_slot *styles;
};

struct settle_worship_builder {
    kit_slot *styles;
};

static const settle_building_options DEFAULTS = {.size = sizeof DEFAULTS, .facing = SETTLE_SOUTH};

void settle_building_options_init(settle_building_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static kit_slot *make_slots(void) {
    return calloc((size_t)stl_style_count(NULL), sizeof(kit_slot));
}

static void free_kit(kit *style) {
    if (style) stl_kit_free(style);
    free(style);
}

static void free_slots(kit_slot *styles) {
    for (int i = 0; styles && i < stl_style_count(NULL); i++) free_kit(styles[i]);
    free(styles);
}

static settle_status fill_slot(kit_slot *styles, int number, settle_error *error) {
    if (styles[number]) return SETTLE_OK;
    kit *style = calloc(1, sizeof *style), *none = NULL;
    settle_status status = style ? stl_kit_load(style, NULL, number, error) : FAIL_MEMORY(error);
    if (status != SETTLE_OK || !atomic_compare_exchange_strong(&styles[number], &none, style))
        free_kit(style);
    return status;
}

static settle_status check_options(const settle_building_options *options, settle_error *error) {
    TRY(check_reserved(options->reserved, error));
    TRY(check_coordinate("the corner's x", options->corner.x, error));
    TRY(check_range("the corner's y", options->corner.y, SETTLE_MIN_Y, SETTLE_MAX_Y - SETTLE_HEADROOM + 1,
                    error));
    TRY(check_coordinate("the corner's z", options->corner.z, error));
    return check_range("facing", options->facing, SETTLE_NORTH, SETTLE_WEST, error);
}

static settle_status design(kit_slot *styles, bool is_house, const settle_building_options *options,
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
    TRY(has_modules ? stl_kit_load(own, options->palettes, style, error) : fill_slot(styles, style, error));
    asked.style = has_modules ? own : styles[style];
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

static settle_status build(kit_slot *styles, bool is_house, const settle_building_options *options,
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
    if (*builder && ((*builder)->styles = make_slots())) return SETTLE_OK;
    settle_house_builder_free(*builder);
    *builder = NULL;
    return FAIL_MEMORY(error);
}

void settle_house_builder_free(settle_house_builder *builder) {
    if (builder) free_slots(builder->styles);
    free(builder);
}

settle_status settle_house_build(const settle_house_builder *builder, const settle_building_options *options,
                                 settle_canvas *canvas, settle_building *building, settle_error *error) {
    REQUIRE(builder, error);
    return build(builder->styles, true, options, canvas, building, error);
}

settle_status settle_worship_builder_create(settle_worship_builder **builder, settle_error *error) {
    REQUIRE(builder, error);
    *builder = calloc(1, sizeof **builder);
    if (*builder && ((*builder)->styles = make_slots())) return SETTLE_OK;
    settle_worship_builder_free(*builder);
    *builder = NULL;
    return FAIL_MEMORY(error);
}

void settle_worship_builder_free(settle_worship_builder *builder) {
    if (builder) free_slots(builder->styles);
    free(builder);
}

settle_status settle_worship_build(const settle_worship_builder *builder,
                                   const settle_building_options *options, settle_canvas *canvas,
                                   settle_building *building, settle_error *error) {
    REQUIRE(builder, error);
    return build(builder->styles, false, options, canvas, building, error);
}
