/* Fails each file operation of a build, an undo and a rollback in turn, and kills the process at each. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/faults.h"
#include "support/game.h"

enum { EXIT_NEVER_STRUCK = 102 };

static void one_oversized(int chunk_x, int chunk_z, chunk_recipe *recipe) {
    if (chunk_x != 0 || chunk_z != 0) return;
    recipe->ballast = 1050000;
    recipe->kind = COMPRESSION_NONE;
}

static settle_status with_world(settle_status (*use)(settle_world *), uint32_t writable) {
    settle_world_options options = {sizeof options, .writable = writable, .threads = 1};
    settle_world *world;
    settle_status status = settle_world_open(save_path(""), &options, &world, &error);
    if (status == SETTLE_OK && use) status = use(world);
    settle_world_free(world);
    return status;
}

/* It touches four regions of blocks and of points of interest, a chunk's own file, a new folder and a player.
 */
static settle_status save_hut(settle_world *world) {
    save_fill(world, (settle_box){{-1, 60, -1}, {1, 66, 1}}, "bricks");
    save_fill(world, (settle_box){{4, 60, 4}, {4, 64, 4}}, "air");
    settle_world_take_blocks(
        world, BATCH(.entity_count = 1, .entities = &(settle_entity){{8, 65, 8}, .id = "villager"}));
    return settle_world_save(world, &error);
}

static settle_status take_back(settle_world *world) {
    return settle_world_undo(world, &error);
}

static settle_status build(void) {
    return with_world(save_hut, 1);
}

static settle_status undo(void) {
    return with_world(take_back, 1);
}

static settle_status look(void) {
    return with_world(NULL, 0);
}

typedef struct {
    path_text from, to;
} tree_link;

/* Links will do for a copy, because no file is ever written in place. */
static settle_status link_tree(void *context, const char *name, settle_error *failure) {
    const tree_link *outer = context;
    tree_link inner = {stl_path("%s/%s", outer->from.text, name), stl_path("%s/%s", outer->to.text, name)};
    make_folders(outer->to.text);
    if (stl_path_kind(inner.from.text, NULL) == PATH_FOLDER)
        return stl_folder_list(inner.from.text, link_tree, &inner, failure);
    assert_int_equal(link(inner.from.text, inner.to.text), 0);
    return SETTLE_OK;
}

static void copy_tree(const char *from, const char *to) {
    tree_link whole = {stl_path("%s", from), stl_path("%s", to)};
    remove_tree(whole.to.text);
    assert_ok(stl_folder_list(whole.from.text, link_tree, &whole, &error));
}

static void assert_files_whole(void) {
    for (int i = 0; i < 9; i++) {
        assert_int_equal(save_chunk("region", i % 3 - 1, i / 3 - 1)->chunk.state, CHUNK_FINISHED);
        assert_int_equal(save_chunk("poi", i % 3 - 1, i / 3 - 1)->chunk.state, CHUNK_FINISHED);
    }
    assert_int_not_equal(save_chunk("entities", 0, 0)->chunk.state, CHUNK_DAMAGED);
    save_file("level.dat");
}

static settle_status refuse_litter(void *context, const char *name, settle_error *failure) {
    path_text path = stl_path("%s/%s", (const char *)context, name);
    if (strstr(name, "settle-new") || strstr(name, "unfinished")) fail_msg("%s is left", path.text);
    return stl_folder_list(path.text, refuse_litter, path.text, failure);
}

/* Checks that all of the build is there or none, and says which. */
static bool is_built(void) {
    bool has_record = stl_path_kind(save_path("settle/build-1.dat"), NULL) == PATH_FILE;
    for (int i = 0; i < 4; i++) {
        const chunk *corner = &save_chunk("region", -(i % 2), -(i / 2))->chunk;
        assert_int_equal(stl_chunk_block_at(corner, at(-(i % 2), 64, -(i / 2))),
                         has_record ? BLOCK_BRICKS : BLOCK_GRASS_BLOCK);
    }
    assert_int_equal(game_find(0, 0, "villager") != NULL, has_record);
    point feet = game_feet(
        stl_nbt_find(stl_nbt_find(save_file("level.dat"), "Data", NBT_COMPOUND), "Player", NBT_COMPOUND));
    settle_position player = at((int)floor(feet.x), (int)feet.y, (int)floor(feet.z));
    assert_int_equal(stl_chunk_block_at(&save_chunk("region", 0, 0)->chunk, player), BLOCK_AIR);
    return has_record;
}

static int run_with_fault(settle_status (*command)(void), fault_kind kind, long after) {
    pid_t child = fork();
    if (!child) {
        fault_arm(kind, after);
        settle_status status = command();
        _exit(fault_has_struck() || status != SETTLE_OK ? status : EXIT_NEVER_STRUCK);
    }
    int status;
    assert_true(waitpid(child, &status, 0) == child && WIFEXITED(status));
    assert_int_not_equal(WEXITSTATUS(status), EXIT_OUT_OF_ORDER);
    return WEXITSTATUS(status);
}

static void strike_everywhere(const char *name, settle_status (*command)(void)) {
    copy_tree(save_path(""), scratch_path("start"));
    uint64_t start = save_fingerprint();
    long counts[FAULT_KINDS] = {0};
    for (fault_kind kind = FAULT_ONCE; kind < FAULT_KINDS; kind++)
        for (;; counts[kind]++) {
            int result = run_with_fault(command, kind, counts[kind]);
            assert_files_whole();
            assert_ok(look());
            bool built = is_built();
            if (result == SETTLE_OK || result == EXIT_NEVER_STRUCK) assert_int_equal(built, command == build);
            if (result != SETTLE_OK && result < EXIT_KILLED && kind != FAULT_DISK_GONE && command == build)
                assert_false(built);

            assert_ok(refuse_litter(stl_path("%s", save_path("")).text, ".", &error));
            copy_tree(scratch_path("start"), save_path(""));
            if (result == EXIT_NEVER_STRUCK) break;
        }
    assert_int_equal(save_fingerprint(), start);
    print_message("%s survived %ld single faults, %ld full disks, %ld lost disks and %ld kills\n", name,
                  counts[FAULT_ONCE], counts[FAULT_DISK_FULL], counts[FAULT_DISK_GONE], counts[FAULT_KILL]);
    assert_true(counts[FAULT_ONCE] > 100 && counts[FAULT_KILL] > 40);
}

static void start(bool with_hut) {
    save_write(one_oversized);
    if (with_hut) assert_ok(build());
    game_log_out("level.dat", "overworld", with_hut ? (point){4.5, 60, 4.5} : (point){0.5, 65, 0.5});
}

TEST(a_build_is_all_there_or_rolled_back) {
    start(false);
    strike_everywhere("A build", build);
}

TEST(so_is_an_undo) {
    start(true);
    strike_everywhere("An undo", undo);
}

TEST(a_rollback_can_itself_be_cut_short) {
    start(true);
    assert_int_equal(rename(save_path("settle/build-1.dat"), save_path("settle/build-1.unfinished")), 0);
    strike_everywhere("A rollback", look);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_build_is_all_there_or_rolled_back),
        cmocka_unit_test(so_is_an_undo),
        cmocka_unit_test(a_rollback_can_itself_be_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
