#include "scene.h"

#include "geometry.h"

enum { SCENE_MARGIN = 14, SCENE_BASE = 6 };

static void include_buildings(const settle_village *village, settle_box *box) {
    uint32_t count;
    const settle_plot *plots = settle_village_get_plots(village, &count);
    for (uint32_t i = 0; i < count; i++) {
        const settle_building *built = settle_village_get_building(village, i);
        box->min.y = MIN(box->min.y, plots[i].level - SCENE_BASE);
        box->max.y =
            MAX(box->max.y, MAX(plots[i].level + SETTLE_HEADROOM - 1, built ? built->top.y : INT32_MIN));
    }
}

/* Within reason: a column of void is as deep as the world. */
static void include_valleys(const settle_terrain *terrain, settle_box *box) {
    int deepest = box->min.y - SETTLE_HEADROOM;
    for (int z = box->min.z; z <= box->max.z; z++)
        for (int x = box->min.x; x <= box->max.x; x++) {
            settle_column column;
            if (settle_terrain_get_column(terrain, x, z, &column, NULL) == SETTLE_OK &&
                column.height > deepest)
                box->min.y = MIN(box->min.y, column.height - 1);
        }
}

settle_box scene_of(const settlement *made) {
    settle_area area = area_of_village(*made->villages), land = area_of_terrain(made->terrain);
    /* Several may have roads anywhere. */
    area = made->count > 1 ? land : area_intersect(area_grow(area, SCENE_MARGIN), land);
    settle_box box = {{area.x0, INT32_MAX, area.z0}, {area.x1, INT32_MIN, area.z1}};
    for (int i = 0; i < made->count; i++) include_buildings(made->villages[i], &box);
    include_valleys(made->terrain, &box);
    return box;
}
