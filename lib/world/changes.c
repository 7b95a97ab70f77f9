#include "world/changes.h"

#include <stdlib.h>

void stl_changes_free(change_set *changes) {
    edit_index *index = &changes->index;
    for (size_t i = 0; i < index->sections.count; i++) free(index->sections.items[i].items);
    free(index->sections.items);
    stl_map_free(&index->section_numbers);
    free(changes->blocks.items);
    stl_extras_free(&changes->extra);
    free(changes->uuids);
    *changes = (change_set){0};
}

static bool enter_edit(edit_index *index, settle_position where) {
    uint64_t key = map_key(where.x >> 4, where.y >> 4, where.z >> 4);
    int32_t number = stl_map_get(&index->section_numbers, key);
    if (number < 0) {
        number = (int32_t)index->sections.count;
        if (!RESERVE(index->sections, 1) || !stl_map_add(&index->section_numbers, key, number)) return false;
        index->sections.items[index->sections.count++] = (edit_numbers){0};
    }
    return PUSH(index->sections.items[number], (uint32_t)index->covered);
}

bool stl_changes_index(change_set *changes) {
    edit_index *index = &changes->index;
    for (; index->covered < changes->blocks.count; index->covered++)
        if (!enter_edit(index, changes->blocks.items[index->covered].position)) return false;
    return true;
}

static void overlay_section(const change_set *changes, uint64_t key, const settle_box *box,
                            settle_state *states) {
    int32_t number = stl_map_get(&changes->index.section_numbers, key);
    if (number < 0) return;
    const edit_numbers *section = &changes->index.sections.items[number];
    for (size_t i = 0; i < section->count; i++) {
        const block_edit *edit = &changes->blocks.items[section->items[i]];
        settle_position where = edit->position;
        if (area_holds(box_area(box), where.x, where.z) && where.y >= box->min.y && where.y <= box->max.y)
            states[box_index(box, where.x, where.y, where.z)] = edit->state;
    }
}

bool stl_changes_overlay(change_set *changes, const settle_box *box, settle_state *states) {
    if (!stl_changes_index(changes)) return false;
    for (int y = box->min.y >> 4; changes->blocks.count && y <= box->max.y >> 4; y++)
        for (int z = box->min.z >> 4; z <= box->max.z >> 4; z++)
            for (int x = box->min.x >> 4; x <= box->max.x >> 4; x++)
                overlay_section(changes, map_key(x, y, z), box, states);
    return true;
}
