/* The commands that build a volume: load its chunks, set its blocks, summon its creatures, and let go again.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/random.h"
#include "export/function_chain.h"
#include "export/volume.h"
#include "format/snbt.h"

enum { PLACING_GAINS_STRICT = 4325, LONGEST_FILL = 32768, TICKS_TO_LOAD = 20 };

typedef struct {
    char text[SETTLE_STATE_TEXT_SIZE];
} spelling;

typedef struct {
    const volume *blocks;
    function_chain chain;
    spelling *spellings;  /* One for each of the palette. */
    position_list chunks; /* The corner of each that has a block or a creature. */
    index_map chunk_numbers;
    char objective[17];
    snbt_writer data;
} pack_writer;

#define COMMAND(pack, ...) \
    (stl_bytes_print(&(pack)->chain.text, __VA_ARGS__), stl_chain_end_command(&(pack)->chain))

/* Most of a volume is untouched, so this looks at four cells at a time. */
static int skip_untouched(const uint16_t *row, int i, int width) {
    static const uint16_t FOUR[] = {CELL_UNTOUCHED, CELL_UNTOUCHED, CELL_UNTOUCHED, CELL_UNTOUCHED};
    while (i + 4 <= width && !memcmp(row + i, FOUR, sizeof FOUR)) i += 4;
    while (i < width && row[i] == CELL_UNTOUCHED) i++;
    return i;
}

static bool note_chunk(pack_writer *pack, settle_position inside) {
    settle_position corner = at(inside.x & ~15, 0, inside.z & ~15);
    return stl_map_get(&pack->chunk_numbers, position_key(corner)) >= 0 ||
           (stl_map_add(&pack->chunk_numbers, position_key(corner), 0) && PUSH(pack->chunks, corner));
}

static bool prepare(pack_writer *pack) {
    const volume *blocks = pack->blocks;
    pack->spellings = malloc(blocks->palette.count * sizeof *pack->spellings);
    if (!pack->spellings) return false;
    for (size_t i = 0; i < blocks->palette.count; i++)
        stl_state_print(blocks->palette.items[i], blocks->data_version, pack->spellings[i].text);
    const uint16_t *row = blocks->cells;
    for (int y = 0, width = volume_size(blocks).x; y < box_height(&blocks->box); y++)
        for (int z = blocks->box.min.z; z <= blocks->box.max.z; z++, row += width)
            for (int i = 0; (i = skip_untouched(row, i, width)) < width;
                 i += 16 - ((blocks->box.min.x + i) & 15))
                if (!note_chunk(pack, at(blocks->box.min.x + i, 0, z))) return false;
    for (size_t i = 0; i < blocks->entities.count; i++)
        if (!note_chunk(pack, blocks->entities.items[i].position)) return false;
    /* Before 1.18, an objective's name has at most 16 characters. */
    snprintf(pack->objective, sizeof pack->objective, "settle.%08x",
             (unsigned)scramble(position_key(blocks->box.min)));
    return true;
}

/* A score remembers each chunk that the players keep loaded themselves. */
static void load_chunks(pack_writer *pack) {
    stl_chain_wait(&pack->chain, 1);
    COMMAND(pack, "scoreboard objectives add %s dummy", pack->objective);
    for (size_t i = 0; i < pack->chunks.count; i++) {
        settle_position corner = pack->chunks.items[i];
        COMMAND(pack, "execute store success score #%d %s run forceload query %d %d", (int)i, pack->objective,
                corner.x, corner.z);
        COMMAND(pack, "forceload add %d %d", corner.x, corner.z);
    }
    stl_chain_wait(&pack->chain, TICKS_TO_LOAD);
}

static void release_chunks(pack_writer *pack) {
    for (size_t i = 0; i < pack->chunks.count; i++)
        COMMAND(pack, "execute unless score #%d %s matches 1 run forceload remove %d %d", (int)i,
                pack->objective, pack->chunks.items[i].x, pack->chunks.items[i].z);
    COMMAND(pack, "scoreboard objectives remove %s", pack->objective);
}

/* printf would take longer over these than compressing them does. */
static void put_position(pack_writer *pack, settle_position where) {
    if (pack->blocks->is_placeless) where = in_volume(pack->blocks, where);
    char text[48], *start = text + sizeof text;
    const int axes[] = {where.z, where.y, where.x};
    for (size_t i = 0; i < LENGTH(axes); i++) {
        int rest = abs(axes[i]);
        *--start = ' ';
        do *--start = (char)('0' + rest % 10);
        while (rest /= 10);
        if (axes[i] < 0) *--start = '-';
        if (pack->blocks->is_placeless) *--start = '~';
    }
    bytes_append(&pack->chain.text, start, (size_t)(text + sizeof text - start));
}

static void set_row(pack_writer *pack, placing_pass pass, int y, int z) {
    const volume *blocks = pack->blocks;
    byte_buffer *out = &pack->chain.text;
    const uint16_t *cells = &blocks->cells[box_index(&blocks->box, blocks->box.min.x, y, z)];
    for (int width = volume_size(blocks).x, i = 0; (i = skip_untouched(cells, i, width)) < width; i++) {
        settle_state state = blocks->palette.items[cells[i]];
        if (pass_of(state) != pass) continue;
        int x = blocks->box.min.x + i, last = x;
        const char *data = "";
        if (stl_block_entity_id(state, blocks->data_version)) {
            stl_volume_put_block_entity(blocks, at(x, y, z), NULL, stl_snbt_begin(&pack->data));
            data = stl_snbt_finish(&pack->data);
        }
        for (; !*data && i + 1 < width && cells[i + 1] == cells[i] && last - x + 1 < LONGEST_FILL; i++)
            last++;
        bytes_append_text(out, last == x ? "setblock " : "fill ");
        put_position(pack, at(x, y, z));
        if (last != x) put_position(pack, at(last, y, z));
        bytes_append_text(out, pack->spellings[cells[i]].text);
        bytes_append_text(out, data);
        if (blocks->data_version >= PLACING_GAINS_STRICT) bytes_append_text(out, " strict");
        stl_chain_end_command(&pack->chain);
    }
}

static settle_status write_commands(pack_writer *pack, settle_error *error) {
    const volume *blocks = pack->blocks;
    if (!blocks->is_placeless) load_chunks(pack);
    for (placing_pass pass = 0; pass < PASSES; pass++)
        for (int layer = 0; layer < box_height(&blocks->box); layer++)
            for (int z = blocks->box.min.z; z <= blocks->box.max.z; z++)
                set_row(pack, pass,
                        pass == PASS_CLEARING ? blocks->box.max.y - layer : blocks->box.min.y + layer, z);
    for (size_t i = 0; i < blocks->entities.count; i++) {
        const settle_entity *entity = &blocks->entities.items[i];
        TRY(stl_entity_put(stl_snbt_begin(&pack->data), entity, blocks->data_version, error));
        /* The game takes whole numbers to mean the middle of a block. */
        stl_bytes_print(&pack->chain.text, "summon " NAMESPACE "%s ", entity->id);
        put_position(pack, entity->position);
        COMMAND(pack, "%s", stl_snbt_finish(&pack->data));
    }
    if (!blocks->is_placeless) release_chunks(pack);
    COMMAND(pack, "tellraw @a \"%s is built.\"", blocks->name);
    if (blocks->is_placeless && pack->chain.step)
        return FAIL(error, SETTLE_ERROR_UNSUPPORTED,
                    "a data pack without a terrain is one function, and this is too much for one");
    return pack->data.failed ? FAIL_MEMORY(error) : SETTLE_OK;
}

settle_status stl_data_pack_write(const volume *blocks, const char *dimension, byte_buffer *out,
                                  settle_error *error) {
    pack_writer pack = {blocks, .chain = {blocks->name, dimension, .data_version = blocks->data_version}};
    stl_chain_open(&pack.chain, out);
    settle_status status = prepare(&pack) ? write_commands(&pack, error) : FAIL_MEMORY(error);
    stl_chain_close(&pack.chain);
    stl_snbt_free(&pack.data);
    stl_map_free(&pack.chunk_numbers);
    free(pack.chunks.items);
    free(pack.spellings);
    return status;
}
