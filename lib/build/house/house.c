#include "build/house/house.h"

#include "base/error.h"

enum { ATTEMPTS = 3000, ATTEMPTS_AT_A_SIZE = 300 };

/* Blind to the order of the parts and to which way the house is turned. */
static uint64_t judge_massing(const blueprint *design) {
    uint64_t likeness = 0;
    for (uint32_t i = 0; i < design->outline.part_count; i++)
        likeness += scramble(area_size(design->outline.parts[i].walls) * 8 +
                             (uint64_t)design->outline.parts[i].storeys);
    settle_area plot = area_square(0, 0, design->side);
    for (size_t i = 0; i < area_size(plot); i++) likeness += is_room(design->floors, area_column(plot, i));
    return likeness;
}

static bool try_design(const commission *asked, const fabric *made_of, uint32_t parts, int storeys,
                       blueprint *design, random_stream *random) {
    stl_blueprint_start(design, SETTLE_HOUSE_SIDE, asked);
    if (!stl_house_place_parts(design, parts, storeys, random)) return false;
    bool ridges_run_east[SETTLE_MAX_PARTS] = {false};
    if (!stl_house_plan_ridges(&design->outline, ridges_run_east, random) &&
        made_of->shape->ends != ENDS_FLAT)
        return false;
    stl_walls_raise(design, made_of, true);
    stl_house_roof(design, made_of, ridges_run_east);
    if (!stl_house_add_door(design, asked->style, random)) return false;
    for (int floor = 0; floor + 1 < storeys; floor++)
        if (!stl_house_add_stairs(design, asked->style, floor, random)) return false;
    stl_house_adorn(design, asked->style, storeys, random);
    stl_walls_dress(design, made_of);
    if (asked->is_snowy) stl_roof_snow(design, made_of);
    random_stream furnishing = random_open(random->state, STREAM_FURNITURE, 0);
    return design->top < asked->headroom && stl_house_furnish(design, asked, storeys, &furnishing);
}

settle_status stl_house_design(const commission *asked, blueprint *design, settle_error *error) {
    random_stream random = random_open(asked->seed, STREAM_FABRIC, 0);
    fabric made_of = stl_fabric_draw(asked->style, "house", &random);
    random = random_open(asked->seed, STREAM_PLAN, 0);
    int storeys = clamp_int(nth_number(stl_kit_words(asked->style, "storeys"), random_next(&random)), 1,
                            min_int(asked->most_storeys, HOUSE_STOREYS));
    uint32_t parts = random_below(&random, 3) ? 2 : 3;
    for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
        /* A cramped plot gets a plainer house. */
        if (attempt % ATTEMPTS_AT_A_SIZE == 0) {
            storeys -= parts == 2 && storeys > 1;
            parts = 2;
        }
        if (!try_design(asked, &made_of, parts, storeys, design, &random)) continue;
        design->massing = judge_massing(design);
        design->walls = made_of.walls->items;
        design->roof = made_of.shape;
        design->outline.trade = asked->trade;
        return SETTLE_OK;
    }
    return FAIL(error, SETTLE_ERROR_NO_ROOM,
                "no house of the %s style has room for a %s's door and furniture", asked->style->name,
                asked->trade);
}
