/* From two villages to a road on a canvas: plan all of it, build it, and let both villages remember it. */
#include "base/error.h"
#include "base/options.h"
#include "land/clear.h"
#include "road/roadworks.h"

enum { MOST_DETOURS = 6 };

struct settle_road {
    position_list course;
};

static const settle_road_options DEFAULTS = {.size = sizeof DEFAULTS};

void settle_road_options_init(settle_road_options *options, size_t size) {
    stl_options_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static settle_position middle_of(const settle_plot *plot) {
    return area_middle(area_square(plot->x, plot->z, plot->side));
}

static settle_position nearest_plot(const settle_village *village, settle_position place) {
    settle_position nearest = middle_of(village->plots);
    for (int i = 1; i < village->plot_count; i++)
        if (distance_between(middle_of(&village->plots[i]), place) < distance_between(nearest, place))
            nearest = middle_of(&village->plots[i]);
    return nearest;
}

static settle_position outskirts_of(const settle_village *village, const settle_village *other) {
    return nearest_plot(village, nearest_plot(other, middle_of(village->plots)));
}

void settle_road_get_area(const settle_village *from, const settle_village *to, settle_area *area) {
    settle_position start = outskirts_of(from, to), end = outskirts_of(to, from);
    *area =
        area_grow(area_unite(area_square(start.x, start.z, 1), area_square(end.x, end.z, 1)), ROAD_MARGIN);
}

static settle_status refuse(const roadworks *works, const char *reason, settle_error *error) {
    TRY(stl_canvas_check(works->site.canvas, error));
    return FAIL(error, SETTLE_ERROR_NO_ROOM, "no road can join %s and %s: %s",
                works->ends[FROM].village->name, works->ends[TO].village->name, reason);
}

/* Blocks are read only along a course, so it is laid again if something turns out to stand on it. */
static settle_status find_course(roadworks *works, settle_error *error) {
    if (distance_between(works->ends[FROM].outskirts, works->ends[TO].outskirts) > LONGEST_ROAD)
        return refuse(works, "they are too far apart", error);
    settle_area area;
    settle_road_get_area(works->ends[FROM].village, works->ends[TO].village, &area);
    area = area_intersect(area, works->site.canvas->terrain->area);
    if (area.x0 > area.x1 || area.z0 > area.z1) return refuse(works, "the terrain lies elsewhere", error);
    for (int detours = 0; detours <= MOST_DETOURS; detours++) {
        stl_road_map_surroundings(works, area);
        TRY(stl_canvas_check(works->site.canvas, error));
        if (!works->ends[FROM].gates.count || !works->ends[TO].gates.count)
            return refuse(works, "one of them has no lanes on free land", error);
        if (!stl_road_find_trail(works) || !stl_road_lay_course(works))
            return refuse(works, "blocked land, wide water or a cliff lies between them", error);
        if (!stl_road_find_obstacles(works)) return SETTLE_OK;
    }
    return refuse(works, "something has been built between them", error);
}

/* Drawn as the village drew its own, so that the road matches its lanes. */
static settle_status load_style(road_end *end, const settle_palettes *palettes, const settle_terrain *terrain,
                                settle_error *error) {
    int style;
    TRY(stl_style_find(palettes, end->village->style, &style, error));
    TRY(stl_kit_load(&end->style, palettes, style, error));
    random_stream random = random_open(end->village->seed, STREAM_PAINT, 0);
    end->paint = stl_paintwork_draw(&end->style, "outdoors",
                                    stl_site_palette(palettes, terrain, end->outskirts, 1), &random);
    return SETTLE_OK;
}

static settle_status plan(roadworks *works, const settle_palettes *palettes, settle_error *error) {
    worksite *site = &works->site;
    TRY(find_course(works, error));
    for (int end = FROM; end < ENDS; end++)
        TRY(load_style(&works->ends[end], palettes, site->canvas->terrain, error));
    stl_plan_surfaces(site);
    stl_plan_rails(site);
    if (wants(site, SETTLE_LAYER_STORY)) stl_road_plan_signposts(works);
    stl_road_plan_lamps(works);
    stl_plan_banks(site);
    return stl_canvas_check(site->canvas, error);
}

/* Shows a builder the columns that are nearer to each end in turn, with that end's style. */
static void build_halves(roadworks *works, void (*build)(worksite *)) {
    land_map *map = &works->site.map;
    position_list all = map->claimed;
    map->claimed = (position_list){0};
    for (int end = FROM; end < ENDS; end++) {
        map->claimed.count = 0;
        for (size_t i = 0; i < all.count; i++)
            if (nearer_end(works, all.items[i]) == end)
                stl_canvas_push(map->canvas, &map->claimed, all.items[i]);
        use_style_of(works, end);
        build(&works->site);
    }
    free(map->claimed.items);
    map->claimed = all;
}

static settle_status remember(roadworks *works, settle_error *error) {
    land_map *map = &works->site.map;
    for (int end = FROM; end < ENDS; end++)
        if (!RESERVE(works->ends[end].village->land, map->claimed.count)) return FAIL_MEMORY(error);
    for (size_t i = 0; i < ENDS * map->claimed.count; i++) {
        settle_village *village = works->ends[i % ENDS].village;
        settle_position column = map->claimed.items[i / ENDS];
        village->land.items[village->land.count++] = (used_column){column, *stl_land_cell(map, column)};
    }
    return SETTLE_OK;
}

static settle_status construct(roadworks *works, const settle_palettes *palettes, settle_error *error) {
    TRY(plan(works, palettes, error));
    build_halves(works, stl_build_earthworks);
    build_halves(works, stl_build_paving);
    stl_build_props(&works->site);
    stl_road_adopt_joins(works);
    stl_clear_remnants(&works->site);
    TRY(stl_canvas_check(works->site.canvas, error));
    if (wants(&works->site, SETTLE_LAYER_STORY)) TRY(stl_road_letter_signposts(works, error));
    return remember(works, error);
}

static road_end end_at(settle_village *village, const settle_village *other) {
    return (road_end){village, middle_of(village->plots), .outskirts = outskirts_of(village, other)};
}

static void roadworks_free(roadworks *works) {
    for (int end = FROM; end < ENDS; end++) {
        stl_kit_free(&works->ends[end].style);
        free(works->ends[end].gates.items);
    }
    stl_land_close(&works->site.map);
    free(works->site.props.items);
    free(works->obstacles.items);
    free(works->trail.items);
    free(works->course.items);
}

static settle_status check_arguments(const settle_village *from, const settle_village *to,
                                     const settle_canvas *canvas, settle_error *error) {
    REQUIRE(from, error);
    REQUIRE(to, error);
    REQUIRE(canvas, error);
    if (from == to) return FAIL(error, SETTLE_ERROR_ARGUMENT, "a road needs two different villages");
    if (!settle_village_get_style(from) || !settle_village_get_style(to))
        return FAIL(error, SETTLE_ERROR_ARGUMENT, "both villages must be built before their road");
    if (!canvas->terrain) return FAIL(error, SETTLE_ERROR_ARGUMENT, "a road needs a canvas with a terrain");
    return SETTLE_OK;
}

settle_status settle_road_build(settle_village *from, settle_village *to, const settle_road_options *options,
                                settle_canvas *canvas, settle_road **road, settle_error *error) {
    if (road) *road = NULL;
    TRY(check_arguments(from, to, canvas, error));
    settle_road_options given = DEFAULTS;
    TRY(stl_options_read(&given, sizeof given, options, error));
    settle_palettes *built_in = NULL;
    if (!given.palettes) TRY(settle_palettes_create(&built_in, error));
    roadworks works = {{canvas, .seed = scramble(from->seed) + to->seed, .omitted = given.omitted,
                        .first_edit = canvas->edits.count},
                       {end_at(from, to), end_at(to, from)},
                       .neighbours = given.neighbours};
    settle_road *made = calloc(1, sizeof *made);
    settle_status status =
        made ? construct(&works, built_in ? built_in : given.palettes, error) : FAIL_MEMORY(error);
    if (status == SETTLE_OK && road) {
        made->course = works.course;
        works.course.items = NULL;
        *road = made;
    } else {
        free(made);
    }
    roadworks_free(&works);
    settle_palettes_free(built_in);
    return status;
}

void settle_road_free(settle_road *road) {
    if (!road) return;
    free(road->course.items);
    free(road);
}

uint32_t settle_road_get_length(const settle_road *road) {
    return (uint32_t)(stl_road_measure(&road->course, 0, road->course.count - 1) + 0.5);
}

const settle_position *settle_road_get_course(const settle_road *road, uint32_t *count) {
    if (count) *count = (uint32_t)road->course.count;
    return road->course.items;
}
