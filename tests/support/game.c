#include "support/game.h"

#include "format/chunk_write.h"

static path_text folder_of(const char *store) {
    return stl_path("%s%s%s", save_path(""), fixture_overworld(), store);
}

/* Frees the NBT. */
static void store_chunk(const char *store, int chunk_x, int chunk_z, byte_buffer *plain) {
    path_text folder = folder_of(store);
    codec state = {0};
    region file;
    staging stage = {0};
    region_change change = {chunk_x, chunk_z, .kind = COMPRESSION_ZLIB};
    assert_ok(stl_compress(&state, change.kind, plain, &change.packed, &error));
    assert_ok(stl_region_open(&file, folder.text, chunk_x >> 5, chunk_z >> 5, &error));
    settle_status staged = stl_region_stage(&file, &change, 1, &stage, &error);
    stl_region_close(&file); /* Windows does not replace an open file. */
    assert_ok(stl_stage_finish(&stage, staged, &error));
    stl_codec_free(&state);
    free(change.packed.items);
    free(plain->items);
}

static const extras NO_EXTRAS;

static void change_chunk(int chunk_x, int chunk_z, const chunk_changes *changes) {
    byte_buffer plain = {0};
    assert_ok(stl_chunk_rewrite(&save_chunk("region", chunk_x, chunk_z)->chunk, changes, &plain, &error));
    store_chunk("region", chunk_x, chunk_z, &plain);
}

static void set_block(block_edit edit) {
    change_chunk(edit.position.x >> 4, edit.position.z >> 4,
                 &(chunk_changes){&edit, 1, &NO_EXTRAS, .drops_light = true});
}

void game_set(int x, int y, int z, const char *text) {
    set_block((block_edit){at(x, y, z), state_of(text), NULL});
}

void game_set_named(int x, int y, int z, const char *name, const char *property, const char *value) {
    byte_buffer entry = {0};
    stl_nbt_put_header(&entry, NBT_COMPOUND, "");
    stl_nbt_put_string(&entry, "Name", name);
    if (property) {
        stl_nbt_put_header(&entry, NBT_COMPOUND, "Properties");
        stl_nbt_put_string(&entry, property, value);
        stl_nbt_end(&entry);
    }
    stl_nbt_end(&entry);
    nbt_index index = {0};
    assert_ok(stl_nbt_read(entry.items, entry.count, &index, &error));
    set_block((block_edit){at(x, y, z), stl_entry_state(index.items), index.items});
    free(index.items);
    free(entry.items);
}

/* Starts to write a chunk again, up to one list of its body, which is left open. */
static nbt_list reopen(const chunk *old, const char *name, byte_buffer *out) {
    stl_nbt_put_header(out, NBT_COMPOUND, "");
    if (old->layout->body) {
        stl_nbt_put_int(out, NBT_INT, "DataVersion", old->form.data_version);
        stl_nbt_put_header(out, NBT_COMPOUND, old->layout->body);
    }
    stl_nbt_copy_except(out, old->body, (const char *const[]){name, NULL});
    return stl_nbt_open_list(out, name);
}

static void close_chunk(const chunk *old, byte_buffer *out) {
    if (old->layout->body) stl_nbt_end(out);
    stl_nbt_end(out);
}

void game_lay_book(settle_book book) {
    extras given = {0};
    assert_ok(stl_extras_add(&given, BATCH(.book_count = 1, .books = &book), &error));
    block_edit lectern = {book.position, state_of("lectern[has_book=true]"), NULL};
    set_block((block_edit){book.position, BLOCK_AIR, NULL});
    change_chunk(book.position.x >> 4, book.position.z >> 4,
                 &(chunk_changes){&lectern, 1, &given, .drops_light = true});
    stl_extras_free(&given);
}

void game_store(int x, int y, int z, const char *id, int count) {
    const chunk *old = &save_chunk("region", x >> 4, z >> 4)->chunk;
    const nbt_tag *others = chunk_list(old, old->layout->block_entities);
    byte_buffer out = {0};
    nbt_list list = reopen(old, old->layout->block_entities, &out);
    NBT_EACH (other, others)
        if (!positions_match(position_of(other), at(x, y, z))) stl_nbt_copy_item(&list, other);
    stl_nbt_add_item(&list);
    stl_nbt_put_int(&out, NBT_INT, "x", x);
    stl_nbt_put_int(&out, NBT_INT, "y", y);
    stl_nbt_put_int(&out, NBT_INT, "z", z);
    nbt_list items = stl_nbt_open_list(&out, "Items");
    stl_nbt_add_item(&items);
    stl_nbt_put_id(&out, "id", id);
    stl_nbt_put_int(&out, NBT_BYTE, fixture_version <= V1_20 ? "Count" : "count", count);
    stl_nbt_end(&out);
    stl_nbt_end(&out);
    close_chunk(old, &out);
    store_chunk("region", x >> 4, z >> 4, &out);
}

static void put_entity(byte_buffer *out, game_entity entity) {
    if (entity.id) stl_nbt_put_string(out, "id", entity.id);
    stl_nbt_put_feet(out, "Pos", entity.feet);
    if (entity.tag) stl_nbt_put_int(out, NBT_BYTE, entity.tag, entity.value);
    if (entity.uuid) stl_nbt_put_uuid(out, entity.uuid);
    if (entity.rider) {
        nbt_list riders = stl_nbt_open_list(out, "Passengers");
        stl_nbt_add_item(&riders);
        put_entity(out,
                   (game_entity){entity.rider, .feet = {entity.feet.x, entity.feet.y + 1, entity.feet.z}});
    }
    stl_nbt_end(out);
}

static const char *entity_store(void) {
    return fixture_version < ENTITIES_GAIN_A_FOLDER ? "region" : "entities";
}

static void set_entities(int chunk_x, int chunk_z, const game_entity *added) {
    const chunk_reader *old = save_chunk(entity_store(), chunk_x, chunk_z);
    bool exists = old->chunk.state == CHUNK_FINISHED;
    byte_buffer out = {0};
    if (!exists) {
        stl_nbt_put_header(&out, NBT_COMPOUND, "");
        stl_nbt_put_int(&out, NBT_INT, "DataVersion", fixture_version);
    }
    nbt_list list = exists ? reopen(&old->chunk, "Entities", &out) : stl_nbt_open_list(&out, "Entities");
    if (added) {
        const nbt_tag *others = stl_reader_entities(old);
        NBT_EACH (other, others) stl_nbt_copy_item(&list, other);
        stl_nbt_add_item(&list);
        put_entity(&out, *added);
    }
    if (exists)
        close_chunk(&old->chunk, &out);
    else
        stl_nbt_end(&out);
    store_chunk(entity_store(), chunk_x, chunk_z, &out);
}

void game_spawn(game_entity entity) {
    set_entities((int)floor(entity.feet.x) >> 4, (int)floor(entity.feet.z) >> 4, &entity);
}

void game_clear_entities(int chunk_x, int chunk_z) {
    set_entities(chunk_x, chunk_z, NULL);
}

const nbt_tag *game_find(int chunk_x, int chunk_z, const char *id) {
    const nbt_tag *entities = stl_reader_entities(save_chunk(entity_store(), chunk_x, chunk_z));
    NBT_EACH (entity, entities)
        if (span_is(without_namespace(nbt_text(stl_nbt_find(entity, "id", NBT_STRING))), id)) return entity;
    return NULL;
}

point game_feet(const nbt_tag *entity) {
    body shape = {.width = 0};
    assert_true(stl_entity_read(entity, &shape));
    return shape.feet;
}

void game_log_out(const char *path, const char *dimension, point feet) {
    bool in_level = !strcmp(path, "level.dat");
    byte_buffer out = {0};
    stl_nbt_put_header(&out, NBT_COMPOUND, "");
    if (in_level) {
        stl_nbt_put_header(&out, NBT_COMPOUND, "Data");
        stl_nbt_copy_except(&out, stl_nbt_find(save_file(path), "Data", NBT_COMPOUND),
                            (const char *const[]){"Player", NULL});
    }
    if (in_level) stl_nbt_put_header(&out, NBT_COMPOUND, "Player");
    stl_nbt_put_id(&out, "Dimension", dimension);
    stl_nbt_put_feet(&out, "Pos", feet);
    for (int i = 0; in_level && i < 2; i++) stl_nbt_end(&out);
    make_folders(stl_path_parent(save_path(path)).text);
    write_nbt_file(save_path(path), &out);
}

void game_upgrade(int32_t data_version, recipe_fn adjust) {
    enum { CHUNKS = 16, CELLS = 3 * SECTION_SIZE };
    block_edit *edits = calloc((size_t)CHUNKS * CELLS, sizeof *edits), *next = edits;
    assert_non_null(edits);
    for (int i = 0; i < CHUNKS; i++) {
        int x = i % 4 - 1, z = i / 4 - 1;
        settle_box box = {at(x * 16, 48, z * 16), at(x * 16 + 15, 95, z * 16 + 15)};
        const chunk *old = &save_chunk("region", x, z)->chunk;
        for (size_t cell = 0; next && cell < CELLS; cell++)
            *next++ = (block_edit){box_position(&box, cell),
                                   stl_chunk_block_at(old, box_position(&box, cell)), NULL};
    }
    remove_tree(folder_of("region").text);
    remove_tree(folder_of("poi").text);
    fixture_version = data_version;
    fixture_write(save_path(""), (settle_area){-1, -1, 2, 2}, adjust);
    for (int i = 0; i < CHUNKS; i++)
        change_chunk(i % 4 - 1, i / 4 - 1,
                     &(chunk_changes){edits + i * CELLS, CELLS, &NO_EXTRAS, .drops_light = true});
    free(edits);
}

void game_damage(const char *store, int chunk_x, int chunk_z) {
    path_text path = stl_region_path(folder_of(store).text, chunk_x >> 5, chunk_z >> 5);
    byte_buffer file = read_file(path.text);
    size_t start = (size_t)(load_be32(file.items + 4 * (size_t)region_slot(chunk_x, chunk_z)) >> 8) * SECTOR;
    file.items[start + 40] ^= 0xff;
    write_file(path.text, file.items, file.count);
    free(file.items);
}
