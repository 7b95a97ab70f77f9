/* Where a world has chunks: region by region, or in squares from the spawn outward. */
#include <stdlib.h>

#include "base/map.h"
#include "world/world.h"

/* Squares are two strides wide and one apart. Square 0, 0 is centred on the spawn's chunk. */
typedef struct {
    int column, row;
} square;

typedef struct {
    const char *folder;
    int centre_x, centre_z;
    int stride; /* In chunks. */
    index_map seen;
    LIST(square) squares;
} lattice;

static bool parse_region_name(const char *name, int *x, int *z) {
    if (strncmp(name, "r.", 2) != 0) return false;
    char *end;
    long first = strtol(name + 2, &end, 10), second = *end == '.' ? strtol(end + 1, &end, 10) : 0;
    long farthest = SETTLE_MAX_COORDINATE / 16 / REGION_SIDE - 1;
    *x = (int)first;
    *z = (int)second;
    return !strcmp(end, ".mca") && first >= -farthest && first <= farthest && second >= -farthest &&
           second <= farthest;
}

static bool add_squares(lattice *grid, int chunk_x, int chunk_z) {
    int column = floor_divide(chunk_x - (grid->centre_x >> 4), grid->stride);
    int row = floor_divide(chunk_z - (grid->centre_z >> 4), grid->stride);
    for (int i = 0; i < 4; i++) {
        square around = {column + (i & 1), row + (i >> 1)};
        uint64_t key = map_key(around.column, 0, around.row);
        if (stl_map_get(&grid->seen, key) < 0 &&
            !(stl_map_add(&grid->seen, key, 0) && PUSH(grid->squares, around)))
            return false;
    }
    return true;
}

static settle_status add_region(void *context, const char *name, settle_error *error) {
    lattice *grid = context;
    int region_x, region_z;
    if (!parse_region_name(name, &region_x, &region_z)) return SETTLE_OK;
    region file;
    settle_status status = stl_region_open(&file, grid->folder, region_x, region_z, error);
    for (int slot = 0; status == SETTLE_OK && slot < REGION_CHUNKS; slot++) {
        int chunk_x = region_x * REGION_SIDE + slot % REGION_SIDE,
            chunk_z = region_z * REGION_SIDE + slot / REGION_SIDE;
        if (region_holds(&file, chunk_x, chunk_z) && !add_squares(grid, chunk_x, chunk_z))
            status = FAIL_MEMORY(error);
    }
    stl_region_close(&file);
    return status;
}

static int compare_squares(const void *first, const void *second) {
    const square *a = first, *b = second;
    int64_t farther = (int64_t)a->column * a->column + (int64_t)a->row * a->row -
                      (int64_t)b->column * b->column - (int64_t)b->row * b->row;
    if (farther) return farther > 0 ? 1 : -1;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static void offer_squares(const lattice *grid, settle_area_fn visit, void *user) {
    settle_area border = area_grow(area_square(0, 0, 1), SETTLE_MAX_COORDINATE);
    int stride = grid->stride * 16;
    qsort(grid->squares.items, grid->squares.count, sizeof(square), compare_squares);
    for (const square *next = grid->squares.items; next < grid->squares.items + grid->squares.count; next++) {
        settle_area area = area_square((grid->centre_x & ~15) + (next->column - 1) * stride,
                                       (grid->centre_z & ~15) + (next->row - 1) * stride, 2 * stride);
        area = area_intersect(area, border);
        if (!visit(user, &area)) return;
    }
}

/* In the nether, where a portal at the spawn would lead; in the end, its main island. */
static int spawn_in(const dimension *place, int coordinate) {
    enum { NETHER_SCALE = 8 };
    coordinate = clamp_int(coordinate, -SETTLE_MAX_COORDINATE, SETTLE_MAX_COORDINATE);
    return !strcmp(place->name, NETHER) ? coordinate / NETHER_SCALE
           : !strcmp(place->name, END)  ? 0
                                        : coordinate;
}

static settle_status require_regions(const settle_world *world, settle_error *error) {
    if (world->home.game)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED, "a running game cannot say where it has land");
    return stl_world_require_terrain(world, error);
}

settle_status settle_world_visit_areas(settle_world *world, int32_t side, settle_area_fn visit, void *user,
                                       settle_error *error) {
    REQUIRE(world, error);
    REQUIRE(visit, error);
    TRY(check_range("the side", side, 1, SETTLE_MAX_SIDE, error));
    TRY(require_regions(world, error));
    if (world->level.damage.message[0])
        return FAIL(error, SETTLE_ERROR_DAMAGED, "%s", world->level.damage.message);
    lattice grid = {.folder = world->home.folders[STORE_BLOCKS].text,
                    .centre_x = spawn_in(&world->home, world->level.spawn.x),
                    .centre_z = spawn_in(&world->home, world->level.spawn.z),
                    .stride = (side + 31) / 32};
    settle_status status = stl_folder_list(grid.folder, add_region, &grid, error);
    if (status == SETTLE_OK && grid.squares.count)
        offer_squares(&grid, visit, user);
    else if (status == SETTLE_OK)
        status = stl_dimension_refuse_empty(&world->home, world->folder.text, error);
    stl_map_free(&grid.seen);
    free(grid.squares.items);
    return status;
}

typedef struct {
    const char *folder;
    settle_area_fn visit;
    void *user;
    bool has_offered, is_stopped;
} region_tour;

static settle_status offer_region(void *context, const char *name, settle_error *error) {
    region_tour *tour = context;
    int region_x, region_z;
    if (tour->is_stopped || !parse_region_name(name, &region_x, &region_z)) return SETTLE_OK;
    settle_area chunks = area_square(region_x * REGION_SIDE, region_z * REGION_SIDE, REGION_SIDE),
                held = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    region file;
    settle_status status = stl_region_open(&file, tour->folder, region_x, region_z, error);
    for (size_t slot = 0; status == SETTLE_OK && slot < REGION_CHUNKS; slot++) {
        settle_position next = area_column(chunks, slot);
        if (region_holds(&file, next.x, next.z))
            held = area_unite(held, area_square(next.x * 16, next.z * 16, 16));
    }
    stl_region_close(&file);
    if (held.x0 > held.x1) return status;
    tour->has_offered = true;
    tour->is_stopped = !tour->visit(tour->user, &held);
    return status;
}

settle_status settle_world_visit_regions(settle_world *world, settle_area_fn visit, void *user,
                                         settle_error *error) {
    REQUIRE(world, error);
    REQUIRE(visit, error);
    TRY(require_regions(world, error));
    region_tour tour = {world->home.folders[STORE_BLOCKS].text, visit, user, false, false};
    TRY(stl_folder_list(tour.folder, offer_region, &tour, error));
    return tour.has_offered ? SETTLE_OK : stl_dimension_refuse_empty(&world->home, world->folder.text, error);
}
