/* A tree is its logs. A leaf stores the way to its tree; a cap or a root belongs to the nearest. */
#include "land/clear.h"

enum {
    BRANCH_REACH = 10, /* Columns from where a tree is first cut. */
    CAP_REACH = 6,     /* Steps from its stem. */
};

typedef struct {
    settle_position position;
    int steps;
} visit;

/* Spreads through caps and roots. */
typedef struct {
    settle_canvas *canvas;
    LIST(visit) queue;
    index_map seen;
} flood;

static bool is_stem(settle_canvas *canvas, settle_position position) {
    block_nature nature = stl_canvas_nature(canvas, position);
    return nature == NATURE_LOG ||
           (nature == NATURE_CAP && id_of(stl_canvas_get(canvas, position)) == BLOCK_MUSHROOM_STEM);
}

static void reach(flood *spread, settle_position position, int steps) {
    if (stl_map_get(&spread->seen, position_key(position)) < 0 &&
        (!stl_map_add(&spread->seen, position_key(position), steps) ||
         !PUSH(spread->queue, (visit){position, steps})))
        spread->canvas->failure = SETTLE_ERROR_MEMORY;
}

/* Goes on from everything in the queue but the stems that it meets on the way. */
static void spread_through_caps(flood *spread, int furthest) {
    for (size_t next = 0; next < spread->queue.count; next++) {
        visit from = spread->queue.items[next];
        if (from.steps == furthest || (from.steps && is_stem(spread->canvas, from.position))) continue;
        for (uint32_t wood = stl_canvas_find_beside(spread->canvas, from.position, WOOD_NATURES); wood;)
            reach(spread, take_beside(from.position, &wood), from.steps + 1);
    }
}

static void flood_free(flood *spread) {
    free(spread->queue.items);
    stl_map_free(&spread->seen);
}

/* Water closes over a trunk that stood in it. */
static settle_state left_by(settle_canvas *canvas, settle_position position) {
    bool is_wet = holds_fluid(stl_canvas_get(canvas, position));
    for (direction side = NORTH; side <= WEST; side++)
        is_wet |= stl_canvas_get(canvas, step(position, side)) == BLOCK_WATER;
    return is_wet ? BLOCK_WATER : BLOCK_AIR;
}

static void gather_stems(flood *tree, settle_position start) {
    settle_area within = area_grow(area_square(start.x, start.z, 1), BRANCH_REACH);
    reach(tree, start, 0);
    for (size_t next = 0; next < tree->queue.count; next++)
        for (uint32_t wood =
                 stl_canvas_find_beside(tree->canvas, tree->queue.items[next].position, WOOD_NATURES);
             wood;) {
            settle_position other = take_beside(tree->queue.items[next].position, &wood);
            if (area_holds(within, other.x, other.z) && is_stem(tree->canvas, other)) reach(tree, other, 0);
        }
}

/* Adds the caps and roots that are nearer to the stems in the queue than to any other. */
static void gather_caps(flood *tree) {
    spread_through_caps(tree, 2 * CAP_REACH);
    flood others = {.canvas = tree->canvas};
    for (size_t i = 0; i < tree->queue.count; i++)
        if (tree->queue.items[i].steps && is_stem(tree->canvas, tree->queue.items[i].position))
            reach(&others, tree->queue.items[i].position, 0);
    spread_through_caps(&others, CAP_REACH);
    size_t kept = 0;
    for (size_t i = 0; i < tree->queue.count; i++) {
        visit part = tree->queue.items[i];
        int rival = stl_map_get(&others.seen, position_key(part.position));
        if (part.steps <= CAP_REACH && (rival < 0 || rival > part.steps)) tree->queue.items[kept++] = part;
    }
    tree->queue.count = kept;
    flood_free(&others);
}

/* By a player's torch, by lava that it holds back on blocked land, or by rock that it holds up. */
static bool is_pinned(const flood *tree) {
    for (size_t i = 0; i < tree->queue.count; i++) {
        settle_position part = tree->queue.items[i].position;
        if (!stl_canvas_allows(tree->canvas, part, left_by(tree->canvas, part)) ||
            stl_is_loose_rock(tree->canvas, step(part, UP)))
            return true;
    }
    return false;
}

/* The bare earth under a trunk takes the turf of the ground beside it. */
static void returf(settle_canvas *canvas, settle_position stump) {
    settle_position soil = step(stump, DOWN);
    if (stl_canvas_get(canvas, soil) != BLOCK_DIRT || stl_canvas_get(canvas, stump) != BLOCK_AIR) return;
    for (int i = 0; i < NEIGHBOURS; i++) {
        block_id turf = id_of(stl_canvas_get(canvas, block_beside(soil, i)));
        if (turf == BLOCK_GRASS_BLOCK || turf == BLOCK_PODZOL || turf == BLOCK_MYCELIUM)
            stl_canvas_set(canvas, soil, turf);
    }
}

static void fell(worksite *site, settle_position start) {
    flood tree = {.canvas = site->canvas};
    gather_stems(&tree, start);
    gather_caps(&tree);
    if (!is_pinned(&tree)) {
        site->trees_felled += is_stem(site->canvas, start);
        for (size_t i = 0; i < tree.queue.count; i++)
            stl_canvas_set(site->canvas, tree.queue.items[i].position,
                           left_by(site->canvas, tree.queue.items[i].position));
        for (size_t i = 0; i < tree.queue.count; i++) returf(site->canvas, tree.queue.items[i].position);
    }
    flood_free(&tree);
}

/* These give the place that they started from if the tree is gone already. */
static settle_position stem_of_cap(settle_canvas *canvas, settle_position cap) {
    flood spread = {.canvas = canvas};
    reach(&spread, cap, 0);
    spread_through_caps(&spread, CAP_REACH);
    size_t i = 0;
    while (i < spread.queue.count && !is_stem(canvas, spread.queue.items[i].position)) i++;
    if (i < spread.queue.count) cap = spread.queue.items[i].position;
    flood_free(&spread);
    return cap;
}

static settle_position log_of_leaf(settle_canvas *canvas, settle_position leaf) {
    value_id distance = stl_state_get(stl_canvas_get(canvas, leaf), PROPERTY_DISTANCE);
    for (direction face = NORTH; face <= DOWN; face++) {
        settle_position other = step(leaf, face);
        block_nature nature = stl_canvas_nature(canvas, other);
        if (nature == NATURE_LEAVES &&
            stl_state_get(stl_canvas_get(canvas, other), PROPERTY_DISTANCE) < distance)
            other = log_of_leaf(canvas, other);
        if (stl_canvas_nature(canvas, other) == NATURE_LOG) return other;
    }
    return leaf;
}

void stl_fell_tree_at(worksite *site, settle_position position) {
    settle_canvas *canvas = site->canvas;
    block_nature nature = stl_canvas_nature(canvas, position);
    settle_state state = stl_canvas_get(canvas, position);
    if (nature == NATURE_LEAVES) {
        settle_position log = log_of_leaf(canvas, position);
        if (is_stem(canvas, log)) fell(site, log);
    } else if (is_wood(nature)) {
        fell(site, is_stem(canvas, position) ? position : stem_of_cap(canvas, position));
    } else if (nature == NATURE_GROWTH && has_flag(state, FLAG_CROP)) {
        while (id_of(stl_canvas_get(canvas, position)) == id_of(state) && stl_canvas_remove(canvas, position))
            position.y--;
    }
}

void stl_clear_trees_at(worksite *site, settle_position position) {
    stl_fell_tree_at(site, position);
    block_nature left = stl_canvas_nature(site->canvas, position);
    if (is_wood(left) || left == NATURE_LEAVES)
        stl_canvas_set(site->canvas, position, left_by(site->canvas, position));
}
