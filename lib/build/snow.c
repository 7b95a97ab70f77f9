/* In a land of snow, it lies on the houses from the first day. The game lets none settle on stairs, so
 * it takes their place.  */
#include "build/fabric.h"

void stl_roof_snow(blueprint *design, const fabric *made_of) {
    settle_state roof = nth_block(made_of->roof, AS_CUBE);
    for (size_t i = 0; i < area_size(design->bounds); i++) {
        settle_position top = area_column(design->bounds, i);
        top.y = stl_blueprint_top_at(design, top.x, top.z);
        settle_state tile = designed_block(design, top);
        bool is_stairs = id_of(tile) == nth_block(made_of->roof, AS_STAIRS);
        top.y += tile == roof;
        if ((tile != roof && !is_stairs && tile != nth_block(made_of->roof, AS_SLAB)) ||
            designed_block(design, step(top, DOWN)) != roof)
            continue;
        draw_block(design, top,
                   stl_state_with(BLOCK_SNOW, PROPERTY_LAYERS,
                                  is_stairs      ? VALUE_7
                                  : tile == roof ? VALUE_1
                                                 : VALUE_4));
        if (!is_enclosed(design, advance(top, DOWN, 2)))
            draw_block(design, step(top, DOWN), BLOCK_SNOW_BLOCK);
    }
}
