/* A plan from above, with north at the top, over a key and a chart of the search. */
#include <math.h>
#include <settle/preview.h>

#include "preview/legend.h"
#include "terrain/terrain.h"

enum { KEY_WIDTH = 34 * LETTER_WIDTH };

typedef struct {
    paper sheet;
    const settle_terrain *terrain;
    settle_area frame; /* The pixels that the terrain covers. */
    double scale;      /* Pixels to a block. */
    relief range;
} terrain_page;

static settle_area pixels_of(const terrain_page *map, settle_area columns) {
    settle_area area = area_move(columns, -map->terrain->area.x0, -map->terrain->area.z0);
    settle_area pixels = {(int)(area.x0 * map->scale), (int)(area.z0 * map->scale),
                          (int)ceil((area.x1 + 1) * map->scale) - 1,
                          (int)ceil((area.z1 + 1) * map->scale) - 1};
    return area_intersect(area_move(pixels, map->frame.x0, map->frame.z0), map->frame);
}

static relief find_relief(const settle_terrain *terrain) {
    relief range = NO_RELIEF;
    for (size_t i = 0; i < area_size(terrain->area); i++)
        if (!(terrain->flags[i] & COLUMN_BLOCKED)) relief_include(&range, terrain->height[i]);
    return range;
}

static int height_near(const settle_terrain *terrain, int x, int z) {
    return terrain_height(terrain, clamp_int(x, terrain->area.x0, terrain->area.x1),
                          clamp_int(z, terrain->area.z0, terrain->area.z1));
}

static ink colour_of(const terrain_page *map, int x, int z) {
    const settle_terrain *terrain = map->terrain;
    if (terrain_is_wet(terrain, x, z)) return WATER;
    int slope = height_near(terrain, x + 1, z) + height_near(terrain, x, z + 1) -
                height_near(terrain, x - 1, z) - height_near(terrain, x, z - 1);
    return stl_legend_ground(map->range, terrain_height(terrain, x, z), slope);
}

static void draw_land(const terrain_page *map) {
    settle_area land = map->terrain->area, frame = map->frame;
    for (int y = frame.z0; y <= frame.z1; y++) {
        int z = min_int(land.z0 + (int)((y - frame.z0) / map->scale), land.z1), coloured = land.x0 - 1;
        ink colour = 0;
        for (int across = frame.x0; across <= frame.x1; across++) {
            int x = min_int(land.x0 + (int)((across - frame.x0) / map->scale), land.x1);
            if (x != coloured) colour = colour_of(map, coloured = x, z);
            ink hatched = terrain_is_free(map->terrain, x, z) ? colour : legend_hatch(colour, across, y);
            stl_paper_fill(map->sheet, area_square(across, y, 1), hatched);
        }
    }
}

static void draw_sites(const terrain_page *map, const settle_village *village) {
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    for (uint32_t i = count; i-- > 0;)
        stl_legend_draw_plot(map->sheet, pixels_of(map, area_square(plots[i].x, plots[i].z, plots[i].side)),
                             !i);
}

static void draw_places(const terrain_page *map, const settle_village *village) {
    uint32_t count;
    const settle_place *places = settle_village_get_places(village, &count);
    for (uint32_t i = count; i-- > 0;) {
        settle_area area = pixels_of(map, places[i].area);
        stl_paper_outline(map->sheet, area, 2, i ? TEXT : WHITE);
        stl_paper_fill(map->sheet, area_square(area.x0, area.z0, LETTER_HEIGHT + 6), i ? TEXT : WHITE);
        stl_paper_write(map->sheet, area.x0 + 3, area.z0 + 3, i ? WHITE : TEXT, "%u", i + 1);
    }
}

static void draw_key(const terrain_page *map, int y, const settle_village *village) {
    paper sheet = map->sheet;
    settle_area land = map->terrain->area;
    stl_legend_draw_swatches(sheet, y);
    stl_paper_write(sheet, KEY_PAD, y += KEY_LINE, TEXT, "eastward:  x %d to %d", land.x0, land.x1);
    stl_paper_write(sheet, KEY_PAD, y += KEY_LINE, TEXT, "southward: z %d to %d", land.z0, land.z1);
    y += KEY_LINE;
    if (map->range.lowest <= map->range.highest)
        stl_paper_write(sheet, KEY_PAD, y, TEXT, "upward:    y %d to %d", map->range.lowest,
                        map->range.highest);
    uint32_t count = 0;
    const settle_place *places = village ? settle_village_get_places(village, &count) : NULL;
    for (uint32_t i = 0; i < count; i++)
        stl_paper_write(sheet, KEY_PAD, y + KEY_LINE * ((int)i + 1) + LETTER_HEIGHT, TEXT,
                        "place %u: cost %.1f", i + 1, places[i].cost);
}

settle_status settle_preview_draw_map(const settle_terrain *terrain, const settle_village *const *villages,
                                      uint32_t count, uint8_t *pixels, int32_t width, int32_t height,
                                      settle_error *error) {
    REQUIRE(terrain, error);
    if (count) REQUIRE(villages, error);
    for (uint32_t i = 0; i < count; i++) REQUIRE(villages[i], error);
    TRY(check_picture(pixels, width, height, error));
    bool has_panel = width >= SETTLE_MAP_PANEL_WIDTH && height > SETTLE_MAP_PANEL_HEIGHT;
    int room = has_panel ? height - SETTLE_MAP_PANEL_HEIGHT : height;
    terrain_page map = {{pixels, width, height}, terrain, .range = find_relief(terrain)};
    map.frame = stl_paper_fit(width, room, area_width(terrain->area), area_depth(terrain->area), &map.scale);
    stl_paper_fill(map.sheet, area_square(0, 0, max_int(width, height)), PAPER);
    draw_land(&map);
    if (count) draw_places(&map, *villages);
    for (uint32_t i = 0; i < count; i++) draw_sites(&map, villages[i]);
    if (!has_panel) return SETTLE_OK;
    draw_key(&map, room + KEY_PAD, count ? *villages : NULL);
    uint32_t generations = 0;
    const settle_search_progress *history =
        count ? settle_village_get_history(*villages, &generations) : NULL;
    if (generations)
        stl_chart_draw(map.sheet,
                       (settle_area){KEY_PAD + KEY_WIDTH, room + KEY_PAD, width - KEY_PAD, height - KEY_PAD},
                       history, generations);
    return SETTLE_OK;
}
