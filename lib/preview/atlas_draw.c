/* An atlas from above, with north at the top, and villages and roads on it. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "preview/atlas.h"
#include "terrain/terrain.h"

static const ink ROAD = 0x4a2c12, BREAK = 0xc9c3b2;

enum { IN_A_BREAK = INT32_MIN, LABEL_PAD = 3, LABEL_SIZE = 32 };

typedef struct {
    paper sheet;
    const settle_atlas *atlas;
    atlas_axis across, down;
    settle_area frame;       /* The pixels that the land covers. */
    double scale;            /* Pixels to a block. */
    LIST(settle_area) taken; /* Pixels that no label may cover. */
} atlas_page;

/* Of the column's near edge, from the start of the frame. */
static double pixel_of(const atlas_page *page, const atlas_axis *axis, int column) {
    const stretch *within = axis->stretches.items;
    while (within + 1 < axis->stretches.items + axis->stretches.count && within[1].first <= column) within++;
    return (within->start + column - within->first) * page->scale;
}

static int column_of(const atlas_page *page, const atlas_axis *axis, int pixel) {
    int drawn = min_int((int)(pixel / page->scale), axis->length - 1);
    const stretch *within = axis->stretches.items;
    while (within + 1 < axis->stretches.items + axis->stretches.count && within[1].start <= drawn) within++;
    int column = within->first + drawn - within->start;
    return column <= within->last ? column : IN_A_BREAK;
}

/* Empty, if they are off the map. */
static settle_area pixels_of(const atlas_page *page, settle_area columns) {
    settle_area pixels = {(int)pixel_of(page, &page->across, columns.x0),
                          (int)pixel_of(page, &page->down, columns.z0),
                          (int)ceil(pixel_of(page, &page->across, columns.x1) + page->scale) - 1,
                          (int)ceil(pixel_of(page, &page->down, columns.z1) + page->scale) - 1};
    return area_intersect(area_move(pixels, page->frame.x0, page->frame.z0), page->frame);
}

static ink colour_of(const atlas_page *page, int x, int z, land_sample here) {
    if (here.flags & COLUMN_WET) return WATER;
    int step = max_int(1 << page->atlas->shift, (int)(1 / page->scale)), rise = 0;
    for (direction side = NORTH; side <= WEST; side++) {
        land_sample near = stl_atlas_sample(page->atlas, x + step * STEP_X[side], z + step * STEP_Z[side]);
        rise += (near.flags ? near.height : here.height) * (STEP_X[side] + STEP_Z[side]);
    }
    /* Slopes even out over a long step, and would vanish if it were divided out in full. */
    return stl_legend_ground(page->atlas->range, here.height, rise / sqrt(step));
}

static void draw_land(const atlas_page *page) {
    settle_area frame = page->frame;
    for (int y = frame.z0; y <= frame.z1; y++) {
        int z = column_of(page, &page->down, y - frame.z0);
        for (int across = frame.x0; across <= frame.x1; across++) {
            int x = column_of(page, &page->across, across - frame.x0);
            bool is_break = x == IN_A_BREAK || z == IN_A_BREAK;
            land_sample here = is_break ? (land_sample){0} : stl_atlas_sample(page->atlas, x, z);
            ink colour = is_break ? BREAK : here.flags ? colour_of(page, x, z, here) : PAPER;
            stl_paper_fill(page->sheet, area_square(across, y, 1),
                           here.flags & COLUMN_BLOCKED ? legend_hatch(colour, across, y) : colour);
        }
    }
}

static void draw_road(const atlas_page *page, const settle_road *road) {
    uint32_t count;
    const settle_position *course = settle_road_get_course(road, &count);
    int margin = page->scale < 2;
    for (uint32_t i = 0; i < count; i++) {
        settle_area pixels = pixels_of(page, area_square(course[i].x, course[i].z, 1));
        stl_paper_fill(page->sheet, area_intersect(area_grow(pixels, margin), page->frame), ROAD);
    }
}

static settle_area pixels_of_village(const atlas_page *page, const settle_village *village) {
    settle_area area;
    settle_village_get_area(village, &area);
    return pixels_of(page, area);
}

static void draw_village(const atlas_page *page, const settle_village *village) {
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    for (uint32_t i = count; i-- > 0;)
        stl_legend_draw_plot(page->sheet, pixels_of(page, area_square(plots[i].x, plots[i].z, plots[i].side)),
                             !i);
}

static bool is_clear(const atlas_page *page, settle_area label) {
    for (size_t i = 0; i < page->taken.count; i++) {
        settle_area shared = area_intersect(label, page->taken.items[i]);
        if (shared.x0 <= shared.x1 && shared.z0 <= shared.z1) return false;
    }
    return area_covers((settle_area){0, 0, page->sheet.width - 1, page->frame.z1}, label);
}

/* Gives the first side of a village with room for the text, or else its middle. */
static bool place_label(const atlas_page *page, settle_area village, const char *text, settle_area *label) {
    int width = (int)strlen(text) * LETTER_WIDTH - 2 + 2 * LABEL_PAD, height = LETTER_HEIGHT + 2 * LABEL_PAD;
    settle_position middle = area_middle(village);
    int left = middle.x - width / 2, top = middle.z - height / 2;
    int on_sheet = clamp_int(left, 0, page->sheet.width - width);
    const settle_site corners[] = {{on_sheet, village.z1 + LABEL_PAD},
                                   {on_sheet, village.z0 - LABEL_PAD - height},
                                   {village.x1 + LABEL_PAD, top},
                                   {village.x0 - LABEL_PAD - width, top},
                                   {left, top}};
    for (size_t i = 0; i < LENGTH(corners); i++) {
        *label = area_move((settle_area){0, 0, width - 1, height - 1}, corners[i].x, corners[i].z);
        if (is_clear(page, *label)) return true;
    }
    return false;
}

/* Its number and name, or where that does not fit or cannot be spelt, its number alone. */
static bool label_village(atlas_page *page, const settle_village *village, uint32_t number) {
    const char *name = settle_village_get_name(village);
    settle_area pixels = pixels_of_village(page, village), label;
    if (pixels.x0 > pixels.x1 || pixels.z0 > pixels.z1) return true;
    char text[LABEL_SIZE];
    if (!name || !stl_paper_can_spell(name) ||
        snprintf(text, sizeof text, "%u %s", number, name) >= LABEL_SIZE ||
        !place_label(page, pixels, text, &label)) {
        snprintf(text, sizeof text, "%u", number);
        place_label(page, pixels, text, &label);
    }
    stl_paper_fill(page->sheet, label, TEXT);
    stl_paper_write(page->sheet, label.x0 + LABEL_PAD, label.z0 + LABEL_PAD, WHITE, "%s", text);
    return PUSH(page->taken, label);
}

static void draw_ranges(paper sheet, int y, const char *heading, const atlas_axis *axis) {
    int x = stl_paper_write(sheet, KEY_PAD, y, TEXT, "%s", heading);
    for (size_t i = 0; i < axis->stretches.count && x < sheet.width; i++)
        x = stl_paper_write(sheet, x, y, TEXT, "%s %d to %d", i ? "," : "", axis->stretches.items[i].first,
                            axis->stretches.items[i].last);
}

static void draw_key(const atlas_page *page, int y) {
    enum { SHORTEST_RULE = 12 };
    paper sheet = page->sheet;
    int x = stl_legend_draw_swatch(sheet, stl_legend_draw_swatches(sheet, y), y, ROAD, "road"), blocks = 1;
    while (blocks * page->scale < SHORTEST_RULE) blocks *= 10;
    int end = x + (int)(blocks * page->scale);
    stl_paper_fill(sheet, (settle_area){x, y + LETTER_HEIGHT / 2 - 1, end - 1, y + LETTER_HEIGHT / 2}, TEXT);
    stl_paper_write(sheet, end + 4, y, TEXT, "%d blocks", blocks);
    draw_ranges(sheet, y + KEY_LINE, "eastward:  x", &page->across);
    draw_ranges(sheet, y + 2 * KEY_LINE, "southward: z", &page->down);
}

static bool draw_villages(atlas_page *page, const settle_village *const *villages, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        draw_village(page, villages[i]);
        if (!PUSH(page->taken, pixels_of_village(page, villages[i]))) return false;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!label_village(page, villages[i], i + 1)) return false;
    return true;
}

static void draw_base(atlas_page *page) {
    paper sheet = page->sheet;
    bool has_panel = sheet.width >= SETTLE_MAP_PANEL_WIDTH && sheet.height > SETTLE_ATLAS_PANEL_HEIGHT;
    int room = has_panel ? sheet.height - SETTLE_ATLAS_PANEL_HEIGHT : sheet.height;
    page->frame = stl_paper_fit(sheet.width, room, page->across.length, page->down.length, &page->scale);
    stl_paper_fill(sheet, area_square(0, 0, max_int(sheet.width, sheet.height)), PAPER);
    draw_land(page);
    if (has_panel) draw_key(page, room + KEY_PAD);
}

settle_status settle_atlas_draw(const settle_atlas *atlas, const settle_village *const *villages,
                                uint32_t village_count, const settle_road *const *roads, uint32_t road_count,
                                uint8_t *pixels, int32_t width, int32_t height, settle_error *error) {
    REQUIRE(atlas, error);
    if (village_count) REQUIRE(villages, error);
    for (uint32_t i = 0; i < village_count; i++) REQUIRE(villages[i], error);
    if (road_count) REQUIRE(roads, error);
    for (uint32_t i = 0; i < road_count; i++) REQUIRE(roads[i], error);
    TRY(check_picture(pixels, width, height, error));
    atlas_page page = {{pixels, width, height}, .atlas = atlas};
    settle_status status = stl_atlas_find_axes(atlas, &page.across, &page.down, error);
    if (status == SETTLE_OK) {
        draw_base(&page);
        for (uint32_t i = 0; i < road_count; i++) draw_road(&page, roads[i]);
        if (!draw_villages(&page, villages, village_count)) status = FAIL_MEMORY(error);
    }
    free(page.across.stretches.items);
    free(page.down.stretches.items);
    free(page.taken.items);
    return status;
}
