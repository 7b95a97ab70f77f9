/* A plan from above, with north at the top, over a key and a chart of the search. */
#include <math.h>
#include <settle/preview.h>

#include "preview/chart.h"
#include "terrain/terrain.h"

static const ink WATER = 0x5b93cf, BLOCKED = 0x6b2d7a, HOUSE = 0xc0392b, WORSHIP = 0xf5c518, WHITE = 0xffffff;
static const ink LOWEST_TO_HIGHEST[] = {0x6fa862, 0xa9c47a, 0xd9cf94, 0xb99a72, 0xeeeae2};

enum { PAD = 16, LINE = 18, KEY_WIDTH = 34 * LETTER_WIDTH, LEAST_RELIEF = 24 };

typedef struct {
    paper sheet;
    const settle_terrain *terrain;
    settle_area frame; /* The pixels that the terrain covers. */
    double scale;      /* Pixels to a block. */
    int lowest, highest;
} atlas;

static settle_area pixels_of(const atlas *map, settle_area columns) {
    settle_area area = area_move(columns, -map->terrain->area.x0, -map->terrain->area.z0);
    settle_area pixels = {(int)(area.x0 * map->scale), (int)(area.z0 * map->scale),
                          (int)ceil((area.x1 + 1) * map->scale) - 1,
                          (int)ceil((area.z1 + 1) * map->scale) - 1};
    return area_intersect(area_move(pixels, map->frame.x0, map->frame.z0), map->frame);
}

/* Blocked columns are left out, because land that is not generated has no true height. */
static void find_relief(atlas *map) {
    map->lowest = SETTLE_MAX_Y;
    map->highest = SETTLE_MIN_Y;
    for (size_t i = 0; i < area_size(map->terrain->area); i++) {
        if (map->terrain->flags[i] & COLUMN_BLOCKED) continue;
        map->lowest = min_int(map->lowest, map->terrain->height[i]);
        map->highest = max_int(map->highest, map->terrain->height[i]);
    }
}

static int height_near(const settle_terrain *terrain, int x, int z) {
    return terrain_height(terrain, clamp_int(x, terrain->area.x0, terrain->area.x1),
                          clamp_int(z, terrain->area.z0, terrain->area.z1));
}

/* Tinted by height, and lit from the north-west. */
static ink colour_of(const atlas *map, int x, int z) {
    const settle_terrain *terrain = map->terrain;
    if (terrain_is_wet(terrain, x, z)) return WATER;
    int height = terrain_height(terrain, x, z), bands = (int)(sizeof LOWEST_TO_HIGHEST / sizeof(ink)) - 1;
    double band =
        bands * fmin(fmax((height - map->lowest) / fmax(map->highest - map->lowest, LEAST_RELIEF), 0), 0.999);
    ink tint = stl_ink_mix(LOWEST_TO_HIGHEST[(int)band], LOWEST_TO_HIGHEST[(int)band + 1], band - (int)band);
    int slope = height_near(terrain, x + 1, z) + height_near(terrain, x, z + 1) -
                height_near(terrain, x - 1, z) - height_near(terrain, x, z - 1);
    return stl_ink_mix(tint, slope > 0 ? WHITE : 0, abs(slope) / (abs(slope) + 6.0) * 0.65);
}

static void draw_land(const atlas *map) {
    settle_area land = map->terrain->area, frame = map->frame;
    for (int y = frame.z0; y <= frame.z1; y++) {
        int z = min_int(land.z0 + (int)((y - frame.z0) / map->scale), land.z1), coloured = land.x0 - 1;
        ink colour = 0;
        for (int across = frame.x0; across <= frame.x1; across++) {
            int x = min_int(land.x0 + (int)((across - frame.x0) / map->scale), land.x1);
            if (x != coloured) colour = colour_of(map, coloured = x, z);
            ink hatched = terrain_is_free(map->terrain, x, z)
                              ? colour
                              : stl_ink_mix(colour, BLOCKED, (across + y) % 8 < 2 ? 0.8 : 0.3);
            stl_paper_fill(map->sheet, area_square(across, y, 1), hatched);
        }
    }
}

static void draw_sites(const atlas *map, const settle_village *village) {
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    for (uint32_t i = count; i-- > 0;) {
        settle_area plot = pixels_of(map, area_square(plots[i].x, plots[i].z, plots[i].side));
        stl_paper_fill(map->sheet, plot, i ? HOUSE : WORSHIP);
        if (area_width(plot) > 4) stl_paper_outline(map->sheet, plot, 1, TEXT);
    }
}

static void draw_places(const atlas *map, const settle_village *village) {
    uint32_t count;
    const settle_place *places = settle_village_get_places(village, &count);
    for (uint32_t i = count; i-- > 0;) {
        settle_area area = pixels_of(map, places[i].area);
        stl_paper_outline(map->sheet, area, 2, i ? TEXT : WHITE);
        stl_paper_fill(map->sheet, area_square(area.x0, area.z0, LETTER_HEIGHT + 6), i ? TEXT : WHITE);
        stl_paper_write(map->sheet, area.x0 + 3, area.z0 + 3, i ? WHITE : TEXT, "%u", i + 1);
    }
}

static int draw_swatch(paper sheet, int x, int y, ink colour, const char *name) {
    stl_paper_fill(sheet, area_square(x, y, LETTER_HEIGHT), colour);
    return stl_paper_write(sheet, x + LETTER_HEIGHT + 4, y, TEXT, "%s ", name);
}

static void draw_key(const atlas *map, int y, const settle_village *village) {
    paper sheet = map->sheet;
    settle_area land = map->terrain->area;
    int x = draw_swatch(sheet, draw_swatch(sheet, PAD, y, WORSHIP, "worship"), y, HOUSE, "house");
    draw_swatch(sheet, draw_swatch(sheet, x, y, WATER, "water"), y, BLOCKED, "blocked");
    stl_paper_write(sheet, PAD, y += LINE, TEXT, "eastward:  x %d to %d", land.x0, land.x1);
    stl_paper_write(sheet, PAD, y += LINE, TEXT, "southward: z %d to %d", land.z0, land.z1);
    y += LINE;
    if (map->lowest <= map->highest)
        stl_paper_write(sheet, PAD, y, TEXT, "upward:    y %d to %d", map->lowest, map->highest);
    uint32_t count = 0;
    const settle_place *places = village ? settle_village_get_places(village, &count) : NULL;
    for (uint32_t i = 0; i < count; i++)
        stl_paper_write(sheet, PAD, y + LINE * ((int)i + 1) + LETTER_HEIGHT, TEXT, "place %u: cost %.1f",
                        i + 1, places[i].cost);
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
    atlas map = {
        {pixels, width, height},
        terrain,
        .scale = fmin((double)width / area_width(terrain->area), (double)room / area_depth(terrain->area))};
    int across = max_int((int)lround(area_width(terrain->area) * map.scale), 1),
        down = max_int((int)lround(area_depth(terrain->area) * map.scale), 1);
    map.frame = area_move((settle_area){0, 0, across - 1, down - 1}, (width - across) / 2, (room - down) / 2);

    stl_paper_fill(map.sheet, area_square(0, 0, max_int(width, height)), PAPER);
    find_relief(&map);
    draw_land(&map);
    if (count) draw_places(&map, *villages);
    for (uint32_t i = 0; i < count; i++) draw_sites(&map, villages[i]);
    if (!has_panel) return SETTLE_OK;
    draw_key(&map, room + PAD, count ? *villages : NULL);
    uint32_t generations = 0;
    const settle_search_progress *history =
        count ? settle_village_get_history(*villages, &generations) : NULL;
    if (generations)
        stl_chart_draw(map.sheet, (settle_area){PAD + KEY_WIDTH, room + PAD, width - PAD, height - PAD},
                       history, generations);
    return SETTLE_OK;
}
