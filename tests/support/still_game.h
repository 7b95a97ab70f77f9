/* A running game that shows the test save as it was at the start, and only counts what it is sent. */
#ifndef STILL_GAME_H
#define STILL_GAME_H

#include <settle/game.h>

#include "support/save.h"

static struct {
    byte_buffer chunks;
    const char *entity; /* As SNBT. */
    uint32_t blocks, batches, batches_to_take, actions[SETTLE_GAME_REMOVE + 1];
} still;

static void still_game_start(void) {
    free(still.chunks.items);
    memset(&still, 0, sizeof still);
    still.batches_to_take = UINT32_MAX;
    still.entity = "{id:\"minecraft:cow\",Pos:[8.5d,65.0d,8.5d],UUID:[I;1,2,3,4]}";
    stl_nbt_put_header(&still.chunks, NBT_COMPOUND, "");
    nbt_list list = stl_nbt_open_list(&still.chunks, "Chunks");
    for (int i = 0; i < 16; i++)
        stl_nbt_copy_item(&list, save_chunk("region", i % 4 - 1, i / 4 - 1)->index.items);
    stl_nbt_end(&still.chunks);
}

static int32_t show_chunks(void *user, const char *dimension, const settle_area *chunks, const uint8_t **nbt,
                           size_t *size) {
    (void)user, (void)chunks;
    assert_string_equal(dimension, "minecraft:overworld");
    *nbt = still.chunks.items;
    *size = still.chunks.count;
    return 1;
}

static int32_t show_entities(void *user, const char *dimension, const settle_area *columns,
                             const char *const **entities, uint32_t *count) {
    (void)user, (void)dimension, (void)columns;
    *entities = &still.entity;
    *count = 1;
    return 1;
}

static int32_t count_blocks(void *user, const char *dimension, const settle_game_block *blocks,
                            uint32_t count) {
    (void)user, (void)dimension, (void)blocks;
    if (still.batches++ == still.batches_to_take) return 0;
    still.blocks += count;
    return 1;
}

static int32_t count_entities(void *user, const char *dimension, const settle_game_entity *entities,
                              uint32_t count) {
    (void)user, (void)dimension;
    still.actions[entities->action] += count;
    return 1;
}

static const settle_game STILL_GAME = {sizeof STILL_GAME, V1_21_4,      NULL,          show_chunks,
                                       show_entities,     count_blocks, count_entities};

#endif
