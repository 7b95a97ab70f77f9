/* Gables, finials and dormers. */
#include "build/roofing.h"

enum { SHORTEST_DORMERED_WING = 7 };

/* The middle of one side of the wing's walls, at its ceiling. */
static settle_position middle_of_side(const roofing *job, direction side) {
    settle_area walls = job->wing.walls;
    int x = (walls.x0 + walls.x1 + (side == SOUTH)) / 2, z = (walls.z0 + walls.z1 + (side == WEST)) / 2;
    return at(side == EAST   ? walls.x1
              : side == WEST ? walls.x0
                             : x,
              job->base,
              side == SOUTH   ? walls.z1
              : side == NORTH ? walls.z0
                              : z);
}

static bool is_framed(const roofing *job, settle_position pane, direction outward) {
    for (int i = 0; i < 3; i++) {
        block_shape frame =
            shape_of(designed_block(job->design, step(pane, i ? turn(outward, 2 * i - 1) : UP)));
        if (frame != SHAPE_CUBE && frame != SHAPE_PANE) return false;
    }
    return !is_cube_at(job->design, step(pane, outward));
}

static void dress_gable(const roofing *job, direction outward, int span) {
    const module *gable = stl_drawing_fit(job->made_of->gable, 0, span), *finial = job->made_of->finial;
    settle_position middle = middle_of_side(job, outward), verge = step(middle, outward);
    placement where = placed_against(gable, middle, outward);
    for (int i = 0; i < module_size(gable); i++) {
        module_block block = module_block_at(gable, where, i);
        if (block.state != EMPTY && designed_block(job->design, block.position) == job->made_of->infill &&
            !is_enclosed(job->design, block.position) &&
            (shape_of(block.state) != SHAPE_PANE || is_framed(job, block.position, outward)))
            draw_block(job->design, block.position, block.state);
    }
    roof_column peak = stl_roof_survey(job, verge);
    if (!peak.is_ridge || !stl_roof_covers(job, verge) || !is_in_bounds(job->design, verge) || !finial->width)
        return;
    verge.y += floor_divide(peak.top - 1, 2);
    if (stl_blueprint_top_at(job->design, verge.x, verge.z) == verge.y)
        stl_blueprint_stamp(job->design, finial, (placement){verge, outward}, ONTO_ROOF);
}

/* It needs the wing's own slope all across it, and the ridge behind it. */
static void add_dormer(const roofing *job, direction outward) {
    const module *dormer = job->made_of->dormer;
    settle_position middle = middle_of_side(job, outward);
    for (int across = -2; across <= 2; across++)
        for (int out = -1; out <= 1; out++) {
            settle_position cell = advance(advance(middle, right_of(outward), across), outward, out);
            if (!is_in_bounds(job->design, cell)) return;
            roof_column column = stl_roof_survey(job, cell);
            if (column.inset != column.side || !stl_roof_covers(job, cell) ||
                stl_blueprint_top_at(job->design, cell.x, cell.z) !=
                    job->base + floor_divide(column.top - 1, 2))
                return;
        }
    placement where = placed_against(dormer, advance(middle, outward, 2 - dormer->depth), outward);
    if (stl_roof_survey(job, placed(where, dormer->width / 2, 0, -1)).top < 2 * dormer->height - 1) return;
    for (int i = 0; i < module_size(dormer); i++) {
        module_block block = module_block_at(dormer, where, i);
        bool is_face = block.own.z == dormer->depth - 2;
        if (block.state != EMPTY && (is_face || !is_cube_at(job->design, block.position)))
            draw_block(job->design, block.position, block.state);
    }
}

void stl_roof_dress(blueprint *design, const fabric *made_of, settle_part wing, bool ridge_runs_east) {
    roofing job = {design, made_of, wing, ridge_runs_east, floor_level(wing.storeys)};
    for (direction side = NORTH; side <= WEST && made_of->shape->ends != ENDS_FLAT; side++) {
        int length = side % 2 ? area_depth(wing.walls) : area_width(wing.walls);
        if (side % 2 == ridge_runs_east)
            dress_gable(&job, side, length);
        else if (length >= SHORTEST_DORMERED_WING && made_of->dormer->width)
            add_dormer(&job, side);
    }
}
