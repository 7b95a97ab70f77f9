#include "land/map.h"

enum { WALKERS_HEIGHT = 3 };

/* Cells are filled in when first asked for, so that a scattered village costs no more than its lanes. */
bool stl_land_open(land_map *map, settle_canvas *canvas, settle_area area) {
    *map = (land_map){.canvas = canvas, .area = area, .cells = calloc(area_size(area), sizeof *map->cells)};
    return map->cells;
}

void stl_land_close(land_map *map) {
    free(map->cells);
    free(map->claimed.items);
    free(map->trodden.items);
    *map = (land_map){0};
}

map_cell *stl_land_find_cell(land_map *map, settle_position column) {
    if (!area_holds(map->area, column.x, column.z)) {
        map->outside = (map_cell){.use = USE_BLOCKED, .ground = SETTLE_MIN_Y, .height = 2 * SETTLE_MIN_Y};
        return &map->outside;
    }
    map_cell *cell = &map->cells[area_index(map->area, column.x, column.z)];
    const settle_terrain *terrain = map->canvas->terrain;
    cell->use = terrain_is_free(terrain, column.x, column.z) ? USE_WILD : USE_BLOCKED;
    cell->ground = (int16_t)terrain_height(terrain, column.x, column.z);
    cell->height = (int16_t)height_over(cell->ground);
    cell->is_wet = terrain_is_wet(terrain, column.x, column.z);
    return cell;
}

map_cell *stl_land_claim(land_map *map, settle_position column, land_use use, int height) {
    map_cell *cell = stl_land_cell(map, column);
    if (cell->use == USE_BLOCKED) return cell;
    if (!cell->is_claimed) stl_canvas_push(map->canvas, &map->claimed, at(column.x, 0, column.z));
    cell->is_claimed = true;
    cell->use = (uint8_t)use;
    cell->height = (int16_t)height;
    return cell;
}

map_cell *stl_land_pave(land_map *map, settle_position column, paving_kind paving, int height) {
    map_cell *cell = stl_land_claim(map, column, USE_PAVED, height);
    cell->paving = (uint8_t)paving;
    return cell;
}

bool stl_land_is_wooded(land_map *map, settle_position column) {
    map_cell *cell = stl_land_cell(map, column);
    for (int y = 1; !cell->wooded; y++) {
        block_nature nature = stl_canvas_nature(map->canvas, at(column.x, cell->ground + y, column.z));
        bool is_tree = is_wood(nature) || nature == NATURE_LEAVES;
        if (is_tree || y == WALKERS_HEIGHT) cell->wooded = 1 + is_tree;
    }
    return cell->wooded > 1;
}
