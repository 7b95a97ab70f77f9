/* A roof is a height function over the joined floor plan: the distance to the edge of the eaves. */
#include "build/shell.h"

typedef struct {
    int8_t inset[PLAN_SIDE][PLAN_SIDE]; /* 0 beyond the eaves, 1 on them, 2 over the walls. */
    bool covered[PLAN_SIDE][PLAN_SIDE];
} roof_plan;

static int inset_at(const roof_plan *roof, settle_position where) {
    return roof->inset[where.z + PLAN_BORDER][where.x + PLAN_BORDER];
}

/* Two sweeps, each passing distances on from the four neighbours that it has already seen. */
static void measure_insets(roof_plan *roof) {
    for (int way = 1; way >= -1; way -= 2)
        for (int i = 1; i < PLAN_SIDE - 1; i++)
            for (int j = 1; j < PLAN_SIDE - 1; j++) {
                int z = way > 0 ? i : PLAN_SIDE - 1 - i, x = way > 0 ? j : PLAN_SIDE - 1 - j;
                const int8_t *before = roof->inset[z - way];
                int nearest = min_int(min_int(before[x - 1], before[x]),
                                      min_int(before[x + 1], roof->inset[z][x - way]));
                roof->inset[z][x] = (int8_t)min_int(roof->inset[z][x], nearest + 1);
            }
}

static bool plan_roof(roof_plan *roof, const settle_building *outline, unsigned parts, int storeys) {
    *roof = (roof_plan){0};
    bool needed = false;
    for (uint32_t i = 0; i < outline->part_count; i++) {
        const settle_part *part = &outline->parts[i];
        if (!(parts >> i & 1) || part->storeys < storeys) continue;
        needed |= part->storeys == storeys;
        settle_area eaves = area_move(area_grow(part->walls, 1), PLAN_BORDER, PLAN_BORDER);
        for (int z = eaves.z0; z <= eaves.z1; z++)
            for (int x = eaves.x0; x <= eaves.x1; x++) {
                roof->inset[z][x] = PLAN_SIDE;
                roof->covered[z][x] |= part->storeys == storeys;
            }
    }
    if (needed) measure_insets(roof);
    return needed;
}

/* Stairs that face up the steepest slope, or a slab on a ridge. The canvas turns their corners. */
static settle_state tile_for(const roof_plan *roof, settle_position where, const roof_style *style) {
    settle_state tile = style->slab;
    int steepest = 0;
    for (direction side = NORTH; side <= WEST; side++) {
        int rise = inset_at(roof, step(where, side)) - inset_at(roof, step(where, opposite(side)));
        if (rise <= steepest) continue;
        steepest = rise;
        tile = facing(inset_at(roof, where) == 1 ? style->eaves : style->stairs, side);
    }
    return tile;
}

/* The loft is solid, so that nothing spawns in it. */
static void cover_column(blueprint *design, const roof_plan *roof, settle_position base,
                         const roof_style *style) {
    settle_position top = at(base.x, base.y + (inset_at(roof, base) - 1) * style->pitch, base.z);
    for (settle_position loft = step(base, UP); loft.y < top.y; loft.y++)
        if (shape_of(*block_at(design, loft)) != SHAPE_CUBE) *block_at(design, loft) = style->full;
    if (*block_at(design, top) == EMPTY) *block_at(design, top) = tile_for(roof, base, style);
}

void stl_roof_raise(blueprint *design, unsigned parts, const roof_style *style) {
    for (int storeys = 1; storeys <= MAX_STOREYS; storeys++) {
        roof_plan roof;
        if (!plan_roof(&roof, &design->outline, parts, storeys)) continue;
        for (int z = -1; z <= design->side; z++)
            for (int x = -1; x <= design->side; x++) {
                settle_position base = at(x, floor_level(storeys), z);
                if (roof.covered[z + PLAN_BORDER][x + PLAN_BORDER] &&
                    cell_at(&design->floors[storeys], base) == CELL_OUTSIDE)
                    cover_column(design, &roof, base, style);
            }
    }
}
