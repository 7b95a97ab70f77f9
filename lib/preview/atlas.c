#include "preview/atlas.h"

#include "terrain/terrain.h"

enum {
    MOST_SAMPLES = 1 << 22,
    WIDEST_EMPTINESS = 512, /* Columns, beyond which it becomes a break. */
    BREAKS_TO_A_MAP = 60,
};

settle_status settle_atlas_create(settle_atlas **atlas, settle_error *error) {
    REQUIRE(atlas, error);
    *atlas = calloc(1, sizeof **atlas);
    if (!*atlas) return FAIL_MEMORY(error);
    (*atlas)->range = NO_RELIEF;
    return SETTLE_OK;
}

void settle_atlas_free(settle_atlas *atlas) {
    if (!atlas) return;
    for (size_t i = 0; i < atlas->patches.count; i++) free(atlas->patches.items[i].samples);
    free(atlas->patches.items);
    stl_map_free(&atlas->patch_numbers);
    free(atlas);
}

static size_t samples_across(const settle_atlas *atlas) {
    return (size_t)PATCH_SIDE >> atlas->shift;
}

static land_patch *patch_at(const settle_atlas *atlas, int x, int z) {
    int32_t number = stl_map_get(&atlas->patch_numbers, map_key(x >> PATCH_SHIFT, 0, z >> PATCH_SHIFT));
    return number < 0 ? NULL : &atlas->patches.items[number];
}

static land_sample *sample_in(const settle_atlas *atlas, const land_patch *patch, int x, int z) {
    size_t column = (size_t)(x & (PATCH_SIDE - 1)) >> atlas->shift,
           row = (size_t)(z & (PATCH_SIDE - 1)) >> atlas->shift;
    return &patch->samples[row * samples_across(atlas) + column];
}

land_sample stl_atlas_sample(const settle_atlas *atlas, int x, int z) {
    const land_patch *patch = patch_at(atlas, x, z);
    return patch ? *sample_in(atlas, patch, x, z) : (land_sample){0};
}

/* Keeps one sample of each four: the north-western, or at the edge of the land, the south-eastern. */
static void coarsen(settle_atlas *atlas) {
    atlas->shift++;
    size_t side = samples_across(atlas);
    for (land_patch *patch = atlas->patches.items; patch < atlas->patches.items + atlas->patches.count;
         patch++) {
        for (size_t i = 0; i < side * side; i++) {
            const land_sample *first = &patch->samples[i / side * 4 * side + i % side * 2];
            patch->samples[i] = first->flags ? *first : first[2 * side + 1];
        }
        land_sample *smaller = realloc(patch->samples, side * side * sizeof *smaller);
        if (smaller) patch->samples = smaller;
    }
}

/* NULL when memory runs out. */
static land_patch *add_patch(settle_atlas *atlas, int x, int z) {
    size_t side = samples_across(atlas);
    land_patch added = {area_square(x, z, 1), calloc(side * side, sizeof *added.samples)};
    if (added.samples && RESERVE(atlas->patches, 1) &&
        stl_map_add(&atlas->patch_numbers, map_key(x >> PATCH_SHIFT, 0, z >> PATCH_SHIFT),
                    (int32_t)atlas->patches.count)) {
        atlas->patches.items[atlas->patches.count] = added;
        return &atlas->patches.items[atlas->patches.count++];
    }
    free(added.samples);
    return NULL;
}

/* Of columns that all lie in one patch. A survey gives land that is not generated as blocked, at y 0. */
static bool add_samples(settle_atlas *atlas, const settle_terrain *terrain, settle_area area) {
    land_patch *patch = patch_at(atlas, area.x0, area.z0);
    int step = 1 << atlas->shift;
    for (int z = area.z0; z <= area.z1; z = (z + step) & -step)
        for (int x = area.x0; x <= area.x1; x = (x + step) & -step) {
            size_t i = area_index(terrain->area, x, z);
            if (terrain->flags[i] == COLUMN_BLOCKED && !terrain->height[i]) continue;
            if (!patch) patch = add_patch(atlas, x, z);
            if (!patch) return false;
            *sample_in(atlas, patch, x, z) =
                (land_sample){terrain->height[i], terrain->flags[i] | SAMPLE_IS_LAND};
            patch->land =
                area_unite(patch->land, area_intersect(area_square(x & -step, z & -step, step), area));
            if (!(terrain->flags[i] & COLUMN_BLOCKED)) relief_include(&atlas->range, terrain->height[i]);
        }
    return true;
}

settle_status settle_atlas_add_land(settle_atlas *atlas, const settle_terrain *terrain, settle_error *error) {
    REQUIRE(atlas, error);
    REQUIRE(terrain, error);
    settle_area patches = area_shift(terrain->area, PATCH_SHIFT);
    for (size_t i = 0; i < area_size(patches); i++) {
        settle_position next = area_column(patches, i);
        settle_area whole = area_square(next.x * PATCH_SIDE, next.z * PATCH_SIDE, PATCH_SIDE);
        if (!add_samples(atlas, terrain, area_intersect(whole, terrain->area))) return FAIL_MEMORY(error);
        size_t side = samples_across(atlas);
        if (side > 1 && atlas->patches.count * side * side > MOST_SAMPLES) coarsen(atlas);
    }
    return SETTLE_OK;
}

static int compare_stretches(const void *first, const void *second) {
    return ((const stretch *)first)->first - ((const stretch *)second)->first;
}

/* Returns the length of what remains. */
static int join_stretches(atlas_axis *axis) {
    stretch *all = axis->stretches.items, *last = all;
    qsort(all, axis->stretches.count, sizeof *all, compare_stretches);
    for (const stretch *next = all; next < all + axis->stretches.count; next++)
        if (next->first > last->last + WIDEST_EMPTINESS)
            *++last = *next;
        else
            last->last = max_int(last->last, next->last);
    axis->stretches.count = (size_t)(last - all) + 1;
    int length = 0;
    for (const stretch *next = all; next <= last; next++) length += next->last - next->first + 1;
    return length;
}

static void lay_stretches(atlas_axis *axis, int break_width) {
    for (size_t i = 0; i < axis->stretches.count; i++) {
        stretch *next = &axis->stretches.items[i];
        next->start = axis->length + (i ? break_width : 0);
        axis->length = next->start + next->last - next->first + 1;
    }
}

settle_status stl_atlas_find_axes(const settle_atlas *atlas, atlas_axis *across, atlas_axis *down,
                                  settle_error *error) {
    if (!atlas->patches.count) return FAIL(error, SETTLE_ERROR_ARGUMENT, "the atlas has no land");
    for (size_t i = 0; i < atlas->patches.count; i++) {
        settle_area land = atlas->patches.items[i].land;
        if (!PUSH(across->stretches, (stretch){land.x0, land.x1, 0}) ||
            !PUSH(down->stretches, (stretch){land.z0, land.z1, 0}))
            return FAIL_MEMORY(error);
    }
    int longer = max_int(join_stretches(across), join_stretches(down));
    int break_width = min_int(longer / BREAKS_TO_A_MAP + 1, WIDEST_EMPTINESS);
    lay_stretches(across, break_width);
    lay_stretches(down, break_width);
    return SETTLE_OK;
}

settle_status settle_atlas_measure(const settle_atlas *atlas, int32_t *width, int32_t *depth,
                                   settle_error *error) {
    REQUIRE(atlas, error);
    REQUIRE(width, error);
    REQUIRE(depth, error);
    atlas_axis across = {0}, down = {0};
    settle_status status = stl_atlas_find_axes(atlas, &across, &down, error);
    *width = across.length;
    *depth = down.length;
    free(across.stretches.items);
    free(down.stretches.items);
    return status;
}
