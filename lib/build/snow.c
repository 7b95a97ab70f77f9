/* In a land of snow, it lies on the roofs from the first day. The game lets none settle on stairs. */
#include "base/noise.h"
#include "build/fabric.h"

enum { DRIFT_SIZE = 4, BARE_BELOW = 70, LAYERS_DIVISOR = 50 };

void stl_roof_snow(blueprint *design, const fabric *made_of, uint64_t seed) {
    for (size_t i = 0; i < area_size(design->bounds); i++) {
        settle_position top = area_column(design->bounds, i);
        top.y = stl_blueprint_top_at(design, top.x, top.z);
        int depth = stl_noise(seed, top, DRIFT_SIZE);
        settle_state tile = designed_block(design, top), roof = nth_block(made_of->roof, AS_CUBE);
        if (tile == roof) top.y++;
        bool is_step =
            id_of(tile) == nth_block(made_of->roof, AS_STAIRS) || tile == nth_block(made_of->roof, AS_SLAB);
        if (depth >= BARE_BELOW && (tile == roof || is_step) &&
            designed_block(design, step(top, DOWN)) == roof)
            draw_block(design, top,
                       stl_state_with(BLOCK_SNOW, PROPERTY_LAYERS,
                                      (value_id)(1 + is_step * depth / LAYERS_DIVISOR)));
    }
}
