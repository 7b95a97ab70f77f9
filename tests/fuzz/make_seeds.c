/* Writes a first corpus for each target: make_seeds FOLDER. */
#include "base/lines.h"
#include "support/game.h"

static const char *corpora;

static void seed(const char *target, const void *data, size_t size) {
    static int count;
    make_folders(stl_path("%s/%s", corpora, target).text);
    write_file(stl_path("%s/%s/seed-%d", corpora, target, count++).text, data, size);
}

static void seed_chunk(const char *store) {
    const chunk_reader *reader = save_chunk(store, 0, 0);
    if (reader->chunk.state == CHUNK_FINISHED) seed("nbt", reader->plain.items, reader->plain.count);
}

static void seed_from_save(int32_t version) {
    fixture_version = version;
    save_write(NULL);
    game_spawn((game_entity){"pig", .feet = {8, 65, 8}, .rider = "zombie"});
    game_spawn((game_entity){"painting", {12.5, 65, 12.9}, "Facing", .value = 2});
    seed_chunk("region");
    seed_chunk("entities");
    seed_chunk("poi");
    settle_world *world = save_open();
    save_fill(world, (settle_box){{0, 63, 0}, {1, 65, 0}}, "oak_stairs[facing=east]");
    settle_world_take_blocks(
        world, BATCH(.entity_count = 1, .entities = &(settle_entity){{3, 65, 3}, .id = "villager"}));
    assert_ok(settle_world_save(world, &error));
    settle_world_free(world);
    const nbt_tag *record = save_file("settle/build-1.dat");
    seed("record", record->payload - 3, record->size + 3);
}

int main(int count, char **words) {
    if (count != 2) return 2;
    corpora = words[1];
    seed_from_save(V1_16);
    seed_from_save(V1_17);
    seed_from_save(V1_21_4);
    seed_from_save(V26_3);

    static const uint8_t REGION[64] = {0, 0, 0, 0, 2, 1, 0, 0, 3, 2, [21] = 9, 3, [36] = 16, 9, 2};
    seed("region", REGION, sizeof REGION);

    byte_buffer plain = {0}, packed = {0};
    for (int i = 0; i < 70000; i++) bytes_append_be(&plain, (uint64_t)i % 7, 1);
    stl_lz4_encode(&plain, &packed);
    seed("lz4", packed.items, packed.count);
    free(plain.items);
    free(packed.items);

    const char *const states[] = {"minecraft:oak_stairs[facing=east, half=top]",
                                  "note_block[instrument=trumpet]", "grass"};
    for (size_t i = 0; i < LENGTH(states); i++) seed("state", states[i], strlen(states[i]));
    static const char ENTITY[] =
        "{id:'pig', Pos:[1.5d,6.4e1d,-3.0d], UUID:[I;1,2,3,4], a:[B;1b], \"b c\":[[],[{d:2L}],\"\\\"\"]}";
    seed("snbt", ENTITY, strlen(ENTITY));
    const char *const texts[] = {stl_kit_files->text, stl_style_files->text, stl_palette_files->text,
                                 stl_colour_files->text, "#a\r\nlevel-name = \\u00e9\\ud83d\\ude00\\:\n"};
    for (size_t i = 0; i < LENGTH(texts); i++) seed("data", texts[i], strnlen(texts[i], 2500));
    return 0;
}
