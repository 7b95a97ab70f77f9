/* NBT, read as a chunk of blocks, of entities and of points of interest, and written again. */
#include "format/chunk_write.h"
#include "format/entity.h"
#include "fuzz.h"
#include "world/scan.h"

static nbt_index first, second;
static byte_buffer out, record_bytes;

static void use_entities(const nbt_tag *entities) {
    NBT_EACH (entity, entities) {
        body shape;
        if (!stl_entity_read(entity, &shape)) continue;
        settle_box filled = stl_body_box(&shape), mounting = stl_entity_mounting(entity, &shape);
        MUST(box_size(&filled) && box_size(&mounting));
        bytes_clear(&out);
        bytes_append(&out, entity->payload, entity->size);
        stl_entity_move(entity, out.items, (point){1, 2, 3});
    }
}

static void use_blocks(const chunk *opened) {
    column_scan columns[CHUNK_COLUMNS];
    stl_chunk_scan(opened, opened->form.data_version % 2, &(entry_memory){0}, columns);
    MUST(stl_chunk_biome_at(opened, at(15, columns[255].height, 15)).length);

    block_edit edit = {at(0, 64, 0), BLOCK_CHEST, NULL};
    bytes_clear(&record_bytes);
    nbt_list record = stl_nbt_open_list(&record_bytes, "");
    if (stl_chunk_rewrite(opened,
                          &(chunk_changes){&edit, 1, &(extras){0}, .drops_light = true, .record = &record},
                          &out, NULL) != SETTLE_OK)
        return;
    static chunk again;
    MUST(stl_nbt_read(out.items, out.count, &second, NULL) == SETTLE_OK);
    MUST(stl_chunk_open(&again, second.items, 0, 0, NULL) == SETTLE_OK);
    MUST(stl_chunk_block_at(&again, edit.position) == BLOCK_CHEST);
    MUST(stl_chunk_block_at(&again, at(5, 64, 5)) == stl_chunk_block_at(opened, at(5, 64, 5)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (stl_nbt_read(data, size, &first, NULL) != SETTLE_OK) return 0;
    use_entities(stl_nbt_find_compounds(first.items, "Entities"));
    stl_poi_rewrite(first.items, &(block_edit){at(0, 60, 0), BLOCK_BELL, NULL}, 1, &out);
    MUST(stl_nbt_read(out.items, out.count, &second, NULL) == SETTLE_OK);
    static chunk opened;
    if (stl_chunk_open(&opened, first.items, 0, 0, NULL) == SETTLE_OK && chunk_has_blocks(&opened))
        use_blocks(&opened);
    return 0;
}
