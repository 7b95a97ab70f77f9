#include "build/worship/worship.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/lines.h"
#include "base/random.h"

enum { HALL = 0, FIRST_TOWER = 1, FIRST_NUB = 5, MIDDLE = SETTLE_WORSHIP_SIDE / 2 };
enum { VAULT_RISE = 2, LOWEST_LAMP = 4, LONGEST_CHAIN = 7, FEWEST_LAMPS = 3, MOST_LAMPS = 7 };

/* The north-west tower and the north nub; the others are these, turned about the middle. */
static const settle_area HALL_WALLS = {3, 3, 13, 13}, TOWER_WALLS = {1, 1, 4, 4}, NUB_WALLS = {6, 0, 10, 3};

static const roof_style ROOF = {BLOCK_DEEPSLATE_TILE_STAIRS, BLOCK_DEEPSLATE_TILE_SLAB, BLOCK_DEEPSLATE_TILES,
                                BLOCK_STONE_BRICK_STAIRS, 1};

static settle_position turned(settle_position where, int quarters) {
    for (; quarters > 0; quarters--) where = at(2 * MIDDLE - where.z, where.y, where.x);
    return where;
}

static settle_area turned_area(settle_area area, int quarters) {
    settle_position a = turned(at(area.x0, 0, area.z0), quarters),
                    b = turned(at(area.x1, 0, area.z1), quarters);
    return area_unite(area_square(a.x, a.z, 1), area_square(b.x, b.z, 1));
}

settle_position stl_worship_door(direction side) {
    return turned(at(MIDDLE, 1, NUB_WALLS.z0), (int)side);
}

/* A nub leans on the hall, so it is drawn no taller. */
static void place_parts(blueprint *design, random_stream *random) {
    settle_part *parts = design->outline.parts;
    parts[HALL] = (settle_part){HALL_WALLS, random_between(random, 1, MAX_STOREYS)};
    for (int i = 0; i < SIDES; i++) {
        parts[FIRST_TOWER + i] =
            (settle_part){turned_area(TOWER_WALLS, i), random_between(random, 1, MAX_STOREYS)};
        parts[FIRST_NUB + i] =
            (settle_part){turned_area(NUB_WALLS, i), random_between(random, 1, parts[HALL].storeys)};
    }
    design->outline.part_count = SETTLE_MAX_PARTS;
    design->side = SETTLE_WORSHIP_SIDE;
    stl_blueprint_plan_floors(design);
}

static void raise_roofs(blueprint *design) {
    stl_roof_raise(design, 1U << HALL | 15U << FIRST_NUB, &ROOF);
    roof_style spire = ROOF;
    spire.pitch = 3;
    for (int i = 0; i < SIDES; i++) stl_roof_raise(design, 1U << (FIRST_TOWER + i), &spire);
}

/* A tower's room meets the hall's only at a corner, so the two walls beside that corner become arches. */
static void open_tower(blueprint *design, int tower) {
    for (int y = 1; y <= 3; y++) {
        *block_at(design, turned(at(TOWER_WALLS.x1, y, HALL_WALLS.z0), tower)) = BLOCK_AIR;
        *block_at(design, turned(at(HALL_WALLS.x0, y, TOWER_WALLS.z1), tower)) = BLOCK_AIR;
    }
}

/* Steps the ceiling up into the loft, so that even a hall of one storey has room for the chandelier. Returns
 * the y of the ceiling over the middle. */
static int carve_vault(blueprint *design) {
    int ceiling = floor_level(design->outline.parts[HALL].storeys);
    for (int rise = 0; rise < VAULT_RISE; rise++, ceiling++) {
        settle_area opening = area_grow(area_square(MIDDLE, MIDDLE, 1), VAULT_RISE - rise);
        for (int z = opening.z0; z <= opening.z1; z++)
            for (int x = opening.x0; x <= opening.x1; x++) *block_at(design, at(x, ceiling, z)) = BLOCK_AIR;
    }
    return ceiling;
}

static void hang_chandelier(blueprint *design, int ceiling, random_stream *random) {
    int longest = min_int(LONGEST_CHAIN, ceiling - 1 - LOWEST_LAMP);
    for (int lamps = random_between(random, FEWEST_LAMPS, MOST_LAMPS); lamps > 0;) {
        int spot = random_below(random, 9);
        settle_position link = at(MIDDLE - 1 + spot % 3, ceiling - 1, MIDDLE - 1 + spot / 3);
        if (*block_at(design, link) != BLOCK_AIR) continue;
        for (int length = random_between(random, 1, longest); length > 0; length--, link.y--)
            *block_at(design, link) = BLOCK_OAK_FENCE;
        *block_at(design, link) = BLOCK_SHROOMLIGHT;
        lamps--;
    }
}

settle_status stl_worship_design(const module_set *modules, uint64_t seed, direction front, blueprint *design,
                                 settle_error *error) {
    random_stream random = random_open(seed, STREAM_PLAN, 0);
    place_parts(design, &random);

    random = random_open(seed, STREAM_MODULES, 0);
    shell_style style = {.modules = modules, .front = front};
    for (int floor = 0; floor <= MAX_STOREYS; floor++) style.variants[floor] = (unsigned)random_next(&random);
    TRY(stl_shell_raise(design, &style, error));
    raise_roofs(design);
    stl_shell_check_windows(design);
    for (int i = 0; i < SIDES; i++) open_tower(design, i);

    random = random_open(seed, STREAM_FURNITURE, 0);
    hang_chandelier(design, carve_vault(design), &random);
    /* The altar stands before the nub at the back. */
    for (int quarters = -1; quarters <= 1; quarters++)
        stl_shell_hang_door(design, stl_worship_door(turn(front, quarters)), turn(front, quarters));
    design->outline.door = stl_worship_door(front);
    return SETTLE_OK;
}

settle_status settle_worship_builder_create(settle_worship_builder **builder, settle_error *error) {
    REQUIRE(builder, error);
    *builder = calloc(1, sizeof **builder);
    if (!*builder) return FAIL_MEMORY(error);
    settle_status status = stl_modules_read(&(*builder)->modules, "worship.txt", stl_data_worship, error);
    if (status == SETTLE_OK) return status;
    settle_worship_builder_free(*builder);
    *builder = NULL;
    return status;
}

void settle_worship_builder_free(settle_worship_builder *builder) {
    if (builder) stl_modules_free(&builder->modules);
    free(builder);
}

settle_status settle_worship_build(const settle_worship_builder *builder,
                                   const settle_building_options *options, settle_canvas *canvas,
                                   settle_building *building, settle_error *error) {
    REQUIRE(builder, error);
    return stl_building_build(stl_worship_design, &builder->modules, options, canvas, building, error);
}
