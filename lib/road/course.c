/* Lays a road along its trail, in legs as short as a village's lanes, so that time follows its length. */
#include "land/route.h"
#include "road/roadworks.h"

/* In places of the trail. */
enum { LEG = 7, MOST_FAILED_LEGS = 2 };

/* In columns. */
enum { OVERLAP = 8, CHORD = 8, PAVED_APPROACH = 14 };

enum { NOT_WOODED = 1 }; /* As a map_cell records it. */

static settle_position step_homeward(land_map *map, settle_position column) {
    int homeward = stl_land_cell(map, column)->homeward;
    return homeward ? step(column, (direction)(homeward - 1)) : column;
}

/* It aims a little way back along the last leg, and so cuts off any kink where the two would meet. */
static bool lay_leg(worksite *site, settle_position start, settle_position last_start) {
    land_map *map = &site->map;
    const map_cell *cell = stl_land_cell(map, start);
    if (cell->use == USE_WILD) stl_land_pave(map, start, PAVING_TRACK, cell->height);
    for (int i = 0; i < OVERLAP; i++) last_start = step_homeward(map, last_start);
    return stl_route_lay_toward(map, start, last_start, site->seed, true);
}

/* Each leg leads to the one before it, and the first to a gate of TO. */
static bool lay_legs(roadworks *works) {
    land_map *map = &works->site.map;
    const position_list *trail = &works->trail, *gates = &works->ends[TO].gates;
    for (size_t i = 0; i < gates->count; i++) stl_land_cell(map, gates->items[i])->is_trodden = true;
    size_t last = trail->count - 1, reached = 0;
    for (size_t next = 0, failures = 0; reached < last;) {
        next = next + LEG + LEG / 2 < last ? next + LEG : last;
        if (next < last && stl_land_is_wooded(map, trail->items[next])) next++;
        if (lay_leg(&works->site, trail->items[next], trail->items[reached]))
            reached = next;
        else if (next == last || ++failures > MOST_FAILED_LEGS)
            return false;
    }
    return true;
}

/* Leaves only the course trodden. */
static void follow(roadworks *works) {
    land_map *map = &works->site.map;
    for (size_t i = 0; i < map->trodden.count; i++)
        stl_land_cell(map, map->trodden.items[i])->is_trodden = false;
    works->course.count = 0;
    for (settle_position column = works->trail.items[works->trail.count - 1];;
         column = step_homeward(map, column)) {
        map_cell *cell = stl_land_cell(map, column);
        cell->is_trodden = true;
        stl_canvas_push(map->canvas, &works->course, at(column.x, floor_divide(cell->height, 2), column.z));
        if (!cell->homeward) return;
    }
}

/* Gives back the ends of legs that were cut off, and any stairs that led down to them. */
static void prune(land_map *map) {
    size_t kept = 0;
    for (size_t i = 0; i < map->claimed.count; i++) {
        settle_position column = map->claimed.items[i];
        map_cell *cell = stl_land_cell(map, column);
        if (!cell->is_trodden) {
            *cell = (map_cell){cell->ground, (int16_t)height_over(cell->ground), USE_WILD,
                               .is_wet = cell->is_wet};
            continue;
        }
        if (cell->stairs &&
            !stl_land_cell(map, step(column, opposite((direction)(cell->stairs - 1))))->is_trodden)
            cell->stairs = 0;
        map->claimed.items[kept++] = column;
    }
    map->claimed.count = kept;
}

/* A street carries on for a little way, and the rest is a broad track. */
static bool continues_a_street(roadworks *works, size_t index) {
    size_t last = works->course.count - 1, end = 2 * index < last ? 0 : last;
    return (end ? last - index : index) < PAVED_APPROACH &&
           stl_land_cell(&works->site.map, works->course.items[end])->paving == PAVING_STREET;
}

/* Only what is new is to be widened. Unlike a lane, a road has two columns even where trees must go for it.
 */
static void grade(roadworks *works) {
    land_map *map = &works->site.map;
    map->trodden.count = 0;
    for (size_t i = 0; i < works->course.count; i++) {
        settle_position column = works->course.items[i];
        map_cell *cell = stl_land_cell(map, column);
        if (!cell->is_claimed) continue;
        cell->traffic = continues_a_street(works, i) ? STREET_TRAFFIC : STREET_TRAFFIC - 1;
        for (direction side = EAST; side <= SOUTH; side++)
            stl_land_cell(map, step(column, side))->wooded = NOT_WOODED;
        stl_canvas_push(map->canvas, &map->trodden, column);
    }
}

bool stl_road_lay_course(roadworks *works) {
    if (!lay_legs(works)) return false;
    follow(works);
    prune(&works->site.map);
    grade(works);
    return works->site.canvas->failure == SETTLE_OK;
}

double stl_road_measure(const position_list *course, size_t first, size_t last) {
    double length = 0;
    for (size_t i = first; i < last; i += CHORD)
        length += distance_between(course->items[i], course->items[i + CHORD < last ? i + CHORD : last]);
    return length;
}
