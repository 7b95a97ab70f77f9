#include "support/fixture.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/geometry.h"
#include "base/random.h"
#include "format/nbt.h"
#include "format/region.h"
#include "format/system.h"

enum { PATH_SIZE = 1024, LIGHT_SIZE = 2048, TOP_SECTION = 4 };

static void need(bool success) {
    if (success) return;
    perror("fixture");
    abort();
}

int32_t fixture_version = V1_21_4;

static path_text scratch;

/* Windows does not remove the folder that a program is in. */
static void remove_scratch(void) {
    host_enter_folder(stl_path_parent(scratch.text).text);
    remove_tree(scratch.text);
}

const char *scratch_folder(void) {
    if (!scratch.text[0]) need(host_make_scratch(&scratch) && !atexit(remove_scratch));
    return scratch.text;
}

const char *scratch_path(const char *name) {
    static path_text paths[8];
    static size_t next;
    path_text *path = &paths[next++ % LENGTH(paths)];
    *path = stl_path("%s/%s", scratch_folder(), name);
    return path->text;
}

byte_buffer read_file(const char *path) {
    byte_buffer contents = {0};
    need(stl_file_read_whole(path, MAX_INFLATED_SIZE, &contents, NULL) == SETTLE_OK);
    return contents;
}

void write_file(const char *path, const void *data, size_t size) {
    FILE *file = host_create_file(path);
    need(file && fwrite(data, 1, size, file) == size && !fclose(file));
}

static void put_array(byte_buffer *out, nbt_type type, const char *name, size_t length, size_t size,
                      uint64_t noise) {
    stl_nbt_put_header(out, type, name);
    bytes_append_be(out, length, 4);
    random_stream random = {noise};
    for (size_t i = 0; i < length * size; i++) bytes_append_be(out, noise ? random_next(&random) : 0, 1);
}

static bool is_nested(const chunk_recipe *recipe) {
    return recipe->data_version < V1_18;
}

/* In 26.3, a section of one block has a palette of strings, and the other a mixed one. */
static void put_palette(byte_buffer *out, const char *name, int y, const chunk_recipe *recipe) {
    const char *first = y < TOP_SECTION ? "minecraft:stone" : "minecraft:air";
    bool has_ids = recipe->data_version >= V26_3;
    if (has_ids && y != TOP_SECTION) {
        stl_nbt_put_list(out, name, NBT_STRING, 1);
        stl_nbt_put_text(out, first);
        return;
    }
    nbt_list palette = stl_nbt_open_list(out, name);
    stl_nbt_add_item(&palette);
    stl_nbt_put_string(out, has_ids ? "" : "Name", first);
    stl_nbt_end(out);
    if (y != TOP_SECTION) return;
    stl_nbt_add_item(&palette);
    stl_nbt_put_string(out,
                       has_ids && !recipe->surface ? "id"
                       : has_ids                   ? ""
                                                   : "Name",
                       recipe->surface ? recipe->surface : "minecraft:grass_block");
    stl_nbt_end(out);
}

static void put_blocks(byte_buffer *out, int y, const chunk_recipe *recipe) {
    bool nested = is_nested(recipe);
    if (!nested) stl_nbt_put_header(out, NBT_COMPOUND, "block_states");
    put_palette(out, nested ? "Palette" : "palette", y, recipe);
    if (nested || y == TOP_SECTION) {
        stl_nbt_put_header(out, NBT_LONGS, nested ? "BlockStates" : "data");
        bytes_append_be(out, 256, 4);
        for (int i = 0; i < 256; i++)
            bytes_append_be(out, y == TOP_SECTION && i < 16 ? 0x1111111111111111U : 0, 8);
    }
    if (!nested) stl_nbt_end(out);
}

/* Savanna in the western half of the chunk, and taiga in the eastern. */
static void put_biomes(byte_buffer *out) {
    static const char NAMES[] = "\10\0\0\0\2"
                                "\0\21minecraft:savanna"
                                "\0\17minecraft:taiga";
    stl_nbt_put_header(out, NBT_COMPOUND, "biomes");
    stl_nbt_put_header(out, NBT_LIST, "palette");
    bytes_append(out, NAMES, sizeof NAMES - 1);
    stl_nbt_put_header(out, NBT_LONGS, "data");
    bytes_append_be(out, 1, 4);
    bytes_append_be(out, 0xccccccccccccccccU, 8);
    stl_nbt_end(out);
}

/* The same two, by number. 19 is taiga_hills. */
static void put_numbered_biomes(byte_buffer *out, const chunk_recipe *recipe) {
    uint32_t count = 64 * (uint32_t)(recipe->sections ? recipe->sections : 16);
    stl_nbt_put_header(out, NBT_INTS, "Biomes");
    bytes_append_be(out, count, 4);
    for (uint32_t i = 0; i < count; i++) bytes_append_be(out, i & 2 ? 19 : 35, 4);
}

static int lowest_section(const chunk_recipe *recipe) {
    return recipe->sections ? recipe->lowest_section : is_nested(recipe) ? 0 : -4;
}

/* The lowest holds light alone, and those above y 95 are left out. */
static void put_sections(byte_buffer *out, const chunk_recipe *recipe) {
    nbt_list sections = stl_nbt_open_list(out, is_nested(recipe) ? "Sections" : "sections");
    int below = lowest_section(recipe) - 1;
    int top = recipe->sections && !is_nested(recipe) ? below + recipe->sections : TOP_SECTION + 1;
    for (int y = below; y <= top; y++) {
        stl_nbt_add_item(&sections);
        stl_nbt_put_int(out, NBT_BYTE, "Y", y);
        if (y > below) put_blocks(out, y, recipe);
        if (y > below && !is_nested(recipe)) put_biomes(out);
        if (y == below || y == TOP_SECTION) put_array(out, NBT_BYTES, "SkyLight", LIGHT_SIZE, 1, 0);
        if (y == TOP_SECTION) put_array(out, NBT_BYTES, "BlockLight", LIGHT_SIZE, 1, 0);
        stl_nbt_put_int(out, NBT_INT, "starlight.skylight_state", 2);
        stl_nbt_put_int(out, NBT_SHORT, "mod:section", y);
        stl_nbt_end(out);
    }
}

static void put_chunk(byte_buffer *out, int chunk_x, int chunk_z, const chunk_recipe *recipe) {
    bool nested = is_nested(recipe);
    if (nested) stl_nbt_put_header(out, NBT_COMPOUND, "Level");
    stl_nbt_put_int(out, NBT_INT, "xPos", chunk_x);
    stl_nbt_put_int(out, NBT_INT, "zPos", chunk_z);
    if (nested)
        put_numbered_biomes(out, recipe);
    else
        stl_nbt_put_int(out, NBT_INT, "yPos", lowest_section(recipe));
    stl_nbt_put_string(out, "Status", recipe->status);
    stl_nbt_put_int(out, NBT_BYTE, "isLightOn", 1);
    stl_nbt_put_int(out, NBT_INT, "starlight.light_version", 9);
    stl_nbt_copy_text(out, "mod:note", span_of("a lone surrogate: \355\240\275"));
    put_array(out, NBT_BYTES, "mod:ballast", recipe->ballast, 1, 1);
    stl_nbt_put_header(out, NBT_COMPOUND, "Heightmaps");
    put_array(out, NBT_LONGS, "WORLD_SURFACE", 37, 8, 0);
    stl_nbt_end(out);
    if (recipe->half_upgraded) {
        stl_nbt_put_header(out, NBT_COMPOUND, "below_zero_retrogen");
        stl_nbt_end(out);
    }
    put_sections(out, recipe);
    stl_nbt_open_list(out, nested ? "TileEntities" : "block_entities");
    nbt_list ticks = stl_nbt_open_list(out, nested ? "TileTicks" : "block_ticks");
    for (int east = 0; east < 2; east++) {
        stl_nbt_add_item(&ticks);
        stl_nbt_put_int(out, NBT_INT, "x", chunk_x * 16 + east);
        stl_nbt_put_int(out, NBT_INT, "y", FIXTURE_MARK_Y);
        stl_nbt_put_int(out, NBT_INT, "z", chunk_z * 16);
        stl_nbt_end(out);
    }
    if (nested) stl_nbt_end(out);
}

static void put_poi(byte_buffer *out, int chunk_x, int chunk_z, const chunk_recipe *recipe) {
    (void)recipe;
    stl_nbt_put_header(out, NBT_COMPOUND, "Sections");
    stl_nbt_put_header(out, NBT_COMPOUND, "3");
    stl_nbt_put_int(out, NBT_BYTE, "Valid", 1);
    nbt_list records = stl_nbt_open_list(out, "Records");
    for (int east = 0; east < 2; east++) {
        stl_nbt_add_item(&records);
        stl_nbt_put_position(out, "pos", at(chunk_x * 16 + east, FIXTURE_MARK_Y, chunk_z * 16));
        stl_nbt_end(out);
    }
    stl_nbt_end(out);
    stl_nbt_put_header(out, NBT_COMPOUND, "-2");
    stl_nbt_put_int(out, NBT_BYTE, "Valid", 1);
    stl_nbt_end(out);
    stl_nbt_end(out);
}

/* Closes the root, and frees what it was given. */
static byte_buffer compress(byte_buffer *plain, compression kind) {
    codec state = {0};
    byte_buffer packed = {0};
    stl_nbt_end(plain);
    need(stl_compress(&state, kind, plain, &packed, NULL) == SETTLE_OK);
    stl_codec_free(&state);
    free(plain->items);
    return packed;
}

typedef void (*content_fn)(byte_buffer *out, int chunk_x, int chunk_z, const chunk_recipe *recipe);

/* A chunk too large for a sector count is stored as Spigot does. The last is left unpadded. */
static void append_chunk(byte_buffer *file, int chunk_x, int chunk_z, const chunk_recipe *recipe,
                         content_fn put) {
    byte_buffer plain = {0};
    stl_nbt_put_header(&plain, NBT_COMPOUND, "");
    stl_nbt_put_int(&plain, NBT_INT, "DataVersion", recipe->data_version);
    put(&plain, chunk_x, chunk_z, recipe);
    byte_buffer packed = compress(&plain, recipe->kind);
    while (file->count % SECTOR) bytes_append_be(file, 0, 1);
    size_t sectors = (size_t)min_int((int)(packed.count + CHUNK_HEADER + SECTOR - 1) / SECTOR, MOST_SECTORS);
    store_be(file->items + 4 * (size_t)region_slot(chunk_x, chunk_z), file->count / SECTOR << 8 | sectors, 4);
    bytes_append_be(file, packed.count + 1, 4);
    bytes_append_be(file, recipe->kind, 1);
    bytes_append(file, packed.items, packed.count);
    free(packed.items);
}

const char *fixture_overworld(void) {
    return fixture_version >= V26_1 ? "dimensions/minecraft/overworld/" : "";
}

static void write_regions(const char *folder, const char *name, settle_area chunks, recipe_fn adjust,
                          content_fn put) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s%s", folder, fixture_overworld(), name);
    make_folders(path);
    for (int region_z = chunks.z0 >> 5; region_z <= chunks.z1 >> 5; region_z++)
        for (int region_x = chunks.x0 >> 5; region_x <= chunks.x1 >> 5; region_x++) {
            byte_buffer file = {
                .items = calloc(REGION_HEADER, 1), .count = REGION_HEADER, .capacity = REGION_HEADER};
            settle_area part = area_intersect(
                chunks, area_square(region_x * REGION_SIDE, region_z * REGION_SIDE, REGION_SIDE));
            for (int z = part.z0; z <= part.z1; z++)
                for (int x = part.x0; x <= part.x1; x++) {
                    chunk_recipe recipe = {fixture_version, "minecraft:full", .kind = COMPRESSION_ZLIB};
                    if (adjust) adjust(x, z, &recipe);
                    if (recipe.status) append_chunk(&file, x, z, &recipe, put);
                }
            snprintf(path, sizeof path, "%s/%s%s/r.%d.%d.mca", folder, fixture_overworld(), name, region_x,
                     region_z);
            write_file(path, file.items, file.count);
            free(file.items);
        }
}

void fixture_write(const char *folder, settle_area chunks, recipe_fn adjust) {
    write_regions(folder, "region", chunks, adjust, put_chunk);
    write_regions(folder, "poi", chunks, NULL, put_poi);

    byte_buffer plain = {0};
    stl_nbt_put_header(&plain, NBT_COMPOUND, "");
    stl_nbt_put_header(&plain, NBT_COMPOUND, "Data");
    stl_nbt_put_int(&plain, NBT_INT, "DataVersion", fixture_version);
    stl_nbt_put_string(&plain, "LevelName", "Fixture \xf0\x9f\x8f\xa0");
    settle_position spawn = at((chunks.x0 + chunks.x1 + 1) * 8, 65, (chunks.z0 + chunks.z1 + 1) * 8);
    if (fixture_version >= V26_1) {
        stl_nbt_put_header(&plain, NBT_COMPOUND, "spawn");
        stl_nbt_put_position(&plain, "pos", spawn);
        stl_nbt_end(&plain);
    } else {
        stl_nbt_put_int(&plain, NBT_INT, "SpawnX", spawn.x);
        stl_nbt_put_int(&plain, NBT_INT, "SpawnZ", spawn.z);
    }
    stl_nbt_end(&plain);
    write_nbt_file(stl_path("%s/level.dat", folder).text, &plain);
}

void write_nbt_file(const char *path, byte_buffer *plain) {
    byte_buffer packed = compress(plain, COMPRESSION_GZIP);
    write_file(path, packed.items, packed.count);
    free(packed.items);
}

void make_folders(const char *path) {
    if (stl_path_kind(path, NULL) != PATH_ABSENT) return;
    make_folders(stl_path_parent(path).text);
    bool is_new;
    need(stl_system_make_folder(path, &is_new));
}
