/* Stamps each storey's walls, run by run, from the modules of a drawing. */
#include "build/fabric.h"

enum { LOWEST_PANE = 2, HIGHEST_PANE = 3, SHORTEST_SPLIT_RUN = 6 };

static bool is_outside(const floorplan *plan, settle_position where) {
    return cell_at(plan, where) == CELL_OUTSIDE;
}

bool stl_wall_faces(const floorplan *plan, settle_position cell, direction outward) {
    return cell_at(plan, cell) == CELL_WALL && is_outside(plan, step(cell, outward)) &&
           is_room(plan, step(cell, opposite(outward))) && is_wall_cell(plan, step(cell, turn(outward, 1))) &&
           is_wall_cell(plan, step(cell, turn(outward, -1)));
}

static void stamp_back(blueprint *design, const module *piece, settle_position cell, direction outward) {
    module back = *piece;
    back.depth = min_int(back.depth, 1);
    stl_blueprint_stamp(design, &back, (placement){cell, outward}, ONTO_WALL);
}

static void raise_wall(blueprint *design, drawing walls, floorplan *plan, settle_position cell) {
    direction outward = NORTH;
    while (outward <= WEST && !stl_wall_faces(plan, cell, outward)) outward++;
    bool is_post = outward > WEST;
    if (is_post) set_cell(plan, cell, CELL_POST);
    stamp_back(design, stl_drawing_module(walls, is_post ? WALL_POST : WALL_BLANK), cell,
               is_post ? SOUTH : outward);
}

void stl_walls_raise(blueprint *design, const fabric *made_of, bool has_upper_floors) {
    settle_area plot = area_square(0, 0, design->side);
    for (int floor = 0; floor < MAX_STOREYS; floor++)
        for (size_t i = 0; i < area_size(plot); i++) {
            floorplan *plan = &design->floors[floor];
            settle_position cell = advance(area_column(plot, i), UP, floor_level(floor));
            if (cell_at(plan, cell) == CELL_WALL) raise_wall(design, made_of->walls[floor > 0], plan, cell);
            for (int y = 0; is_room(plan, cell) && y < SETTLE_STOREY_HEIGHT; y++)
                draw_block(design, advance(cell, UP, y),
                           y == 0 && (has_upper_floors || !floor) ? made_of->floor : BLOCK_AIR);
        }
}

bool stl_wall_takes(const blueprint *design, const module *piece, placement where) {
    const floorplan *plan = &design->floors[where.origin.y / SETTLE_STOREY_HEIGHT];
    for (int i = 0; i < piece->width * piece->depth * min_int(piece->height, HIGHEST_PANE + 1); i++) {
        module_block block = module_block_at(piece, where, i);
        if (block.state == EMPTY && (block.own.z || block.own.y)) continue;
        if (!is_in_bounds(design, block.position) ||
            (block.own.z ? designed_block(design, block.position) != EMPTY
                         : !stl_wall_faces(plan, block.position, where.front)))
            return false;
    }
    return piece->width > 0;
}

void stl_wall_fix(blueprint *design, const module *piece, placement where) {
    stl_blueprint_stamp(design, piece, where, ONTO_WALL);
    floorplan *plan = &design->floors[where.origin.y / SETTLE_STOREY_HEIGHT];
    for (int x = 0; x < piece->width; x++)
        if (cell_at(plan, placed(where, x, 0, 0)) == CELL_WALL)
            set_cell(plan, placed(where, x, 0, 0), CELL_FIXED);
}

static bool may_have_window(const blueprint *design, const floorplan *plan, settle_position cell,
                            direction outward) {
    if (!stl_wall_faces(plan, cell, outward)) return false;
    for (int y = LOWEST_PANE; y <= HIGHEST_PANE; y++) {
        block_shape before = shape_of(designed_block(design, advance(step(cell, outward), UP, y)));
        if (before == SHAPE_CUBE || before == SHAPE_STAIRS || before == SHAPE_SLAB) return false;
    }
    return true;
}

/* A run that no bay fills is split in its middle, or else padded with blank wall. */
static void dress_run(blueprint *design, drawing walls, placement start, int length) {
    const module *bay = stl_drawing_fit(walls, WALL_BAYS, length);
    int half = bay->width < length && length >= SHORTEST_SPLIT_RUN ? (length - 1) / 2 : 0;
    int margin = half ? half : (length - bay->width) / 2;
    for (int x = 0; x < length; x++) {
        placement here = {placed(start, x, 0, 0), start.front};
        bool is_middle = x >= margin && x < length - margin && (half || bay->width);
        if (half && (x == 0 || x == length - half)) dress_run(design, walls, here, half);
        if (!half && x == margin) stl_blueprint_stamp(design, bay, here, ONTO_WALL);
        if (is_middle == (half > 0))
            stl_blueprint_stamp(design,
                                stl_drawing_module(walls, half && length % 2 ? WALL_POST : WALL_BLANK), here,
                                ONTO_WALL);
    }
}

/* One block of wall beside a door takes the middle of a bay, or the front might have no window at all. */
static void dress_sliver(blueprint *design, drawing walls, placement here) {
    module middle = *stl_drawing_fit(walls, WALL_BAYS, 3);
    middle.first += middle.width / 2;
    middle.width = min_int(middle.width, 1);
    stl_blueprint_stamp(design, &middle, here, ONTO_WALL);
}

static void dress_cell(blueprint *design, drawing walls, const floorplan *plan, placement here) {
    direction right = right_of(here.front);
    if (cell_at(plan, here.origin) == CELL_POST && is_outside(plan, step(here.origin, here.front))) {
        stl_blueprint_stamp(design, stl_drawing_module(walls, WALL_POST), here, INTO_OPEN_AIR);
    } else if (!may_have_window(design, plan, step(here.origin, opposite(right)), here.front)) {
        int length = 0;
        while (may_have_window(design, plan, advance(here.origin, right, length), here.front)) length++;
        bool is_by_a_door = cell_at(plan, step(here.origin, right)) == CELL_FIXED ||
                            cell_at(plan, step(here.origin, opposite(right))) == CELL_FIXED;
        if (length == 1 && is_by_a_door)
            dress_sliver(design, walls, here);
        else
            dress_run(design, walls, here, length);
    }
}

/* A skirt runs all round a storey, one block out from its walls. */
static void add_skirt(blueprint *design, drawing skirt, const floorplan *plan, settle_position cell) {
    /* Half a post is worse than none. */
    for (int y = 1; y <= LOWEST_PANE; y++)
        if (designed_block(design, advance(cell, UP, y)) != EMPTY) return;
    for (int i = 0; i < AROUND && is_outside(plan, cell); i++) {
        if (is_outside(plan, column_beside(cell, i))) continue;
        stl_blueprint_stamp(design, stl_drawing_module(skirt, i < SIDES ? SKIRT_SIDE : SKIRT_CORNER),
                            (placement){cell, opposite((direction)(i % SIDES))}, INTO_OPEN_AIR);
        return;
    }
}

void stl_walls_dress(blueprint *design, const fabric *made_of) {
    for (int floor = 0; floor < MAX_STOREYS; floor++) {
        const floorplan *plan = &design->floors[floor];
        for (int pass = 0; pass < 2; pass++)
            for (size_t i = 0; i < area_size(design->bounds); i++) {
                settle_position cell = advance(area_column(design->bounds, i), UP, floor_level(floor));
                if (!pass) add_skirt(design, made_of->skirts[floor > 0], plan, cell);
                for (direction side = NORTH; pass && side <= WEST && is_wall_cell(plan, cell); side++)
                    dress_cell(design, made_of->walls[floor > 0], plan, (placement){cell, side});
            }
    }
}
