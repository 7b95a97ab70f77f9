/* Decides which way each part's ridge runs, and how far. */
#include "build/house/house.h"

enum { NEARLY_SQUARE = 1 };

static bool outranks(const settle_part *a, const settle_part *b) {
    return a->storeys != b->storeys ? a->storeys > b->storeys : area_size(a->walls) > area_size(b->walls);
}

static int overshoot(int low, int high, int main_low, int main_high) {
    return max_int(main_low - low, 0) + max_int(high - main_high, 0);
}

/* A wing that is nearly square points away from the main part. */
static bool runs_east(const settle_part *part, const settle_part *main, bool main_runs_east) {
    settle_area own = part->walls;
    int excess = area_width(own) - area_depth(own);
    if (abs(excess) > NEARLY_SQUARE) return excess > 0;
    int x = overshoot(own.x0, own.x1, main->walls.x0, main->walls.x1),
        z = overshoot(own.z0, own.z1, main->walls.z0, main->walls.z1);
    return x && z ? !main_runs_east : x > z;
}

/* A cross wing's roof runs on through the main part, so that the two meet in valleys. */
static settle_part carried_through(settle_part wing, const settle_part *main, bool east) {
    settle_area both = area_unite(wing.walls, main->walls);
    bool lies_within =
        east ? area_depth(both) == area_depth(main->walls) : area_width(both) == area_width(main->walls);
    if (wing.storeys != main->storeys || !lies_within) return wing;
    settle_area own = wing.walls;
    wing.walls = east ? (settle_area){both.x0, own.z0, both.x1, own.z1}
                      : (settle_area){own.x0, both.z0, own.x1, both.z1};
    return wing;
}

void stl_house_roof(blueprint *design, const fabric *made_of, random_stream *random) {
    const settle_part *parts = design->outline.parts, *end = parts + design->outline.part_count,
                      *main = parts;
    for (const settle_part *part = parts; part < end; part++)
        if (outranks(part, main)) main = part;
    int excess = area_width(main->walls) - area_depth(main->walls);
    bool main_runs_east = excess ? excess > 0 : random_below(random, 2);
    for (int is_dressing = 0; is_dressing < 2; is_dressing++)
        for (const settle_part *part = parts; part < end; part++) {
            bool east = part == main ? main_runs_east : runs_east(part, main, main_runs_east);
            (is_dressing ? stl_roof_dress : stl_roof_raise)(design, made_of,
                                                            carried_through(*part, main, east), east);
        }
    stl_roof_ceil(design, made_of);
}
