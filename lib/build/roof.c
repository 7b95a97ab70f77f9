/* A roof is a height for each column, drawn in stairs and slabs. Its loft is solid, so that nothing spawns
 * there, and so that two roofs meet in a valley wherever they cross. */
#include "build/roofing.h"

enum { GABLET_SKIRT = 2 };

static int profile(const roof_shape *shape, int inset) {
    const int *last = &shape->heights[shape->count - 1];
    if (inset < 0) return 2 * shape->heights[0] - shape->heights[1];
    return inset < shape->count ? shape->heights[inset]
                                : *last + (inset - shape->count + 1) * (*last - last[-1]);
}

static int measure(int at, int low, int high, direction rising, direction *uphill) {
    *uphill = at - low <= high - at ? rising : opposite(rising);
    return min_int(at - low, high - at);
}

roof_column stl_roof_survey(const roofing *job, settle_position where) {
    const roof_shape *shape = job->made_of->shape;
    settle_area eaves = area_grow(job->wing.walls, 1);
    direction along_x, along_z;
    int x = measure(where.x, eaves.x0, eaves.x1, EAST, &along_x),
        z = measure(where.z, eaves.z0, eaves.z1, SOUTH, &along_z);
    int span = job->ridge_runs_east ? area_depth(eaves) : area_width(eaves), middle = (span - 1) / 2;
    roof_column column = {.side = job->ridge_runs_east ? z : x, .end = job->ridge_runs_east ? x : z};
    column.inset = column.side;
    if (shape->ends == ENDS_HIP || (shape->ends == ENDS_GABLET && column.end < GABLET_SKIRT))
        column.inset = min_int(column.side, column.end);
    else if (shape->ends == ENDS_HALF_HIP)
        column.inset = min_int(column.side, column.end + max_int(middle - 2, 2));
    column.uphill = (column.inset == column.side) == job->ridge_runs_east ? along_z : along_x;
    column.is_ridge = span % 2 && column.inset == middle;
    column.before = profile(shape, column.inset - 1);
    column.top = profile(shape, column.inset);
    if (column.is_ridge) column.top = max_int(column.top - 1, column.before + 1);
    if (shape->curls) column.top += max_int(0, 2 - column.side - column.end);
    return column;
}

/* Where two roofs want one place, the fuller block has it. */
static int fullness(settle_state state) {
    if (state == EMPTY) return 0;
    return shape_of(state) == SHAPE_CUBE ? 3 : shape_of(state) == SHAPE_STAIRS ? 2 : 1;
}

static void lay(const roofing *job, settle_position where, settle_state state, bool is_trim) {
    if (!is_enclosed(job->design, where) &&
        fullness(state) + !is_trim > fullness(designed_block(job->design, where)))
        draw_block(job->design, where, state);
}

static bool is_hipped(const roof_shape *shape) {
    return shape->ends == ENDS_HIP || shape->ends == ENDS_GABLET;
}

/* The second material edges a gable, or else runs all round. */
static void cover_column(const roofing *job, settle_position where) {
    roof_column column = stl_roof_survey(job, where);
    bool overhangs = !column.side || !column.end,
         is_trim = !column.end || (!column.side && is_hipped(job->made_of->shape));
    block_list tiles = is_trim ? job->made_of->trim : job->made_of->roof;
    settle_state stairs = nth_block(tiles, AS_STAIRS), slab = nth_block(tiles, AS_SLAB),
                 cube = nth_block(tiles, AS_CUBE);
    bool is_steep = column.top - column.before >= 2 && !(job->made_of->shape->curls && !column.inset);
    int top = job->base + floor_divide(column.top - 1, 2);
    settle_state tile = column.top % 2                 ? slab
                        : is_steep && !column.is_ridge ? facing(stairs, column.uphill)
                        : overhangs && !is_steep       ? stl_state_with(slab, PROPERTY_TYPE, VALUE_TOP)
                                                       : cube;
    lay(job, at(where.x, top, where.z), tile, is_trim);
    if (!column.inset) return;

    int lowest_seen = min_int(top, job->base + floor_divide(column.before, 2));
    for (where.y = overhangs ? lowest_seen : job->base; where.y < top; where.y++)
        lay(job, where,
            where.y < lowest_seen ? job->made_of->infill
                                  : nth_block(overhangs ? tiles : job->made_of->roof, AS_CUBE),
            overhangs);
}

/* Whether a column is the top of its part, with no storey above. */
static bool is_uppermost(const roofing *job, settle_position where) {
    return area_holds(job->wing.walls, where.x, where.z) &&
           cell_at(&job->design->floors[job->wing.storeys], where) == CELL_OUTSIDE;
}

bool stl_roof_covers(const roofing *job, settle_position where) {
    if (cell_at(&job->design->floors[job->wing.storeys], where) != CELL_OUTSIDE) return false;
    for (int i = 0; i < AROUND; i++)
        if (is_uppermost(job, column_beside(where, i))) return true;
    return is_uppermost(job, where);
}

static void raise_parapet(const roofing *job, settle_position cell) {
    const floorplan *below = &job->design->floors[job->wing.storeys - 1];
    if (!is_uppermost(job, cell)) return;
    if (is_room(below, cell)) draw_block(job->design, cell, nth_block(job->made_of->roof, AS_CUBE));
    int kind = cell_at(below, cell) == CELL_POST ? WALL_POST : WALL_BLANK + ((cell.x + cell.z) & 1);
    for (direction side = NORTH; side <= WEST && !is_room(below, cell); side++)
        if (kind == WALL_POST || cell_at(below, step(cell, side)) == CELL_OUTSIDE)
            stl_blueprint_stamp(job->design, stl_drawing_module(job->made_of->parapet, kind),
                                (placement){cell, side}, INTO_OPEN_AIR);
}

void stl_roof_raise(blueprint *design, const fabric *made_of, settle_part wing, bool ridge_runs_east) {
    roofing job = {design, made_of, wing, ridge_runs_east, floor_level(wing.storeys)};
    settle_area eaves = area_intersect(area_grow(wing.walls, 1), design->bounds);
    for (size_t i = 0; i < area_size(eaves); i++) {
        settle_position where = advance(area_column(eaves, i), UP, job.base);
        if (made_of->shape->ends == ENDS_FLAT)
            raise_parapet(&job, where);
        else if (stl_roof_covers(&job, where))
            cover_column(&job, where);
    }
}

void stl_roof_ceil(blueprint *design, const fabric *made_of) {
    settle_area plot = area_square(0, 0, design->side);
    for (int floor = 1; floor <= MAX_STOREYS; floor++)
        for (size_t i = 0; i < area_size(plot); i++) {
            settle_position cell = advance(area_column(plot, i), UP, floor_level(floor));
            if (is_room(&design->floors[floor - 1], cell) && !is_enclosed(design, cell) &&
                (designed_block(design, cell) == made_of->infill || !is_cube_at(design, cell)))
                draw_block(design, cell, made_of->floor);
        }
}
