#include "support/save.h"

static void make_world(const char *name) {
    fixture_write(scratch_path(name), (settle_area){0, 0, 0, 0}, NULL);
}

static void make_file(const char *name, const char *text) {
    make_folders(stl_path_parent(scratch_path(name)).text);
    write_file(scratch_path(name), text, strlen(text));
}

static settle_status open_as(const char *path, const char *dimension, settle_world **world) {
    settle_world_options options = {sizeof options, .dimension = dimension, .threads = 1, .saves = "saves"};
    assert_true(host_enter_folder(scratch_folder()));
    return settle_world_open(path, &options, world, &error);
}

static void finds(const char *path, const char *dimension, const char *folder, const char *found_dimension) {
    settle_world *world;
    assert_ok(open_as(path, dimension, &world));
    path_text found, wanted;
    assert_true(stl_path_resolve(settle_world_get_folder(world), &found) &&
                stl_path_resolve(folder, &wanted));
    assert_string_equal(found.text, wanted.text);
    assert_string_equal(without_namespace(span_of(settle_world_get_dimension(world))).text, found_dimension);
    settle_world_free(world);
}

static void refuses(const char *path, const char *dimension, settle_status status, const char *words) {
    settle_world *world;
    assert_refused(open_as(path, dimension, &world), status, words);
}

TEST(any_part_of_a_world_stands_for_it) {
    make_world("世界 1");
    make_folders(scratch_path("世界 1/DIM-1/region"));
    make_folders(scratch_path("世界 1/dimensions/mod/sky/high/region"));
    static const char *const PARTS[][2] = {
        {"世界 1//", "overworld"},
        {"世界 1/level.dat", "overworld"},
        {"世界 1/region/", "overworld"},
        {"世界 1/region/.", "overworld"},
        {"世界 1/region/r.0.0.mca", "overworld"},
        {"世界 1/DIM-1", "the_nether"},
        {"世界 1/DIM-1/region", "the_nether"},
        {"世界 1/dimensions/mod/sky/high/region", "mod:sky/high"},
    };
    for (size_t i = 0; i < LENGTH(PARTS); i++) finds(PARTS[i][0], NULL, "世界 1", PARTS[i][1]);
    finds("世界 1/region", "nether", "世界 1", "the_nether");
    refuses("世界 1/DIM-1", "end", SETTLE_ERROR_ARGUMENT, "the folder of minecraft:the_nether");

    fixture_version = V26_1;
    make_world("new");
    fixture_version = V1_21_4;
    finds("new/dimensions/minecraft/overworld/region", NULL, "new", "overworld");
}

TEST(a_dimension_has_many_names) {
    make_world("plain");
    static const char *const NAMES[] = {"nether", "the_nether", "minecraft:the_nether", " The Nether ",
                                        "DIM-1"};
    for (size_t i = 0; i < LENGTH(NAMES); i++) finds("plain", NAMES[i], "plain", "the_nether");
    static const char *const WRONG[] = {"", "hell", "a:", ":b", "a:b:c", "a:../b"};
    for (size_t i = 0; i < LENGTH(WRONG); i++)
        refuses("plain", WRONG[i], SETTLE_ERROR_ARGUMENT, "is no dimension");
}

TEST(a_server_names_its_world) {
    static const char *const FILES[][2] = {
        {"motd=hello\n", "server/world"},
        {"#level-name=old\r\nlevel-name=my map\r\nlevel-name-2=x\r\n", "server/my map"},
        {"\xef\xbb\xbflevel-name : caf\\u00E9\\= \\ud83c\\udfe0", "server/café= 🏠"},
        {"level-name=maps/caf\xe9\n", "server/maps/café"},
        {"level-name=мир\n", "server/мир"},
    };
    for (size_t i = 0; i < LENGTH(FILES); i++) {
        make_file("server/server.properties", FILES[i][0]);
        refuses("server", NULL, SETTLE_ERROR_IO, FILES[i][1]);
        make_world(FILES[i][1]);
        finds("server/", NULL, FILES[i][1], "overworld");
        finds("server/server.properties", NULL, FILES[i][1], "overworld");
    }
}

TEST(papers_nether_belongs_to_the_world_beside_it) {
    make_world("paper/world");
    make_world("paper/world_nether/DIM-1");
    assert_ok(stl_file_rename(scratch_path("paper/world_nether/DIM-1/level.dat"),
                              scratch_path("paper/world_nether/level.dat"), &error));
    make_folders(scratch_path("paper/world/DIM-1/data"));
    finds("paper/world_nether", NULL, "paper/world", "the_nether");
    finds("paper/world_nether/DIM-1/region", NULL, "paper/world", "the_nether");

    settle_world *world, *second;
    settle_world_options options = {sizeof options, .writable = 1, .dimension = "nether", .threads = 1};
    assert_ok(settle_world_open("paper/world", &options, &world, &error));
    save_take(world, 0, 65, 0, "bricks");
    assert_ok(settle_world_save(world, &error));
    assert_int_equal(stl_path_kind("paper/world_nether/session.lock", NULL), PATH_FILE);
    settle_world_free(world);

    options.dimension = "end";
    assert_ok(settle_world_open("paper/world", &options, &second, &error));
    assert_refused(settle_world_undo(second, &error), SETTLE_ERROR_NO_BUILD, "is in minecraft:the_nether");
    settle_world_free(second);
    options.dimension = NULL;
    assert_ok(settle_world_open("paper/world", &options, &second, &error));
    assert_ok(settle_world_undo(second, &error));
    assert_int_equal(settle_world_get_undo(second)->blocks_restored, 1);
    settle_world_free(second);

    remove_tree("paper/world");
    finds("paper/world_nether", NULL, "paper/world_nether", "the_nether");
}

TEST(a_saved_world_goes_by_its_folder_or_its_title) {
    make_world("saves/first");
    finds("first", NULL, "saves/first", "overworld");
    finds("Fixture 🏠", NULL, "saves/first", "overworld");
    finds("fixture 🏠", NULL, "saves/first", "overworld");
    refuses("third", NULL, SETTLE_ERROR_IO, "there are 'first'");
    make_world("saves/second");
    refuses("Fixture 🏠", NULL, SETTLE_ERROR_ARGUMENT, "2 worlds in saves are called");
    refuses("third", NULL, SETTLE_ERROR_IO, "no world in saves has that name");
    refuses("saves", NULL, SETTLE_ERROR_ARGUMENT, "but holds 2");
}

TEST(what_is_no_java_world_is_named) {
    make_file("bedrock/db/CURRENT", "");
    make_file("bedrock/level.dat", "");
    make_file("map.mcworld", "");
    make_file("map.zip", "");
    refuses("bedrock/level.dat", NULL, SETTLE_ERROR_UNSUPPORTED, "Bedrock");
    refuses("map.mcworld", NULL, SETTLE_ERROR_UNSUPPORTED, "Bedrock");
    refuses("map.zip", NULL, SETTLE_ERROR_ARGUMENT, "unpack it first");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_part_of_a_world_stands_for_it),
        cmocka_unit_test(a_dimension_has_many_names),
        cmocka_unit_test(a_server_names_its_world),
        cmocka_unit_test(papers_nether_belongs_to_the_world_beside_it),
        cmocka_unit_test(a_saved_world_goes_by_its_folder_or_its_title),
        cmocka_unit_test(what_is_no_java_world_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
