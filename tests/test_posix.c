/* Modes and symbolic links. */
#include <sys/stat.h>
#include <unistd.h>

#include "support/save.h"

static void oversized(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x == 1 && chunk_z == 1) recipe->ballast = 1200000;
}

TEST(a_chunks_own_file_takes_the_mode_of_its_region) {
    settle_world *world = save_create(oversized);
    assert_int_equal(chmod(save_path("region/r.0.0.mca"), 0660), 0);
    save_take(world, 20, 65, 20, "bricks");
    assert_ok(settle_world_save(world, &error));
    struct stat own_file;
    assert_true(!stat(save_path("region/c.1.1.mcc"), &own_file) && (own_file.st_mode & 0777) == 0660);
    settle_world_free(world);
}

TEST(files_keep_their_mode_and_links_stay_links) {
    settle_world *world = save_create(NULL);
    assert_int_equal(rename(save_path("region/r.0.0.mca"), save_path("moved")) ||
                         symlink("../moved", save_path("region/r.0.0.mca")),
                     0);
    assert_int_equal(chmod(save_path("moved"), 0640), 0);
    save_take(world, 20, 65, 20, "bricks");
    assert_ok(settle_world_save(world, &error));
    struct stat link, target;
    assert_int_equal(lstat(save_path("region/r.0.0.mca"), &link) | stat(save_path("moved"), &target), 0);
    assert_true(S_ISLNK(link.st_mode) && (target.st_mode & 0777) == 0640);
    assert_int_equal(save_block(world, 20, 65, 20), BLOCK_BRICKS);
    settle_world_free(world);
}

TEST(a_link_to_a_dimension_stands_for_it) {
    save_write(NULL);
    make_folders(save_path("DIM-1"));
    assert_int_equal(symlink(save_path("region"), save_path("DIM-1/region")), 0);
    assert_int_equal(symlink("my save/DIM-1", scratch_path("link")), 0);
    settle_world *world;
    assert_ok(settle_world_open(scratch_path("link"), NULL, &world, &error));
    assert_string_equal(stl_path_name(settle_world_get_folder(world)), "my save");
    assert_string_equal(settle_world_get_dimension(world), "minecraft:the_nether");
    assert_int_equal(save_block(world, 0, GROUND, 0), state_of("grass_block"));
    settle_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chunks_own_file_takes_the_mode_of_its_region),
        cmocka_unit_test(files_keep_their_mode_and_links_stay_links),
        cmocka_unit_test(a_link_to_a_dimension_stands_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
