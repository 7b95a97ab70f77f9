/* Decides which way each part's ridge runs, and how far. */
#include "build/house/house.h"

enum { NEARLY_SQUARE = 1 };

static bool outranks(const settle_part *a, const settle_part *b) {
    return a->storeys != b->storeys ? a->storeys > b->storeys : area_size(a->walls) > area_size(b->walls);
}

static const settle_part *main_part(const settle_building *house) {
    const settle_part *main = house->parts;
    for (uint32_t i = 1; i < house->part_count; i++)
        if (outranks(&house->parts[i], main)) main = &house->parts[i];
    return main;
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

/* Two ridges side by side would make a gutter of the roof between them, or a lump. */
static bool runs_beside(settle_area a, settle_area b, bool east) {
    settle_area both = area_unite(a, b);
    return east ? area_depth(both) > max_int(area_depth(a), area_depth(b))
                : area_width(both) > max_int(area_width(a), area_width(b));
}

bool stl_house_plan_ridges(const settle_building *house, bool *ridges_run_east, random_stream *random) {
    const settle_part *parts = house->parts, *main = main_part(house);
    int excess = area_width(main->walls) - area_depth(main->walls);
    bool main_runs_east = excess ? excess > 0 : random_below(random, 2);
    for (uint32_t i = 0; i < house->part_count; i++) {
        bool east = ridges_run_east[i] =
            &parts[i] == main ? main_runs_east : runs_east(&parts[i], main, main_runs_east);
        for (uint32_t j = 0; j < i; j++)
            if (parts[j].storeys == parts[i].storeys && ridges_run_east[j] == east &&
                runs_beside(parts[i].walls, parts[j].walls, east))
                return false;
    }
    return true;
}

void stl_house_roof(blueprint *design, const fabric *made_of, const bool *ridges_run_east) {
    const settle_part *parts = design->outline.parts, *end = parts + design->outline.part_count,
                      *main = main_part(&design->outline);
    for (int is_dressing = 0; is_dressing < 2; is_dressing++)
        for (const settle_part *part = parts; part < end; part++) {
            bool east = ridges_run_east[part - parts];
            (is_dressing ? stl_roof_dress : stl_roof_raise)(design, made_of,
                                                            carried_through(*part, main, east), east);
        }
    stl_roof_ceil(design, made_of);
}
