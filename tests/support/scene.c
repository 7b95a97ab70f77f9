#include "support/scene.h"

#include "block/text.h"

scene scene_read(settle_canvas *canvas, settle_box box) {
    size_t size = box_size(&box);
    scene view = {box, malloc(size * sizeof *view.blocks), calloc(size, 1), calloc(size, 1)};
    assert_ok(settle_canvas_read(canvas, &box, view.blocks, &error));
    return view;
}

void scene_free(scene *view) {
    free(view->blocks);
    free(view->marks);
    free(view->light);
}

static bool holds(const scene *view, settle_position where) {
    return area_holds(box_area(&view->box), where.x, where.z) && where.y >= view->box.min.y &&
           where.y <= view->box.max.y;
}

static size_t index_of(const scene *view, settle_position where) {
    return box_index(&view->box, where.x, where.y, where.z);
}

settle_state block_in(const scene *view, settle_position where) {
    return holds(view, where) ? view->blocks[index_of(view, where)] : BLOCK_AIR;
}

bool is_marked(const scene *view, settle_position where, int mark) {
    return holds(view, where) && view->marks[index_of(view, where)] & mark;
}

int light_at(const scene *view, settle_position where) {
    return holds(view, where) ? view->light[index_of(view, where)] : 0;
}

typedef LIST(settle_position) queue;

static void mark(scene *view, queue *open, settle_position where, int which) {
    if (!holds(view, where) || is_marked(view, where, which)) return;
    view->marks[index_of(view, where)] |= (uint8_t)which;
    assert_true(PUSH(*open, where));
}

static bool is_solid(settle_state state) {
    return shape_of(state) == SHAPE_CUBE || shape_of(state) == SHAPE_SLAB || shape_of(state) == SHAPE_STAIRS;
}

void scene_let_wind_in(scene *view) {
    queue open = {0};
    mark(view, &open, view->box.max, MARK_OUTDOORS);
    for (size_t i = 0; i < open.count; i++)
        for (direction face = NORTH; face <= DOWN; face++) {
            settle_state next = block_in(view, step(open.items[i], face));
            if (!is_solid(next) && shape_of(next) != SHAPE_PANE && shape_of(next) != SHAPE_DOOR)
                mark(view, &open, step(open.items[i], face), MARK_OUTDOORS);
        }
    free(open.items);
}

static bool is_half_step(settle_state state) {
    return shape_of(state) == SHAPE_SLAB && stl_state_get(state, PROPERTY_TYPE) == VALUE_BOTTOM;
}

static bool is_clear(settle_state state) {
    if (shape_of(state) == SHAPE_FLUID || has_flag(state, FLAG_HURTS | FLAG_CROP)) return false;
    return is_passable(state) || shape_of(state) == SHAPE_DOOR || shape_of(state) == SHAPE_CARPET ||
           is_sign(state) || id_of(state) == BLOCK_WALL_TORCH;
}

/* In half blocks, for feet in that block; INT32_MIN if they cannot stand there. */
static int footing(const scene *view, settle_position feet) {
    settle_state own = block_in(view, feet), under = block_in(view, step(feet, DOWN));
    if (is_half_step(own)) return 2 * feet.y + 1;
    bool is_floor = (is_solid(under) && !is_half_step(under)) || under == BLOCK_DIRT_PATH;
    return is_clear(own) && is_floor && !has_flag(under, FLAG_HURTS) ? 2 * feet.y : INT32_MIN;
}

static bool has_headroom(const scene *view, settle_position feet, int height) {
    for (int y = feet.y + 1; 2 * y < height + 4; y++)
        if (!is_clear(block_in(view, at(feet.x, y, feet.z)))) return false;
    return true;
}

static bool rises_toward(const scene *view, settle_position feet, direction side) {
    settle_state under = block_in(view, step(feet, DOWN));
    return shape_of(under) == SHAPE_STAIRS && stl_state_get(under, PROPERTY_HALF) == VALUE_BOTTOM &&
           stl_state_facing(under) == side;
}

static bool can_step(const scene *view, settle_position from, settle_position to, direction side) {
    int here = footing(view, from), there = footing(view, to);
    if (there == INT32_MIN || !has_headroom(view, from, max_int(here, there)) ||
        !has_headroom(view, to, max_int(here, there)))
        return false;
    return abs(there - here) <= 1 || (there - here == 2 && here % 2 == 0 && rises_toward(view, to, side)) ||
           (there - here == -2 && here % 2 == 0 && rises_toward(view, from, opposite(side)));
}

void scene_walk_from(scene *view, settle_position feet) {
    assert_at(footing(view, feet) != INT32_MIN, view, feet);
    queue open = {0};
    mark(view, &open, feet, MARK_WALKED);
    for (size_t i = 0; i < open.count; i++)
        for (int move = 0; move < 3 * SIDES; move++) {
            settle_position to = advance(step(open.items[i], (direction)(move / 3)), UP, move % 3 - 1);
            if (can_step(view, open.items[i], to, (direction)(move / 3))) mark(view, &open, to, MARK_WALKED);
        }
    free(open.items);
}

void scene_find_grounded(scene *view) {
    queue open = {0};
    settle_box bottom = {view->box.min, at(view->box.max.x, view->box.min.y, view->box.max.z)};
    EACH_BLOCK(where, bottom) mark(view, &open, where, MARK_GROUNDED);
    for (size_t i = 0; i < open.count; i++)
        for (int j = 0; j < NEIGHBOURS; j++)
            if (block_in(view, block_beside(open.items[i], j)) != BLOCK_AIR)
                mark(view, &open, block_beside(open.items[i], j), MARK_GROUNDED);
    free(open.items);
}

static void shine(scene *view, settle_position where, int level) {
    if (!holds(view, where) || light_at(view, where) >= level) return;
    view->light[index_of(view, where)] = (uint8_t)level;
    for (direction face = NORTH; face <= DOWN; face++)
        if (!is_solid(block_in(view, step(where, face)))) shine(view, step(where, face), level - 1);
}

void scene_light(scene *view) {
    EACH_BLOCK(where, view->box) {
        block_id block = id_of(block_in(view, where));
        if (block == BLOCK_LANTERN || block == BLOCK_SHROOMLIGHT) shine(view, where, 15);
    }
}

bool is_in_reach(const scene *view, settle_position block) {
    for (direction side = NORTH; side <= WEST; side++)
        if (is_marked(view, step(block, side), MARK_WALKED)) return true;
    return false;
}

bool can_see(const scene *view, settle_position eye, settle_position target) {
    enum { SAMPLES = 1000 };
    for (int i = 0; i < SAMPLES; i++) {
        double share = (i + 0.3) / SAMPLES;
        settle_position where = at((int)floor(eye.x + 0.5 + share * (target.x - eye.x)),
                                   (int)floor(eye.y + 0.5 + share * (target.y - eye.y)),
                                   (int)floor(eye.z + 0.5 + share * (target.z - eye.z)));
        if (positions_match(where, target)) break;
        if (is_solid(block_in(view, where))) return false;
    }
    return true;
}

/* The middle of that face is solid. */
static bool offers(settle_state state, direction face) {
    bool is_top =
        stl_state_get(state, PROPERTY_HALF) == VALUE_TOP || stl_state_get(state, PROPERTY_TYPE) == VALUE_TOP;
    switch (shape_of(state)) {
    case SHAPE_CUBE: return kind_of(state)->nature != NATURE_LEAVES;
    case SHAPE_SLAB:
    case SHAPE_STAIRS: return face == (is_top ? UP : DOWN);
    case SHAPE_TRAPDOOR: return face == UP && is_top && !state_is(state, PROPERTY_OPEN);
    case SHAPE_FENCE:
    case SHAPE_WALL: return face > WEST;
    default: return false;
    }
}

void assert_supported(const scene *view, settle_position where) {
    settle_state state = block_in(view, where);
    if (kind_of(state)->support == SUPPORT_FACES || state == BLOCK_MELON || state == BLOCK_PUMPKIN) return;
    for (direction face = NORTH; face <= DOWN; face++) {
        if (!stl_state_leans_on(state, face)) continue;
        settle_state holder = block_in(view, step(where, face));
        bool is_crop = stl_state_get(state, PROPERTY_AGE) != VALUE_ABSENT && nature_of(state) == NATURE_MADE;
        bool is_held = is_crop ? id_of(holder) == BLOCK_FARMLAND || holder == BLOCK_SOUL_SAND
                       : state == BLOCK_LILY_PAD ? holder == BLOCK_WATER
                       : shape_of(state) == SHAPE_CARPET || has_flag(state, FLAG_FALLS) ? !is_passable(holder)
                       : nature_of(state) == NATURE_GROWTH ? nature_of(holder) == NATURE_GROUND
                                                           : offers(holder, opposite(face));
        assert_at(is_held || id_of(holder) == id_of(state), view, where);
    }
}

bool is_bed(settle_state state) {
    return span_ends_with(span_of(kind_of(state)->name), "_bed");
}

block_id workstation_of(const char *trade) {
    static const struct {
        const char *trade;
        block_id block;
    } GAME[] = {
        {"armorer", BLOCK_BLAST_FURNACE},
        {"butcher", BLOCK_SMOKER},
        {"cartographer", BLOCK_CARTOGRAPHY_TABLE},
        {"cleric", BLOCK_BREWING_STAND},
        {"farmer", BLOCK_COMPOSTER},
        {"fisherman", BLOCK_BARREL},
        {"fletcher", BLOCK_FLETCHING_TABLE},
        {"leatherworker", BLOCK_WATER_CAULDRON},
        {"librarian", BLOCK_LECTERN},
        {"mason", BLOCK_STONECUTTER},
        {"shepherd", BLOCK_LOOM},
        {"toolsmith", BLOCK_SMITHING_TABLE},
        {"weaponsmith", BLOCK_GRINDSTONE},
    };
    for (size_t i = 0; i < LENGTH(GAME); i++)
        if (!strcmp(GAME[i].trade, trade)) return GAME[i].block;
    fail_msg("%s is no trade", trade);
    return BLOCK_UNKNOWN;
}

bool is_in_a_room(const settle_building *outline, settle_position where, int floor) {
    for (uint32_t i = 0; i < outline->part_count; i++)
        if (outline->parts[i].storeys > floor &&
            area_holds(area_grow(outline->parts[i].walls, -1), where.x, where.z))
            return true;
    return false;
}

bool is_within_walls(const settle_building *house, settle_position where, int floor) {
    for (uint32_t i = 0; i < house->part_count; i++)
        if (house->parts[i].storeys > floor && area_holds(house->parts[i].walls, where.x, where.z))
            return true;
    return false;
}
