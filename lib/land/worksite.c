#include "land/worksite.h"

static int compare_keys(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

void stl_sort_houses_outward(const worksite *site, settle_position centre, bool by_doorstep, int *order) {
    uint64_t keys[MAX_SITES];
    for (int i = 1; i < site->count; i++) {
        const building_site *house = &site->buildings[i];
        keys[i - 1] =
            (uint64_t)squared_distance(by_doorstep ? doorstep_of(house) : middle_of_plot(house), centre)
                << 16 |
            (uint64_t)i;
    }
    qsort(keys, (size_t)site->count - 1, sizeof *keys, compare_keys);
    for (int i = 0; i < site->count - 1; i++) order[i] = (uint16_t)keys[i];
}

bool stl_worksite_mark_plots(worksite *site, settle_area area) {
    site->owned = area;
    site->owners = calloc(area_size(area), sizeof *site->owners);
    for (int i = site->count; site->owners && i-- > 0;) {
        settle_area yard = area_intersect(area_grow(plot_of(&site->buildings[i]), 1), area);
        for (int z = yard.z0; z <= yard.z1; z++)
            for (int x = yard.x0; x <= yard.x1; x++) site->owners[area_index(area, x, z)] = (uint16_t)(i + 1);
    }
    return site->owners;
}

void stl_worksite_free(worksite *site) {
    stl_kit_free(&site->style);
    stl_land_close(&site->map);
    stl_streets_free(&site->streets);
    free(site->buildings);
    free(site->owners);
    free(site->small_squares.items);
    free(site->jetties.items);
    free(site->props.items);
    free(site->fields.items);
}
