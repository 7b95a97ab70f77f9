#include <stdio.h>

#include "base/random.h"
#include "format/nbt.h"
#include "support/check.h"
#include "support/fixture.h"

static const uint8_t DOCUMENT[] = "\12\0\1R"
                                  "\1\0\1b\377"
                                  "\2\0\1s\1\2"
                                  "\11\0\1l\10\0\0\0\2\0\1x\0\2yz"
                                  "\11\0\1d\6\0\0\0\1\0\0\0\0\0\0\0\0"
                                  "\12\0\1c\13\0\1p\0\0\0\3\0\0\0\1\377\377\377\376\0\0\0\3\0";

TEST(nbt_is_indexed_and_copied_byte_for_byte) {
    nbt_index index = {0};
    assert_ok(stl_nbt_read(DOCUMENT, sizeof DOCUMENT, &index, &error));
    const nbt_tag *root = index.items, *list = stl_nbt_find(root, "l", NBT_LIST);
    assert_int_equal(stl_nbt_get_int(root, "b", 0), -1);
    assert_int_equal(stl_nbt_get_int(root, "s", 0), 258);
    assert_int_equal(stl_nbt_get_int(root, "l", 7), 7);
    assert_true(nbt_length(list) == 2 && span_is(nbt_text(list + 2), "yz"));
    settle_position position;
    assert_true(stl_nbt_get_position(stl_nbt_find(root, "c", NBT_COMPOUND), "p", &position));
    assert_true(position.x == 1 && position.y == -2 && position.z == 3);

    byte_buffer copy = {0};
    stl_nbt_put_header(&copy, NBT_COMPOUND, "R");
    stl_nbt_copy_except(&copy, root, (const char *const[]){"absent", NULL});
    stl_nbt_end(&copy);
    assert_int_equal(copy.count, sizeof DOCUMENT);
    assert_memory_equal(copy.items, DOCUMENT, sizeof DOCUMENT);
    free(copy.items);
    free(index.items);
}

TEST(cut_off_and_hostile_nbt_is_refused) {
    nbt_index index = {0};
    for (size_t size = 1; size < sizeof DOCUMENT; size++) {
        uint8_t *exact = memcpy(malloc(size), DOCUMENT, size);
        assert_refused(stl_nbt_read(exact, size, &index, &error), SETTLE_ERROR_DAMAGED, "ends too soon");
        free(exact);
    }
    static const uint8_t ENDLESS_LIST[] = "\12\0\0\11\0\0\0\177\377\377\377",
                         HUGE_ARRAY[] = "\12\0\0\14\0\0\377\377\377\377";
    assert_refused(stl_nbt_read(ENDLESS_LIST, sizeof ENDLESS_LIST, &index, &error), SETTLE_ERROR_DAMAGED,
                   "unknown type");
    assert_refused(stl_nbt_read(HUGE_ARRAY, sizeof HUGE_ARRAY, &index, &error), SETTLE_ERROR_DAMAGED,
                   "ends too soon");
    byte_buffer deep = {0};
    for (int i = 0; i < 100000; i++) stl_nbt_put_header(&deep, NBT_COMPOUND, "");
    assert_refused(stl_nbt_read(deep.items, deep.count, &index, &error), SETTLE_ERROR_DAMAGED, "deeper than");
    free(deep.items);
    free(index.items);
}

TEST(every_compression_comes_back_and_notices_damage) {
    byte_buffer plain = {0}, packed = {0}, unpacked = {0};
    random_stream random = {1};
    for (int i = 0; i < 400000; i++)
        bytes_append_be(&plain, i < 100000 ? random_next(&random) : (uint64_t)i / 1000, 1);
    codec state = {0};
    for (compression kind = COMPRESSION_GZIP; kind <= COMPRESSION_LZ4; kind++) {
        assert_ok(stl_compress(&state, kind, &plain, &packed, &error));
        assert_ok(stl_decompress(&state, kind, &packed, &unpacked, &error));
        assert_int_equal(unpacked.count, plain.count);
        assert_memory_equal(unpacked.items, plain.items, plain.count);
        if (kind == COMPRESSION_NONE) continue;
        assert_true(packed.count < plain.count / 2);
        packed.items[1000] ^= 1;
        assert_refused(stl_decompress(&state, kind, &packed, &unpacked, &error), SETTLE_ERROR_DAMAGED,
                       "corrupt");
        packed.items[1000] ^= 1;
        packed.count -= 9;
        assert_refused(stl_decompress(&state, kind, &packed, &unpacked, &error), SETTLE_ERROR_DAMAGED,
                       "corrupt");
    }
    assert_refused(stl_decompress(&state, (compression)127, &packed, &unpacked, &error), SETTLE_ERROR_DAMAGED,
                   "127");
    stl_codec_free(&state);
    free(plain.items);
    free(packed.items);
    free(unpacked.items);
}

TEST(what_inflates_past_the_limit_is_refused) {
    byte_buffer plain = {calloc(MAX_INFLATED_SIZE + 1, 1), MAX_INFLATED_SIZE + 1, MAX_INFLATED_SIZE + 1,
                         false};
    byte_buffer packed = {0}, unpacked = {0};
    codec state = {0};
    for (compression kind = COMPRESSION_ZLIB; kind <= COMPRESSION_LZ4; kind += 2) {
        assert_ok(stl_compress(&state, kind, &plain, &packed, &error));
        assert_refused(stl_decompress(&state, kind, &packed, &unpacked, &error), SETTLE_ERROR_UNSUPPORTED,
                       "limit of 64 MiB");
        assert_true(unpacked.capacity <= MAX_INFLATED_SIZE);
    }
    stl_codec_free(&state);
    free(plain.items);
    free(packed.items);
    free(unpacked.items);
}

/* Reads the state at a place in a schematic whose palette is small enough for one byte a block. */
static settle_state pasted(const nbt_tag *root, settle_position where) {
    settle_box box;
    assert_true(stl_nbt_get_position(root, "Offset", &box.min));
    box.max = at(box.min.x + stl_nbt_get_int(root, "Width", 0) - 1,
                 box.min.y + stl_nbt_get_int(root, "Height", 0) - 1,
                 box.min.z + stl_nbt_get_int(root, "Length", 0) - 1);
    const nbt_tag *data = stl_nbt_find(root, "BlockData", NBT_BYTES),
                  *palette = stl_nbt_find(root, "Palette", NBT_COMPOUND);
    assert_int_equal(nbt_length(data), box_size(&box));
    assert_int_equal(stl_nbt_get_int(root, "PaletteMax", 0), palette->span - 1);
    NBT_EACH (entry, palette) {
        if (load_be32(entry->payload) != nbt_array(data)[box_index(&box, where.x, where.y, where.z)])
            continue;
        char text[SETTLE_STATE_TEXT_SIZE];
        snprintf(text, sizeof text, "%.*s", (int)entry->name_length, nbt_name(entry).text);
        return state_of(text);
    }
    return SETTLE_STATE_UNKNOWN;
}

TEST(a_schematic_holds_the_edits_and_leaves_the_rest_void) {
    settle_terrain *terrain = flat_terrain(16);
    settle_house_builder *builder;
    settle_canvas *canvas;
    settle_building_options where = {sizeof where, .corner = {3, GROUND, 3}};
    assert_ok(settle_canvas_create(terrain, &canvas, &error));
    assert_refused(settle_export_write(canvas, NULL, scratch_path("a.schem"), NULL, &error),
                   SETTLE_ERROR_ARGUMENT, "nothing is built");
    assert_ok(settle_house_builder_create(&builder, &error));
    assert_ok(settle_house_build(builder, &where, canvas, NULL, &error));
    collection sent = {0};
    settle_box bounds;
    assert_ok(settle_canvas_emit(canvas, 2860, collect, &sent, &error));
    assert_ok(settle_canvas_get_bounds(canvas, &bounds, &error));

    for (int with_land = 0; with_land < 2; with_land++) {
        settle_export_options options = {sizeof options, .data_version = 2860,
                                         .box = with_land ? &bounds : NULL};
        assert_ok(settle_export_write(canvas, &options, scratch_path("a.schem"), NULL, &error));
        byte_buffer packed = read_file(scratch_path("a.schem")), plain = {0};
        codec state = {0};
        nbt_index index = {0};
        assert_ok(stl_decompress(&state, COMPRESSION_GZIP, &packed, &plain, &error));
        assert_ok(stl_nbt_read(plain.items, plain.count, &index, &error));
        assert_true(span_is(nbt_name(index.items), "Schematic"));
        assert_int_equal(stl_nbt_get_int(index.items, "Version", 0), 2);
        assert_int_equal(stl_nbt_get_int(index.items, "DataVersion", 0), 2860);
        for (size_t i = 0; i < sent.blocks.count; i++)
            assert_int_equal(pasted(index.items, sent.blocks.items[i].position), sent.blocks.items[i].state);
        assert_int_equal(pasted(index.items, bounds.min),
                         with_land ? BLOCK_GRASS_BLOCK : BLOCK_STRUCTURE_VOID);
        stl_codec_free(&state);
        free(index.items);
        free(plain.items);
        free(packed.items);
    }
    assert_refused(settle_export_write(canvas, NULL, scratch_path("no/a.schem"), NULL, &error),
                   SETTLE_ERROR_IO, "no/a.schem");
    free(sent.blocks.items);
    settle_house_builder_free(builder);
    settle_canvas_free(canvas);
    settle_terrain_free(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nbt_is_indexed_and_copied_byte_for_byte),
        cmocka_unit_test(cut_off_and_hostile_nbt_is_refused),
        cmocka_unit_test(every_compression_comes_back_and_notices_damage),
        cmocka_unit_test(what_inflates_past_the_limit_is_refused),
        cmocka_unit_test(a_schematic_holds_the_edits_and_leaves_the_rest_void),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
