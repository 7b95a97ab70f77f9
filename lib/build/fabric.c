#include "build/fabric.h"

fabric stl_fabric_draw(const kit *style, const char *kind, random_stream *random) {
    fabric made_of;
    made_of.walls[0] = stl_kit_drawing(style, stl_kit_name(kind, "ground").text, random_next(random));
    made_of.skirts[0] = stl_kit_drawing(style, stl_kit_name(kind, "ground_skirt").text, random_next(random));
    made_of.skirts[1] = stl_kit_drawing(style, stl_kit_name(kind, "upper_skirt").text, random_next(random));
    made_of.parapet = stl_kit_drawing(style, stl_kit_name(kind, "parapet").text, random_next(random));
    made_of.finial = stl_kit_module(style, stl_kit_name(kind, "finial").text, random_next(random));
    made_of.dormer = stl_kit_module(style, stl_kit_name(kind, "dormer").text, random_next(random));
    made_of.shape = stl_kit_roof(style, kind, random_next(random));
    made_of.roof = stl_kit_blocks(style, stl_kit_name(kind, "roof").text, 0);
    made_of.trim = stl_kit_blocks(style, stl_kit_name(kind, "trim").text, 0);
    made_of.floor =
        nth_block(stl_kit_blocks(style, stl_kit_name(kind, "floor").text, random_next(random)), 0);
    /* A gable carries on the storey under it. */
    uint64_t upper = random_next(random);
    made_of.walls[1] = stl_kit_drawing(style, stl_kit_name(kind, "upper").text, upper);
    made_of.gable = stl_kit_drawing(style, stl_kit_name(kind, "gable").text, upper);
    made_of.infill = nth_block(stl_kit_blocks(style, stl_kit_name(kind, "infill").text, upper), 0);
    return made_of;
}
