#include "tiles.h"

#include <stdlib.h>

#include "failure.h"
#include "geometry.h"

/* A survey's own tiles are as large. */
enum { USUAL_TILE = 1024 };

typedef struct {
    settle_area limits;
    int side, stride;
    tiling *tiles;
    size_t capacity;
    bool is_out_of_memory;
} tile_layer;

static int32_t measure_land(void *user, const settle_area *area) {
    tile_layer *layer = user;
    settle_area land = area_intersect(*area, layer->limits);
    if (!area_is_empty(land)) layer->tiles->bounds = area_unite(layer->tiles->bounds, land);
    return 1;
}

static bool add_part(tile_layer *layer, tile part) {
    tiling *tiles = layer->tiles;
    if (tiles->count == layer->capacity) {
        layer->capacity = 2 * layer->capacity + 64;
        tile *items = realloc(tiles->items, layer->capacity * sizeof *items);
        layer->is_out_of_memory = !items;
        if (!items) return false;
        tiles->items = items;
    }
    tiles->items[tiles->count++] = part;
    return true;
}

/* The last tile along an axis reaches the end of the land, so that none is laid for a mere sliver. */
static int last_tile(const tile_layer *layer, int offset, int length) {
    return MIN(offset, MAX(length - layer->side + layer->stride - 1, 0)) / layer->stride;
}

static int32_t share_land(void *user, const settle_area *area) {
    tile_layer *layer = user;
    settle_area bounds = layer->tiles->bounds, land = area_intersect(*area, bounds);
    if (area_is_empty(land)) return 1;
    int width = area_width(bounds), depth = area_depth(bounds), x = land.x0 - bounds.x0,
        z = land.z0 - bounds.z0;
    settle_area needed = {last_tile(layer, x, width), last_tile(layer, z, depth),
                          last_tile(layer, land.x1 - bounds.x0, width),
                          last_tile(layer, land.z1 - bounds.z0, depth)};
    for (int row = MAX(needed.z0 - 1, 0); row <= needed.z1; row++)
        for (int column = MAX(needed.x0 - 1, 0); column <= needed.x1; column++) {
            settle_area whole =
                area_square(bounds.x0 + column * layer->stride, bounds.z0 + row * layer->stride, layer->side);
            tile part = {column, row, area_intersect(land, whole), column >= needed.x0 && row >= needed.z0};
            if (!area_is_empty(part.area) && !add_part(layer, part)) return 0;
        }
    return 1;
}

static int compare_tiles(const void *first, const void *second) {
    const tile *a = first, *b = second;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static void join_parts(tiling *tiles) {
    qsort(tiles->items, tiles->count, sizeof *tiles->items, compare_tiles);
    size_t joined = 0;
    for (size_t next = 0; next < tiles->count;) {
        tile whole = tiles->items[next];
        for (; next < tiles->count && !compare_tiles(&whole, &tiles->items[next]); next++) {
            whole.area = area_unite(whole.area, tiles->items[next].area);
            whole.is_needed |= tiles->items[next].is_needed;
        }
        if (whole.is_needed) tiles->items[joined++] = whole;
    }
    tiles->count = joined;
}

static settle_status visit_land(const session *run, settle_area_fn visit, tile_layer *layer,
                                settle_error *error) {
    if (!run->chosen.terrain) return settle_world_visit_regions(run->world, visit, layer, error);
    settle_area whole = area_of_terrain(run->chosen.terrain);
    visit(layer, &whole);
    return SETTLE_OK;
}

settle_status tiles_lay(const session *run, int overlap, tiling *tiles, settle_error *error) {
    *tiles = (tiling){.bounds = NOWHERE};
    int side = MAX(USUAL_TILE, overlap * 5 / 2);
    /* Whole chunks, so that none is read for a part of it. */
    tile_layer layer = {run->given.has_area ? run->given.area : EVERYWHERE, side, (side - overlap) & ~15,
                        .tiles = tiles};
    TRY(visit_land(run, measure_land, &layer, error));
    settle_area asked = layer.limits;
    if (area_is_empty(tiles->bounds))
        return FAIL(error, SETTLE_ERROR_NO_LAND, "there is no land in %d,%d,%d,%d%s", asked.x0, asked.z0,
                    asked.x1, asked.z1, run->world ? "; go there in the game first" : "");
    TRY(visit_land(run, share_land, &layer, error));
    if (layer.is_out_of_memory) return FAIL_MEMORY(error);
    join_parts(tiles);
    return SETTLE_OK;
}
