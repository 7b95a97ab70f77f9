/* The book in the worship place. Each sentence is read off what was built, and a layer that was left out goes
 * unmentioned. */
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/error.h"
#include "build/trades.h"
#include "life/life.h"

/* The game's page holds 14 lines of about 19 letters, and cuts off the rest. */
enum { PAGE_LINES = 14, LINE_LETTERS = 18, MOST_PAGES = 100 };

typedef struct {
    worksite *site;
    char pages[MOST_PAGES][LONGEST_PAGE + 1];
    int count, lines_used; /* Of the last. */
} chronicle;

static int count_lines(const char *text) {
    int lines = 1;
    for (size_t used = 0; *text; text += *text == ' ') {
        size_t word = strcspn(text, " ");
        if (used && used + word > LINE_LETTERS) lines++, used = 0;
        lines += (int)(word / (LINE_LETTERS + 1));
        used += word % (LINE_LETTERS + 1) + 1;
        text += word;
    }
    return lines;
}

LIKE_PRINTF(2, 3) static void write_paragraph(chronicle *book, const char *format, ...) {
    char text[LONGEST_PAGE / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int lines = count_lines(text);
    if (!book->count || book->lines_used + 1 + lines > PAGE_LINES) {
        if (book->count == MOST_PAGES) return;
        book->pages[book->count++][0] = '\0';
        book->lines_used = -1;
    }
    char *page = book->pages[book->count - 1];
    size_t used = strlen(page);
    snprintf(page + used, sizeof *book->pages - used, "%s%s", used ? "\n\n" : "", text);
    book->lines_used += 1 + lines;
}

typedef struct {
    char text[64];
} phrase;

/* Of an id such as minecraft:snowy_plains. */
static phrase spoken(const char *id) {
    phrase words = {""};
    id = strchr(id, ':') ? strchr(id, ':') + 1 : id;
    for (size_t i = 0; id[i] && i + 1 < sizeof words.text; i++)
        words.text[i] = (char)(id[i] >= 'a' && id[i] <= 'z' ? id[i] : ' ');
    return words;
}

static phrase counted(int count, const char *one, const char *many) {
    static const char *const NUMBERS[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                          "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    phrase words;
    if (count < (int)LENGTH(NUMBERS))
        snprintf(words.text, sizeof words.text, "%s %s", NUMBERS[count], count == 1 ? one : many);
    else
        snprintf(words.text, sizeof words.text, "%d %s", count, many);
    return words;
}

/* From the middle of the worship place. 5 in 12 is near enough the tangent of 22.5 degrees. */
static phrase whereabouts(const worksite *site, settle_position place) {
    settle_position middle = area_middle(plot_of(site->buildings));
    int east = place.x - middle.x, south = place.z - middle.z;
    const char *first = 12 * abs(south) < 5 * abs(east) ? "" : south > 0 ? "south" : "north";
    const char *second = 12 * abs(east) < 5 * abs(south) ? "" : east > 0 ? "east" : "west";
    phrase words;
    snprintf(words.text, sizeof words.text, "%d paces %s%s%s",
             (int)(sqrt(squared_distance(place, middle)) + 0.5), first, *first && *second ? "-" : "", second);
    return words;
}

static void tell_founding(chronicle *book, const char *name) {
    worksite *site = book->site;
    settle_position middle = area_middle(plot_of(site->buildings));
    const char *hall = nth_word(stl_kit_words(&site->style, "hall"), 0);
    write_paragraph(book, "This is the chronicle of %s.", name);
    write_paragraph(book, "We raised %s and this %s. The land here is %s.",
                    counted(site->count - 1, "house", "houses").text, hall,
                    spoken(terrain_biome(site->canvas->terrain, middle.x, middle.z)).text);
    write_paragraph(
        book, "The top of the %s is %d blocks above its floor. All our distances are measured from under it.",
        hall, site->buildings->design.top);
    if (site->trees_felled)
        write_paragraph(book, "To make room we felled %s.",
                        counted(site->trees_felled, "tree", "trees").text);
}

static void tell_water(chronicle *book) {
    worksite *site = book->site;
    settle_position middle = area_middle(plot_of(site->buildings)), nearest = middle;
    int least = INT32_MAX;
    settle_area around = area_grow(plot_of(site->buildings), 2 * VILLAGE_MARGIN);
    for (size_t i = 0; i < area_size(around); i++) {
        settle_position column = area_column(around, i);
        const map_cell *cell = stl_land_cell(&site->map, column);
        if (!cell->is_wet || cell->use != USE_WILD || squared_distance(column, middle) >= least) continue;
        least = squared_distance(column, middle);
        nearest = at(column.x, cell->ground, column.z);
    }
    settle_state surface = least == INT32_MAX ? EMPTY : stl_canvas_get(site->canvas, nearest);
    if (nature_of(surface) != NATURE_WATER) return;
    const char *biome = terrain_biome(site->canvas->terrain, nearest.x, nearest.z);
    write_paragraph(book, "%s lies %s%s.",
                    strstr(biome, "river")   ? "The river"
                    : strstr(biome, "ocean") ? "The sea"
                                             : "Water",
                    whereabouts(site, nearest).text, shape_of(surface) == SHAPE_CUBE ? ", under ice" : "");
    if (site->jetties.count)
        write_paragraph(book, "We have %s to moor at.",
                        counted((int)site->jetties.count, "jetty", "jetties").text);
}

static void tell_lanes(chronicle *book) {
    land_map *map = &book->site->map;
    int over_water = 0;
    for (size_t i = 0; i < map->trodden.count; i++)
        over_water += stl_land_cell(map, map->trodden.items[i])->is_wet;
    if (!wants(book->site, SETTLE_LAYER_PATHS)) return;
    write_paragraph(book, "From this door we laid %zu paces of lanes.", map->trodden.count);
    if (over_water)
        write_paragraph(book, "For %s they cross the water.", counted(over_water, "pace", "paces").text);
}

static void tell_house(chronicle *book, const building_site *house) {
    const settle_building *outline = &house->design.outline;
    write_paragraph(book, "The %s%s %s%s, %s%s.%s", outline->trade,
                    wants(book->site, SETTLE_LAYER_VILLAGERS) ? " lives" : "'s house is",
                    whereabouts(book->site, in_world(house, outline->door)).text,
                    house->stilts ? ", on stilts" : "",
                    wants(book->site, SETTLE_LAYER_VILLAGERS) ? "in " : "of ",
                    counted(outline->parts->storeys, "storey", "storeys").text,
                    book->site->is_stranded[house - book->site->buildings] ? " No lane leads there." : "");
}

static void tell_farms(chronicle *book) {
    const worksite *site = book->site;
    for (size_t i = 0; i < site->fields.count; i++)
        if (site->fields.items[i].planted)
            write_paragraph(book, "We sowed %s %s.", spoken(kind_of(site->fields.items[i].crop)->name).text,
                            whereabouts(site, area_middle(site->fields.items[i].area)).text);
    int pens = 0;
    for (size_t i = 0; i < site->props.count && wants(site, SETTLE_LAYER_ANIMALS); i++) {
        const prop *item = &site->props.items[i];
        if (is_pen(item))
            write_paragraph(book, "The %s pen is %s.", spoken(stl_pen_animal(site, pens++)).text,
                            whereabouts(site, area_middle(module_area(item->piece, item->where))).text);
    }
}

/* A town has too many houses and farms to tell of each. */
static void tell_town(chronicle *book) {
    const worksite *site = book->site;
    for (size_t i = 0; i < site->small_squares.count; i++)
        write_paragraph(book, "There is a square %s.", whereabouts(site, site->small_squares.items[i]).text);
    for (int trade = 0; trade < TRADES; trade++) {
        int houses = 0;
        for (int i = 1; i < site->count; i++)
            houses += site->buildings[i].design.outline.trade == stl_trades[trade];
        if (houses)
            write_paragraph(book, "The %s's trade has %s.", stl_trades[trade],
                            counted(houses, "house", "houses").text);
    }
    int fields = 0;
    for (size_t i = 0; i < site->fields.count; i++) fields += site->fields.items[i].planted > 0;
    if (fields) write_paragraph(book, "We sowed %s.", counted(fields, "field", "fields").text);
}

static void tell_village(chronicle *book) {
    for (int i = 1; i < book->site->count; i++) tell_house(book, &book->site->buildings[i]);
    tell_farms(book);
}

static settle_status lay_on_lectern(chronicle *book, const char *name, settle_error *error) {
    const building_site *worship = book->site->buildings;
    const char *pages[MOST_PAGES];
    for (int i = 0; i < book->count; i++) pages[i] = book->pages[i];
    settle_box box = drawn_box(&worship->design);
    size_t i = 0;
    while (i < box_size(&box) &&
           id_of(designed_block(&worship->design, box_position(&box, i))) != BLOCK_LECTERN)
        i++;
    if (i == box_size(&box)) return SETTLE_OK;
    /* No player's name has a space in it, so undo cannot take a player's book for this one. */
    settle_book laid = {in_world(worship, box_position(&box, i)), (uint32_t)book->count, pages,
                        stl_text_length(name) <= LONGEST_TITLE ? name : "Chronicle", "The villagers"};
    settle_canvas *canvas = book->site->canvas;
    stl_canvas_build(canvas, laid.position,
                     stl_state_with(stl_canvas_get(canvas, laid.position), PROPERTY_HAS_BOOK, VALUE_TRUE));
    return add_extras(book->site, (settle_batch){.book_count = 1, .books = &laid}, error);
}

settle_status stl_life_add_chronicle(worksite *site, const char *name, settle_error *error) {
    chronicle *book = calloc(1, sizeof *book);
    if (!book) return FAIL_MEMORY(error);
    book->site = site;
    tell_founding(book, name);
    tell_water(book);
    tell_lanes(book);
    (is_town(site->count) ? tell_town : tell_village)(book);
    settle_status status = lay_on_lectern(book, name, error);
    free(book);
    return status;
}
