/* Puts what stands already on a road's map. None of it is claimed, so none of it is built again. */
#include "road/roadworks.h"

enum { ROADSIDE = 4, CLEARANCE = 4 };

static void copy_column(land_map *map, const used_column *used) {
    map_cell *cell = stl_land_cell(map, used->column);
    const map_cell *built = &used->cell;
    if (cell->use != USE_WILD) return;
    cell->use = built->use;
    cell->height = built->height;
    cell->paving = built->paving;
    cell->stairs = built->stairs;
    cell->traffic = built->traffic;
    if (!cell->is_wet) cell->ground = (int16_t)top_of(built);
    for (int side = 0; side < AROUND && !is_open(built); side++)
        stl_land_cell(map, column_beside(used->column, side))->is_shunned = true;
}

static settle_area reach_of(const settle_village *village, int margin) {
    settle_area area;
    settle_village_get_area(village, &area);
    return area_grow(area, VILLAGE_MARGIN + margin);
}

static void copy_village(land_map *map, const settle_village *village) {
    settle_area shared = area_intersect(map->area, reach_of(village, LONGEST_ROAD + ROAD_MARGIN));
    for (size_t i = 0; shared.x0 <= shared.x1 && shared.z0 <= shared.z1 && i < village->land.count; i++) {
        const used_column *used = &village->land.items[i];
        if (area_holds(shared, used->column.x, used->column.z)) copy_column(map, used);
    }
}

/* An earlier road counts only near the village, so that each road has its own signpost there. */
static void find_gates(land_map *map, road_end *end) {
    settle_area near = reach_of(end->village, 0);
    end->gates.count = 0;
    for (size_t i = 0; i < end->village->land.count; i++) {
        const used_column *used = &end->village->land.items[i];
        if (used->cell.is_trodden && area_holds(near, used->column.x, used->column.z) &&
            stl_land_cell(map, used->column)->use == USE_PAVED)
            stl_canvas_push(map->canvas, &end->gates, used->column);
    }
}

void stl_road_map_surroundings(roadworks *works, settle_area area) {
    land_map *map = &works->site.map;
    stl_land_close(map);
    if (!stl_land_open(map, works->site.canvas, area)) {
        works->site.canvas->failure = SETTLE_ERROR_MEMORY;
        return;
    }
    for (int end = FROM; end < ENDS; end++) copy_village(map, works->ends[end].village);
    for (const settle_village *const *other = works->neighbours; other && *other; other++)
        if (*other != works->ends[FROM].village && *other != works->ends[TO].village)
            copy_village(map, *other);
    for (size_t i = 0; i < works->obstacles.count; i++)
        stl_land_cell(map, works->obstacles.items[i])->use = USE_BLOCKED;
    for (int end = FROM; end < ENDS; end++) find_gates(map, &works->ends[end]);
}

/* From the ground to over a traveller's head, whichever is the higher. */
static bool holds_work(land_map *map, settle_position feet) {
    int ground = stl_land_cell(map, feet)->ground;
    for (int y = min_int(ground, feet.y - 1); y <= max_int(ground, feet.y - 1) + CLEARANCE; y++)
        if (stl_canvas_nature(map->canvas, at(feet.x, y, feet.z)) == NATURE_MADE) return true;
    return false;
}

bool stl_road_find_obstacles(roadworks *works) {
    land_map *map = &works->site.map;
    bool is_in_the_way = false;
    settle_area seen = {0, 0, -1, -1};
    for (size_t i = 0; i < works->course.count; i++) {
        settle_position feet = works->course.items[i];
        settle_area around = area_grow(area_square(feet.x, feet.z, 1), ROADSIDE);
        for (size_t j = 0; j < area_size(around); j++) {
            settle_position column = advance(area_column(around, j), UP, feet.y);
            map_cell *cell = stl_land_cell(map, column);
            bool is_new = !area_holds(seen, column.x, column.z) || positions_match(column, feet);
            if (!is_new || (cell->use != USE_WILD && !cell->is_claimed) || !holds_work(map, column)) continue;
            is_in_the_way |= cell->is_claimed;
            cell->use = USE_BLOCKED;
            stl_canvas_push(map->canvas, &works->obstacles, column);
        }
        seen = around;
    }
    return is_in_the_way;
}

static bool has_joins(settle_state state) {
    block_shape shape = shape_of(state);
    return shape == SHAPE_FENCE || shape == SHAPE_WALL || shape == SHAPE_PANE || shape == SHAPE_STAIRS;
}

/* To build a block over itself changes nothing, but makes it the canvas's own. */
void stl_road_adopt_joins(roadworks *works) {
    settle_canvas *canvas = works->site.canvas;
    for (size_t i = works->site.first_edit, end = canvas->edits.count; i < end; i++)
        for (direction side = NORTH; side <= WEST; side++) {
            settle_position beside = step(canvas->edits.items[i].position, side);
            settle_state state = stl_canvas_get(canvas, beside);
            if (has_joins(state) && stl_land_cell(&works->site.map, beside)->use > USE_WILD)
                stl_canvas_build(canvas, beside, state);
        }
}
