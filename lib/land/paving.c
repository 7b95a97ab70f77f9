/* Lays the lanes, the square, decks and their rails. */
#include "base/noise.h"
#include "land/clear.h"

enum { WEAR_SIZE = 4, PILE_SPACING = 4, LIGHT_SPACING = 7, TUNNEL_LAMP = 4, TUNNEL_SPACING = 6 };

typedef struct {
    worksite *site;
    block_list surfaces[PAVING_SQUARE + 1], bare_track, track_steps, steps, deck, wall;
} pavior;

/* A track is trodden earth only where there is turf to tread. */
static bool is_earthen(const pavior *job, settle_position column, const map_cell *cell) {
    if (cell->paving != PAVING_TRACK || cell->use != USE_PAVED) return false;
    settle_canvas *canvas = job->site->canvas;
    settle_state ground = stl_canvas_get(canvas, at(column.x, min_int(cell->ground, top_of(cell)), column.z));
    if (!canvas_knows_land(canvas)) ground = palette_convert(job->site->paint.palette, ground);
    return has_flag(ground, FLAG_SOIL) && !has_flag(ground, FLAG_FALLS);
}

/* A list of surfaces runs from one extreme of wear to the other, and the noise is mostly in between. The
 * middle of a lane never strays far. */
static settle_state surface_for(const pavior *job, settle_position top, const map_cell *cell) {
    block_list choices = cell->paving != PAVING_TRACK ? job->surfaces[cell->paving]
                         : is_earthen(job, top, cell) ? job->surfaces[PAVING_TRACK]
                                                      : job->bare_track;
    int wear = stl_noise(job->site->seed + 1, at(top.x, 0, top.z), WEAR_SIZE);
    if (cell->is_trodden && cell->paving != PAVING_SQUARE) wear = (wear + NOISE_MAX) / 3;
    settle_state surface = nth_block(choices, (uint64_t)(wear * choices.count / (NOISE_MAX + 1)));
    return cell->use != USE_PAVED && shape_of(surface) != SHAPE_CUBE ? nth_block(job->steps, AS_CUBE)
                                                                     : surface;
}

static int spaced(settle_position column, int spacing) {
    return (column.x + column.z - spacing * floor_divide(column.x + column.z, spacing));
}

static void add_rail(const pavior *job, settle_position top, const map_cell *cell) {
    bool is_deck = cell->paving >= PAVING_DECK,
         is_lit = cell->paving == PAVING_JETTY || !spaced(top, is_deck ? 2 * PILE_SPACING : LIGHT_SPACING);
    build_painted(job->site, step(top, UP), nth_block(is_deck ? job->deck : job->wall, AS_RAIL));
    if (is_lit) build_painted(job->site, advance(top, UP, 2), kit_block(&job->site->style, "rail_light"));
}

/* As a piece of terrace can, over a puddle. */
static bool lies_alone(worksite *site, settle_position top) {
    for (int side = 0; side < AROUND; side++) {
        const map_cell *next = stl_land_cell(&site->map, column_beside(top, side));
        if ((next->paving && abs(top_of(next) - top.y) <= 1) || next->use == USE_BUILDING) return false;
    }
    return true;
}

static void pave(const pavior *job, settle_position column) {
    worksite *site = job->site;
    const map_cell *cell = stl_land_cell(&site->map, column);
    settle_position top = at(column.x, top_of(cell), column.z), under = step(top, DOWN);
    bool is_deck = cell->paving >= PAVING_DECK;
    block_list shapes = is_deck ? job->deck : is_earthen(job, top, cell) ? job->track_steps : job->steps;
    bool has_pile =
        is_deck && (cell->use == USE_RAIL ? cell->paving == PAVING_JETTY || !spaced(top, PILE_SPACING)
                                          : cell->paving == PAVING_JETTY && !spaced(top, PILE_SPACING - 1));
    settle_state state = cell->stairs ? facing(nth_block(shapes, AS_STAIRS), (direction)(cell->stairs - 1))
                         : cell->height % 2      ? nth_block(shapes, AS_SLAB)
                         : is_deck               ? nth_block(shapes, AS_CUBE)
                         : cell->use == USE_RAIL ? nth_block(job->wall, AS_CUBE)
                                                 : surface_for(job, top, cell);
    if (has_pile || (is_deck && lies_alone(site, top)))
        stl_fill_down(site, under, kit_block(&site->style, "pile"), DEEPEST_FOOTING);
    if (has_pile && cell->use == USE_RAIL) state = kit_block(&site->style, "pile");
    if (!is_deck)
        stl_fill_down(site, under, rise_of(cell) > 2 ? nth_block(job->wall, AS_CUBE) : BLOCK_DIRT,
                      max_int(top.y - cell->ground, 1));
    build_painted(site, top, state);
    if (cell->use == USE_RAIL) add_rail(job, top, cell);
    settle_position lamp = advance(top, UP, TUNNEL_LAMP);
    if (cell->is_trodden && cell->ground > lamp.y + 1 && !spaced(top, TUNNEL_SPACING) &&
        shape_of(stl_canvas_get(site->canvas, step(lamp, UP))) == SHAPE_CUBE) {
        build_painted(site, step(lamp, UP), nth_block(job->wall, AS_CUBE));
        build_painted(site, lamp, stl_state_with(BLOCK_LANTERN, PROPERTY_HANGING, VALUE_TRUE));
    }
}

void stl_build_paving(worksite *site) {
    const kit *style = &site->style;
    pavior job = {site,
                  .surfaces = {[PAVING_TRACK] = stl_kit_blocks(style, "track", 0),
                               [PAVING_STREET] = stl_kit_blocks(style, "street", 0),
                               [PAVING_SQUARE] = stl_kit_blocks(style, "square", 0)},
                  .bare_track = stl_kit_blocks(style, "bare_track", 0),
                  .track_steps = stl_kit_blocks(style, "track_steps", 0),
                  .steps = stl_kit_blocks(style, "steps", 0),
                  .deck = stl_kit_blocks(style, "deck", 0),
                  .wall = stl_kit_blocks(style, "retaining", 0)};
    for (size_t i = 0; i < site->map.claimed.count; i++)
        if (stl_land_cell(&site->map, site->map.claimed.items[i])->paving)
            pave(&job, site->map.claimed.items[i]);
}
