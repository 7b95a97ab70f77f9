/* Writes a chunk again. All that an edit makes stale is dropped for the game to work out, and the rest is
 * copied. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/map.h"
#include "format/section_write.h"

/* Paper trusts the light if isLightOn so much as exists. */
#define CHUNK_LIGHT "isLightOn", "starlight.light_version"
#define SECTION_LIGHT "BlockLight", "SkyLight", "starlight.blocklight_state", "starlight.skylight_state"

typedef struct {
    const chunk *old;
    const block_edit *edits;
    size_t count;
    section_draft *draft;
    index_map replaced;            /* Positions that now hold another kind of block. */
    LIST(block_edit) new_entities; /* Those of them that need a block entity. */
    byte_buffer *out;
} chunk_writer;

bool stl_chunk_is_lit(const chunk *opened) {
    if (stl_nbt_find(opened->root, "isLightOn", NBT_BYTE)) return true;
    for (int i = 0; i < SECTION_SLOTS; i++)
        if (stl_nbt_find(opened->sections[i], "BlockLight", NBT_BYTES) ||
            stl_nbt_find(opened->sections[i], "SkyLight", NBT_BYTES))
            return true;
    return false;
}

/* Backward, because the last edit of a position wins. */
static settle_status apply_edits(chunk_writer *writer, int section_y, settle_error *error) {
    section_draft *draft = writer->draft;
    if (!stl_draft_open(draft, chunk_section(writer->old, section_y), writer->old->data_version))
        return FAIL(error, SETTLE_ERROR_DAMAGED, "the blocks of section %d do not fit its palette",
                    section_y);
    bool done[SECTION_SIZE] = {false};
    for (size_t i = writer->count; i-- > 0;) {
        settle_position where = writer->edits[i].position;
        int cell = section_index(where.x, where.y, where.z);
        if (where.y >> 4 != section_y || done[cell]) continue;
        done[cell] = true;
        stl_draft_set(draft, cell, writer->edits[i].state);
        settle_state now = draft->palette[draft->now[cell]];
        if (id_of(now) == id_of(draft->palette[draft->was[cell]])) continue;
        if (!stl_map_add(&writer->replaced, map_key(where.x, where.y, where.z), 0) ||
            (kind_of(now)->block_entity && !PUSH(writer->new_entities, (block_edit){where, now})))
            return FAIL_MEMORY(error);
    }
    return SETTLE_OK;
}

static settle_status write_sections(chunk_writer *writer, settle_error *error) {
    static const char *const STALE[] = {"block_states", SECTION_LIGHT, NULL};
    bool edited[SECTION_SLOTS] = {false};
    for (size_t i = 0; i < writer->count; i++) {
        int y = writer->edits[i].position.y;
        if (y >> 4 < writer->old->lowest || y >> 4 > writer->old->highest)
            return FAIL(error, SETTLE_ERROR_ARGUMENT, "y %d is outside the world's height", y);
        edited[(y >> 4) - LOWEST_SECTION] = true;
    }
    nbt_list list = stl_nbt_open_list(writer->out, "sections");
    for (int slot = 0; slot < SECTION_SLOTS; slot++) {
        const nbt_tag *section = writer->old->sections[slot];
        if (!section && !edited[slot]) continue;
        stl_nbt_add_item(&list);
        if (!section) stl_nbt_put_int(writer->out, NBT_BYTE, "Y", slot + LOWEST_SECTION);
        stl_nbt_copy_except(writer->out, section, edited[slot] ? STALE : STALE + 1);
        if (edited[slot]) {
            TRY(apply_edits(writer, slot + LOWEST_SECTION, error));
            stl_draft_write(writer->draft, writer->out);
        }
        stl_nbt_end(writer->out);
    }
    return SETTLE_OK;
}

/* Block entities and ticks both say where they are by x, y and z. */
static nbt_list copy_unless_replaced(const chunk_writer *writer, const char *name) {
    const nbt_tag *old = stl_nbt_find(writer->old->root, name, NBT_LIST);
    nbt_list list = stl_nbt_open_list(writer->out, name);
    if (!nbt_is_list_of(old, NBT_COMPOUND)) return list;
    NBT_EACH (item, old) {
        uint64_t key = map_key(stl_nbt_get_int(item, "x", 0), stl_nbt_get_int(item, "y", 0),
                               stl_nbt_get_int(item, "z", 0));
        if (stl_map_get(&writer->replaced, key) < 0) stl_nbt_copy_item(&list, item);
    }
    return list;
}

static void write_block_entities(const chunk_writer *writer) {
    nbt_list list = copy_unless_replaced(writer, "block_entities");
    for (size_t i = 0; i < writer->new_entities.count; i++) {
        const block_edit *block = &writer->new_entities.items[i];
        char id[SETTLE_STATE_TEXT_SIZE];
        snprintf(id, sizeof id, NAMESPACE "%s", stl_block_entity_ids[kind_of(block->state)->block_entity]);
        stl_nbt_add_item(&list);
        stl_nbt_put_string(writer->out, "id", id);
        stl_nbt_put_int(writer->out, NBT_INT, "x", block->position.x);
        stl_nbt_put_int(writer->out, NBT_INT, "y", block->position.y);
        stl_nbt_put_int(writer->out, NBT_INT, "z", block->position.z);
        stl_nbt_end(writer->out);
    }
}

static settle_status write_chunk(chunk_writer *writer, settle_error *error) {
    static const char *const STALE_BESIDE_EDITS[] = {"sections", CHUNK_LIGHT, NULL};
    static const char *const STALE[] = {"sections",    CHUNK_LIGHT,   "Heightmaps", "block_entities",
                                        "block_ticks", "fluid_ticks", NULL};
    stl_nbt_put_header(writer->out, NBT_COMPOUND, "");
    stl_nbt_copy_except(writer->out, writer->old->root, writer->count ? STALE : STALE_BESIDE_EDITS);
    TRY(write_sections(writer, error));
    if (writer->count) {
        write_block_entities(writer);
        copy_unless_replaced(writer, "block_ticks");
        copy_unless_replaced(writer, "fluid_ticks");
        stl_nbt_put_header(writer->out, NBT_COMPOUND, "Heightmaps");
        stl_nbt_end(writer->out);
    }
    stl_nbt_end(writer->out);
    return writer->out->failed ? FAIL_MEMORY(error) : SETTLE_OK;
}

settle_status stl_chunk_rewrite(const chunk *opened, const block_edit *edits, size_t count, byte_buffer *out,
                                settle_error *error) {
    bytes_clear(out);
    chunk_writer writer = {
        .old = opened, .edits = edits, .count = count, .draft = malloc(sizeof *writer.draft), .out = out};
    settle_status status = writer.draft ? write_chunk(&writer, error) : FAIL_MEMORY(error);
    free(writer.draft);
    free(writer.new_entities.items);
    stl_map_free(&writer.replaced);
    return status;
}
