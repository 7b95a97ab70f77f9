/* The plan of the land in and around a village, column by column. Nothing is built until it is complete. */
#ifndef STL_LAND_MAP_H
#define STL_LAND_MAP_H

#include "canvas/canvas.h"

/* Columns beyond its plots that a village may use. */
enum { VILLAGE_MARGIN = 22 };

typedef enum {
    USE_UNSEEN,
    USE_BLOCKED,
    USE_WILD,
    USE_PAVED, /* Its height is settled, and anyone may cross it. */
    USE_RAIL,
    USE_YARD, /* Around a building's walls, under its eaves. */
    USE_BUILDING,
    USE_PROP,
    USE_FIELD,
} land_use;

typedef enum {
    PAVING_NONE,
    PAVING_TRACK,
    PAVING_STREET,
    PAVING_SQUARE,
    PAVING_DECK,
    PAVING_JETTY
} paving_kind;

/* The ways that must share a lane to make it a street. A town's main streets have more than any can count. */
enum { STREET_TRAFFIC = 3, MAIN_TRAFFIC = UINT8_MAX };

typedef struct {
    int16_t ground; /* The y of its top block, as found. */
    int16_t height; /* Of the surface to be, in half blocks. */
    uint8_t use, paving;
    uint8_t stairs; /* 1 more than the direction in which they rise, or 0. */
    uint8_t wooded; /* 1 more than the truth, or 0 until it is asked. */
    bool is_wet, is_claimed;
    bool is_lit;             /* A lamp is near. */
    bool is_shunned;         /* Lanes go round it if they can. */
    bool is_trodden;         /* On the way from a door to the worship place, and so kept clear. */
    uint8_t homeward;        /* If so, 1 more than the direction of the next step, or 0 at the end. */
    uint8_t traffic;         /* And the number of ways that pass. */
    uint8_t room_under_view; /* Blocks from its top up to a view that must stay open; 0 if none passes. */
    int32_t last_node;       /* For the route search. */
} map_cell;

typedef struct {
    settle_canvas *canvas;
    settle_area area;
    map_cell *cells;
    map_cell outside;
    position_list claimed; /* Every column that is to change, each once. */
    position_list trodden; /* Each after the next on its way. */
} land_map;

/* The slow half of the next, for a cell that has not been seen. */
map_cell *stl_land_find_cell(land_map *map, settle_position column);

/* The area must be on the canvas's terrain. Memory that runs out later is a failure of the canvas. */
bool stl_land_open(land_map *map, settle_canvas *canvas, settle_area area);
void stl_land_close(land_map *map);

/* Off the map, a cell is blocked. */
static inline map_cell *stl_land_cell(land_map *map, settle_position column) {
    if (!area_holds(map->area, column.x, column.z)) return stl_land_find_cell(map, column);
    map_cell *cell = &map->cells[area_index(map->area, column.x, column.z)];
    return cell->use != USE_UNSEEN ? cell : stl_land_find_cell(map, column);
}

map_cell *stl_land_claim(land_map *map, settle_position column, land_use use, int height);
map_cell *stl_land_pave(land_map *map, settle_position column, paving_kind paving, int height);

/* Whether a trunk or a low crown is in the way there. It reads blocks, so ask it last. */
bool stl_land_is_wooded(land_map *map, settle_position column);

/* The height of the top of a block, and the block that reaches a height. */
static inline int height_over(int y) {
    return 2 * (y + 1);
}

static inline int block_under(int height) {
    return floor_divide(height - 1, 2);
}

static inline int top_of(const map_cell *cell) {
    return block_under(cell->height);
}

/* In half blocks; negative for a cutting. */
static inline int rise_of(const map_cell *cell) {
    return cell->height - height_over(cell->ground);
}

static inline int squared_distance(settle_position a, settle_position b) {
    return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

#endif
